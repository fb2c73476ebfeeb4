"""Self-play's shards as arrays."""

from collections.abc import Iterator
from os import PathLike, fspath

import numpy as np

from ._native import read_shard, shard_paths
from ._results import Examples


def iter_shards(path: str | PathLike[str]) -> Iterator[Examples]:
    """The examples of each shard in and below `path`, with one shard in memory at a time."""
    paths = shard_paths(path)
    if not paths:
        raise ValueError(f"{fspath(path)}: the directory holds no shards")
    return map(read_shard, paths)


def load_shards(path: str | PathLike[str]) -> Examples:
    """The examples of all shards in and below `path`. They take about 25 kB a game."""
    return Examples._make(map(np.concatenate, zip(*iter_shards(path), strict=True)))
