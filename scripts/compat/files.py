"""What the released binary stores, today's opens whole and goes on with."""

from collections.abc import Iterator
from itertools import groupby

from commands import GAME, prepare
from program import Failed, Program, Server
from routes import PERSON
from shapes import Json, lost_values

EVENT = "tournament flips Süd=corners edges --format swiss --rounds 2 --out event"
BOOK_MOVES = "openings show small.book"
MAKING = [
    "selfplay --out shards --games 40 --sims 4",
    "selfplay --out classic --games 4 --sims 4 --rules classic",
    "import game.pgn --out imported",
    "train --data shards --epochs 1 --out first.model",
    "selfplay --out own --model first.model --games 8 --sims 4",
    "learn --run run --generations 1 --games 40 --sims 4",
    "openings book --out small.book --positions 5 --sims 50",
    "match flips random --games 4 --out match.jsonl",
    EVENT,
    *(f"convert game.pgn --out saved.{end}" for end in ("jsonl", "ggf", "sgf", "pgn", "wtb")),
]
# Both binaries must say the same of the files.
READING = [
    *(f"info {path}" for path in ("shards", "imported", "first.model", "small.book")),
    *(f"convert {path} --to jsonl" for path in ("shards", "classic", "imported", "match.jsonl")),
    *(f"convert saved.{end} --to jsonl" for end in ("jsonl", "ggf", "sgf", "pgn", "wtb")),
    BOOK_MOVES,
    "tournament --show event",
    EVENT,
]
TRAINER_READING = [
    "info run",
    # These figures rest on every weight and every label.
    "evaluate --data shards --model first.model",
    "evaluate --data imported --model run/best.model",
]
# Today's must go on from them, to this result.
RESUMING = {"selfplay --out own --model first.model --games 12 --sims 4": {"games": 12}}
TRAINER_RESUMING = {
    "learn --run run --generations 2": {"generation": 2},
    "train --data shards --model first.model --epochs 1 --out tuned.model": {"skipped_shards": 0},
}


def fill(server: Server) -> list[tuple[str, str]]:
    """Stores games and a tournament, and returns the paths that show them, each with a token."""
    views = []
    for moves, resigns in (GAME[:118], False), ("f5d6", True), ("f5d6c3", False):
        made = server.ok("games", {"black": PERSON, "white": PERSON, "moves": moves})
        game, token = f"games/{made['game']['id']}", made["token"]
        move = {"move": made["game"]["frame"]["legal"][0], "ply": len(moves) // 2}
        server.ok(f"{game}/moves", move, token)
        if resigns:
            server.ok(f"{game}/resign", {}, token)
        views += [(game, ""), (f"{game}/seat", token), (f"{game}/export/jsonl", "")]

    players = [PERSON | {"name": name} for name in ("North", "East", "Süd", "West", "Centre")]
    made = server.ok("tournaments", {"name": "Cup", "format": "swiss", "players": players})
    event, token = f"tournaments/{made['id']}", made["token"]
    changes: list[dict[str, Json]] = [
        {"change": "pair", "round": 1},
        {"change": "score", "game": 1, "result": "33-31"},
        {"change": "online", "game": 2},
        {"change": "rename", "player": 0, "name": "Nord"},
    ]
    for change in changes:
        server.ok(f"{event}/changes", change, token)
    links = server.ok(f"{event}/links", token=token)
    views += [(event, ""), (f"{event}/journal", ""), (f"{event}/links", token)]
    views += [(f"{event}/links", player) for player in links["players"]]
    return views + [(f"games/{seat['game']}/seat", seat["token"]) for seat in links["seats"]]


def database_breaks(old: Program, new: Program) -> Iterator[str]:
    with old.serve() as server:
        views = fill(server)
        before = [server.ok(path, token=token) for path, token in views]
    with new.serve() as server:
        for (path, token), was in zip(views, before, strict=True):
            now = server.ok(path, token=token)
            yield from (f"/api/{path}: {lost}" for lost in lost_values(was, now))


def with_ties_sorted(moves: list[Json]) -> list[Json]:
    """A book ranks its moves by score, and promises no order among equal ones."""
    ties = groupby(moves, key=lambda each: each["score"])
    return [each for _, tie in ties for each in sorted(tie, key=lambda each: each["move"])]


def breaks(old: Program, new: Program, trains: bool) -> Iterator[str]:
    new = Program(new.binary, old.directory)
    prepare(old)
    for line in MAKING:
        old.run(line)
    readings = {line: old.json(line) for line in READING + TRAINER_READING * trains}
    # This tells of the processor, and not of the file.
    for each in readings["info first.model"]:
        del each["kernel"]
    endings = RESUMING | (TRAINER_RESUMING if trains else {})
    expected: dict[str, list[Json]] = readings | {line: [last] for line, last in endings.items()}
    for line, was in expected.items():
        try:
            now = new.json(line)
            now = now if line in readings else now[-1:]
            arrange = with_ties_sorted if line == BOOK_MOVES else list
            lost = lost_values(arrange(was), arrange(now))
            yield from (f"`{line}`: {each}" for each in lost)
        except Failed as failure:
            yield str(failure)
    try:
        yield from database_breaks(old, new)
    except Failed as failure:
        yield f"the database: {failure}"
