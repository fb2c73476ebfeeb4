"""Reading large files, and checking the solver against WTHOR's own scores."""

import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from harness import Bench, Row, for_black, require


def cost(command: list[str]) -> tuple[float, float]:
    """The seconds and the peak MiB of a command, from what Linux says while it runs."""
    started, peak = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            status = Path(f"/proc/{child.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
            time.sleep(0.002)
    require(child.returncode == 0, " ".join(command))
    return time.perf_counter() - started, peak / 1024


def plain_forms(games: list[dict[str, str]], count: int) -> Iterator[tuple[str, str]]:
    """`count` of the games in each text that Montano reads but does not write."""
    chosen = list(islice(cycle(games), count))
    lines = [game["moves"] for game in chosen]
    numbers = [
        [ord(line[at]) - ord("a") + 8 * (int(line[at + 1]) - 1) for at in range(0, len(line), 2)]
        for line in lines
    ]
    yield "wrapped among words", "".join(f"A game\n{x[:80]}\n{x[80:]}\nBlack: a\n\n" for x in lines)
    yield "CSV", "black,white,moves\n" + "".join(f"a,b,{line}\n" for line in lines)
    yield "one JSON list", json.dumps(numbers)
    yield "grids", "".join(map(grid, numbers))


def grid(squares: list[int]) -> str:
    cells = ["  "] * 64
    for number, square in enumerate(squares, 1):
        cells[square] = f"{number:2}"
    return "".join(f"{row + 1} |{'|'.join(cells[8 * row :][:8])}|\n" for row in range(8))


def scaling(title: str, costs: list[tuple[float, float]]) -> Row:
    large, small = (f"{seconds:.2f} s, {memory:.1f} MiB" for seconds, memory in costs)
    ratio = f"{costs[0][0] / costs[1][0]:.1f}× the time"
    return Row(f"Reading 100,000 games, {title}", large, f"10,000: {small}", ratio)


def reading(bench: Bench) -> Iterator[Row]:
    convert = [str(bench.montano), "convert"]
    source = [*convert, str(bench.file("wthor/WTH_2001.wtb")), "--to", "jsonl"]
    games = subprocess.check_output(source).splitlines(keepends=True)
    for extension in ["txt", "wtb", "ggf", "pgn", "sgf", "jsonl"]:
        costs = []
        for count in [100_000, 10_000]:
            with tempfile.TemporaryDirectory() as folder:
                path = os.path.join(folder, f"games.{extension}")
                text = b"".join(islice(cycle(games), count))
                write = [*convert, "-", "--out", path]
                subprocess.run(write, input=text, stderr=subprocess.DEVNULL, check=True)
                # Asking for the last game reads and replays all before it.
                costs.append(cost([*convert, path, "--to", "jsonl", "--game", str(count)]))
        yield scaling(f"`.{extension}`", costs)

    by_form: dict[str, list[tuple[float, float]]] = {}
    for count in [100_000, 10_000]:
        for form, content in plain_forms([json.loads(game) for game in games], count):
            with tempfile.NamedTemporaryFile("w") as file:
                print(content, file=file, flush=True)
                last = [*convert, file.name, "--to", "jsonl", "--game", str(count)]
                by_form.setdefault(form, []).append(cost(last))
    for form, costs in by_form.items():
        yield scaling(form, costs)


def wthor(bench: Bench) -> Iterator[Row]:
    games = bench.games(bench.file("wthor/WTH_2024.wtb"))[:500]
    [empties] = {game["theoretical"][0] for game in games}
    moves = "\n".join(game["moves"] for game in games)
    results = bench.run("solve", "-", "--empties", empties, text=moves)
    agreed = 0
    for game, result in zip(games, results, strict=True):
        margin = for_black(result)
        listed = game["theoretical"][1]
        agreed += margin == listed
        if margin != listed:
            yield Row(f"`{game['moves']}`", f"{margin:+g}", f"WTHOR: {listed:+}", "differs")
    title = f"WTHOR 2024, first {len(games)} games, at {empties} empty squares"
    yield Row(title, "`solve`", "its theoretical scores", f"{agreed} agree")
