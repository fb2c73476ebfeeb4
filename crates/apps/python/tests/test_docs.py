"""The manual's code runs. The network in `weights.md` is held to Montano's own."""

import re
from pathlib import Path

import numpy as np
import pytest

from montano import Model
from support import random_positions

DOCS = Path(__file__).parents[4] / "docs"


def run_code_of(page):
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert blocks
    names = {}
    exec("\n".join(blocks), names)
    return names


@pytest.mark.parametrize("stored", [None, DOCS.parent / "tests/fixtures/v2.model"])
def test_numpy_reproduces_the_evaluation_from_safetensors(tmp_path, stored):
    model, code = Model.load(stored) if stored else Model.builtin(), run_code_of("weights.md")
    model.export(tmp_path / "model.safetensors")
    network, errors = code["load"](tmp_path / "model.safetensors"), []
    for position in random_positions(10):
        if position.legal_moves() == ["pass"]:
            continue
        other = position.from_array(position.to_array()[::-1])
        moves = [np.isin(np.arange(64), side.legal_actions()) for side in (position, other)]
        score, win_chance, policy = code["evaluate"](*network, position.to_array(), np.array(moves))
        expected = model.evaluate(position)
        errors.append([abs(score - expected.score), abs(win_chance - expected.win_chance)])
        assert policy[moves[0]] == pytest.approx(list(expected.policy.values()), abs=1e-4)
    # Montano rounds its hidden layers to integers.
    assert len(errors) > 550 and np.all(np.max(errors, 0) < [0.2, 0.01])


def test_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = run_code_of("python.md")
    assert names["game"].position.is_over and Model.load("first.model").fingerprint
    assert run_code_of("own-network.md")["small"].fingerprint
    assert run_code_of("datasets.md")["np"].load("endgames.npz")["exact"].all()
