"""Strength against training time: rates runs' models into a CSV file, and plots the file."""

import argparse
import csv
import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from harness import Bench, Json, add_paths

GAMES = 1000
SIMS = 32
HOUR = 3600
# Points are taken as the time doubles, from about a minute.
TIMES = [HOUR * 2.0**power for power in range(-6, 8)]
FIELDS = ["run", "seconds", "games", "elo", "elo_low", "elo_high"]


def points(run: Path) -> list[Json]:
    """The generations nearest to each of `TIMES` that falls well within the run, and the last."""
    lines = [json.loads(line) for line in (run / "metrics.jsonl").read_text().splitlines()]

    def nearest(time: float) -> Json:
        line: Json = min(lines, key=lambda line: abs(line["total_seconds"] - time))
        return line

    return [nearest(time) for time in TIMES if time < lines[-1]["total_seconds"] / 1.2] + lines[-1:]


def measure(bench: Bench, run: Path) -> Iterator[list[object]]:
    for line in points(run):
        model = run / f"models/{line['generation']:05}.model"
        [rating] = bench.run("rate", f"montano:model={model},sims={SIMS}", "--games", GAMES)
        figures = [line["total_seconds"], line["total_games"], *(rating[key] for key in FIELDS[3:])]
        yield [run.name, *map(round, figures)]


def label(minutes: float) -> str:
    return f"{minutes:.0f} min" if minutes < 60 else f"{minutes / 60:g} h"


def plot(table: Path, picture: Path) -> None:
    from matplotlib import pyplot  # noqa: PLC0415

    with table.open(newline="") as file:
        rows = list(csv.DictReader(file))
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "montano", "font.size": 11})
    figure, axes = pyplot.subplots(figsize=(8, 3.8), layout="constrained")
    for run, of_run in groupby(rows, lambda row: row["run"]):
        columns = zip(*([int(row[name]) for name in FIELDS[1:]] for row in of_run), strict=True)
        seconds, _, elo, low, high = columns
        minutes = [time / 60 for time in seconds]
        [line] = axes.plot(minutes, elo, marker="o", markersize=4, label=run)
        axes.fill_between(minutes, low, high, color=line.get_color(), alpha=0.15, linewidth=0)
    axes.set_xscale("log")
    longest = max(int(row["seconds"]) for row in rows)
    ticks = [time / 60 for time in TIMES if time < 1.5 * longest]
    axes.set_xticks(ticks, list(map(label, ticks)))
    axes.minorticks_off()
    axes.set(xlabel="Time of learning on two cores", ylabel=f"Elo at {SIMS} simulations a move")
    axes.grid(alpha=0.25)
    axes.legend(frameon=False, loc="lower right")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(picture, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="the CSV file")
    parser.add_argument("--run", type=Path, nargs="+", help="the runs to write it from")
    parser.add_argument("--plot", type=Path, help="the picture to draw, with matplotlib")
    add_paths(parser)
    arguments = parser.parse_args()
    if arguments.run:
        bench = Bench(arguments.montano, arguments.data)
        rows = [row for run in arguments.run for row in measure(bench, run)]
        with arguments.table.open("w", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([FIELDS, *rows])
    if arguments.plot:
        plot(arguments.table, arguments.plot)


if __name__ == "__main__":
    main()
