"""Strength against training time: measures a run into a CSV file, and plots the file.

Each point plays the one before it. A run that began from the file's last model extends the file.
"""

import argparse
import csv
import json
import math
from itertools import accumulate, pairwise
from pathlib import Path

from harness import Bench, Json, add_paths
from strength import play

GAMES = 2000
SIMS = 400
HOUR = 3600
# Points are taken as the time doubles, from about a minute.
TIMES = [HOUR * 2.0**power for power in range(-6, 8)]
FIELDS = ["seconds", "games", "elo_gained", "elo_error"]


def read(table: Path) -> list[dict[str, int]]:
    with table.open(newline="") as file:
        return [{name: int(row[name]) for name in FIELDS} for row in csv.DictReader(file)]


def points(run: Path, seconds_before: int) -> list[Json]:
    """The generations nearest to each of `TIMES` that falls well within the run, and the last."""
    lines = [json.loads(line) for line in (run / "metrics.jsonl").read_text().splitlines()]
    end = seconds_before + lines[-1]["total_seconds"]

    def nearest(time: float) -> Json:
        line: Json = min(lines, key=lambda line: abs(seconds_before + line["total_seconds"] - time))
        return line

    return [nearest(time) for time in TIMES if 1.2 * seconds_before < time < end / 1.2] + lines[-1:]


def measure(bench: Bench, run: Path, table: Path) -> None:
    rows = read(table) if table.exists() else []
    before = rows[-1] if rows else dict.fromkeys(FIELDS, 0)
    chosen = points(run, before["seconds"])

    def row(line: Json, gained: float, error: float) -> dict[str, int]:
        seconds = before["seconds"] + line["total_seconds"]
        figures = [seconds, before["games"] + line["total_games"], gained, error]
        return dict(zip(FIELDS, map(round, figures), strict=True))

    if rows:
        chosen.insert(0, {"generation": 0})
    else:
        rows.append(row(chosen[0], 0, 0))
    for old, new in pairwise(chosen):
        models = [run / f"models/{line['generation']:05}.model" for line in [new, old]]
        first, second = (f"montano:model={model},sims={SIMS}" for model in models)
        result = play(bench, first, second, GAMES)
        rows.append(row(new, result["elo"], (result["elo_high"] - result["elo_low"]) / 2))
    with table.open("w", newline="") as file:
        writer = csv.DictWriter(file, FIELDS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def label(minutes: float) -> str:
    return f"{minutes:.0f} min" if minutes < 60 else f"{minutes / 60:g} h"


def plot(table: Path, picture: Path) -> None:
    from matplotlib import pyplot  # noqa: PLC0415

    rows = read(table)
    minutes = [row["seconds"] / 60 for row in rows]
    elo = list(accumulate(row["elo_gained"] for row in rows))
    errors = [math.sqrt(total) for total in accumulate(row["elo_error"] ** 2 for row in rows)]
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "montano", "font.size": 11})
    figure, axes = pyplot.subplots(figsize=(8, 3.8), layout="constrained")
    axes.errorbar(minutes, elo, errors, color="#1f5fa8", marker="o", markersize=4, capsize=3)
    axes.set_xscale("log")
    ticks = [time / 60 for time in TIMES if time < 2 * rows[-1]["seconds"]]
    axes.set_xticks(ticks, list(map(label, ticks)))
    axes.minorticks_off()
    axes.set(xlabel="Time of learning on two cores", ylabel="Elo over the first point")
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(picture, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="the CSV file")
    parser.add_argument("--run", type=Path, help="a run to add to it")
    parser.add_argument("--plot", type=Path, help="the picture to draw, with matplotlib")
    add_paths(parser)
    arguments = parser.parse_args()
    if arguments.run:
        measure(Bench(arguments.montano, arguments.data), arguments.run, arguments.table)
    if arguments.plot:
        plot(arguments.table, arguments.plot)


if __name__ == "__main__":
    main()
