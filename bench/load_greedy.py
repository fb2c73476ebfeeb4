"""One address that takes all that the server lets it have, and ignores every failure."""

import asyncio
import itertools
import multiprocessing
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection as Pipe

from load_client import HOST, UPGRADE, Connection

ADDRESS = "127.0.0.2"
# More than the server has of either kind, by default.
CONNECTIONS = 4500
# It is well under way before the others arrive.
HEAD_START = 15


def request(line: str, body: str = "", headers: str = "") -> bytes:
    kind = f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
    return f"{line} HTTP/1.1\r\nhost: {HOST}\r\n{headers}{kind}\r\n{body}".encode()


async def insist(connection: Connection, asked: bytes, answers: Counter[int]) -> None:
    while True:
        head, _ = await connection.exchange(asked)
        answers[status := int(head.split()[1])] += 1
        while status == 101:
            await connection.update()


async def never_read(connection: Connection) -> None:
    while True:
        connection.writer.write(request("GET /assets/all.css") * 100)
        await connection.writer.drain()
        await asyncio.sleep(1)


async def keep_up(port: int, asked: bytes | None, answers: Counter[int], start: float) -> None:
    await asyncio.sleep(start)
    while True:
        with suppress(OSError, asyncio.IncompleteReadError):
            connection = await Connection.open(port, ADDRESS)
            try:
                await (insist(connection, asked, answers) if asked else never_read(connection))
            finally:
                connection.writer.transport.abort()
        await asyncio.sleep(5)


async def grab(port: int, moves: str, pipe: Pipe) -> None:
    first, person = await Connection.open(port, ADDRESS), {"type": "person"}
    game = (await first.ask("/api/games", {"black": person, "white": person}))["game"]["id"]
    live = request(f"GET /api/games/{game}/live", headers=UPGRADE)
    searches = [
        request("POST /api/hints", '{"moves": "f5d6"}'),
        request("POST /api/review", f'{{"moves": "{moves}"}}'),
    ]
    asks = [None] * 10 + [request("GET /api/lobby")] * 100 + searches * 200
    answers: Counter[int] = Counter()
    every = itertools.islice(itertools.chain(asks, itertools.repeat(live)), CONNECTIONS)
    tasks = [
        asyncio.create_task(keep_up(port, asked, answers, 5 * number / CONNECTIONS))
        for number, asked in enumerate(every)
    ]
    await asyncio.sleep(HEAD_START)
    pipe.send("under way")
    await asyncio.to_thread(pipe.recv)
    pipe.send(answers)
    for task in tasks:
        task.cancel()


def main(port: int, moves: str, pipe: Pipe) -> None:
    # It stands for another machine, so it should take no core from the server.
    os.nice(10)
    asyncio.run(grab(port, moves, pipe))


@contextmanager
def greedy_client(port: int, moves: str) -> Iterator[Counter[int]]:
    """Runs it meanwhile, with reviews of `moves`. Afterwards, its answers are counted by status."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    context.Process(target=main, args=(port, moves, theirs), daemon=True).start()
    theirs.close()
    ours.recv()
    answers: Counter[int] = Counter()
    yield answers
    ours.send("enough")
    answers.update(ours.recv())
