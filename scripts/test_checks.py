"""The checks in this directory can fail."""

import runpy
import subprocess
import sys
from pathlib import Path

SCRIPTS = Path(__file__).parent
SHAPES = runpy.run_path(str(SCRIPTS / "compat/shapes.py"))


def circles(directory, files):
    for name, text in files.items():
        path = directory / "src" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    command = [sys.executable, SCRIPTS / "circles", directory]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_circle_is_found_through_re_exports_and_submodules(tmp_path):
    files = {
        "lib.rs": "mod a; mod b; pub use a::Up as Top;",
        "a.rs": "use crate::b::{self, Down}; pub struct Up(Down);",
        "b/mod.rs": "mod inner; pub use inner::Down;",
        "b/inner.rs": 'use super::*; // crate::Top\npub struct Down; const S: &str = "crate::Top";',
    }
    assert circles(tmp_path, files).returncode == 0
    found = circles(tmp_path, {"b/inner.rs": "pub struct Down(Box<crate::Top>);"})
    assert found.returncode == 1
    assert "inner.rs uses crate::Top" in found.stdout


def test_json_may_gain_fields_but_not_lose_or_retype_them():
    old = {"games": 2, "score": 0.5, "sprt": None, "moves": [{"move": "f5"}]}

    def lost(**changes):
        return list(SHAPES["lost_fields"](old, old | changes))

    assert lost(games=3, score=1, sprt="high", more=True) == []
    assert lost(games=2.0) == [".games was int, and is float"]
    assert lost(moves=[{"square": "f5"}]) == [".moves[].move is gone"]
    assert lost(moves=None) == [".moves was list, and is NoneType"]


def test_a_stored_value_may_not_change():
    old = {"moves": ["f5", "d6"], "clock": None}

    def lost(new):
        return list(SHAPES["lost_values"](old, new))

    assert lost(old | {"more": 1}) == []
    assert lost(old | {"moves": ["f5", "f6"]}) == [".moves[1] was 'd6', and is 'f6'"]
    assert len(lost({"moves": ["f5"]})) == 2
