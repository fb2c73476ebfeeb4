"""A `montano` binary as other programs meet it: its commands and its server."""

import json
import shlex
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from shapes import Json

TIMEOUT = 600


class Failed(Exception):
    """A command or a request that should have worked."""


@dataclass
class Program:
    binary: Path
    directory: Path

    def command(self, line: str) -> list[str | Path]:
        return [self.binary.resolve(), *shlex.split(line)]

    def attempt(self, line: str, typed: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            self.command(line),
            cwd=self.directory,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=TIMEOUT,
            check=False,
        )

    def run(self, line: str) -> str:
        done = self.attempt(line)
        if done.returncode != 0:
            raise Failed(f"`{line}` exits with {done.returncode}: {done.stderr.strip()}")
        return done.stdout

    def json(self, line: str) -> list[Json]:
        return [json.loads(each) for each in self.run(f"{line} --json").splitlines()]

    @contextmanager
    def serve(self, flags: str = "") -> Iterator["Server"]:
        command = self.command(f"serve --port 0 --rate 10000 --threads 1 --json {flags}")
        with subprocess.Popen(command, cwd=self.directory, stdout=subprocess.PIPE) as process:
            try:
                started = process.stdout.readline() if process.stdout else b""
                if not started:
                    raise Failed("`serve` does not start")
                yield Server(json.loads(started))
            finally:
                process.kill()


@dataclass
class Server:
    started: dict[str, Json]

    def ask(self, path: str, body: Json = None, token: str = "") -> tuple[int, str, Json]:
        """The status, media type and body of the answer to a GET, or with a body to a POST."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        connection = HTTPConnection("127.0.0.1", self.started["port"], timeout=TIMEOUT)
        connection.request("GET" if body is None else "POST", f"/api/{path}", body, headers)
        answer = connection.getresponse()
        kind, data = answer.headers.get_content_type(), answer.read()
        connection.close()
        return answer.status, kind, json.loads(data) if kind == "application/json" else data

    def ok(self, path: str, body: Json = None, token: str = "") -> Json:
        status, _, answer = self.ask(path, body, token)
        if status >= 300:
            raise Failed(f"/api/{path} answers {status}: {answer}")
        return answer

    def first_message(self, path: str) -> Json:
        """What a WebSocket sends at once. Reading one frame takes less than a library would."""
        port = self.started["port"]
        with socket.create_connection(("127.0.0.1", port), TIMEOUT) as link:
            link.sendall(
                f"GET /api/{path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: Upgrade\r\n"
                "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
            )
            stream = link.makefile("rb")
            if b" 101 " not in stream.readline():
                raise Failed(f"/api/{path} is no WebSocket")
            while stream.readline().strip():
                pass
            while True:
                kind, length = stream.read(2)
                if length > 125:
                    length = int.from_bytes(stream.read(2 if length == 126 else 8))
                data = stream.read(length)
                if kind == 0x81:
                    return json.loads(data)
