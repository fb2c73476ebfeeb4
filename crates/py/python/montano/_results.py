"""What the native calls return. They fill the fields in order.

A score is the mover's final margin in discs, with empty squares going to the winner. Groups of
arrays are named tuples, which JAX and PyTorch can map over.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._native import Model


class Step(NamedTuple):
    """The N games of a `BatchEnv` after a step."""

    boards: NDArray[np.bool_]
    """(N, 2, 8, 8): the discs of the side to move, then the other side's."""
    legal: NDArray[np.bool_]
    """(N, 65): the legal actions."""
    players: NDArray[np.int8]
    """The side to move: 0 for Black and 1 for White."""
    rewards: NDArray[np.float32]
    """1, 0 or -1 for the side whose action ended the game, and 0 in other steps."""
    margins: NDArray[np.int8]
    """The same in discs."""
    done: NDArray[np.bool_]
    """Whether the game has ended. With `auto_reset`, the board is already the next game's."""


class Examples(NamedTuple):
    """N positions to learn from, in the order of play."""

    boards: NDArray[np.bool_]
    """(N, 2, 8, 8): the discs of the side to move, then the other side's."""
    legal: NDArray[np.bool_]
    """(N, 65): the legal actions."""
    policies: NDArray[np.float32]
    """(N, 65): the policy's target."""
    values: NDArray[np.float32]
    """The value's target, as a score."""
    results: NDArray[np.float32]
    """The score that the game ended with."""
    games: NDArray[np.int64]
    """The game's number among those of its seed."""
    held_out: NDArray[np.bool_]
    """Whether Montano's own training keeps the game for validation."""


@dataclass(frozen=True)
class Evaluation:
    """What the network thinks of a position, without a search."""

    score: float
    win_chance: float
    policy: dict[str, float]


@dataclass(frozen=True)
class ScoredMove:
    """A legal move, and the score of the side that plays it. `exact` is true only for a proof."""

    move: str
    score: float
    exact: bool
    visits: int


@dataclass(frozen=True)
class Analysis:
    """What the agent found. `moves` has its choice first, and `line` is a transcript."""

    move: str | None
    score: float
    exact: bool
    line: str
    sims: int
    moves: list[ScoredMove]


@dataclass(frozen=True)
class Solution:
    """Perfect play. `line` is a transcript to the end of the game."""

    move: str | None
    score: int
    line: str
    nodes: int


@dataclass(frozen=True)
class Outcome:
    """The sign of the score with perfect play (1, 0 or -1), and a move that keeps it."""

    move: str | None
    sign: int
    nodes: int


@dataclass(frozen=True)
class Totals:
    """The games that a directory holds of those asked for, and how many the call played."""

    games: int
    positions: int
    new_games: int


@dataclass(frozen=True)
class Trained:
    """A new model. The last three fields are on held-out games, of which one game has none."""

    model: Model
    samples: int
    loss: float
    validation_loss: float | None
    value_error: float | None
    policy_loss: float | None
