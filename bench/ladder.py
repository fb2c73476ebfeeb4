"""The levels against each other, and the discs that each loses a move.

Budgets are in simulations, so the results are the same on any machine.
"""

import tempfile
from collections.abc import Iterator

from harness import Bench, Json, Row, require

LEVELS = range(1, 11)
GAMES = 400
# The share of the points that a level should take from the one below.
BAND = (0.6, 0.9)
REVIEWED_GAMES = 20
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


def errors(bench: Bench) -> Iterator[Row]:
    """Each level's games against one middling opponent, as `review` judges them."""
    below = float("inf")
    for number in REVIEWED_LEVELS:
        with tempfile.TemporaryDirectory() as folder:
            games = f"{folder}/games.jsonl"
            players = [level(number), "montano:sims=20"]
            bench.run("match", *players, "--games", REVIEWED_GAMES, "--out", games)
            totals = bench.run("review", games, "--summary", "--sims", REVIEW_SIMS)
        [own] = [each["all"] for each in totals if each["player"] == level(number)]
        loss = own["loss"] / own["moves"]
        best = f"{own['best_moves'] / own['moves']:.0%} best moves"
        title = f"Discs lost a move by level {number}"
        yield Row(title, f"{loss:.2f}", best, verdict(loss < below))
        below = loss
