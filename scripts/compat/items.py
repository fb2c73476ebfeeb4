"""The public items of a workspace with their signatures, from rustdoc's JSON."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from shapes import Json

# Traits that stable Rust cannot name.
UNSTABLE = {"Freeze", "UnsafeUnpin", "StructuralPartialEq", "TrivialClone"}


class Item(NamedTuple):
    crate: str
    data: dict[str, Json]

    @property
    def kind(self) -> str:
        return str(next(iter(self.data["inner"])))

    @property
    def inner(self) -> Json:
        return self.data["inner"][self.kind]

    @property
    def key(self) -> tuple[str, int]:
        return self.crate, self.data["id"]

    @property
    def is_hidden(self) -> bool:
        return {"other": "#[doc(hidden)]"} in self.data["attrs"]

    @property
    def is_public(self) -> bool:
        return self.data["visibility"] in ("public", "default") and not self.is_hidden


class Export(NamedTuple):
    path: str
    item: Item
    # The module's entry that gives the path: the item itself, or a `use`.
    entry: Item


class Workspace:
    def __init__(self, directory: Path) -> None:
        files = sorted(directory.glob("montano*.json"))
        self.crates: dict[str, Json] = {file.stem: json.loads(file.read_bytes()) for file in files}
        self.defined = {
            tuple(summary["path"] + [summary["kind"]]): self.item(name, number)
            for name, crate in self.crates.items()
            for number, summary in crate["paths"].items()
            if summary["crate_id"] == 0 and number in crate["index"]
        }
        # The released names of types that have since been renamed.
        self.names: dict[tuple[str, int], str] = {}

    def item(self, crate: str, number: int | str) -> Item:
        return Item(crate, self.crates[crate]["index"][str(number)])

    def find(self, crate: str, number: int) -> Item | None:
        """An item of any crate of the workspace. A plain alias stands for its type."""
        summary = self.crates[crate]["paths"].get(str(number), {"path": [], "kind": ""})
        found = self.defined.get((*summary["path"], summary["kind"]))
        if str(number) in self.crates[crate]["index"] and not found:
            found = self.item(crate, number)
        if found and found.kind == "type_alias":
            target = found.inner["type"].get("resolved_path")
            if target and not target["args"]:
                return self.find(found.crate, target["id"]) or found
        return found

    def exports(self, crate: str) -> Iterator[Export]:
        if crate in self.crates:
            yield from self.below(crate, self.item(crate, self.crates[crate]["root"]))

    def below(self, path: str, module: Item) -> Iterator[Export]:
        for entry in (self.item(module.crate, number) for number in module.inner["items"]):
            named = entry.inner if entry.kind == "use" else entry.data
            if entry.is_public and named["name"] and (item := self.find(entry.crate, named["id"])):
                own = path if named.get("is_glob") else f"{path}::{named['name']}"
                if not item.is_hidden:
                    yield Export(own, item, entry)
                    yield from self.below(own, item) if item.kind == "module" else ()

    def spell(self, crate: str, node: Json, owner: str) -> str:
        """A type or a signature as text that moving or renaming a type does not change."""
        if isinstance(node, list):
            return ", ".join(self.spell(crate, part, owner) for part in node)
        if not isinstance(node, dict):
            return owner if node == "Self" else str(node)
        # The parameter behind an `impl Trait` repeats it, as it was typed.
        if str(node.get("name")).startswith("impl "):
            return ""
        if "id" in node and "path" in node:
            found = self.find(crate, node["id"])
            name = self.names.get(found.key, found.data["name"]) if found else node["path"]
            arguments = self.spell(crate, node["args"], owner) if node["args"] else ""
            return str(name).split("::")[-1] + (f"<{arguments}>" if arguments else "")
        if "is_c_variadic" in node:
            inputs = self.spell(crate, [kind for _, kind in node["inputs"]], owner)
            return f"({inputs}) -> {self.spell(crate, node['output'] or '()', owner)}"
        parts = [
            key if part is True else f"{key}({text})" if key in WRAPPERS else text
            for key, part in node.items()
            if key not in IGNORED and part and (text := self.spell(crate, part, owner))
        ]
        return " ".join(parts)

    def facts(self, path: str, item: Item, owner: str = "") -> Iterator[tuple[str, str]]:
        """What a program may rely on of an item, each under its name."""
        crate, inner = item.crate, item.inner
        owner = owner or str(self.names.get(item.key, item.data["name"]))
        if item.kind not in ("struct", "enum", "variant", "trait"):
            is_typed = item.kind not in ("module", "macro")
            yield path, self.spell(crate, inner, owner) if is_typed else item.kind
            if item.kind == "function" and inner["header"]["is_const"]:
                yield f"{path} as a const fn", ""
            return
        yield path, item.kind
        members = [self.item(crate, number) for number in member_ids(item)]
        if item.kind == "trait":
            required = [each for each in members if each.inner.get("has_body") is False]
            yield f"{path}'s required methods", ", ".join(each.data["name"] for each in required)
        elif "non_exhaustive" not in item.data["attrs"] and all(m.is_public for m in members):
            yield f"all of {path}'s members", ", ".join(sorted(m.data["name"] for m in members))
        for block in (self.item(crate, number).inner for number in inner.get("impls", [])):
            if not block["trait"]:
                members += [self.item(crate, number) for number in block["items"]]
            elif not block["blanket_impl"] and not block["is_negative"]:
                trait = self.spell(crate, block["trait"], owner)
                parts = [self.item(crate, number) for number in block["items"]]
                types = [part.inner for part in parts if part.kind == "assoc_type"]
                if trait not in UNSTABLE:
                    subject = self.spell(crate, block["for"], owner)
                    yield f"{path}'s impl {trait} for {subject}", self.spell(crate, types, owner)
        for member in members:
            if member.is_public:
                yield from self.facts(f"{path}::{member.data['name']}", member, owner)


WRAPPERS = {"borrowed_ref", "slice", "array", "tuple", "dyn_trait", "impl_trait", "raw_pointer"}
# Values, bodies and the names of lifetimes are no part of a signature.
IGNORED = {"const", "value", "expr", "has_body", "is_const", "abi", "lifetime", "modifier"}


def member_ids(item: Item) -> list[int]:
    """The fields, variants or trait items."""
    if item.kind in ("enum", "trait"):
        return list(item.inner.get("variants") or item.inner.get("items", []))
    if isinstance(item.inner["kind"], str):
        return []
    (fields,) = item.inner["kind"].values()
    return list(fields["fields"] if isinstance(fields, dict) else fields)
