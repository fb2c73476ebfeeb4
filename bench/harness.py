"""What every measurement needs: the programs, the files, and a way to run Montano."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]


class Row(NamedTuple):
    measurement: str
    montano: str
    beside: str
    result: str


class SkipError(Exception):
    """A peer or a file is missing."""


class WrongAnswerError(Exception):
    """A speed means nothing if the answer is wrong."""


def require(condition: bool, what: str) -> None:
    if not condition:
        raise WrongAnswerError(what)


@dataclass(frozen=True)
class Bench:
    montano: Path
    data: Path
    edax: Path | None
    scrzebra: Path | None
    rhino: Path | None
    engines: list[tuple[str, str, int]]

    def run(self, *arguments: object, text: str = "") -> list[Json]:
        """The JSON lines of a Montano command that is given `text` as input."""
        command = [str(self.montano), *map(str, arguments), "--json"]
        done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def file(self, name: str) -> Path:
        path = self.data / name
        if not path.is_file():
            raise SkipError(f"{name} is not in --data")
        return path

    def games(self, path: Path) -> list[Json]:
        return self.run("convert", path, "--to", "jsonl")
