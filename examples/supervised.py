"""Supervised learning: the network learns endgames from the solver's exact scores."""

import argparse
from pathlib import Path

import numpy as np
import torch

import montano
from network import Network

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--out", type=Path, default=Path("data/examples"))
parser.add_argument("--games", type=int, default=10_000, help="random games to take positions from")
parser.add_argument("--epochs", type=int, default=4)
arguments = parser.parse_args()
path, games = arguments.out / "endgames.npz", arguments.games

# In place of [], name shards or game files.
montano.dataset([], path, random=games, seed=0, empties=(5, 10), unique=True, exact=10, force=True)
data = dict(np.load(path))
# The better a move's exact score, the larger its share of the policy.
policies = torch.from_numpy(data["move_scores"]).nan_to_num(-1e4).div(2).softmax(1).numpy()
unseen = data["game"] % 20 == 0
seen = [array[~unseen] for array in (data["boards"], data["legal"], policies, data["score"])]

torch.manual_seed(0)
network, rng = Network(), np.random.default_rng(0)
for epoch in range(arguments.epochs + 1):
    for _ in range(1 + len(seen[0]) // 128 if epoch > 0 else 0):
        rows, turns = rng.integers(len(seen[0]), size=128), rng.integers(8, size=128)
        boards, legal, targets = (montano.transform(array[rows], turns) for array in seen[:3])
        network.train_batch(montano.Batch(boards, legal, targets, seen[3][rows]), rate=1)
    values, logits = (each.numpy() for each in network.evaluate(data["boards"][unseen]))
    chosen = np.where(data["legal"][unseen], logits, -np.inf).argmax(1)
    error = np.abs(values - data["score"][unseen]).mean()
    lost = (data["score"][unseen] - data["move_scores"][unseen, chosen]).mean()
    print(
        f"epoch {epoch}: in unseen games, scores are {error:.1f} discs off, moves lose {lost:.1f}"
    )
network.save(arguments.out / "supervised.pt")
