"""A small residual network, with the four methods that let Montano train it.

`python network.py FILE` is a GTP engine that plays with it.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

import montano

LEARNING_RATE = 2e-3


class Network(nn.Module):
    def __init__(self, width: int = 32, blocks: int = 3) -> None:
        super().__init__()

        def convolution(inputs: int = width) -> nn.Module:
            return nn.Conv2d(inputs, width, 3, padding=1)

        self.stem = convolution(3)
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.ReLU(), convolution(), nn.ReLU(), convolution()) for _ in range(blocks)
        )
        self.heads = nn.Sequential(nn.ReLU(), nn.Conv2d(width, 5, 1), nn.Flatten(2))
        self.value = nn.Linear(4 * 64, 1)
        self.optimiser = torch.optim.AdamW(self.parameters())

    def forward(self, boards: Tensor) -> tuple[Tensor, Tensor]:
        # A plane of ones shows where the board ends.
        planes = functional.pad(boards.float(), (0, 0, 0, 0, 0, 1), value=1)
        hidden = self.stem(planes.contiguous(memory_format=torch.channels_last))
        for block in self.blocks:
            hidden = hidden + block(hidden)
        heads = self.heads(hidden)
        values = 16 * self.value(heads[:, 1:].flatten(1))[:, 0]
        return values, functional.pad(heads[:, 0], (0, 1))

    def evaluate(self, boards: NDArray[np.bool_]) -> tuple[Tensor, Tensor]:
        """Montano's evaluator: from (N, 2, 8, 8) boards to (N,) scores and (N, 65) logits."""
        with torch.inference_mode():
            return self.forward(torch.from_numpy(boards))

    def train_batch(self, batch: montano.Batch, rate: float) -> float:
        boards, legal, policies, values = map(torch.from_numpy, batch)
        guesses, logits = self.forward(boards)
        loss = functional.cross_entropy(logits.masked_fill(~legal, -1e4), policies)
        loss += (guesses - values).abs().mean() / 8
        self.optimiser.param_groups[0]["lr"] = LEARNING_RATE * rate
        self.optimiser.zero_grad()
        loss.backward()
        self.optimiser.step()
        return float(loss.item())

    def save(self, path: Path) -> None:
        torch.save((self.state_dict(), self.optimiser.state_dict()), path)

    def load(self, path: Path) -> None:
        weights, moments = torch.load(path)
        self.load_state_dict(weights)
        self.optimiser.load_state_dict(moments)


if __name__ == "__main__":
    torch.set_num_threads(1)
    network = Network()
    network.load(Path(sys.argv[1]))
    # Without the solver, a match measures the network alone.
    montano.gtp(network.evaluate, sims=16, exact=0)
