"""The released commit's tree, and what is built from either tree."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from shapes import Json

WORK = Path("target/compat").resolve()
RUSTDOC_FLAGS = (
    "-Z unstable-options --output-format json --cap-lints allow "
    "--document-private-items --document-hidden-items"
)


def checkout(commit: str) -> Path:
    """The commit's files, which are kept with their builds for the next run."""
    named = subprocess.run(
        ["git", "rev-parse", "--short", commit], stdout=subprocess.PIPE, check=False
    )
    if named.returncode != 0:
        raise SystemExit(f"there is no commit {commit}")
    tree = WORK / named.stdout.decode().strip()
    if not tree.exists():
        archive = subprocess.check_output(["git", "archive", commit])
        partial = tree.with_suffix(".partial")
        partial.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x", "-C", partial], input=archive, check=True)
        partial.rename(tree)
    return tree


def cargo(tree: Path, *words: str, **variables: str) -> bytes:
    # In a shared directory, Cargo would take one tree's crates for the other's.
    variables["CARGO_TARGET_DIR"] = str(tree / "target")
    return subprocess.check_output(["cargo", *words], cwd=tree, env=os.environ | variables)


def binary(tree: Path) -> Path:
    cargo(tree, "build", "--release", "--locked")
    return tree / "target/release/montano"


def rustdoc(tree: Path, skip: set[str]) -> Path:
    """A directory with the JSON of each library that users can depend on."""
    packages: list[dict[str, Json]] = json.loads(
        cargo(tree, "metadata", "--no-deps", "--format-version=1")
    )["packages"]
    chosen = [each for each in packages if each["publish"] != [] and each["name"] not in skip]
    # Only rustdoc is told to take unstable flags, or Cargo would check every dependency afresh.
    wrapper = WORK / "rustdoc"
    wrapper.write_text(f'#!/bin/sh\nRUSTC_BOOTSTRAP=1 exec rustdoc "$@" {RUSTDOC_FLAGS}\n')
    wrapper.chmod(0o755)
    # Cargo does not know that the output is JSON, so it would take old pages for it.
    shutil.rmtree(tree / "target/doc", ignore_errors=True)
    names = [f"--package={each['name']}" for each in chosen]
    cargo(tree, "doc", "--locked", "--lib", "--no-deps", *names, RUSTDOC=str(wrapper))
    return tree / "target/doc"
