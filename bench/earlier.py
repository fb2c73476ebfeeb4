"""Playing and learning, beside an earlier release of Montano."""

import shlex
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean, median

from harness import Bench, Row, SkipError
from speed import in_turns, seconds
from strength import play, row

ROUNDS = 5
SEEDS = [1, 2, 3]


def earlier(bench: Bench) -> Bench:
    if bench.earlier is None:
        raise SkipError("no --earlier")
    return replace(bench, montano=bench.earlier.resolve())


def release(bench: Bench) -> Iterator[Row]:
    """About 1 s and 10 s a game. Each move has its time, since GTP's clock counts whole seconds."""
    engines = [[program.montano, "gtp", "--book", "none"] for program in (bench, earlier(bench))]
    for move_time, games in [("50ms", 400), ("500ms", 100)]:
        new, old = (
            "gtp:" + shlex.join(map(str, [*engine, "--move-time", move_time])) for engine in engines
        )
        title = f"Against the earlier release, at {move_time} a move"
        yield row(title, play(bench, new, old, games))


def speed(bench: Bench) -> Iterator[Row]:
    """The search, the solver and self-play on one thread, taken in turns."""
    deep, shallow = (bench.file(f"obf/fforum-{part}.obf") for part in ("60-79", "20-39"))
    jobs: dict[str, list[object]] = {
        "Search": ["analyze", deep, "--sims", 100_000, "--exact", 0],
        "Solver": ["solve", shallow],
        "Self-play": ["selfplay", "--games", 1024, "--seed", 0, "--out"],
    }

    def timed(program: Bench, job: list[object]) -> float:
        with tempfile.TemporaryDirectory() as out:
            return seconds(program.run(*job, *[out] * (job[-1] == "--out"), "--threads", 1))

    for title, job in jobs.items():
        own, other = in_turns(partial(timed, bench, job), partial(timed, earlier(bench), job))
        yield Row(title, f"{own:.2f} s", f"earlier: {other:.2f} s", f"{other / own:.2f}×")


def trainer(bench: Bench) -> Iterator[Row]:
    """Whole commands on the same shards, taken in turns."""
    peer = earlier(bench)
    with tempfile.TemporaryDirectory() as folder:
        peer.run("selfplay", "--out", folder, "--games", 65_536, "--sims", 8, "--seed", 0)
        shards = sorted(Path(folder).glob("*.shard"))
        cases: dict[str, list[object]] = {
            "65,536 games": [*shards],
            "20,480 games": [*shards[:20]],
            "20,480 games, from the built-in model": [*shards[:20], "--model", "builtin"],
        }
        for title, data in cases.items():
            train = ["train", "--out", f"{folder}/m", "--force", "--data", *data]
            rounds = [(*bench.run(*train), *peer.run(*train)) for _ in range(ROUNDS)]
            own, other = (
                median(result["samples"] / result["seconds"] for result in results)
                for results in zip(*rounds, strict=True)
            )
            speeds = f"{own:,.0f}", f"earlier: {other:,.0f}", f"{own / other:.2f}×"
            yield Row(f"Samples a second on {title}", *speeds)
            own, other = (result["validation_loss"] for result in rounds[0])
            yield Row("Their validation loss", f"{own:.4f}", f"{other:.4f}", f"{own - other:+.4f}")


def ten_minutes(bench: Bench) -> Iterator[Row]:
    """Each learns from nothing with each seed, since a seed alone can be worth 100 Elo.

    Every model then meets every one of the other side, with this release's search and equal time.
    """
    with tempfile.TemporaryDirectory() as folder:
        players: dict[str, list[str]] = {"new": [], "old": []}
        for seed, (name, program) in product(SEEDS, [("new", bench), ("old", earlier(bench))]):
            run = Path(folder, f"{name}{seed}")
            program.run("learn", "--run", run, "--time", "10m", "--seed", seed)
            players[name].append(f"montano:model={run / 'best.model'},move-time=2ms")
        pairs = product(players["new"], players["old"])
        scores = [100 * play(bench, new, old, 300)["score"] for new, old in pairs]
    title, spread = (
        "Ten minutes of learning, at 2 ms a move",
        f"{min(scores):.1f} to {max(scores):.1f}",
    )
    yield Row(title, f"{mean(scores):.1f}%", "the earlier release's ten minutes", spread)
