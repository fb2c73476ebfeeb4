"""By how much each front end oversteps the time for a move, as its caller sees that."""

import subprocess
import time
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import product

from harness import Bench, Row

TARGET_MS = 20
TIMES_MS = [10, 150]
EXACT = [0, 26, 64]
# The plies of a real game after which a move is asked for.
PLIES = [12, 28, 34, 38]

# What sets up a game, what asks for the move, and how the answer starts.
Exchange = tuple[str, str, str]


def squares(moves: str) -> list[tuple[str, str]]:
    """Each move with its side, in a game that has had no pass."""
    return [("BW"[at // 2 % 2], moves[at : at + 2]) for at in range(0, len(moves), 2)]


def gtp(moves: str) -> Exchange:
    played = "".join(f"play {side} {square}\n" for side, square in squares(moves))
    return f"clear_board\n{played}", "7 genmove b\n", "=7"


def nboard(moves: str) -> Exchange:
    played = "".join(f"{side}[{square}]" for side, square in squares(moves))
    return f"set game (;GM[Othello]{played};)\n", "go\n", "==="


def analyze(moves: str) -> Exchange:
    return "", f"{moves}\n\n", "{"


def answers(command: list[str], exchanges: list[Exchange]) -> Iterator[float]:
    """The seconds for each answer but the first, which includes the program's start."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as process:
        assert process.stdin
        assert process.stdout
        for number, (setting, question, start) in enumerate([exchanges[0], *exchanges]):
            started = time.perf_counter()
            process.stdin.write(setting + question)
            next(line for line in process.stdout if line.startswith(start))
            if number > 0:
                yield time.perf_counter() - started


def in_python(lines: list[str], milliseconds: int, exact: int) -> Iterator[float]:
    import montano  # noqa: PLC0415

    agent = montano.Agent(move_time=milliseconds / 1000, exact=exact, threads=1)
    for position in map(montano.Position, lines):
        started = time.perf_counter()
        agent.analyze(position)
        yield time.perf_counter() - started


def deadlines(bench: Bench) -> Iterator[Row]:
    games = bench.games(bench.file("wthor/WTH_2024.wtb"))[:2]
    lines = [game["moves"][: 2 * plies] for game in games for plies in PLIES]

    def program(words: str, exchange: Callable[[str], Exchange]) -> Callable[..., Iterator[float]]:
        def run(lines: list[str], milliseconds: int, exact: int) -> Iterator[float]:
            flags = f"{words} --move-time {milliseconds}ms --exact {exact} --threads 1"
            return answers([str(bench.montano), *flags.split()], list(map(exchange, lines)))

        return run

    front_ends = {
        "`analyze`": program("analyze - --json --book none", analyze),
        "`gtp`": program("gtp --book none", gtp),
        "`nboard`": program("nboard --book none", nboard),
    }
    if find_spec("montano"):
        front_ends["Python"] = in_python
    for name, run in front_ends.items():
        late = [
            1000 * seconds - milliseconds
            for milliseconds, exact in product(TIMES_MS, EXACT)
            for seconds in run(lines, milliseconds, exact)
        ]
        verdict = "met" if max(late) <= TARGET_MS else "MISSED"
        title = f"The latest of {len(late)} answers of {name}"
        yield Row(title, f"{max(late):.1f} ms late", f"{TARGET_MS} ms", verdict)
