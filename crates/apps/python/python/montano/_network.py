"""What a network of your own must do to learn, and how one network teaches another."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any, Protocol, SupportsFloat

import numpy as np
from numpy.typing import NDArray

from ._native import Model, fit, selfplay, train
from ._results import Batch, Fitted, Trained


class Network(Protocol):
    """A network for `learn` and `fit`. `learn` makes a deep copy of it, to be its opponent."""

    def evaluate(self, boards: NDArray[np.bool_], /) -> tuple[Any, Any]:
        """From (N, 2, 8, 8) boards to the mover's (N,) scores in discs, and (N, 65) logits."""

    def train_batch(self, batch: Batch, rate: float, /) -> SupportsFloat:
        """Takes one step at this share of its highest learning rate, and returns the loss."""

    def save(self, path: Path, /) -> object:
        """Writes its weights and its optimiser's state as one file."""

    def load(self, path: Path, /) -> object:
        """Goes back to what `save` wrote."""


def distil(
    out: str | PathLike[str],
    games: int,
    *,
    teacher: Model | Callable[[NDArray[np.bool_]], tuple[Any, Any]] | None = None,
    student: Network | None = None,
    sims: int | None = None,
    epochs: float = 3.0,
) -> Fitted | Trained:
    """Has `teacher` play `games` games into the directory `out`, and trains `student` on them.

    The teacher is the built-in model unless it is a `Model` or an evaluator. Without a student, a
    new pattern network learns, and the result has its `model`.
    """
    if teacher is None or isinstance(teacher, Model):
        selfplay(out, games, model=teacher, sims=sims)
    else:
        selfplay(out, games, evaluator=teacher, sims=sims)
    return train(out, epochs=epochs) if student is None else fit(student, out, epochs=epochs)
