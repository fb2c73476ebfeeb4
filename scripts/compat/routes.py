"""Each released request gets its status, its media type and its JSON fields as before."""

from collections.abc import Iterator

from commands import GAME, INPUTS
from program import Failed, Program, Server
from shapes import Json, lost_fields

GAME_FORMATS = ["transcript", "ggf", "pgn", "sgf", "wthor", "obf", "jsonl"]
PERSON = {"type": "person", "name": "North"}


class Visit:
    """The same requests to any server, with each answer under a name."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.answers: dict[str, tuple[int, str, Json]] = {"serve": (0, "", server.started)}
        self.ids: list[str] = []

    def keep(self, path: str, answer: tuple[int, str, Json]) -> None:
        for secret in self.ids:
            path = path.replace(secret, "ID")
        self.answers[f"{len(self.answers)}. /api/{path}"] = answer

    def ask(self, path: str, body: Json = None, token: str = "", *, fails: bool = False) -> Json:
        answer = self.server.ask(path, body, token)
        self.keep(path, answer)
        if answer[0] >= 300 and not fails:
            raise Failed(f"{next(reversed(self.answers))} answers {answer[0]}: {answer[2]}")
        return answer[2]

    def follow(self, path: str) -> None:
        self.keep(path, (101, "", self.server.first_message(path)))

    def start(self, **game: Json) -> tuple[str, str]:
        made = self.ask("games", game)
        self.ids.append(made["game"]["id"])
        return f"games/{self.ids[-1]}", made["token"]

    def games(self) -> None:
        game, token = self.start(black=PERSON, white=PERSON, opening="Tiger")
        self.ask(f"{game}/moves", {"move": "f4", "ply": 5}, token)
        for action in "undo", "redo":
            self.ask(f"{game}/{action}", {}, token)
        self.ask(f"{game}/seat", token=token)
        for move, ply, seat in ("a1", 6, token), ("f6", 2, token), ("f6", 6, ""), ("f6", 6, "x"):
            self.ask(f"{game}/moves", {"move": move, "ply": ply}, seat, fails=True)
        self.ask(f"{game}/resign", {}, token)
        for form in "svg", "png", *GAME_FORMATS:
            self.ask(f"{game}/export/{form}")

        clock = {"seconds": 600, "increment": 2}
        game, token = self.start(black=PERSON, white={"type": "open"}, clock=clock, public=True)
        self.ask("lobby")
        guest = self.ask(f"{game}/seat", {"name": "South"})["token"]
        self.ask(f"{game}/moves", {"move": "f5", "ply": 0}, token)
        self.follow(f"{game}/live")
        self.ask("lobby")
        self.ask(f"{game}/moves", {"move": "d6", "ply": 1}, guest)
        self.ask(f"{game}/resign", {}, guest)
        self.ask("lobby")
        self.ask(game)
        game, token = self.start(black=PERSON, white={"type": "open"}, rules="classic")
        self.ask(f"{game}/resign", {}, token)
        # The seats are alike, so that the lot does not decide the answer's fields.
        self.start(black=PERSON, white=PERSON, lot=True)
        for computer in "level:3", "strategy:corners", "model:old", "level:3/model:old":
            self.start(black=PERSON, white={"type": "computer", "id": computer}, pace=0)
        self.ask("games/absent", fails=True)

    def study(self) -> None:
        for path in "server", "opponents", "openings", "training":
            self.ask(path)
        self.follow("training/live")
        ending = {"moves": GAME, "ply": 52}
        for path in "positions", "hints", "overlays", "export/pgn":
            self.ask(path, ending)
        self.ask("positions", {"moves": GAME})
        self.ask("review?from=50", {"moves": GAME, "black": "North", "given": 2})
        self.ask("read?rules=othello", INPUTS["game.pgn"].encode())
        for lesson in self.ask("lessons")["lessons"][:1]:
            number = lesson["exercises"][0]
            step = self.ask(f"lessons/{lesson['id']}")["steps"][number - 1]
            self.ask(f"lessons/{lesson['id']}/steps/{number}", {"move": step["answers"][0]})

    def tournaments(self) -> None:
        players = [PERSON | {"name": name} for name in ("North", "East", "South", "West", "Centre")]
        terms = {"name": "Cup", "format": "swiss", "rounds": 2, "brightwell": 6, "players": players}
        made = self.ask("tournaments", terms | {"clock": {"seconds": 600}})
        self.ids.append(made["id"])
        event = f"tournaments/{made['id']}"

        def change(kind: str, **fields: Json) -> None:
            self.ask(f"{event}/changes", {"change": kind, **fields}, made["token"])

        change("enter", player={"type": "computer", "id": "level:1"})
        change("withdraw", player=5)
        change("rename", player=0, name="Nord")
        change("withdraw", player=1)
        change("return", player=1)
        change("rounds", rounds=3)
        for kind in "pair", "unpair", "pair":
            change(kind, round=1)
        change("score", game=1, result="40-24")
        change("clear", game=1)
        change("score", game=1, result="64-0 forfeit")
        change("online", game=2)
        links = self.ask(f"{event}/links", token=made["token"])
        seat = links["seats"][0]
        self.ids.append(seat["game"])
        self.ask(f"{event}/links", token=links["players"][seat["player"]])
        self.ask(f"games/{seat['game']}/resign", {}, seat["token"])
        self.ask(f"{event}/changes", {"change": "pair", "round": 9}, made["token"], fails=True)
        self.follow(f"{event}/live")
        tables = [f"/table/{form}" for form in ("text", "csv", "json", "html")]
        for path in "", "/journal", *tables, *(f"/export/{form}" for form in GAME_FORMATS):
            self.ask(event + path)


def visit(program: Program, flags: str) -> dict[str, tuple[int, str, Json]]:
    with program.serve(flags) as server:
        visitor = Visit(server)
        visitor.study()
        visitor.games()
        visitor.tournaments()
        return visitor.answers


def breaks(old: Program, new: Program) -> Iterator[str]:
    old.run("learn --run run --generations 1 --games 40 --sims 4")
    run, models = old.directory / "run", old.directory / "models"
    models.mkdir()
    (models / "old.model").write_bytes((run / "best.model").read_bytes())
    flags = f"--run '{run}' --models '{models}'"
    before = visit(old, flags)
    try:
        after = visit(new, flags)
    except Failed as failure:
        yield str(failure)
        return
    for (name, was), now in zip(before.items(), after.values(), strict=True):
        if was[:2] != now[:2]:
            yield f"{name} answered {was[:2]}, and answers {now[:2]}"
        else:
            yield from (f"{name}: {lost}" for lost in lost_fields(was[2], now[2]))
