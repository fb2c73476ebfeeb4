"""Montano's pattern network as a PyTorch module, which loads and saves Montano's safetensors.

Run as a script, it takes the built-in model there and back, with some steps of training between.
"""

import json
import tempfile
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

import montano

HIDDEN = ["first", "second", "third", "fourth"]
# A model's integers count in these steps. Its other weights are far finer.
STEPS = {"table": 1 / 127, "first.weight": 1 / 128, "policy.weight": 1 / 128}
# They hold 127 steps. Other weights may reach 4, and biases 512.
LIMITS = {name: 127 * step for name, step in STEPS.items()}


def moves(own: Tensor, other: Tensor) -> Tensor:
    """The squares on which `own` would flip a disc."""
    found = torch.zeros_like(own)
    for down, right in [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x]:
        shift = (right, -right, down, -down)
        run = functional.pad(own, shift) & other
        for _ in range(5):
            run |= functional.pad(run, shift) & other
        found |= functional.pad(run, shift)
    return found & ~(own | other)


def squares(pattern: str) -> list[int]:
    return [8 * (int(name[1]) - 1) + ord(name[0]) - ord("a") for name in pattern.split()]


class Patterns(nn.Module):
    """docs/weights.md describes the tensors."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        with safe_open(path, "pt") as file:
            self.metadata, self.names = file.metadata(), file.keys()
            self.tensors = nn.ParameterList(file.get_tensor(name) for name in self.names)
        self.shape = json.loads(self.metadata["format"].partition(" ")[2])

    def save(self, path: Path) -> None:
        """Writes a file for `montano import`."""
        save_file(dict(zip(self.names, self.tensors, strict=True)), path, self.metadata)

    def clamp(self) -> None:
        """Call this after each step, so that the import need not cut any weight."""
        for name, tensor in zip(self.names, self.tensors, strict=True):
            limit = LIMITS.get(name, 4 if name.endswith("weight") else 512)
            tensor.data.clamp_(-limit, limit)

    def rows(self, planes: Tensor) -> Tensor:
        """Each feature's row of the table, from (N, 4, 64): both sides' discs, then their moves."""
        features = []
        for pattern in map(squares, self.shape["patterns"]):
            digits = planes[:, 0, pattern] + 2 * planes[:, 1, pattern]
            features.append(((digits * 3 ** torch.arange(len(pattern))).sum(1), 3 ** len(pattern)))
        for pattern in map(squares, self.shape["move_patterns"]):
            bits = planes[:, 2:, pattern].flatten(1)
            features.append(((bits * 2 ** torch.arange(bits.shape[1])).sum(1), 4 ** len(pattern)))
        counts = planes.sum(2).clamp(max=19)
        for own in [2, 0] if self.shape["disc_counts"] else [2]:
            features.append((counts[:, own] + 20 * counts[:, own + 1], 400))
        features.append((64 - planes[:, :2].sum((1, 2)), 65))
        indices, sizes = zip(*features, strict=True)
        return torch.stack(indices, 1) + torch.tensor([0, *sizes[:-1]]).cumsum(0)

    def forward(self, boards: Tensor) -> tuple[Tensor, Tensor]:
        """From (N, 2, 8, 8) boards to (N,) scores and (N, 65) logits."""
        weights, (own, other) = dict(zip(self.names, self.tensors, strict=True)), boards.unbind(1)
        # Rounded as the import will round them, with gradients that pass straight through.
        for name, step in STEPS.items():
            exact = weights[name]
            weights[name] = exact + ((exact / step).round() * step - exact).detach()
        planes = torch.stack([own, other, moves(own, other), moves(other, own)], 1).long()
        sums = []
        for number in range(self.shape["views"]):
            view = (planes.flip(3) if number >= 4 else planes).rot90(number, (2, 3)).flatten(2)
            sums.append(functional.embedding_bag(self.rows(view), weights["table"], mode="sum"))
        inputs = hidden = torch.cat(sums, 1).clamp(0, 1)
        bucket = ((64 - boards.sum((1, 2, 3))).clamp(1, 60) - 1) * self.shape["heads"] // 60

        def layer(name: str, x: Tensor) -> Tensor:
            each = x @ weights[f"{name}.weight"] + weights[f"{name}.bias"][:, None]
            return each[bucket, torch.arange(len(x))]

        for name in HIDDEN[: len(self.shape["layers"])]:
            hidden = layer(name, hidden).clamp(0, 1)
        scores = (32 * layer("value", hidden)[:, 0]).clamp(-64, 64)
        return scores, functional.pad(layer("policy", inputs), (0, 1))


def main(folder: Path) -> None:
    model = montano.Model.builtin()
    model.export(folder / "builtin.safetensors")
    network = Patterns(folder / "builtin.safetensors")
    montano.selfplay(folder / "games", 40, seed=0)
    data = montano.load_shards(folder / "games")
    boards, legal, values = map(torch.from_numpy, (data.boards, data.legal, data.values))

    def compare(model: montano.Model) -> None:
        scores, logits = (each.detach() for each in network(boards))
        found = scores.numpy(), logits.masked_fill(~legal, -torch.inf).softmax(1).numpy()
        gaps = [
            abs(a - b).mean() for a, b in zip(found, model.evaluate_batch(data.boards), strict=True)
        ]
        print(f"PyTorch is {gaps[0]:.3f} discs from Montano, and its policy {gaps[1]:.6f}")

    compare(model)
    optimiser = torch.optim.Adam(network.parameters(), lr=1e-3)
    for _ in range(10):
        optimiser.zero_grad()
        functional.huber_loss(network(boards)[0], values, delta=6).backward()
        optimiser.step()
        network.clamp()
    network.save(folder / "tuned.safetensors")
    compare(montano.Model.from_safetensors(folder / "tuned.safetensors"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
