"""A move's round trip on a busy server, beside the same when idle and with a greedy client.

Each game is followed live by its two players and two spectators. The server and its clients share
this machine, and the database is in the temporary directory, so `TMPDIR` chooses the disk.
"""

import asyncio
import gc
import json
import multiprocessing
import os
import random
import resource
import statistics
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection as Pipe
from pathlib import Path

from harness import Bench, Row, require
from load_client import Connection, server
from load_greedy import greedy_client

GAMES = 500
SPECTATORS = 2
PLIES = 50
TOP_LEVEL_GAMES = 2
# These take turns, so that the idle server has a move every 20 ms and never two at once.
IDLE_GAMES, IDLE_PERIOD = 20, 0.4
# The most by which the load, and then the greedy client, may multiply the 99th percentile.
TARGET, GREEDY_TARGET = 10, 2
TIMEOUT = 300


@dataclass(frozen=True)
class Game:
    path: str
    tokens: dict[str, str]
    moves: str


def transcripts(bench: Bench, folder: Path) -> list[str]:
    played = folder / "games.jsonl"
    bench.run("match", "random", "random", "--games", 2 * GAMES, "--out", played)
    moves = [game["moves"] for game in bench.games(played)]
    return [each[: 2 * PLIES] for each in moves if len(each) > 2 * PLIES][:GAMES]


async def create(port: int, lines: list[str]) -> list[Game]:
    games = []
    request = {"black": {"type": "person"}, "white": {"type": "open"}, "public": True}
    for moves in lines:
        connection = await Connection.open(port)
        host = await connection.ask("/api/games", {**request, "clock": {"seconds": 600}})
        path = f"/api/games/{host['game']['id']}"
        guest = await connection.ask(f"{path}/seat", {})
        games.append(Game(path, {"black": host["token"], "white": guest["token"]}, moves))
        connection.close()
    return games


def audience(port: int, games: list[Game], pipe: Pipe) -> None:
    """Says when all have joined, and when each has been shown its game's last move."""

    async def watch(feed: Connection, game: Game) -> None:
        while f'"{game.moves}"'.encode() not in await feed.update():
            pass

    async def watch_all() -> None:
        seats = [game for game in games for _ in range(2 + SPECTATORS)]
        feeds = [await Connection.follow(port, game.path) for game in seats]
        pipe.send("joined")
        await asyncio.wait_for(asyncio.gather(*map(watch, feeds, seats)), TIMEOUT)
        pipe.send("seen")

    # These stand for other machines, so they should take no core from the server.
    os.nice(10)
    asyncio.run(watch_all())


async def play(connection: Connection, game: Game, start: float, period: float) -> list[float]:
    turn, round_trips = "black", []
    for ply in range(PLIES):
        await asyncio.sleep(start + ply * period - time.monotonic())
        move = {"move": game.moves[2 * ply : 2 * ply + 2], "ply": ply}
        answer = await connection.ask(f"{game.path}/moves", move, game.tokens[turn])
        turn = answer["frame"]["turn"]
        round_trips.append(connection.round_trip)
    return round_trips


async def challenge(port: int, done: asyncio.Event) -> int:
    """Answers the top level at once, game after game, and returns how many moves it made."""
    replies = 0
    request = {"black": {"type": "person"}, "white": {"type": "computer", "id": "level:10"}}
    while not done.is_set():
        connection = await Connection.open(port)
        created = await connection.ask("/api/games", {**request, "pace": 0})
        path = f"/api/games/{created['game']['id']}"
        feed = await Connection.follow(port, path)
        while (game := json.loads(await feed.update()))["status"] == "running":
            if game["frame"]["turn"] == "black":
                move = {"move": random.choice(game["frame"]["legal"]), "ply": len(game["movers"])}
                await connection.ask(f"{path}/moves", move, created["token"])
        replies += game["movers"].count("O")
        feed.close()
        connection.close()
    return replies


async def measure(
    port: int, games: list[Game], offsets: list[float], period: float, rivals: int
) -> tuple[list[float], int]:
    """Every move's round trip, and the moves that the top level made meanwhile."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    context.Process(target=audience, args=(port, games, theirs), daemon=True).start()
    theirs.close()
    require(ours.recv() == "joined", "the audience did not join")
    connections = [await Connection.open(port) for _ in games]

    done, start = asyncio.Event(), time.monotonic() + 0.5
    challengers = asyncio.gather(*(challenge(port, done) for _ in range(rivals)))
    tables = zip(connections, games, offsets, strict=True)
    played = await asyncio.gather(*(play(to, game, start + at, period) for to, game, at in tables))
    require(time.monotonic() < start + (PLIES + 1) * period, "the games fell behind")
    done.set()
    replies = sum(await challengers)
    require(ours.recv() == "seen", "a follower missed the last move")
    return [seconds for game in played for seconds in game], replies


async def stored(port: int, games: list[Game]) -> int:
    kept = 0
    for game in games:
        connection = await Connection.open(port)
        kept += PLIES if (await connection.ask(game.path))["moves"] == game.moves else 0
        connection.close()
    return kept


def stolen() -> float:
    """The seconds for which a virtual machine's host has held its cores back, where Linux tells."""
    stat = Path("/proc/stat")
    return int(stat.read_text().split()[8]) / os.sysconf("SC_CLK_TCK") if stat.exists() else 0


def crowd(port: int, lines: list[str]) -> tuple[list[Game], list[float], int]:
    """Plays them all at once. Gives the games, and what `measure` does."""
    games, rng = asyncio.run(create(port, lines)), random.Random(0)
    crowded = measure(port, games, [rng.random() for _ in games], 1, TOP_LEVEL_GAMES)
    return games, *asyncio.run(asyncio.wait_for(crowded, TIMEOUT))


def compare(what: str, loaded: list[float], base: list[float], target: int) -> Iterator[Row]:
    for name, percent in [("median", 50), ("99th percentile", 99)]:
        more, less = (
            1000 * statistics.quantiles(each, n=100)[percent - 1] for each in (loaded, base)
        )
        verdict = "" if percent == 50 else ", met" if more <= target * less else ", MISSED"
        ratio = f"{more / less:.1f} times{verdict}"
        yield Row(f"Round trip {what}, {name}", f"{more:.2f} ms", f"without: {less:.2f} ms", ratio)


def load(bench: Bench) -> Iterator[Row]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    # A collection in this process would count as the server's delay.
    gc.disable()
    with tempfile.TemporaryDirectory() as folder:
        lines, database = transcripts(bench, Path(folder)), Path(folder) / "games.sqlite"
        with server(bench.montano, database) as port:
            few = asyncio.run(create(port, lines[:IDLE_GAMES]))
            in_turn = [IDLE_PERIOD * n / IDLE_GAMES for n in range(IDLE_GAMES)]
            quiet = measure(port, few, in_turn, IDLE_PERIOD, 0)
            idle, _ = asyncio.run(asyncio.wait_for(quiet, TIMEOUT))

            before = stolen()
            games, busy, replies = crowd(port, lines)
            with greedy_client(port, lines[0][: 2 * PLIES - 4]) as answers:
                more_games, pressed, more_replies = crowd(port, lines)
            stalled = stolen() - before
        with server(bench.montano, database) as port:
            kept = asyncio.run(stored(port, games + more_games))
    gc.enable()

    moves = len(busy + pressed)
    require(kept == moves == 2 * GAMES * PLIES, f"{kept} of {moves} moves were kept")
    what = f"Moves in twice {GAMES} games with {GAMES * SPECTATORS:,} spectators"
    yield Row(what, f"{kept:,}", f"{replies:,} and {more_replies:,} by the top level", "none lost")
    yield from compare("under load", busy, idle, TARGET)
    yield from compare("with a greedy client too", pressed, busy, GREEDY_TARGET)
    served = f"{answers[200]:,} answers and {answers[101]:,} live connections"
    yield Row("What the greedy client got", served, f"{answers[429]:,} failures", "")
    # Stalls for a hundredth of the time are enough to set the 99th percentile.
    if stalled > 2 * PLIES / 100:
        yield Row("Cores held back by the machine's host", "", f"{stalled:.1f} s", "run it again")
