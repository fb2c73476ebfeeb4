"""Self-play and training on each number of this machine's cores."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Row

# The work grows with the threads, so that each measurement takes a few seconds.
GAMES_A_THREAD = 2048
TRAINING_GAMES = 16_384
BATCHES = [2048, 8192]


def thread_counts() -> list[int]:
    cores = len(os.sched_getaffinity(0))
    return [*(2**power for power in range((cores - 1).bit_length())), cores]


def rows(title: str, speeds: dict[int, float]) -> Iterator[Row]:
    for threads, speed in speeds.items():
        yield Row(f"{title}, {threads} threads", f"{speed:,.0f}", "", f"{speed / speeds[1]:.1f}×")


def cores(bench: Bench) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        speeds = {}
        for threads in thread_counts():
            games, out = GAMES_A_THREAD * threads, Path(folder, str(threads))
            [played] = bench.run(
                "selfplay", "--seed", 0, "--out", out, "--games", games, "--threads", threads
            )
            speeds[threads] = games / played["seconds"]
        yield from rows("Games a second", speeds)

        data, model = Path(folder, "data"), Path(folder, "model")
        bench.run("selfplay", "--seed", 0, "--out", data, "--games", TRAINING_GAMES, "--sims", 8)
        for batch in BATCHES:
            for threads in thread_counts():
                options = ["--batch", batch, "--epochs", threads, "--threads", threads]
                [trained] = bench.run("train", "--data", data, "--out", model, "--force", *options)
                speeds[threads] = trained["samples"] / trained["seconds"]
            yield from rows(f"Samples a second at a batch of {batch:,}", speeds)
