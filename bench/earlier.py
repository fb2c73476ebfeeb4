"""Playing and learning, beside an earlier release of Montano."""

import shlex
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from harness import Bench, Row, SkipError
from strength import play, row

ROUNDS = 3
# The shape and the samples of the releases from before there were recipes.
THEIR_RECIPE = ["network.views=4", "network.disc_counts=false", "targets.last_moves=1"]


def earlier(bench: Bench) -> Bench:
    if bench.earlier is None:
        raise SkipError("no --earlier")
    return replace(bench, montano=bench.earlier.resolve())


def release(bench: Bench) -> Iterator[Row]:
    """About 1 s and 10 s a game. Each move has its time, since GTP's clock counts whole seconds."""
    # The first release has no book unless it is given one, and does not know `--book none`.
    engines = [[bench.montano, "gtp", "--book", "none"], [earlier(bench).montano, "gtp"]]
    for move_time, games in [("50ms", 400), ("500ms", 100)]:
        new, old = (
            "gtp:" + shlex.join(map(str, [*engine, "--move-time", move_time])) for engine in engines
        )
        title = f"Against the earlier release, at {move_time} a move"
        yield row(title, play(bench, new, old, games))


def trainer(bench: Bench) -> Iterator[Row]:
    peer, settings = earlier(bench), [f"--set={setting}" for setting in THEIR_RECIPE]
    with tempfile.TemporaryDirectory() as folder:
        peer.run("selfplay", "--out", folder, "--games", 32_768, "--sims", 8)
        train = ["train", "--data", folder, "--out", f"{folder}/m", "--force", "--batch", 2048]
        rounds = [(*bench.run(*train, *settings), *peer.run(*train)) for _ in range(ROUNDS)]
    own, other = (
        median(result["samples"] / result["seconds"] for result in results)
        for results in zip(*rounds, strict=True)
    )
    title = "Samples a second with four views, all cores"
    yield Row(title, f"{own:,.0f}", f"earlier: {other:,.0f}", f"{own / other:.2f}×")
    own, other = (result["validation_loss"] for result in rounds[0])
    yield Row("Their validation loss", f"{own:.4f}", f"{other:.4f}", f"{own - other:+.4f}")


def ten_minutes(bench: Bench) -> Iterator[Row]:
    """Each learns from nothing. Both models then have this release's search, and equal time."""
    with tempfile.TemporaryDirectory() as folder:
        players = []
        for name, program in [("new", bench), ("old", earlier(bench))]:
            program.run("learn", "--run", Path(folder, name), "--time", "10m")
            players.append(f"montano:model={Path(folder, name, 'best.model')},move-time=2ms")
        result = play(bench, players[0], players[1], 1000)
    low, score, high = (100 * result[field] for field in ["score_low", "score", "score_high"])
    title = "Ten minutes of learning, at 2 ms a move"
    yield Row(
        title, f"{score:.1f}%", "the earlier release's ten minutes", f"{low:.1f} to {high:.1f}"
    )
