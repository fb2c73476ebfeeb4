"""A server on loopback, and a client that is light enough to share a machine with it."""

import asyncio
import itertools
import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import Json, require

HOST = "127.0.0.1"
UPGRADE = (
    "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n"
    "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
TEXT, PING = 0x81, 0x89
PONG = bytes([0x8A, 0x80, 0, 0, 0, 0])
# Each connection stands for a visitor of its own. On Linux all of these are loopback.
ADDRESSES = (f"127.1.{n // 250 % 250}.{n % 250 + 1}" for n in itertools.count())


@contextmanager
def server(montano: Path, database: Path) -> Iterator[int]:
    """The port of a server that is killed afterwards, as by a crash."""
    flags = ["--port", "0", "--database", str(database), "--json"]
    with subprocess.Popen([montano, "serve", *flags], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield json.loads(process.stdout.readline())["port"]
        finally:
            process.kill()


class Connection:
    """It carries requests, or after `follow` the updates of one game."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer
        self.round_trip = 0.0

    @classmethod
    async def open(cls, port: int, address: str | None = None) -> "Connection":
        local = (address or next(ADDRESSES), 0)
        return cls(*await asyncio.open_connection(HOST, port, local_addr=local))

    async def exchange(self, request: bytes) -> tuple[bytes, bytes]:
        """The head and the body of the answer."""
        sent = time.perf_counter()
        self.writer.write(request)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0] or 0)
        body = await self.reader.readexactly(length)
        self.round_trip = time.perf_counter() - sent
        return head, body

    async def ask(self, path: str, body: Json | None = None, token: str = "") -> Json:
        """The answer to a GET, or with a body to a POST. It must succeed."""
        method, text = ("GET", "") if body is None else ("POST", json.dumps(body))
        request = (
            f"{method} {path} HTTP/1.1\r\nhost: {HOST}\r\nauthorization: Bearer {token}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(text)}\r\n\r\n{text}"
        )
        head, reply = await self.exchange(request.encode())
        require(head.startswith(b"HTTP/1.1 20"), f"{path} was refused: {reply!r}")
        answer: Json = json.loads(reply)
        return answer

    @classmethod
    async def follow(cls, port: int, game: str) -> "Connection":
        feed = await cls.open(port)
        feed.writer.write(f"GET {game}/live HTTP/1.1\r\nhost: {HOST}\r\n{UPGRADE}\r\n".encode())
        head = await feed.reader.readuntil(b"\r\n\r\n")
        require(head.startswith(b"HTTP/1.1 101"), f"a follower was refused: {head!r}")
        return feed

    async def update(self) -> bytes:
        """The next snapshot."""
        while True:
            kind, length = await self.reader.readexactly(2)
            if length == 126:
                length = int.from_bytes(await self.reader.readexactly(2))
            payload = await self.reader.readexactly(length)
            if kind == TEXT:
                return payload
            require(kind == PING, "the server closed a live connection")
            self.writer.write(PONG)

    def close(self) -> None:
        self.writer.close()
