"""What the native calls return. They fill the fields in order, or from the command's JSON.

A score is the mover's final margin in discs, with empty squares going to the winner. Groups of
arrays are named tuples, which JAX and PyTorch can map over.
"""

import json
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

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


class _Targets(NamedTuple):
    boards: NDArray[np.bool_]
    """(N, 2, 8, 8): the discs of the side to move, then the other side's."""
    legal: NDArray[np.bool_]
    """(N, 65): the legal actions."""
    policies: NDArray[np.float32]
    """(N, 65): the policy's target; zeros for a position imported with a score alone."""
    values: NDArray[np.float32]
    """The value's target, as a score."""
    results: NDArray[np.float32]
    """The score that the game ended with; NaN for a position imported without one."""
    games: NDArray[np.int64]
    """The game's number among those of its seed."""
    held_out: NDArray[np.bool_]
    """Whether Montano's own training keeps the game for validation."""


class Examples(_Targets):
    """N positions to learn from, in the order of play.

    As a tuple it is `boards`, `legal`, `policies`, `values`, `results`, `games` and `held_out`. The
    arrays below are attributes only, so a tuple that is made anew from these seven lacks them.
    """

    exact: NDArray[np.bool_]
    """Whether `values` and `move_scores` are proved."""
    move_scores: NDArray[np.float32]
    """(N, 65): the score after each legal action, and NaN where there is none."""
    empties: NDArray[np.int8]
    """The number of empty squares."""
    game_ids: NDArray[np.int64]
    """A number for each game, which differs between seeds, networks and imported files."""


class Batch(NamedTuple):
    """N positions to train on, each turned by one of the eight symmetries."""

    boards: NDArray[np.bool_]
    """(N, 2, 8, 8): the discs of the side to move, then the other side's."""
    legal: NDArray[np.bool_]
    """(N, 65): the actions that the policy chooses between."""
    policies: NDArray[np.float32]
    """(N, 65): the policy's target."""
    values: NDArray[np.float32]
    """The value's target, as a score."""


class _Outputs(NamedTuple):
    values: NDArray[np.float32]
    """The mover's score."""
    policies: NDArray[np.float32]
    """(N, 65): a probability for each legal action. Without a square, the pass has it all."""


class Evaluations(_Outputs):
    """What the network thinks of N boards. As a tuple it is `values` and `policies`."""

    win_chances: NDArray[np.float32]
    """The mover's chance to win, with a draw as half."""


class Searches(NamedTuple):
    """What the search found for N boards."""

    values: NDArray[np.float32]
    """The mover's score."""
    actions: NDArray[np.int32]
    """The agent's choice; the pass in a finished game."""
    visits: NDArray[np.int32]
    """(N, 65): the simulations through each action. A proved best action counts them all."""
    exact: NDArray[np.bool_]
    """Whether the score is proved."""


class Solutions(NamedTuple):
    """Perfect play on N boards."""

    scores: NDArray[np.int32]
    """The mover's score."""
    actions: NDArray[np.int32]
    """A best action; the pass in a finished game."""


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
    confidence: int | None = field(default=None, compare=False)
    """For a probable result, how often in percent such a score is exactly right."""
    line: str = field(default="", compare=False)
    """The move and the play expected after it, as a transcript."""
    error: float = field(default=0.0, compare=False)
    """How many discs such a score is usually from the truth."""
    book: bool = field(default=False, compare=False)
    """Whether the score is an opening book's."""


@dataclass(frozen=True)
class Analysis:
    """What the agent found. `moves` has its choice first, and `line` is a transcript."""

    move: str | None
    score: float
    exact: bool
    line: str
    sims: int
    moves: list[ScoredMove]
    position: str = field(default="", compare=False, repr=False)
    win_chance: float = field(default=0.5, compare=False)
    seconds: float = field(default=0.0, compare=False, repr=False)
    confidence: int | None = field(default=None, compare=False)
    """For a probable result, how often in percent such a score is exactly right."""
    final: bool = field(default=True, compare=False)
    """Whether the search has ended. Otherwise this is an update."""
    error: float = field(default=0.0, compare=False)
    """How many discs such a score is usually from the truth."""
    book: bool = field(default=False, compare=False)
    """Whether the score is an opening book's."""


@dataclass(frozen=True)
class Solution:
    """Perfect play. `line` is a transcript to the end of the game."""

    move: str | None
    score: int
    line: str
    nodes: int
    position: str = field(default="", compare=False, repr=False)
    seconds: float = field(default=0.0, compare=False, repr=False)


@dataclass(frozen=True)
class Outcome:
    """The sign of the score with perfect play (1, 0 or -1), and a move that keeps it."""

    move: str | None
    sign: int
    nodes: int
    position: str = field(default="", compare=False, repr=False)
    seconds: float = field(default=0.0, compare=False, repr=False)

    @property
    def outcome(self) -> str:
        """The sign as a word: "win", "draw" or "loss"."""
        return _OUTCOMES[self.sign + 1]


@dataclass(frozen=True)
class ReviewedMove:
    """A move, and the discs that it loses against `best`. A pass has no `number`."""

    move: str
    best: str
    loss: float
    exact: bool
    black_score: float
    number: int | None
    side: str
    phase: str
    given: bool
    reason: str | None
    """What is wrong with a move that loses 2 discs or more. The fields below come with it."""
    reason_kind: str | None
    refutation: str | None
    """The best play after the move, as a transcript from the reply on."""
    best_line: str | None
    """The same after `best`."""
    changes_result: bool = False
    """Whether it turns a win into a draw or a loss, or a draw into a loss."""
    change: str | None = None
    """Which of those: `win-draw`, `win-loss` or `draw-loss`."""
    book: bool = False
    """Whether the loss is by the opening book."""


@dataclass(frozen=True)
class Review:
    """A game with each move judged. `summary` has each side's totals, by phase."""

    result: str | None
    opening: str | None
    moves: list[ReviewedMove]
    summary: dict[str, dict[str, Any]]


_OUTCOMES = ["loss", "draw", "win"]


def from_json(name: str, text: str) -> Any:  # noqa: ANN401
    """The result of that name, from the JSON that the command prints."""
    return _filled(globals()[name], json.loads(text))


def _filled(kind: type, found: dict[str, Any]) -> object:
    if kind in (Analysis, Review):
        move = ScoredMove if kind is Analysis else ReviewedMove
        found["moves"] = [_filled(move, each) for each in found["moves"]]
    elif kind is Outcome:
        found["sign"] = _OUTCOMES.index(found["outcome"]) - 1
    # JSON has a proved score as a whole number.
    values = ((each.type, found[each.name]) for each in fields(kind))
    return kind(*(float(value) if wanted is float else value for wanted, value in values))


@dataclass(frozen=True)
class Totals:
    """The games that a directory holds of those asked for, and how many the call played."""

    games: int
    positions: int
    new_games: int


@dataclass(frozen=True)
class Written:
    """A dataset's rows, those with exact scores, the repeats dropped, and the games read or bad."""

    rows: int
    exact: int
    repeats: int
    games: int
    left_out: int


@dataclass(frozen=True)
class Epoch:
    """The mean loss of one pass over the data, and the loss on held-out games at its end."""

    loss: float
    validation_loss: float | None


@dataclass(frozen=True)
class Trained:
    """A new model, with the figures of its epoch. One game is too few to hold any out."""

    model: Model
    samples: int
    loss: float
    validation_loss: float | None
    value_error: float | None
    policy_loss: float | None
    epochs: tuple[Epoch, ...] = ()
    best_epoch: int = 1
    """The number of the model's epoch, from 1."""
    score_against_start: float | None = None
    """Its share of the points in a short match against the model that it started from."""


@dataclass(frozen=True)
class Fitted:
    """The loss at the end of `fit`, and the network's errors in the held-out games."""

    samples: int
    loss: float
    value_error: float | None
    policy_loss: float | None


@dataclass(frozen=True)
class Imported:
    """What the shards hold of the sources, and the games left out for having no result."""

    games: int
    positions: int
    labelled: int
    new_games: int
    unfinished: int
    seconds: float = field(compare=False)


@dataclass(frozen=True)
class Match:
    """The first player's result, with 95% intervals. Each list has an entry for each player."""

    games: int
    wins: int
    draws: int
    losses: int
    score: float
    score_low: float
    score_high: float
    elo: float
    elo_low: float
    elo_high: float
    mean_margin: float
    distinct_games: int
    forfeits: list[int]
    seconds_per_game: list[float] = field(compare=False)
    cpu_seconds_per_game: list[float | None] = field(compare=False)
    sprt: str | None = field(repr=False)
    seconds: float = field(compare=False)


@dataclass(frozen=True)
class Rating:
    """A place on the fixed scale, with its 95% interval, and the results against each anchor."""

    elo: float
    elo_low: float
    elo_high: float
    games: int
    anchors: list[dict[str, int]]


@dataclass(frozen=True)
class SuiteScore:
    """How moves and scores compare with the exact ones. The last two are means, in discs."""

    positions: int
    best_move_share: float
    discs_lost: float | None
    score_error: float
