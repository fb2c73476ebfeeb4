"""Measures the WebAssembly of `just site`, and prints a Markdown table. It needs Node."""

import argparse
import json
import math
import resource
import shlex
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

import strength
from harness import Bench, Json, Row, SkipError, add_paths, require

SIMS = 100_000
ROUNDS = 5


def node(site: Path, *arguments: object) -> list[str]:
    return ["node", str(Path(__file__).with_suffix(".mjs")), str(site), *map(str, arguments)]


def speed(bench: Bench, site: Path) -> Iterator[Row]:
    """Both builds make the same searches in turn, and the round with the median ratio counts."""
    games = bench.games(bench.file("wthor/WTH_2024.wtb"))[:1000:100]
    lines = "\n".join(game["moves"][: 2 * 24] for game in games)

    def native(sims: int) -> tuple[list[Json], float]:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        found = bench.run("analyze", "-", "--sims", sims, "--threads", 1, text=lines)
        return found, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    def paces() -> tuple[float, float]:
        command = node(site, "speed", f"montano:sims={SIMS}")
        wasm = json.loads(subprocess.check_output(command, input=lines, text=True))
        (found, seconds), (_, starting) = native(SIMS), native(1)
        moves = [[each["moves"] for each in analyses] for analyses in [wasm["analyses"], found]]
        require(moves[0] == moves[1], "the two builds differ")
        sims = sum(each["sims"] for each in found)
        return sims / wasm["cpu_seconds"], sims / (seconds - starting)

    rounds = {ours / theirs: (ours, theirs) for ours, theirs in (paces() for _ in range(ROUNDS))}
    ratio = statistics.median_low(rounds)
    ours, theirs = rounds[ratio]
    title = "Simulations a CPU second, WebAssembly beside native"
    spread = f"{ratio:.0%} ({min(rounds):.0%} to {max(rounds):.0%})"
    yield Row(title, f"{ours:,.0f}", f"{theirs:,.0f}", spread)


def egaroucid(bench: Bench, site: Path, peer: Path | None, level: int, games: int) -> Iterator[Row]:
    """A few games measure the peer's time, and Montano gets that much on its clock.

    If it then used more than the peer, the match is played again with the peer's time in it.
    """
    if peer is None:
        raise SkipError("no --egaroucid")

    def against(options: str, games: int, seed: int) -> Json:
        ours, theirs = node(site, "montano", options), node(site, "egaroucid", level, peer)
        players = [f"gtp:{shlex.join(command)}" for command in [ours, theirs]]
        return strength.play(bench, players[0], players[1], games, "--seed", seed, "--threads", 1)

    own, time = math.inf, against("montano:sims=5000", 16, 0)["cpu_seconds_per_game"][1]
    while own > time:
        result = against(f"montano:game-time={round(1000 * time)}ms", games, 1)
        own, time = result["cpu_seconds_per_game"]
    yield strength.row(f"WebAssembly against Egaroucid's web edition at level {level}", result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=["speed", "egaroucid"])
    add_paths(parser)
    parser.add_argument("--site", type=Path, default=Path(__file__).parent.parent / "target/site")
    parser.add_argument("--egaroucid", type=Path, help="its ai.wasm, with ai.js beside it")
    parser.add_argument("--level", type=int, default=9, help="Egaroucid's level [default: 9]")
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    bench = Bench(montano=arguments.montano.resolve(), data=arguments.data.resolve())
    suites = {
        "speed": speed(bench, arguments.site),
        "egaroucid": egaroucid(
            bench, arguments.site, arguments.egaroucid, arguments.level, arguments.games
        ),
    }
    print("| Measurement | Montano | Beside | Result |\n|---|---|---|---|", flush=True)
    try:
        for row in suites[arguments.suite]:
            print(f"| {' | '.join(row)} |")
    except SkipError as reason:
        print(f"| {arguments.suite} | | | skipped: {reason} |")


if __name__ == "__main__":
    main()
