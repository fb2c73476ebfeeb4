"""The crates' public items.

cargo-semver-checks compares no types, and takes an item that is now re-exported from another crate
for missing. So signatures are compared here, across crates, and moved items are hidden from it.
"""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from items import Workspace


def semver_breaks(baseline: object, current: Path) -> Iterator[str]:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(baseline, file)
        file.flush()
        command = ["cargo-semver-checks", "semver-checks", "--release-type=minor", "--color=never"]
        command += [f"--baseline-rustdoc={file.name}", f"--current-rustdoc={current}"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        yield f"{current.stem}: {done.stdout or done.stderr}"


def breaks(old_directory: Path, new_directory: Path, skip: set[str]) -> Iterator[str]:
    if not shutil.which("cargo-semver-checks"):
        raise SystemExit("run `cargo install --locked cargo-semver-checks`, or give --skip crates")
    old, new = Workspace(old_directory), Workspace(new_directory)
    names = [name for name in old.crates if name.replace("_", "-") not in skip]
    if not names:
        raise SystemExit(f"{old_directory}: no crate's JSON is there")
    released = [export for name in names for export in old.exports(name)]
    # A macro may share its path with another item.
    today = {(e.path, e.item.kind == "macro"): e.item for n in names for e in new.exports(n)}
    pairs = [(was, today.get((was.path, was.item.kind == "macro"))) for was in released]
    new.names = {now.key: was.item.data["name"] for was, now in pairs if now}

    for was, now in pairs:
        if not now:
            yield f"{was.path} is gone"
            continue
        facts = dict(new.facts(was.path, now))
        for name, before in old.facts(was.path, was.item):
            if name not in facts:
                yield f"{name} is gone"
            elif facts[name] != before:
                yield f"{name} was `{before}`, and is `{facts[name]}`"

    for was, now in pairs:
        if now and (now.crate != was.item.crate or now.data["name"] != was.item.data["name"]):
            was.entry.data["visibility"] = "crate"
    for name in names:
        if name in new.crates:
            yield from semver_breaks(old.crates[name], new_directory / f"{name}.json")
