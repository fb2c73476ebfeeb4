"""Measures Montano beside its peers, and prints a Markdown table.

Each peer is given by its path or command. A measurement without its peer says so and is skipped.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import analysis
import book
import cluster
import coach
import cores
import datasets
import deadlines
import earlier
import endgames
import environment
import files
import ladder
import load
import own_network
import speed
import strength
from harness import Bench, Row, SkipError, add_paths

SUITES: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "perft": speed.perft,
    "search": speed.search,
    "selfplay": speed.selfplay,
    "regression": earlier.speed,
    "trainer": earlier.trainer,
    "ten-minutes": earlier.ten_minutes,
    "solve": endgames.solve,
    "accuracy": analysis.accuracy,
    "thirty": analysis.thirty,
    "convergence": analysis.convergence,
    "openings": analysis.openings,
    "confidence": analysis.confidence,
    "review": analysis.review,
    "book": book.book,
    "book-games": strength.book_games,
    "book-growth": book.growth,
    "estimates": endgames.estimates,
    "deep": endgames.deep,
    "reading": files.reading,
    "environment": environment.steps,
    "own-network": own_network.selfplay,
    "same-search": own_network.same_search,
    "tree-batches": own_network.tree_batches,
    "leaves": own_network.leaves,
    "arrays": own_network.arrays,
    "datasets": datasets.scaling,
    "cores": cores.cores,
    "ray": cluster.overhead,
    "scaling": cluster.scaling,
    "rhino": strength.rhino,
    "threads": strength.threads,
    "clock": strength.clock,
    "deadlines": deadlines.deadlines,
    "learn": strength.learn,
    "engines": strength.engines,
    "odds": strength.odds,
    "release": earlier.release,
    "wthor": files.wthor,
    "ladder": ladder.ladder,
    "errors": ladder.errors,
    "reasons": coach.reasons,
    "load": load.load,
}
# These take from minutes to an hour, so they run only by name.
LONG = ["deep", "clock", "learn", "engines", "wthor", "ladder", "errors", "reasons", "ten-minutes"]
LONG += ["odds", "release", "trainer", "thirty", "convergence", "openings", "confidence", "review"]
LONG += ["book-games", "book-growth"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(SUITES)}")
    add_paths(parser)
    parser.add_argument("--edax", type=Path, help="Edax's binary, with its data/ beside it")
    parser.add_argument("--scrzebra", type=Path, help="Zebra's solver, with coeffs2.bin beside it")
    parser.add_argument("--rhino", type=Path, help="gtp-rhino [default: the installed one]")
    parser.add_argument("--earlier", type=Path, help="the binary of an earlier Montano")
    parser.add_argument(
        "--engine",
        nargs=3,
        action="append",
        default=[],
        metavar=("NAME", "COMMAND", "GAMES"),
        help="an opponent: a GTP engine's command, or nboard:depth=N,COMMAND",
    )
    arguments = parser.parse_args()
    for suite in arguments.suites:
        if suite not in SUITES:
            parser.error(f"no suite is called {suite}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    bench = Bench(
        montano=arguments.montano.resolve(),
        data=arguments.data.resolve(),
        edax=arguments.edax,
        scrzebra=arguments.scrzebra,
        rhino=arguments.rhino,
        earlier=arguments.earlier,
        engines=[(name, command, int(games)) for name, command, games in arguments.engine],
    )
    print("| Measurement | Montano | Beside | Result |\n|---|---|---|---|", flush=True)
    for suite in arguments.suites or [name for name in SUITES if name not in LONG]:
        try:
            for row in SUITES[suite](bench):
                print(f"| {' | '.join(row)} |", flush=True)
        except SkipError as reason:
            print(f"| {suite} | | | skipped: {reason} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
