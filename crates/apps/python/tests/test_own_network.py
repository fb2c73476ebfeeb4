"""A network of the caller's in the learning loop, and the measures that take one."""

import dataclasses
import json
import threading

import numpy as np
import pytest

import montano
from support import files, json_lines

SHORT = {"games": 128, "sims": 4, "set": {"gating.games": 20}}


class Linear:
    """A weight for each square."""

    def __init__(self, steps=10**9):
        self.weights, self.steps = np.zeros(64), steps

    @staticmethod
    def features(boards):
        return (boards[:, 0] * 1.0 - boards[:, 1]).reshape(-1, 64)

    def evaluate(self, boards):
        assert threading.current_thread() is threading.main_thread()
        return (self.features(boards) * self.weights).sum(1), np.zeros((len(boards), 65))

    def train_batch(self, batch, rate):
        assert np.allclose((batch.policies * batch.legal).sum(1), 1, atol=1e-5)
        self.steps -= 1
        if self.steps < 0:
            raise MemoryError("the device is full")
        errors = batch.values - self.evaluate(batch.boards)[0]
        self.weights += 0.05 * rate * errors @ self.features(batch.boards) / len(errors)
        return np.abs(errors).mean()

    def save(self, path):
        path.write_bytes(self.weights.tobytes())

    def load(self, path):
        self.weights = np.frombuffer(path.read_bytes()).copy()


def test_it_learns_and_goes_on_after_a_failure_as_if_there_had_been_none(tmp_path):
    network = Linear()
    history = montano.learn(tmp_path / "whole", network=network, generations=2, **SHORT)
    assert [line["generation"] for line in history] == [1, 2]
    assert network.weights.tobytes() == (tmp_path / "whole/best.network").read_bytes()
    assert montano.match(network.evaluate, "random", games=40, sims=8).score > 0.8

    with pytest.raises(MemoryError, match="the device is full"):
        failing = Linear(history[0]["samples"] // 256 + 5)
        montano.learn(tmp_path / "cut", network=failing, generations=2, **SHORT)
    assert json_lines("montano", "info", tmp_path / "cut")[0]["generations"] == 1
    montano.learn(tmp_path / "cut", network=Linear(), generations=2)
    assert files(tmp_path / "cut", "*.network") == files(tmp_path / "whole", "*.network")
    with pytest.raises(ValueError, match="a run of a program's own network"):
        montano.learn(tmp_path / "cut", generations=3)


@pytest.mark.parametrize(
    ("method", "spoiled", "error", "message"),
    [
        ("train_batch", lambda *_: np.inf, ValueError, "inf as its loss"),
        ("train_batch", lambda *_: None, TypeError, "gave a NoneType: expected the loss"),
        ("save", lambda _, path: np.savez(path, []), ValueError, "must write one file"),
        ("load", None, TypeError, "has no method load"),
    ],
)
def test_a_bad_network_ends_the_run_with_its_cause(tmp_path, method, spoiled, error, message):
    network = type("Spoiled", (Linear,), {method: spoiled})()
    with pytest.raises(error, match=message):
        montano.learn(tmp_path, network=network, generations=1, games=8, sims=2)


def test_what_is_for_the_pattern_network_is_refused(tmp_path):
    for options in [{"set": {"network.width": 32}}, {"model": montano.Model.builtin()}]:
        with pytest.raises(ValueError, match="your own network"):
            montano.learn(tmp_path / "run", network=Linear(), generations=1, **options)
    assert not (tmp_path / "run").exists()


def test_distilling_both_ways(tmp_path):
    network = Linear()
    before = montano.evaluate(network.evaluate).score_error
    assert montano.distil(tmp_path / "a", 500, student=network, sims=4).value_error is not None
    assert montano.evaluate(network.evaluate).score_error < 0.9 * before
    trained = montano.distil(tmp_path / "b", 1000, teacher=network.evaluate, sims=4)
    assert montano.match(trained.model, "random", games=40, sims=8).score > 0.8


def test_targets_follow_a_recipe(tmp_path):
    montano.selfplay(tmp_path, 8, sims=4, seed=0)
    usual, sharp = (
        montano.load_shards(tmp_path, set={"targets.policy_temperature": each})
        for each in (1.5, 0.5)
    )
    assert np.array_equal(usual.policies, montano.load_shards(tmp_path).policies)
    assert sharp.policies.max(1).mean() > usual.policies.max(1).mean() + 0.05


def same(result, line):
    timed = {"seconds", "seconds_per_game", "cpu_seconds_per_game"}
    fields = json.loads(json.dumps(dataclasses.asdict(result)))
    return fields.keys() == line.keys() and all(
        fields[key] == line[key] for key in line.keys() - timed
    )


def test_the_measures_are_the_commands(tmp_path):
    games, player = tmp_path / "games.txt", "montano:sims=4"
    [line] = json_lines("montano", "match", player, "mobility", "--games", 10, "--out", games)
    assert same(montano.match(montano.Model.builtin(), "mobility", games=10, sims=4), line)
    assert same(montano.rate(player, games=8), *json_lines("montano", "rate", player, "--games", 8))
    assert same(montano.evaluate(), *json_lines("montano", "evaluate"))
    assert same(montano.evaluate(sims=20), *json_lines("montano", "evaluate", "--sims", 20))
    [line] = json_lines("montano", "import", games, "--out", tmp_path / "a")
    assert same(montano.import_games(games, tmp_path / "b"), line)

    games.write_text(games.read_text() + "f5f5\n")
    for call in [
        lambda: montano.import_games(games, tmp_path / "c"),
        lambda: montano.match("random", "random", openings=games),
    ]:
        with pytest.raises(ValueError, match="games.txt: line 11"):
            call()
    assert not (tmp_path / "c").exists()
    with pytest.raises(ValueError, match="line 1.*no move has an exact score"):
        montano.evaluate(positions=games)


def test_chances_to_win_in_a_batch():
    game, model = montano.Game("d3c3b3d2e1d6d7e3f4"), montano.Model.builtin()
    found = model.evaluate_batch([position.to_array() for position in game.positions()])
    expected = [model.evaluate(position).win_chance for position in game.positions()]
    assert found.win_chances == pytest.approx(expected) and expected[-1] == 0
