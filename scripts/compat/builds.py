"""The released commit's tree, and what is built from either tree."""

import os
import subprocess
from pathlib import Path

WORK = Path("target/compat").resolve()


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


def binary(tree: Path) -> Path:
    # In a shared directory, Cargo would take one tree's crates for the other's.
    variables = os.environ | {"CARGO_TARGET_DIR": str(tree / "target")}
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=tree, env=variables, check=True)
    return tree / "target/release/montano"
