"""Reversi at native speed: the rules, a batched environment, an agent, a solver and learning."""

from ._native import VERSION as __version__
from ._native import (
    Agent,
    BatchEnv,
    Game,
    Model,
    Position,
    devices,
    learn,
    recipe,
    selfplay,
    solve,
    solve_outcome,
    train,
)
from ._results import (
    Analysis,
    Evaluation,
    Examples,
    Outcome,
    ScoredMove,
    Solution,
    Step,
    Totals,
    Trained,
)
from ._shards import iter_shards, load_shards

PASS = 64
"""The action of passing. Actions 0 to 63 are the squares a1, b1, ... h8."""

__all__ = [
    "PASS",
    "Agent",
    "Analysis",
    "BatchEnv",
    "Evaluation",
    "Examples",
    "Game",
    "Model",
    "Outcome",
    "Position",
    "ScoredMove",
    "Solution",
    "Step",
    "Totals",
    "Trained",
    "__version__",
    "devices",
    "iter_shards",
    "learn",
    "load_shards",
    "recipe",
    "selfplay",
    "solve",
    "solve_outcome",
    "train",
]
