"""The eight ways to turn or mirror boards and policies."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def _sources() -> NDArray[np.intp]:
    """For each symmetry, the action that each action comes from."""
    grid = np.arange(64).reshape(8, 8)
    grids = [np.rot90(start, turns) for start in (grid, grid[:, ::-1]) for turns in range(4)]
    return np.array([[*each.ravel(), 64] for each in grids])


_SOURCES = _sources()

SYMMETRIES = np.argsort(_SOURCES)
"""(8, 65): where each symmetry takes each action. 0 to 3 are quarter turns anticlockwise, and 4 to
7 are the same after a swap of left and right."""
SYMMETRIES.flags.writeable = False


def transform(array: ArrayLike, symmetry: ArrayLike) -> NDArray[Any]:
    """Boards (..., 8, 8) or policies (..., 65), turned by a symmetry from 0 to 7.

    `symmetry` is one number, or one for each entry of the first axis.
    """
    array, symmetry = np.asarray(array), np.asarray(symmetry)
    is_board = array.shape[-2:] == (8, 8)
    if not is_board and array.shape[-1:] != (65,):
        raise ValueError(f"array has shape {array.shape}: expected (..., 8, 8) or (..., 65)")
    flat = array.reshape(*array.shape[:-2], 64) if is_board else array
    if symmetry.dtype.kind not in "iu":
        raise TypeError(f"symmetry has dtype {symmetry.dtype}: expected integers")
    if symmetry.shape not in [(), flat.shape[:-1][:1]]:
        raise ValueError(f"symmetry has shape {symmetry.shape}: expected one, or one for each row")
    if (wrong := symmetry[(symmetry < 0) | (symmetry > 7)]).size:
        raise ValueError(f"symmetry is {wrong[0]}: expected 0 to 7")
    sources = _SOURCES[:, : flat.shape[-1]]
    if symmetry.ndim == 0:
        return np.asarray(flat.take(sources[symmetry], -1)).reshape(array.shape)
    turned = np.empty(flat.shape, flat.dtype)
    for number, order in enumerate(sources):
        rows = symmetry == number
        turned[rows] = flat[rows].take(order, -1)
    return turned.reshape(array.shape)


def symmetries(array: ArrayLike) -> NDArray[Any]:
    """All eight transforms of boards or policies, on a new first axis."""
    return np.stack([transform(array, symmetry) for symmetry in range(8)])
