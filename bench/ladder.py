"""The levels against each other, and the discs that each loses a move.

Budgets are in simulations, so the results are the same on any machine.
"""

import random
import tempfile
from bisect import bisect_left
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from statistics import mean

from harness import Bench, Json, Row, require

LEVELS = range(1, 11)
GAMES = 400
# The share of the points that a level should take from the one below.
BAND = (0.6, 0.9)
REVIEWED_GAMES = 40
# The last move of each phase, and the moves that a match gives its players.
PHASES = [20, 36, 48, 60]
GIVEN = 6
REVIEW_SIMS = 2_000
# A review is a fair judge only of those that search far less than it does.
REVIEWED_LEVELS = range(1, 9)


def level(number: int) -> str:
    return f"montano:level={number}"


def play(bench: Bench, first: str, second: str) -> Json:
    """A match from random openings, each played with both colours."""
    [result] = bench.run("match", first, second, "--games", GAMES, "--seed", 1)
    require(result["distinct_games"] >= 0.95 * GAMES, "too many games were repeats")
    return result


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def row(title: str, result: Json, is_met: bool) -> Row:
    low, high = 100 * result["score_low"], 100 * result["score_high"]
    score = f"{result['score']:.1%} ({low:.1f} to {high:.1f})"
    games = f"+{result['wins']} ={result['draws']} -{result['losses']}"
    return Row(title, score, games, verdict(is_met))


def ladder(bench: Bench) -> Iterator[Row]:
    result = play(bench, level(1), "corners")
    yield row("Level 1 against corners", result, result["losses"] > result["wins"])
    for number in LEVELS[1:]:
        result = play(bench, level(number), level(number - 1))
        is_met = BAND[0] <= result["score"] <= BAND[1]
        yield row(f"Level {number} against level {number - 1}", result, is_met)


def losses(bench: Bench, games: list[Json]) -> list[float]:
    """The discs lost a move in each phase, and then in all."""
    text = "\n\n".join(game["moves"] for game in games)
    lost: list[list[float]] = [[] for _ in PHASES]
    for review in bench.run("review", "-", "--sims", REVIEW_SIMS, text=text):
        played = [each for each in review["moves"] if each["move"] != "pass"]
        for number, each in enumerate(played, 1):
            if number > GIVEN:
                lost[bisect_left(PHASES, number)].append(each["loss"])
    return [mean(phase) for phase in [*lost, chain(*lost)]]


def by_phase(title: str, lost: list[float], result: str) -> Row:
    phases = ", ".join(f"{loss:.2f} to move {end}" for loss, end in zip(lost, PHASES, strict=False))
    return Row(f"Discs lost a move {title}", f"{lost[-1]:.2f}", phases, result)


def errors(bench: Bench) -> Iterator[Row]:
    """People's games and each level's games against itself, as `review` judges them."""
    archive = bench.games(bench.file("wthor/WTH_2024.wtb"))
    field = [game for game in archive if game["event"] == "World Championship"]
    sample = random.Random(0).sample(field, REVIEWED_GAMES)
    yield by_phase("in the World Championship of 2024", losses(bench, sample), "")
    below = float("inf")
    for number in REVIEWED_LEVELS:
        with tempfile.TemporaryDirectory() as folder:
            games = Path(folder, "games.jsonl")
            players = [level(number), level(number)]
            bench.run("match", *players, "--games", REVIEWED_GAMES, "--seed", 1, "--out", games)
            lost = losses(bench, bench.games(games))
        yield by_phase(f"by level {number}", lost, verdict(lost[-1] < below))
        below = lost[-1]
