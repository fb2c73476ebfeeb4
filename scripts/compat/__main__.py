"""Holds today's tree to two promises about a released commit: programs that were written against it
keep working, and what it stored opens whole.

Run it from the repository's root. It prints each break, and fails if there is one.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import commands
import files
import flags
import routes
from builds import binary, checkout
from program import Program

RELEASE = "3dd68b0"
PARTS = ["python", "flags", "json", "routes", "files"]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="just compat", description=__doc__)
    parser.add_argument("commit", nargs="?", default=RELEASE, help=f"[default: {RELEASE}]")
    for side, what in ("old", "the commit's"), ("new", "today's"):
        parser.add_argument(f"--{side}", type=Path, metavar="FILE", help=f"{what} binary, if built")
    parser.add_argument(
        "--skip",
        type=lambda names: names.split(","),
        action="extend",
        default=[],
        metavar="NAMES",
        help=f"any of {', '.join(PARTS)}; or `trainer`, if today's binary has none",
    )
    return parser.parse_args()


def python_breaks(old: Path, new: Path) -> Iterable[str]:
    """By the package's source and stubs, which CI holds to the compiled module."""
    import griffe  # noqa: PLC0415 (the other parts need no package)

    sources = [next(tree.glob("crates/**/python/montano")).parent for tree in (old, new)]
    packages = [
        griffe.load("montano", search_paths=[source], allow_inspection=False) for source in sources
    ]
    for found in griffe.find_breaking_changes(*packages):
        # A default of None leaves the choice to the function, which the signature cannot show.
        if (
            isinstance(found, griffe.ParameterChangedDefaultBreakage)
            and str(found.new_value.default) == "None"
        ):
            continue
        # A base that is now a base's base is still one.
        if isinstance(found, griffe.ClassRemovedBaseBreakage) and isinstance(
            found.obj, griffe.Class
        ):
            bases = {str(base) for each in [found.obj, *found.obj.mro()] for base in each.bases}
            if {str(base) for base in found.old_value} <= bases:
                continue
        yield f"{found.obj.path}: {found.kind.value}: {found.old_value} -> {found.new_value}"


def main() -> int:
    given = arguments()
    old_tree, new_tree, skip = checkout(given.commit), Path.cwd(), set(given.skip)
    if unknown := sorted(skip - {*PARTS, "trainer"}):
        sys.exit(f"--skip: there is no part {unknown[0]}")
    scratch = tempfile.TemporaryDirectory()
    trains = "trainer" not in skip

    @cache
    def binaries() -> tuple[Path, Path]:
        return given.old or binary(old_tree), given.new or binary(new_tree)

    def programs() -> tuple[Program, Program]:
        old, new = (Program(path, Path(tempfile.mkdtemp(dir=scratch.name))) for path in binaries())
        return old, new

    checks: dict[str, Callable[[], Iterable[str]]] = {
        "python": lambda: python_breaks(old_tree, new_tree),
        "flags": lambda: flags.breaks(*programs(), trains),
        "json": lambda: commands.breaks(*programs(), trains),
        "routes": lambda: routes.breaks(*programs()),
        "files": lambda: files.breaks(*programs(), trains),
    }
    total = 0
    for part in PARTS:
        found = [] if part in skip else list(checks[part]())
        verdict = "SKIPPED" if part in skip else f"{len(found)} broken" if found else "kept"
        print(f"{part}: {verdict}", *found, sep="\n    ", flush=True)
        total += len(found)
    if others := sorted(skip - {*PARTS}):
        print("SKIPPED:", ", ".join(others))
    scratch.cleanup()
    return int(total > 0)


sys.exit(main())
