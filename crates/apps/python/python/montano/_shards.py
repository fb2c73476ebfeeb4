"""Self-play's shards as arrays."""

from collections.abc import Iterator
from os import PathLike, fspath
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import read_shard, shard_paths
from ._results import Examples

_Path = str | PathLike[str]


def iter_shards(
    path: _Path, *, recipe: _Path | None = None, set: dict[str, Any] | None = None
) -> Iterator[Examples]:
    """The examples of each shard in and below `path`, with one shard in memory at a time."""
    return map(_examples, _read(path, recipe, set))


def load_shards(
    path: _Path, *, recipe: _Path | None = None, set: dict[str, Any] | None = None
) -> Examples:
    """The examples of all shards in and below `path`. They take about 40 kB a game.

    `recipe` and `set` change the targets, as they do for `train`.
    """
    shards = list(_read(path, recipe, set))
    return _examples({name: np.concatenate([each[name] for each in shards]) for name in shards[0]})


def _read(
    path: _Path, recipe: _Path | None, keys: dict[str, Any] | None
) -> Iterator[dict[str, NDArray[Any]]]:
    paths = shard_paths(path)
    if not paths:
        raise ValueError(f"{fspath(path)}: the directory holds no shards")
    return (read_shard(each, recipe, keys) for each in paths)


def _examples(arrays: dict[str, NDArray[Any]]) -> Examples:
    examples = Examples._make(arrays.pop(name) for name in Examples._fields)
    vars(examples).update(arrays)
    return examples
