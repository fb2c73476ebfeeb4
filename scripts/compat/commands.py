"""Each released command line gives its exit status and its JSON fields as before."""

from collections.abc import Iterator

from program import Failed, Program
from shapes import lost_fields

GAME = (
    "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6"
    "g1a2c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1"
)
INPUTS = {
    "game.pgn": f'[Black "North"]\n[White "South"]\n[Event "Cup"]\n{GAME} 32-32\n',
    "positions.txt": f"f5d6c3d3c4\n{GAME[:100]}\n{GAME}\n",
    "ending.txt": f"{GAME[:100]}\n",
}
# Later lines read what earlier ones wrote.
LINES = [
    "perft 3",
    "selfplay --out shards --games 40 --sims 4",
    "import game.pgn --out imported",
    "export --out weights.safetensors",
    "analyze positions.txt --sims 200 --exact 12",
    "solve ending.txt",
    "solve ending.txt --wld",
    "review game.pgn --sims 50 --exact 8",
    "review game.pgn --sims 50 --exact 8 --summary",
    "convert game.pgn --to jsonl",
    "match montano:sims=4 montano:level=1 --games 4 --out match.jsonl",
    "match flips random --games 4 --sprt 0,10",
    "tournament flips A=corners edges --format swiss --rounds 2 --out event",
    "tournament --show event",
    "openings list",
    "openings name game.pgn",
    "openings explore game.pgn",
    "openings book --out small.book --positions 5 --sims 50",
    "openings show small.book",
    "openings balanced --count 2 --sims 50",
    *(f"info {path}" for path in ("", "shards", "small.book", "event")),
]
TRAINER_LINES = [
    "devices",
    "evaluate --data shards",
    "train --data shards --epochs 1 --out first.model",
    "learn --run run --generations 1 --games 40 --sims 4",
    "info first.model",
    "info run",
]
MISTAKES = ["perft deep", "analyze absent.txt", "export --out weights.safetensors"]
# A sitting whose commands must succeed and fail as before.
GTP = "protocol_version\nboardsize 8\nclear_board\nplay b f5\ngenmove w\nundo\nplay b a1\nquit\n"


def prepare(program: Program) -> None:
    for name, text in INPUTS.items():
        (program.directory / name).write_text(text)


def breaks(old: Program, new: Program, trains: bool) -> Iterator[str]:
    prepare(old)
    prepare(new)
    for line in LINES + TRAINER_LINES * trains:
        before = old.json(line)
        try:
            yield from (f"`{line}`: {lost}" for lost in lost_fields(before, new.json(line)))
        except Failed as failure:
            yield str(failure)
    for line in MISTAKES:
        was, now = (program.attempt(line).returncode for program in (old, new))
        if was != now:
            yield f"`{line}` exited with {was}, and exits with {now}"
    marks = [
        [line[0] for line in program.attempt("gtp --sims 4", GTP).stdout.splitlines() if line]
        for program in (old, new)
    ]
    if marks[0] != marks[1]:
        yield f"`gtp` answered {marks[0]}, and answers {marks[1]}"
