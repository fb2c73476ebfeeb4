"""Whether the coach is right: its ideas, its refutations and their first moves."""

import random
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from harness import Bench, Json, Row, require

GAMES = 100
# A review searches 20,000 simulations, and at most 16 times as many.
DEEP_SIMS = 1_280_000
SOLVED = 22
# The refutations whose first move is searched deeper.
SAMPLE = 100
# The games that are reviewed again, and the budget for that: eight times the usual one.
REVIEWED_AGAIN = 15
LARGER_SIMS = 160_000


class Mistake(NamedTuple):
    """A move with a reason, and the transcript of its game before it."""

    before: str
    judged: Json

    @property
    def after(self) -> str:
        return self.before + str(self.judged["move"])

    @property
    def reply(self) -> str:
        return str(self.judged["refutation"][:2])


def mistakes_of(reviews: list[Json]) -> list[Mistake]:
    found = []
    for review in reviews:
        before = ""
        for judged in review["moves"]:
            if judged["reason"] is not None:
                found.append(Mistake(before, judged))
            before += judged["move"].replace("pass", "")
    return found


def ask(bench: Bench, lines: list[str], command: str, *options: object) -> list[Json]:
    return bench.run(command, "-", *options, text="\n\n".join(lines)) if lines else []


def regrets(bench: Bench, mistakes: list[Mistake]) -> list[float]:
    """The discs that each reply loses. Where a deeper search prefers another, both are searched."""
    losses = []
    late = [each for each in mistakes if 60 - len(each.after) // 2 <= SOLVED]
    early = [each for each in mistakes if each not in late]
    deep = ["analyze", "--sims", str(DEEP_SIMS), "--exact", "16", "--threads", "1"]
    for group, search in [(late, ["solve", "--threads", "1"]), (early, deep)]:
        found = ask(bench, [each.after for each in group], *search)
        for each, best in zip(group, found, strict=True):
            # A side that must pass has no choice.
            if best["move"] in (each.reply, "pass", None):
                losses.append(0.0)
                continue
            replies = [each.after + best["move"], each.after + each.reply]
            better, own = (after["score"] for after in ask(bench, replies, *search))
            losses.append(max(own - better, 0.0))
    return losses


def reasons(bench: Bench) -> Iterator[Row]:
    games = random.Random(0).sample(bench.games(bench.file("wthor/WTH_2024.wtb")), GAMES)
    lines = [game["moves"] for game in games]
    mistakes = mistakes_of(ask(bench, lines, "review", "--sims", LARGER_SIMS // 8))
    yield from judged(bench, mistakes)
    deeper = mistakes_of(ask(bench, lines[:REVIEWED_AGAIN], "review", "--sims", LARGER_SIMS))
    yield changed(mistakes, deeper)


def changed(mistakes: list[Mistake], deeper: list[Mistake]) -> Row:
    """Of the moves that both reviews blame, those for which they give different kinds of reason."""
    kinds = {each.after: each.judged["reason_kind"] for each in mistakes}
    both = [each for each in deeper if each.after in kinds]
    count = sum(kinds[each.after] != each.judged["reason_kind"] for each in both)
    title = f"{len(both)} reasons, with another kind at eight times the budget"
    return Row(title, str(count), "", f"{count / len(both):.1%}")


def judged(bench: Bench, mistakes: list[Mistake]) -> Iterator[Row]:
    title = f"{len(mistakes):,} losses of 2 discs or more"
    kinds = Counter(each.judged["reason_kind"] for each in mistakes)
    ideas = ", ".join(f"{kind} {count}" for kind, count in kinds.most_common() if kind != "search")
    share = kinds["search"] / len(mistakes)
    yield Row(f"{title}, without a named idea", str(kinds["search"]), ideas, f"{share:.1%}")

    # `convert` refuses an illegal move.
    lines = [each.after + each.judged["refutation"] for each in mistakes]
    legal = [game["moves"] for game in ask(bench, lines, "convert", "--to", "jsonl")]
    require(legal == lines and all(each.reply for each in mistakes), "the refutations")
    yield Row(f"{title}, with a legal refutation", f"{len(legal):,}", "", "100%")

    losses = regrets(bench, random.Random(0).sample(mistakes, SAMPLE))
    near = sum(loss <= 2 for loss in losses)
    yield Row(
        f"The first moves of {SAMPLE} refutations, within 2 discs of the best",
        str(near),
        f"a deeper search; the worst loses {max(losses):.1f}",
        f"{near / SAMPLE:.0%}",
    )
