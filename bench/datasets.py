"""Whether a dataset's time follows its rows, and its memory does not."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from files import cost
from harness import Bench, Row


def scaling(bench: Bench) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        games = Path(folder, "games")
        bench.run(
            "selfplay", "--seed", 0, "--out", games, "--games", 20_000, "--sims", 2, "--exact", 0
        )
        for extension in ["npz", "parquet", "csv"]:
            out = Path(folder, f"rows.{extension}")
            command = [str(bench.montano), "dataset", str(games), "--out", str(out), "--force"]
            small, large = (cost([*command, "--limit", str(rows)]) for rows in [10**5, 10**6])
            megabytes = out.stat().st_size / 1e6
            yield Row(
                f"A million rows from shards, `.{extension}`",
                f"{large[0]:.2f} s, {large[1]:.0f} MiB; {megabytes:.0f} MB on disk",
                f"100,000: {small[0]:.2f} s, {small[1]:.0f} MiB",
                f"{large[0] / small[0]:.1f}× the time",
            )
