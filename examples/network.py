"""A small residual network, which both examples train.

`python network.py WEIGHTS` is a GTP engine that plays with it.
"""

import sys

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

import montano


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


def fit(
    network: Network,
    optimiser: torch.optim.Optimizer,
    arrays: list[NDArray[np.generic]],
    steps: int,
) -> float:
    """Trains on boards, legal actions, policies and values. Returns the value's mean error."""
    rng, errors = np.random.default_rng(torch.randint(2**31, ()).item()), []
    for _ in range(steps):
        rows, turns = rng.integers(len(arrays[0]), size=128), rng.integers(8, size=128)
        turned = [montano.transform(array[rows], turns) for array in arrays[:3]]
        boards, legal, policies, values = map(torch.from_numpy, [*turned, arrays[3][rows]])
        guesses, logits = network(boards)
        error = (guesses - values).abs().mean()
        loss = error / 8 + functional.cross_entropy(logits.masked_fill(~legal, -1e4), policies)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        errors.append(error.item())
    return float(np.mean(errors))


if __name__ == "__main__":
    torch.set_num_threads(1)
    network = Network()
    network.load_state_dict(torch.load(sys.argv[1]))
    # Without the solver, a match measures the network alone.
    montano.gtp(network.evaluate, sims=16, exact=0)
