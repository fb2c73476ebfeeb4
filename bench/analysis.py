"""How accurate `analyze` and `review` are on one thread, where a proof takes too long."""

import resource
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from endgames import edax_results, listed_scores, positions
from harness import Bench, Json, Row, SkipError


class Answer(NamedTuple):
    """What a program said of a position, beside its listed scores."""

    listed: dict[str, int]
    result: Json

    @property
    def best(self) -> int:
        return max(self.listed.values())

    @property
    def error(self) -> float:
        return float(abs(self.result["score"] - self.best))

    @property
    def is_best(self) -> bool:
        """A move that is not listed counts as a miss."""
        return self.listed.get(self.result["move"]) == self.best

    @property
    def loss(self) -> int:
        """A move that is not listed counts as the worst that is."""
        return self.best - self.listed.get(self.result["move"], min(self.listed.values()))


def paired(lines: list[str], results: list[Json]) -> list[Answer]:
    return [
        Answer(listed_scores(line), result) for line, result in zip(lines, results, strict=True)
    ]


def analyse(bench: Bench, lines: list[str], *budget: object) -> list[Answer]:
    options = [*budget, "--threads", 1, "--book", "none"]
    return paired(lines, bench.run("analyze", "-", *options, text="\n".join(lines)))


def timed(bench: Bench, lines: list[str], seconds: float) -> list[Answer]:
    return analyse(bench, lines, "--move-time", f"{round(1000 * seconds)}ms")


def interval(values: list[float]) -> str:
    return f"{mean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def summary(answers: list[Answer]) -> str:
    errors, hits = [answer.error for answer in answers], sum(answer.is_best for answer in answers)
    return f"an error of {interval(errors)}; {hits} best moves of {len(answers)}"


def fforum(bench: Bench, empties: range) -> list[str]:
    lines = positions(bench, "fforum-40-59") + positions(bench, "fforum-60-79")
    return [line for line in lines if line[:64].count("-") in empties]


def own_thirty() -> list[str]:
    return Path(__file__).with_name("thirty.obf").read_text().strip().splitlines()


def deep_file(bench: Bench, name: str) -> list[str]:
    return bench.file(f"deep/{name}.obf").read_text().strip().splitlines()


def accuracy(bench: Bench) -> Iterator[Row]:
    lines = fforum(bench, range(26, 64))
    for budget in ["--sims 1", "--move-time 500ms"]:
        answers = analyse(bench, lines, *budget.split())
        moves = [(listed, each) for listed, result in answers for each in result["moves"][1:]]
        others = mean(abs(each["score"] - listed[each["move"]]) for listed, each in moves)
        lost = mean(answer.loss for answer in answers)
        rest = f"{lost:.2f} discs lost a move; the other moves' scores err by {others:.2f}"
        title = f"fforum with 26 or more empty, `{budget}`"
        yield Row(title, summary(answers), "listed scores", rest)


def thirty(bench: Bench) -> Iterator[Row]:
    """Montano has half the time that Edax takes at its selectivity of 87%."""
    sets = {"30 empty squares": own_thirty(), "fforum of 27 to 31": fforum(bench, range(27, 32))}
    for title, lines in sets.items():
        yield Row(f"{title}, 200 ms", summary(timed(bench, lines, 0.2)), "listed scores", "")
    if bench.edax is None:
        raise SkipError("no --edax")
    for title, lines in sets.items():
        total, results = edax_results(bench.edax.resolve(), lines, "-selectivity", "1")
        each = total / len(lines)
        own = f"{each / 2:.2f} s: {summary(timed(bench, lines, each / 2))}"
        yield Row(title, own, f"Edax, {each:.2f} s: {summary(paired(lines, results))}", "")


def convergence(bench: Bench) -> Iterator[Row]:
    """Each tenfold of time. Every tenth position also gets 100 s."""
    for title, lines in {"30": own_thirty(), "35": deep_file(bench, "small-35")}.items():
        for seconds in [0.1, 1, 10]:
            answers = timed(bench, lines, seconds)
            tenth = f"every tenth: {summary(answers[::10])}"
            yield Row(f"{title} empty squares, {seconds} s", summary(answers), tenth, "")
        tenth = f"every tenth: {summary(timed(bench, lines[::10], 100))}"
        yield Row(f"{title} empty squares, 100 s", "", tenth, "")


def openings(bench: Bench) -> Iterator[Row]:
    """Every second position of the file, and a tenth of those for 10 s too."""

    def lost(answers: list[Answer]) -> str:
        return f"{interval([answer.loss for answer in answers])} discs lost in {len(answers)}"

    lines = deep_file(bench, "openings")[::2]
    for seconds in [0.1, 1]:
        answers = timed(bench, lines, seconds)
        yield Row(f"Openings, {seconds} s", lost(answers), lost(answers[::10]), "")
    yield Row("Openings, 10 s", "", lost(timed(bench, lines[::10], 10)), "")


def confidence(bench: Bench) -> Iterator[Row]:
    """Every score that states a confidence, the other moves' too, against its listed score."""
    lines, hits = fforum(bench, range(22, 64)), defaultdict(list)
    for seconds in [0.1, 0.4, 1.6]:
        for listed, result in timed(bench, lines, seconds):
            for each in result["moves"]:
                if each.get("confidence"):
                    hits[each["confidence"]].append(each["score"] == listed[each["move"]])
    for stated, right in sorted(hits.items()):
        found = f"right in {mean(right):.0%} of {len(right)}"
        yield Row(f"fforum with 22 or more empty, stated {stated}%", found, "listed scores", "")


def review(bench: Bench) -> Iterator[Row]:
    games = bench.games(bench.file("wthor/WTH_2024.wtb"))[::145]
    text = "\n\n".join(game["moves"] for game in games)
    for title, budget in {"The default review": [], "`--sims 20000`": ["--sims", 20_000]}.items():
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        bench.run("review", "-", *budget, "--threads", 1, text=text)
        spent = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        each = f"{spent / len(games):.1f} CPU s a game"
        yield Row(f"{title}, {len(games)} games of WTHOR 2024", each, "", "")
