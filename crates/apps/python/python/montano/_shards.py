"""Self-play's shards as arrays."""

from collections.abc import Iterator
from os import PathLike, fspath
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import read_shard, shard_paths
from ._results import Examples


def iter_shards(path: str | PathLike[str]) -> Iterator[Examples]:
    """The examples of each shard in and below `path`, with one shard in memory at a time."""
    return map(_examples, _read(path))


def load_shards(path: str | PathLike[str]) -> Examples:
    """The examples of all shards in and below `path`. They take about 40 kB a game."""
    shards = list(_read(path))
    return _examples({name: np.concatenate([each[name] for each in shards]) for name in shards[0]})


def _read(path: str | PathLike[str]) -> Iterator[dict[str, NDArray[Any]]]:
    paths = shard_paths(path)
    if not paths:
        raise ValueError(f"{fspath(path)}: the directory holds no shards")
    return map(read_shard, paths)


def _examples(arrays: dict[str, NDArray[Any]]) -> Examples:
    examples = Examples._make(arrays.pop(name) for name in Examples._fields)
    vars(examples).update(arrays)
    return examples
