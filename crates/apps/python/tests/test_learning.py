"""Self-play, shards as arrays, training and the loop."""

import numpy as np
import pytest

import montano
from montano import BatchEnv, Model, Position
from support import files, json_lines


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    directory = tmp_path_factory.mktemp("shards")
    for seed in [1, 2]:
        montano.selfplay(directory, 40, sims=8, exact=8, seed=seed)
    return directory


def test_selfplay_and_training_are_the_commands(tmp_path):
    assert montano.selfplay(tmp_path / "a", 10, sims=4, seed=5).new_games == 10
    totals = montano.selfplay(tmp_path / "a", 30, sims=4, seed=5, threads=1)
    options = ["--games", 30, "--sims", 4, "--seed", 5]
    [printed] = json_lines("montano", "selfplay", "--out", tmp_path / "b", *options)
    assert (totals.games, totals.positions, totals.new_games) == (30, printed["positions"], 20)
    assert files(tmp_path / "a") == files(tmp_path / "b")

    trained = montano.train([tmp_path / "a"], epochs=1, seed=2)
    options = ["--out", tmp_path / "m", "--epochs", 1, "--seed", 2]
    [printed] = json_lines("montano", "train", "--data", tmp_path / "b", *options)
    assert trained.model.fingerprint == Model.load(tmp_path / "m").fingerprint
    for field in ["samples", "loss", "validation_loss", "value_error", "policy_loss"]:
        assert getattr(trained, field) == printed[field]
    assert [epoch.validation_loss for epoch in trained.epochs] == [printed["validation_loss"]]


def test_games_are_new_and_a_model_brings_its_rules(tmp_path):
    for name in "ab":
        montano.selfplay(tmp_path / name, 8, sims=1, rules="classic")
    assert files(tmp_path / "a") != files(tmp_path / "b")
    first = montano.train(tmp_path / "a", validation=tmp_path / "b", network="small")
    assert first.score_against_start is None
    assert 0 <= montano.train(tmp_path / "b", model=first.model).score_against_start <= 1

    montano.selfplay(tmp_path / "c", 2, sims=1, model=first.model)
    assert json_lines("montano", "info", tmp_path / "c")[0]["rules"] == ["classic"]
    with pytest.raises(ValueError, match="does not read this key"):
        montano.train(tmp_path / "a", set={"replay.reuse": 9})
    with pytest.raises(ValueError, match="only safetensors"):
        first.model.export(tmp_path / "first.onnx")


def test_the_command_resumes_a_run(tmp_path):
    [first] = montano.learn(tmp_path, generations=1, games=8, sims=2, seed=3)
    [second] = json_lines("montano", "learn", "--run", tmp_path, "--generations", 2)
    assert montano.learn(tmp_path, seconds=1e-9) == [first, second]
    assert (first["games"], second["total_games"]) == (8, 16)
    with pytest.raises(ValueError, match="another seed"):
        montano.learn(tmp_path, generations=3, seed=4)


def test_a_recipe_is_the_commands(tmp_path):
    changes = {"targets.lambda": np.float64(0.5), "network.layers": [64], "schedule.overlap": True}
    (tmp_path / "r.toml").write_text(montano.recipe(network="small", set=changes), "utf-8")
    tiny = {"generations": 1, "games": 8, "sims": 2}
    montano.learn(tmp_path / "a", network="small", set=changes, **tiny)
    options = ["--generations", 1, "--games", 8, "--sims", 2, "--recipe", tmp_path / "r.toml"]
    json_lines("montano", "learn", "--run", tmp_path / "b", *options)
    for name in ["recipe.toml", "models/00001.model"]:
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()
    [small] = json_lines("montano", "info", tmp_path / "a/best.model")
    assert small["network"]["layers"] == [64]
    trained = montano.train(tmp_path / "a/shards", recipe=tmp_path / "r.toml", epochs=0.1)
    trained.model.save(tmp_path / "m")
    assert json_lines("montano", "info", tmp_path / "m")[0]["network"] == small["network"]

    with pytest.raises(ValueError, match="targets.lambda.*another recipe"):
        montano.learn(tmp_path / "a", generations=2, set={"targets.lambda": 0.6})
    with pytest.raises(ValueError, match="selfplay.temperature: expected a number from 0 to 64"):
        montano.selfplay(tmp_path / "games", 1, set={"selfplay.temperature": "hot"})
    with pytest.raises(FileNotFoundError, match="missing.toml"):
        montano.selfplay(tmp_path / "games", 1, recipe=tmp_path / "missing.toml")
    assert not (tmp_path / "games").exists()


def test_shards_as_arrays(shards):
    data = montano.load_shards(shards)
    [info] = json_lines("montano", "info", shards)
    size = info["positions"]
    assert [len(part.values) for part in montano.iter_shards(shards)].count(size) == 0
    assert (data.boards.shape, data.policies.shape) == ((size, 2, 8, 8), (size, 65))
    assert all(len(array) == size and array.flags.c_contiguous for array in data)
    assert np.array_equal(data.legal, BatchEnv(size).reset(data.boards).legal)
    assert np.allclose(data.policies.sum(1), 1, atol=1e-4) and not data.policies[~data.legal].any()
    assert set(data.games) == set(range(40)) and set(data.games[data.held_out]) == {1, 33}

    late = np.flatnonzero(data.boards.sum((1, 2, 3)) >= 56)
    assert len(late) > 400
    for index in late:
        position = Position.from_array(data.boards[index])
        assert data.values[index] == data.results[index] == montano.solve(position).score
        favourite = data.policies[index].argmax()
        assert data.values[index] == -montano.solve(position.play(favourite)).score


def test_bad_data(shards, tmp_path):
    for read in [montano.load_shards, montano.train]:
        with pytest.raises(ValueError, match="no shards"):
            read(tmp_path)
        with pytest.raises(FileNotFoundError, match="missing"):
            read(tmp_path / "missing")
    (tmp_path / "cut.shard").write_bytes(next(iter(files(shards).values()))[:100])
    for read in [montano.load_shards, montano.train]:
        with pytest.raises(ValueError, match="cut.shard: the file is truncated"):
            read(tmp_path)
    with pytest.raises(ValueError, match="not a run"):
        montano.learn(tmp_path, generations=1)


def test_bad_options_write_nothing(shards, tmp_path):
    with pytest.raises(ValueError, match="games is 0"):
        montano.selfplay(tmp_path / "out", 0)
    with pytest.raises(ValueError, match="seconds, generations or both"):
        montano.learn(tmp_path / "run")
    with pytest.raises(ValueError, match="epochs is -1"):
        montano.train(shards, epochs=-1)
    with pytest.raises(ValueError, match="no device is called") as error:
        montano.learn(tmp_path / "run", seconds=1, device="cuda:9")
    assert "cpu" in montano.devices() and all(
        name in str(error.value) for name in montano.devices()
    )
    assert not list(tmp_path.iterdir())
