"""The built-in book beside outside values, which the builder never reads, and its growth."""

import json
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from analysis import Answer, deep_file
from endgames import listed_scores
from harness import Bench, Json, Row, require

# Lines that keep the draw are counted up to this move.
DRAWN_MOVES = 22


def look_up(bench: Bench, line: str) -> list[Json]:
    """The book's moves in the position of an OBF line, the best first. None if it lacks it."""
    command = [str(bench.montano), "openings", "show", "builtin", "--json", "--from", line[:66]]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return [json.loads(each) for each in done.stdout.splitlines()]


def wrong(title: str, lines: list[str], held: dict[str, list[Json]]) -> Row:
    answers = [Answer(listed_scores(line), held[line][0]) for line in lines if line in held]
    misses = sum(answer.loss >= 2 for answer in answers)
    return Row(
        f"{title}: the book's first move loses 2 discs or more",
        f"in {misses} of the {len(answers)} that it holds",
        f"{len(lines)} positions with outside values",
        f"{misses / len(answers):.1%} wrong, {len(answers) / len(lines):.0%} held",
    )


def agent_moves(bench: Bench, lines: list[str]) -> list[str]:
    """What the agent plays in each position, with all its settings left alone."""
    with tempfile.TemporaryDirectory() as directory:
        script = ""
        for number, line in enumerate(lines):
            Path(directory, f"{number}.obf").write_text(line[:66])
            script += f"loadsgf {number}.obf\ngenmove {'b' if line[65] == 'X' else 'w'}\n"
        command = [str(bench.montano.resolve()), "gtp"]
        replies = subprocess.check_output(command, input=script, text=True, cwd=directory)
    require("?" not in replies, "a GTP command was refused")
    return [reply.removeprefix("= ").lower() for reply in replies.split("\n\n")[1::2]]


def book(bench: Bench) -> Iterator[Row]:
    lines = deep_file(bench, "openings")
    held = {line: moves for line in lines if (moves := look_up(bench, line))}
    yield wrong("Openings", lines, held)
    early = [line for line in lines if 60 - line[:64].count("-") <= DRAWN_MOVES]
    drawn = [line for line in early if max(listed_scores(line).values()) == 0]
    yield wrong(f"Drawn openings to move {DRAWN_MOVES}", drawn, held)
    played = zip(drawn, agent_moves(bench, drawn), strict=True)
    lost = sum(not Answer(listed_scores(line), {"move": move}).is_best for line, move in played)
    title = "Those drawn openings: the default agent's move gives up the draw"
    yield Row(title, f"in {lost} of {len(drawn)}", "", f"{lost / len(drawn):.1%}")

    errors = defaultdict(list)
    for line, moves in held.items():
        listed = listed_scores(line)
        for each in moves:
            if each["move"] in listed:
                stated = round(2 * each["error"]) / 2
                errors[stated].append(abs(each["score"] - listed[each["move"]]))
    for stated, found in sorted(errors.items()):
        title = f"Book scores with a stated error near {stated}"
        yield Row(title, f"off by {mean(found):.2f}", f"{len(found)} listed scores", "")


def growth(bench: Bench) -> Iterator[Row]:
    """Small searches, since the builder's own bookkeeping then counts most."""

    def seconds(positions: int) -> float:
        with tempfile.TemporaryDirectory() as directory:
            started = time.perf_counter()
            options = ["--positions", positions, "--sims", 2000, "--threads", 1]
            bench.run("openings", "book", "--out", Path(directory, "new.book"), *options)
            return time.perf_counter() - started

    small, large = seconds(6000), seconds(60_000)
    title = "A book of 60,000 positions, beside one of 6,000"
    yield Row(title, f"{large:.1f} s", f"{small:.1f} s", f"{large / small:.1f} times as long")
