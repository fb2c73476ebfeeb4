"""Every command, flag and named value in the released help is still taken, if only as an alias."""

import re
from collections.abc import Iterator

from program import Program

FLAG = re.compile(r"^  (?:(-\w), |    )(--[\w-]+)( <)?(.*(?:\n {8,}.*)*)", re.MULTILINE)
CHOICES = re.compile(r"\[possible\s+values:\s([^\]]+)]")


def breaks(old: Program, new: Program, trains: bool, command: str = "") -> Iterator[str]:
    if not trains and command in ("train", "learn", "devices", "evaluate"):
        return
    if new.attempt(f"{command} --help").returncode != 0:
        yield f"`{command}` is gone"
        return
    text = old.run(f"{command} -h")
    for short, flag, has_value, about in FLAG.findall(text):
        choices = re.findall(r"[\w-]+", "".join(CHOICES.findall(about)))
        values = [f"={choice}" for choice in choices] or ["=1" if has_value else ""]
        for words in [name + value for name in (short, flag) if name for value in values]:
            # The arguments before `--help` are checked. A value that was made up may be invalid.
            done = new.attempt(f"{command} {words} --help")
            if done.returncode != 0 and (choices or "invalid value '1'" not in done.stderr):
                yield f"`{command} {words}`: {done.stderr.splitlines()[0]}"
    listed = text.partition("Commands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (?!help )([\w-]+)", listed, re.MULTILINE):
        yield from breaks(old, new, trains, f"{command} {name}".strip())
