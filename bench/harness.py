"""What every measurement needs: the programs, the files, and a way to run Montano."""

import argparse
import json
import subprocess
from dataclasses import dataclass, field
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


def for_black(result: Json) -> float:
    """The score of a search or a solve, which is the mover's, as Black's margin."""
    return float(result["score"] if result["position"].endswith("X") else -result["score"])


def add_paths(parser: argparse.ArgumentParser) -> None:
    root = Path(__file__).resolve().parent.parent
    parser.add_argument("--montano", type=Path, default=root / "target/release/montano")
    parser.add_argument(
        "--data",
        type=Path,
        default=root.parent / "shared/data",
        help="the directory with obf/, openings/ and wthor/",
    )


@dataclass(frozen=True)
class Bench:
    montano: Path
    data: Path
    edax: Path | None = None
    scrzebra: Path | None = None
    rhino: Path | None = None
    earlier: Path | None = None
    engines: list[tuple[str, str, int]] = field(default_factory=list)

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
