"""Ray's overhead, and the rates that `docs/scaling.md` calculates from."""

import json
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from harness import Bench, Row, SkipError, require

ROUNDS = 3
GAMES = 16384
# `montano-ray`, followed by the processor time of its own process.
TIMED_DRIVER = """
import sys, time
from montano.__main__ import ray_main
status = ray_main()
print(time.process_time(), file=sys.__stdout__)
sys.exit(status)
"""


def installed(bench: Bench, command: str) -> Bench:
    """A command of this Python's package, so that both commands are one build."""
    if not all(map(find_spec, ["montano", "ray"])):
        raise SkipError("this Python has no montano[ray]")
    return replace(bench, montano=Path(sysconfig.get_path("scripts"), command))


def overhead(bench: Bench) -> Iterator[Row]:
    shards: set[bytes] = set()

    def play(command: str) -> tuple[float, float]:
        """The seconds of self-play, and the command's other seconds."""
        with tempfile.TemporaryDirectory() as out:
            started = time.perf_counter()
            [result] = installed(bench, command).run(
                "selfplay", "--seed", 0, "--out", out, "--games", GAMES
            )
            whole = time.perf_counter() - started
            shards.add(b"".join(path.read_bytes() for path in sorted(Path(out).glob("*.shard"))))
        return result["seconds"], whole - result["seconds"]

    rounds = [(*play("montano"), *play("montano-ray")) for _ in range(ROUNDS)]
    require(len(shards) == 1, "the same games")
    local, _, spread, starting = map(median, zip(*rounds, strict=True))
    yield Row(
        f"{GAMES:,} self-play games on a local Ray",
        f"{spread:.1f} s, and {starting:.1f} s to start and stop Ray",
        f"threads on the same cores: {local:.1f} s",
        f"{spread / local - 1:+.1%}",
    )


def driver_seconds(games: int) -> float:
    with tempfile.TemporaryDirectory() as out:
        arguments = ["selfplay", "--out", out, "--games", str(games), "--json"]
        printed = subprocess.check_output([sys.executable, "-c", TIMED_DRIVER, *arguments])
    result, seconds = printed.splitlines()
    require(json.loads(result)["games"] == games, "the games")
    return float(seconds)


def scaling(bench: Bench) -> Iterator[Row]:
    bench = installed(bench, "montano")
    with tempfile.TemporaryDirectory() as folder:
        for sims, games in [(400, 512), (32, 4096)]:
            out = Path(folder, str(sims))
            options = ["--out", out, "--games", games, "--sims", sims, "--threads", 1]
            [played] = bench.run("selfplay", "--seed", 0, *options)
            speed = games / played["seconds"]
            yield Row(f"Games a second, one core, {sims} sims", f"{speed:,.0f}", "", "")
        size = sum(path.stat().st_size for path in out.glob("*.shard")) / games
        positions = played["positions"] / games
    driver = (driver_seconds(9216) - driver_seconds(1024)) / 8192
    yield Row("Bytes and positions a game", f"{size:.0f} and {positions:.0f}", "", "")
    yield Row("Games that the driver takes in, a CPU second", f"{1 / driver:,.0f}", "", "")
