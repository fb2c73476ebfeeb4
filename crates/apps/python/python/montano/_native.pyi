from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._network import Network
from ._results import (
    Analysis,
    Evaluation,
    Evaluations,
    Fitted,
    Imported,
    Match,
    Outcome,
    Rating,
    Review,
    Searches,
    Solution,
    Solutions,
    Step,
    SuiteScore,
    Totals,
    Trained,
    Written,
)

_Path: TypeAlias = str | PathLike[str]
_Color: TypeAlias = Literal["black", "white"]
_Evaluator: TypeAlias = Callable[[NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]
_Player: TypeAlias = str | Model | _Evaluator | Agent
_Network: TypeAlias = Literal["small", "standard", "large"]
_Rules: TypeAlias = Literal["othello", "classic", "classic-free-placement"]

__all__ = [
    "VERSION",
    "Agent",
    "BatchEnv",
    "Game",
    "Model",
    "Position",
    "cluster_main",
    "dataset",
    "devices",
    "evaluate",
    "fit",
    "gtp",
    "import_games",
    "learn",
    "main",
    "match",
    "perform",
    "rate",
    "read_shard",
    "recipe",
    "review",
    "search_batch",
    "selfplay",
    "shard_paths",
    "solve",
    "solve_batch",
    "solve_outcome",
    "train",
]

VERSION: str

@final
class Position:
    def __new__(cls, text: str = "", rules: _Rules = "othello") -> Self: ...
    @staticmethod
    def from_array(board: ArrayLike, to_move: _Color = "black") -> Position: ...
    def to_array(self) -> NDArray[np.bool_]: ...
    @property
    def rules(self) -> _Rules: ...
    @property
    def to_move(self) -> _Color: ...
    @property
    def discs(self) -> tuple[int, int]: ...
    @property
    def empties(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def result(self) -> int | None: ...
    def legal_moves(self) -> list[str]: ...
    def legal_actions(self) -> list[int]: ...
    def play(self, play: str | SupportsIndex, /) -> Position: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __deepcopy__(self, _memo: object) -> Self: ...

@final
class Game:
    def __new__(cls, text: str = "", rules: _Rules = "othello") -> Self: ...
    @property
    def position(self) -> Position: ...
    @property
    def moves(self) -> list[str]: ...
    @property
    def transcript(self) -> str: ...
    def positions(self) -> list[Position]: ...
    def play(self, play: str | SupportsIndex, /) -> None: ...
    def undo(self) -> str | None: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class BatchEnv:
    def __new__(
        cls, size: int, *, rules: _Rules = "othello", auto_reset: bool = True, seed: int = 0
    ) -> Self: ...
    def reset(self, boards: ArrayLike | None = None, players: ArrayLike | None = None) -> Step: ...
    def step(self, actions: ArrayLike) -> Step: ...
    def random_actions(self) -> NDArray[np.int32]: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: SupportsIndex, /) -> Position: ...

@final
class Model:
    @staticmethod
    def builtin() -> Model: ...
    @staticmethod
    def untrained() -> Model: ...
    @staticmethod
    def load(path: _Path) -> Model: ...
    @staticmethod
    def from_safetensors(path: _Path, *, like: Model | None = None) -> Model: ...
    def save(self, path: _Path, *, force: bool = False) -> None: ...
    def export(self, path: _Path, *, force: bool = False) -> None: ...
    @property
    def fingerprint(self) -> int: ...
    def evaluate(self, position: Position) -> Evaluation: ...
    def evaluate_batch(self, boards: ArrayLike, *, threads: int | None = None) -> Evaluations: ...

@final
class Agent:
    def __new__(
        cls,
        model: Model | None = None,
        *,
        evaluator: _Evaluator | None = None,
        sims: int | None = None,
        move_time: float | None = None,
        exact: int | None = None,
        threads: int = 1,
        memory: int | None = None,
        seed: int = 0,
        batch: int = 1,
        move_only: bool = False,
    ) -> Self: ...
    def choose(self, position: Position) -> str | None: ...
    def analyze(
        self, position: Position, *, on_update: Callable[[Analysis], object] | None = None
    ) -> Analysis: ...
    def reset(self, seed: int = 0) -> None: ...

def solve(position: Position, *, threads: int = 1, memory: int | None = None) -> Solution: ...
def solve_outcome(
    position: Position, *, threads: int = 1, memory: int | None = None
) -> Outcome: ...
def review(
    game: Game,
    *,
    model: Model | None = None,
    sims: int | None = None,
    exact: int | None = None,
    given: int = 0,
    threads: int | None = None,
) -> Review: ...
def gtp(
    evaluator: _Evaluator | None = None,
    *,
    model: Model | None = None,
    sims: int | None = None,
    move_time: float | None = None,
    exact: int | None = None,
    rules: _Rules | None = None,
    memory: int | None = None,
    seed: int = 0,
    batch: int = 1,
    move_only: bool = False,
) -> None: ...
def search_batch(
    boards: ArrayLike,
    *,
    sims: int | None = None,
    model: Model | None = None,
    evaluator: _Evaluator | None = None,
    batch: int = 256,
    exact: int | None = None,
    threads: int | None = None,
    seed: int = 0,
    move_only: bool = False,
) -> Searches: ...
def solve_batch(boards: ArrayLike, *, threads: int | None = None) -> Solutions: ...
def dataset(
    sources: _Path | Sequence[_Path],
    out: _Path,
    *,
    empties: tuple[int, int] | None = None,
    unique: bool = False,
    exact: int | None = None,
    best_only: bool = False,
    limit: int | None = None,
    random: int | None = None,
    sequences: bool = False,
    seed: int | None = None,
    rules: _Rules = "othello",
    encoding: str | None = None,
    skip_bad: bool = False,
    force: bool = False,
    threads: int | None = None,
) -> Written: ...
def selfplay(
    out: _Path,
    games: int,
    *,
    model: Model | None = None,
    evaluator: _Evaluator | None = None,
    batch: int = 256,
    sims: int | None = None,
    exact: int | None = None,
    rules: _Rules | None = None,
    seed: int | None = None,
    threads: int | None = None,
    recipe: _Path | None = None,
    set: dict[str, Any] | None = None,
) -> Totals: ...
def train(
    data: _Path | Sequence[_Path],
    *,
    model: Model | None = None,
    epochs: float = 3.0,
    batch: int | None = None,
    rate: float | None = None,
    device: str = "cpu",
    seed: int = 0,
    threads: int | None = None,
    recipe: _Path | None = None,
    network: _Network | None = None,
    set: dict[str, Any] | None = None,
    validation: _Path | Sequence[_Path] | None = None,
    rules: _Rules | None = None,
) -> Trained: ...
def learn(
    run: _Path,
    *,
    seconds: float | None = None,
    generations: int | None = None,
    model: Model | None = None,
    games: int | None = None,
    sims: int | None = None,
    rules: _Rules | None = None,
    device: str = "cpu",
    seed: int | None = None,
    threads: int | None = None,
    recipe: _Path | None = None,
    network: _Network | Network | None = None,
    set: dict[str, Any] | None = None,
    batch: int = 256,
) -> list[dict[str, Any]]: ...
def fit(
    network: Network,
    data: _Path | Sequence[_Path],
    *,
    epochs: float = 3.0,
    batch: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    recipe: _Path | None = None,
    set: dict[str, Any] | None = None,
) -> Fitted: ...
def import_games(
    sources: _Path | Sequence[_Path],
    out: _Path,
    *,
    exact: int = 12,
    sims: int | None = None,
    model: Model | None = None,
    rules: _Rules = "othello",
    encoding: str | None = None,
    skip_bad: bool = False,
    threads: int | None = None,
) -> Imported: ...
def match(
    a: _Player,
    b: _Player,
    *,
    games: int = 100,
    sims: int | None = None,
    move_time: float | None = None,
    openings: _Path | None = None,
    rules: _Rules | None = None,
    seed: int = 0,
    encoding: str | None = None,
    threads: int | None = None,
) -> Match: ...
def rate(
    player: _Player,
    *,
    games: int = 200,
    sims: int | None = None,
    move_time: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> Rating: ...
def evaluate(
    player: _Player | None = None,
    positions: _Path | None = None,
    *,
    sims: int | None = None,
    move_time: float | None = None,
    exact: int | None = None,
    encoding: str | None = None,
    skip_bad: bool = False,
    threads: int | None = None,
) -> SuiteScore: ...
def recipe(
    *,
    recipe: _Path | None = None,
    network: _Network | None = None,
    set: dict[str, Any] | None = None,
) -> str: ...
def devices() -> dict[str, str]: ...
def shard_paths(path: _Path) -> list[Path]: ...
def read_shard(
    path: _Path, recipe: _Path | None, set: dict[str, Any] | None
) -> dict[str, NDArray[Any]]: ...
def main(arguments: Sequence[str]) -> int: ...
def cluster_main(arguments: Sequence[str], connect: Callable[[str | None, int], object]) -> int: ...
def perform(task: str, models: Sequence[Model]) -> bytes: ...
