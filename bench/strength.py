"""Matches with colours swapped and one thread for each player, by default from XOT openings."""

import resource
import shlex
import shutil
import tempfile
from collections.abc import Iterator
from itertools import chain, repeat
from pathlib import Path

from harness import Bench, Json, Row, SkipError, require

TRIAL_GAMES = 16
# The part of its share of the time that Montano is meant to use.
AIM = 0.88


def play(
    bench: Bench,
    first: str,
    second: str,
    games: int,
    *options: object,
    openings: Path | None = None,
) -> Json:
    openings = openings or bench.file("openings/xot-small.txt")
    [result] = bench.run("match", first, second, "--games", games, "--openings", openings, *options)
    require(result["forfeits"] == [0, 0], "a game was forfeited")
    return result


def against(
    bench: Bench, options: str, engine: str, games: int, seed: int = 1, openings: Path | None = None
) -> Json:
    opponent = engine if engine.startswith("nboard:") else f"gtp:{engine}"
    return play(bench, f"montano:{options}", opponent, games, "--seed", seed, openings=openings)


def row(title: str, result: Json) -> Row:
    own, peer = result["cpu_seconds_per_game"]
    low, high = 100 * result["score_low"], 100 * result["score_high"]
    games = f"+{result['wins']} ={result['draws']} -{result['losses']}"
    if result["distinct_games"] < result["games"]:
        games += f"; {result['distinct_games']} distinct"
    score = f"{result['score']:.1%} ({low:.1f} to {high:.1f}); {games}"
    return Row(title, f"{own:.2f} CPU s a game", f"{peer:.2f} CPU s a game", score)


def rhino_command(bench: Bench) -> str:
    found = bench.rhino or shutil.which("gtp-rhino") or shutil.which("/usr/games/gtp-rhino")
    if found is None:
        raise SkipError("no gtp-rhino")
    return f"{shlex.quote(str(found))} -b 0 -l 3"


def rhino(bench: Bench) -> Iterator[Row]:
    result = against(bench, "move-time=20ms", rhino_command(bench), 200)
    yield row("Built-in model at 20 ms against gtp-rhino 3", result)


def threads(bench: Bench) -> Iterator[Row]:
    """One game at a time, so that each thread has a core."""
    two, one = (f"montano:move-time=10ms,threads={count}" for count in [2, 1])
    result = play(bench, two, one, 400, "--threads", 1)
    yield row("Two threads against one, at 10 ms a move", result)


def clock(bench: Bench) -> Iterator[Row]:
    """A player that oversteps its clock forfeits."""
    [result] = bench.run("match", "montano:game-time=1s", "montano:sims=200", "--games", 1000)
    used = f"{result['seconds_per_game'][0]:.2f} s a game"
    yield Row("1,000 games with a clock of 1 s", used, "", f"{result['forfeits'][0]} overstepped")


def on_the_clock(
    bench: Bench, title: str, player: str, share: float = 1, openings: Path | None = None
) -> Iterator[Row]:
    """Montano gets a clock on which it uses nearly `share` of the peer's time, and never more.

    One trial measures the peer, and a second how much of a clock Montano leaves unused. A match in
    which it still goes over is played again, with less.
    """
    if not bench.engines:
        raise SkipError("no --engine")
    for name, command, games in bench.engines:
        trial = against(bench, "sims=5000", command, TRIAL_GAMES, 0, openings)
        clock = share * trial["cpu_seconds_per_game"][1]
        for count, seed in chain([(TRIAL_GAMES, 0)], repeat((games, 1))):
            options = f"{player},game-time={round(1000 * clock)}ms"
            result = against(bench, options, command, count, seed, openings)
            own, peer = result["cpu_seconds_per_game"]
            if seed == 1 and own <= share * peer:
                break
            clock *= AIM * share * peer / own
        yield row(f"{title} against {name}", result)


def engines(bench: Bench) -> Iterator[Row]:
    yield from on_the_clock(bench, "Built-in model", "model=builtin")


def book_games(bench: Bench) -> Iterator[Row]:
    """The four first moves mirror each other, so games from f5 are games from the start."""
    with tempfile.TemporaryDirectory() as directory:
        start = Path(directory, "start.txt")
        start.write_text("f5")
        yield from on_the_clock(bench, "Built-in book from the start", "book=builtin", 1, start)


def odds(bench: Bench) -> Iterator[Row]:
    yield from on_the_clock(bench, "Built-in model with a tenth of the time", "model=builtin", 0.1)


def learn(bench: Bench) -> Iterator[Row]:
    if not bench.engines:
        raise SkipError("no --engine")
    with tempfile.TemporaryDirectory() as run:
        last = bench.run("learn", "--run", run, "--time", "1h", "--threads", 2)[-1]
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        yield Row("`learn --time 1h`", f"{last['total_games']:,} games", "", f"{peak:.0f} MiB")
        yield from on_the_clock(bench, "Its model", f"model={run}/best.model")
