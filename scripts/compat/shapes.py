"""Comparing JSON, to which a later release may only add."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

Json = Any
# What a reader of the first type can also take.
WIDER = {"float": {"int"}}


def types(value: Json) -> dict[str, set[str]]:
    """The types at each path. All items of a list share one."""
    found: dict[str, set[str]] = defaultdict(set)

    def walk(path: str, value: Json) -> None:
        found[path].add(type(value).__name__)
        if isinstance(value, dict):
            for key, inner in value.items():
                walk(f"{path}.{key}", inner)
        elif isinstance(value, list):
            for inner in value:
                walk(f"{path}[]", inner)

    walk("", value)
    return dict(found)


def lost_fields(old: Json, new: Json) -> Iterator[str]:
    """The fields of `old` that `new` lacks, or has with another type. Values may differ."""
    now, gone = types(new), "?"
    for path, before in types(old).items():
        if path.startswith((f"{gone}.", f"{gone}[")):
            continue
        taken = before.union(*(WIDER.get(name, ()) for name in before))
        if path not in now:
            gone = path
            yield f"{path} is gone"
        elif before != {"NoneType"} and not now[path] <= taken:
            gone = path
            was, has = (" or ".join(sorted(names)) for names in (before, now[path]))
            yield f"{path} was {was}, and is {has}"


def lost_values(old: Json, new: Json, path: str = "") -> Iterator[str]:
    """Where `new` does not say all that `old` does."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            yield from lost_values(old[key], new.get(key, "(gone)"), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost_values(*pair, path=f"{path}[{index}]")
    elif old != new:
        yield f"{path} was {old!r:.80}, and is {new!r:.80}"
