"""Speeds. Each is taken in turns with its peer's, because a shared machine drifts."""

import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from statistics import median

from harness import Bench, Json, Row, SkipError, require

ROUNDS = 5
PERFT_12 = 1_939_886_636
# Edax does not count a finished game as a leaf of later plies.
EDAX_PERFT_12 = 1_939_879_668


def in_turns(first: Callable[[], float], second: Callable[[], float]) -> tuple[float, float]:
    """The median of each measurement."""
    rounds = [(first(), second()) for _ in range(ROUNDS)]
    return median(pair[0] for pair in rounds), median(pair[1] for pair in rounds)


def perft(bench: Bench) -> Iterator[Row]:
    if bench.edax is None:
        raise SkipError("no --edax")
    edax = bench.edax.resolve()

    def ours() -> float:
        [result] = bench.run("perft", 12, "--threads", 1)
        require(result["nodes"] == PERFT_12, "perft 12")
        return float(result["seconds"])

    def theirs() -> float:
        command = [str(edax), "-n", "1", "-book-usage", "off"]
        output = subprocess.check_output(command, input="perft 12\n", text=True, cwd=edax.parent)
        # Edax counts each depth in turn. Only its own time for the last one is taken.
        row = re.search(rf"^ *12,\D*{EDAX_PERFT_12},.*?(\d+):(\d+\.\d+)", output, re.MULTILINE)
        if row is None:
            raise SkipError("Edax did not print its count for depth 12")
        return 60 * int(row[1]) + float(row[2])

    own, peer = in_turns(ours, theirs)
    yield Row("perft 12, one thread", f"{own:.2f} s", f"Edax: {peer:.2f} s", f"{peer / own:.1f}×")


def search(bench: Bench) -> Iterator[Row]:
    try:
        import pyspiel  # noqa: PLC0415
    except ImportError:
        raise SkipError("this Python has no open-spiel") from None
    games = bench.games(bench.file("wthor/WTH_2024.wtb"))[:1000:100]
    lines = [game["moves"][: 2 * 24] for game in games]
    othello = pyspiel.load_game("othello")

    def ours() -> float:
        options = ["--sims", 100_000, "--threads", 1]
        results = bench.run("analyze", "-", *options, text="\n".join(lines))
        return float(sum(each["sims"] for each in results) / seconds(results))

    def theirs() -> float:
        sims, elapsed = 0, 0.0
        for line in lines:
            state = othello.new_initial_state()
            for square in re.findall("..", line):
                if state.legal_actions() == [64]:
                    state.apply_action(64)
                state.apply_action(state.string_to_action(square))
            rollouts = pyspiel.RandomRolloutEvaluator(1, 1)
            bot = pyspiel.MCTSBot(othello, rollouts, 2.0, 2000, 1000, False, 1, False)
            started = time.perf_counter()
            sims += bot.mcts_search(state).explore_count
            elapsed += time.perf_counter() - started
        return sims / elapsed

    own, peer = in_turns(ours, theirs)
    title = "Simulations a second after 24 moves, one thread"
    yield Row(title, f"{own:,.0f}", f"OpenSpiel: {peer:,.0f}", f"{own / peer:.0f}×")


def selfplay(bench: Bench) -> Iterator[Row]:
    def rate(threads: int) -> float:
        with tempfile.TemporaryDirectory() as out:
            [result] = bench.run(
                "selfplay", "--seed", 0, "--out", out, "--games", 2048, "--threads", threads
            )
        return float(result["games"] / result["seconds"])

    two, one = in_turns(lambda: rate(2), lambda: rate(1))
    title = "Self-play games a second, two threads"
    yield Row(title, f"{two:,.0f}", f"one thread: {one:,.0f}", f"{two / one:.2f}×")


def seconds(results: list[Json]) -> float:
    return float(sum(result["seconds"] for result in results))
