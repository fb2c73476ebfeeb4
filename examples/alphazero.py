"""AlphaZero's loop: the network learns from the games of its own search, and has a match."""

import argparse

import torch

import montano
from network import Network

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--run", default="data/examples/alphazero", help="a run that is there goes on")
parser.add_argument("--generations", type=int, default=8)
arguments = parser.parse_args()

torch.manual_seed(0)
network = Network()
short = {"schedule.games": 128, "selfplay.sims": 8, "gating.games": 20, "optimiser.batch": 128}
history = montano.learn(
    arguments.run, network=network, generations=arguments.generations, set=short
)
for line in history:
    print(f"generation {line['generation']}: loss {line['loss']:.2f}, rating {line['rating']:.0f}")

# Without the solver, a match measures the network alone.
player = montano.Agent(evaluator=network.evaluate, sims=32, batch=8, exact=0)
for opponent in ["random", "flips"]:
    result = montano.match(player, opponent)
    interval = f"{result.score_low:.1%} to {result.score_high:.1%}"
    print(f"against {opponent}: {result.score:.1%} (95% interval {interval})")
