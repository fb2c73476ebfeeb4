"""AlphaZero's loop: the network learns from the games of its own search, and has a match."""

import argparse
import shlex
import subprocess
import sys
import tempfile
import time
from collections import deque
from pathlib import Path

import numpy as np
import torch

import montano
from network import Network, fit

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--out", type=Path, default=Path("data/examples"))
parser.add_argument("--generations", type=int, default=12)
parser.add_argument("--match-games", default="100")
arguments = parser.parse_args()
arguments.out.mkdir(parents=True, exist_ok=True)
untrained, trained = arguments.out / "untrained.pt", arguments.out / "alphazero.pt"

torch.manual_seed(0)
network, started = Network(), time.monotonic()
optimiser = torch.optim.AdamW(network.parameters(), lr=2e-3)
torch.save(network.state_dict(), untrained)

recent: deque[montano.Examples] = deque(maxlen=4)
for generation in range(1, arguments.generations + 1):
    with tempfile.TemporaryDirectory() as games:
        montano.selfplay(games, 128, evaluator=network.evaluate, sims=16, seed=generation)
        recent.append(montano.load_shards(games))
    columns = zip(*[(at.boards, at.legal, at.policies, at.values) for at in recent], strict=True)
    error = fit(network, optimiser, [np.concatenate(column) for column in columns], steps=150)
    print(f"generation {generation}: {error:.1f} discs off, {time.monotonic() - started:.0f} s")
torch.save(network.state_dict(), trained)


def player(weights: Path) -> str:
    engine = Path(__file__).with_name("network.py")
    return "gtp:" + shlex.join([sys.executable, str(engine), str(weights)])


for name, opponent in [("random play", "random"), ("its untrained start", player(untrained))]:
    print(f"\nAgainst {name}:", flush=True)
    match = ["match", player(trained), opponent, "--games", arguments.match_games]
    subprocess.run([sys.executable, "-m", "montano", *match], check=True)
