"""Positions with listed exact scores: solving them, and choosing a move."""

import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from harness import Bench, Json, Row, for_black, require
from speed import seconds


def listed_scores(line: str) -> dict[str, int]:
    return {move.lower(): int(score) for move, score in re.findall(r"(\w\d):([-+]\d+)", line)}


def positions(bench: Bench, name: str) -> list[str]:
    return bench.file(f"obf/{name}.obf").read_text().strip().splitlines()


def solve_checked(bench: Bench, lines: list[str], threads: int) -> float:
    """The time to solve OBF lines, whose scores and moves must be the listed best."""
    results = bench.run("solve", "-", "--threads", threads, text="\n".join(lines))
    for line, result in zip(lines, results, strict=True):
        listed = listed_scores(line)
        require(result["score"] == listed[result["move"]] == max(listed.values()), line)
    return seconds(results)


def solve(bench: Bench) -> Iterator[Row]:
    for name in ["fforum-1-19", "fforum-20-39"]:
        elapsed = solve_checked(bench, positions(bench, name), 1)
        yield Row(f"{name}, one thread", f"{elapsed:.2f} s", "listed scores", "all agree")

    lines = positions(bench, "fforum-40-59")[:10]
    one, two = solve_checked(bench, lines, 1), solve_checked(bench, lines, 2)
    title = "fforum 40 to 49, two threads"
    yield Row(title, f"{two:.1f} s", f"one thread: {one:.1f} s", f"{one / two:.2f}×; all agree")

    title = "fforum 40 to 49, one thread"
    for name, binary, solver in [
        ("Edax", bench.edax, edax_seconds),
        ("Zebra", bench.scrzebra, zebra_seconds),
    ]:
        if binary is None:
            yield Row(title, f"{one:.1f} s", name, "skipped: its path was not given")
            continue
        with tempfile.TemporaryDirectory() as folder:
            peer = solver(binary.resolve(), lines, Path(folder))
        yield Row(title, f"{one:.1f} s", f"{name}: {peer:.1f} s", f"{peer / one:.2f}×")


def edax_seconds(edax: Path, lines: list[str], folder: Path) -> float:
    """By its own count, which leaves out its start."""
    script = folder / "in.obf"
    script.write_text("".join(f"{line}\n" for line in lines))
    options = ["-n", "1", "-l", "60", "-h", "22", "-solve", str(script)]
    printed = subprocess.check_output([edax, *options], cwd=edax.parent, text=True)
    scores = map(int, re.findall(r"^ *\d+\| *\d+ +([-+]\d+)", printed, re.MULTILINE))
    require(list(scores) == [max(listed_scores(line).values()) for line in lines], "Edax's scores")
    [(minutes, seconds)] = re.findall(r"nodes in\s+(\d+):([\d.]+)", printed)
    return 60 * int(minutes) + float(seconds)


def zebra_seconds(zebra: Path, lines: list[str], folder: Path) -> float:
    script, answers = folder / "in", folder / "out"
    script.write_text("".join(f"{line[:66]}\n" for line in lines))
    options = ["-n", "1", "-h", "22", "-b", "0", "-e", "0", "-script", script, answers]
    started = time.perf_counter()
    subprocess.check_output([zebra, *map(str, options)], cwd=zebra.parent)
    elapsed = time.perf_counter() - started
    require(len(answers.read_text().strip().splitlines()) >= len(lines), "Zebra's answers")
    return elapsed


def deep(bench: Bench) -> Iterator[Row]:
    elapsed = solve_checked(bench, positions(bench, "fforum-40-59"), 2)
    yield Row("fforum 40 to 59, two threads", f"{elapsed:.0f} s", "listed scores", "all agree")


class Answer(NamedTuple):
    """What `analyze` said of a position, beside its listed scores."""

    listed: dict[str, int]
    result: Json

    @property
    def best(self) -> int:
        return max(self.listed.values())

    @property
    def error(self) -> float:
        return float(abs(self.result["score"] - self.best))


def analyses(bench: Bench, lines: list[str]) -> Iterator[tuple[str, list[Answer]]]:
    """Each budget with its answers: the network alone, then half a second of search."""
    for budget in ["--sims 1", "--move-time 500ms"]:
        results = bench.run("analyze", "-", *budget.split(), "--threads", 1, text="\n".join(lines))
        pairs = zip(lines, results, strict=True)
        yield budget, [Answer(listed_scores(line), result) for line, result in pairs]


def accuracy(bench: Bench) -> Iterator[Row]:
    """`analyze` in positions too deep to solve in a move's time."""
    lines = positions(bench, "fforum-40-59") + positions(bench, "fforum-60-79")
    lines = [line for line in lines if line[:64].count("-") >= 26]
    for budget, answers in analyses(bench, lines):
        losses = [answer.best - answer.listed[answer.result["move"]] for answer in answers]
        error = mean(answer.error for answer in answers)
        others = mean(
            abs(each["score"] - listed[each["move"]])
            for listed, result in answers
            for each in result["moves"][1:]
        )
        yield Row(
            f"fforum with 26 or more empty, `{budget}`",
            f"{losses.count(0)} best moves of {len(losses)}; {mean(losses):.2f} discs lost a move",
            "listed scores",
            f"errors: {error:.2f} in the score, {others:.2f} in the other moves'",
        )


def thirty(bench: Bench) -> Iterator[Row]:
    """The same in positions of Montano's own games. A move that is not listed counts as a miss."""
    lines = Path(__file__).with_name("thirty.obf").read_text().strip().splitlines()
    for budget, answers in analyses(bench, lines):
        hits = sum(answer.listed.get(answer.result["move"]) == answer.best for answer in answers)
        errors = [answer.error for answer in answers]
        yield Row(
            f"30 empty squares, `{budget}`",
            f"{hits} best moves of {len(lines)}",
            "listed scores",
            f"an error of {mean(errors):.2f} ± {1.96 * stdev(errors) / len(errors) ** 0.5:.2f}",
        )


def estimates(bench: Bench) -> Iterator[Row]:
    """The network alone, against the score with perfect play that WTHOR has for each game."""
    games = bench.games(bench.file("wthor/WTH_2024.wtb"))
    [empties] = {game["theoretical"][0] for game in games}
    length = 2 * (60 - empties)
    games = [game for game in games if len(game["moves"]) > length]
    lines = "\n\n".join(game["moves"][:length] for game in games)
    scores = map(for_black, bench.run("analyze", "-", "--sims", 1, text=lines))
    errors = [abs(own - game["theoretical"][1]) for game, own in zip(games, scores, strict=True)]
    title = f"One simulation at {empties} empty squares, {len(games):,} games of WTHOR 2024"
    yield Row(title, f"an error of {mean(errors):.2f} discs", "its theoretical scores", "")
