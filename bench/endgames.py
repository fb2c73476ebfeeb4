"""Solving positions whose exact scores are listed."""

import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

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
        peer = solver(binary.resolve(), lines)
        yield Row(title, f"{one:.1f} s", f"{name}: {peer:.1f} s", f"{peer / one:.2f}×")


def edax_results(edax: Path, lines: list[str], *options: str) -> tuple[float, list[Json]]:
    """Its time by its own count, which leaves out its start, and each position's score and move."""
    with tempfile.NamedTemporaryFile("w", suffix=".obf") as script:
        print(*lines, sep="\n", file=script, flush=True)
        command = [str(edax), "-n", "1", "-l", "60", "-h", "22", *options, "-solve", script.name]
        printed = subprocess.check_output(command, cwd=edax.parent, text=True)
    found = re.findall(r"^ *\d+\| *[\d@%]+ +([-+]\d+) .*? ([a-hA-H][1-8])", printed, re.MULTILINE)
    [(minutes, seconds)] = re.findall(r"nodes in\s+(\d+):([\d.]+)", printed)
    results = [{"score": int(score), "move": move.lower()} for score, move in found]
    return 60 * int(minutes) + float(seconds), results


def edax_seconds(edax: Path, lines: list[str]) -> float:
    elapsed, results = edax_results(edax, lines)
    listed = [max(listed_scores(line).values()) for line in lines]
    require([result["score"] for result in results] == listed, "Edax's scores")
    return elapsed


def zebra_seconds(zebra: Path, lines: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        script, answers = Path(folder, "in"), Path(folder, "out")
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
