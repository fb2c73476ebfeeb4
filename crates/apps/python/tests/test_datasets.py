"""Datasets as other programs read and save them, and weights that come back."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from safetensors.numpy import load_file, save_file

import montano
from montano import Game, Model, Position
from support import WIPE_OUT, boards_of, json_lines, random_positions


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Shards, and the dataset of them and of an unfinished game in each format."""
    folder = tmp_path_factory.mktemp("datasets")
    montano.selfplay(folder / "shards", 6, sims=8, exact=8, seed=0)
    (folder / "first.txt").write_text(f"{WIPE_OUT}\n" * 12 + "f5d6\n")
    for name in ["all.csv", "all.npz", "all.parquet"]:
        montano.dataset([folder / "first.txt", folder / "shards"], folder / name)
    return folder


def test_pandas_polars_and_numpy_read_the_same_rows(folder):
    arrays = np.load(folder / "all.npz")
    text = np.genfromtxt(
        folder / "all.csv", delimiter=",", names=True, dtype=None, encoding="utf-8"
    )
    tables = [pd.read_csv(folder / "all.csv"), pd.read_parquet(folder / "all.parquet")]
    tables += [pl.read_csv(folder / "all.csv"), pl.read_parquet(folder / "all.parquet"), text]
    for table in tables:
        for name in ["empties", "score", "exact", "game", "result"]:
            assert np.array_equal(np.asarray(table[name]), arrays[name], equal_nan=True), name
        positions = [Position(str(each)) for each in table["position"]]
        assert np.array_equal(boards_of(positions), arrays["boards"])
    assert [each.to_move == "white" for each in positions] == arrays["player"].tolist()
    assert np.isnan(arrays["score"]).sum() == 3 and arrays["move"][:2].tolist() == [19, 18]

    examples = montano.load_shards(folder / "shards")
    last = slice(-len(examples.values), None)
    for name in ["boards", "legal", "move_scores", "exact", "empties"]:
        assert np.array_equal(arrays[name][last], getattr(examples, name), equal_nan=True), name
    assert np.array_equal(arrays["result"][last], examples.results)
    assert np.array_equal(arrays["best"][last], np.nanargmax(examples.move_scores, 1))


def test_labels_come_back_from_each_library(folder, tmp_path):
    arrays = dict(np.load(folder / "all.npz"))
    labels = np.linspace(-64, 64, len(arrays["score"]))
    np.savez(tmp_path / "plain.npz", boards=arrays["boards"].astype(int), score=labels)
    np.savez_compressed(tmp_path / "whole.npz", **arrays | {"score": labels})
    frame = pd.read_parquet(folder / "all.parquet").assign(score=labels, note="text")
    frame.to_csv(tmp_path / "pandas.csv")
    frame.to_parquet(tmp_path / "pandas.parquet")
    frame = pl.read_csv(folder / "all.csv").with_columns(score=labels)
    frame.write_csv(tmp_path / "polars.csv")
    frame.select("score", "position").write_parquet(tmp_path / "polars.parquet")
    for path in list(tmp_path.iterdir()):
        json_lines("montano", "import", path, "--out", f"{path}.shards")
        examples = montano.load_shards(f"{path}.shards")
        assert np.array_equal(examples.boards, arrays["boards"]), path
        assert examples.values == pytest.approx(labels, abs=1e-5), path
        assert np.isin(examples.policies.sum(1).round(3), [0, 1]).all()
    whole = montano.load_shards(tmp_path / "whole.npz.shards")
    assert np.array_equal(whole.games + 1, arrays["game"]) and len(set(whole.game_ids)) == 19
    assert np.array_equal(
        whole.policies[-50:], montano.load_shards(folder / "shards").policies[-50:]
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"score": [0, 65]}, "row 2: the score 65 is not from -64 to 64"),
        ({"score": [0]}, r'"score" has shape \[1\]: expected \[2\]'),
        ({"score": ["a", "b"]}, '"score" has type <U1'),
        ({"score": None}, 'no array "score"'),
        ({"move": [19, 0]}, "row 2: a1 is illegal"),
        ({"boards": np.ones((2, 2, 8, 8), bool)}, "row 1: both sides have a disc on a1"),
    ],
)
def test_a_bad_archive_is_named_with_its_fault(tmp_path, change, message):
    arrays = {"boards": boards_of([Position()] * 2), "score": [0, 0]} | change
    np.savez(
        tmp_path / "bad.npz", **{name: each for name, each in arrays.items() if each is not None}
    )
    with pytest.raises(ValueError, match=f"bad.npz: .*{message}"):
        montano.dataset(tmp_path / "bad.npz", tmp_path / "out.csv")
    assert [path.name for path in tmp_path.iterdir()] == ["bad.npz"]


def test_sequences_are_legal_games(tmp_path):
    (tmp_path / "short.txt").write_text(f"start\n{WIPE_OUT}\n")
    for name in ["games.npz", "games.parquet"]:
        written = montano.dataset(
            tmp_path / "short.txt", tmp_path / name, random=5, seed=0, sequences=True
        )
    arrays, lists = np.load(tmp_path / "games.npz"), pl.read_parquet(tmp_path / "games.parquet")
    assert arrays["moves"].shape == (written.rows, 60) == (7, 60)
    assert [row[row >= 0].tolist() for row in arrays["moves"]] == lists["moves"].to_list()
    assert list(map(len, pd.read_parquet(tmp_path / "games.parquet").moves)) == [*arrays["length"]]
    for moves, margin in lists.select("moves", "black_margin").rows():
        game = Game()
        for action in moves:
            game.play(action)
        assert game.position.result == margin


def test_dataset_is_the_command(folder, tmp_path):
    options = {"empties": (5, 12), "unique": True, "exact": 10, "limit": 60, "random": 9, "seed": 2}
    written = montano.dataset(folder / "shards", tmp_path / "a.csv", **options)
    flags = ["--empties", "5..12", "--unique", "--exact", 10, "--limit", 60, "--random", 9]
    flags += ["--seed", 2, "--out", tmp_path / "b.csv"]
    [printed] = json_lines("montano", "dataset", folder / "shards", *flags)
    assert (tmp_path / "a.csv").read_text() == (tmp_path / "b.csv").read_text()
    assert (written.rows, written.exact, written.games) == (60, printed["exact"], printed["games"])

    (tmp_path / "bad.txt").write_text("f5d6\nf5f5\n")
    with pytest.raises(FileExistsError):
        montano.dataset(folder / "shards", tmp_path / "a.csv")
    with pytest.raises(FileNotFoundError, match="missing"):
        montano.dataset(tmp_path / "missing", tmp_path / "c.csv")
    with pytest.raises(ValueError, match="bad.txt: line 2"):
        montano.dataset(tmp_path / "bad.txt", tmp_path / "c.csv")
    with pytest.warns(UserWarning, match="left out: .*line 2"):
        assert (
            montano.dataset(tmp_path / "bad.txt", tmp_path / "c.csv", skip_bad=True).left_out == 1
        )


def test_load_shards_says_what_it_knows(tmp_path):
    for seed in [1, 2]:
        montano.selfplay(tmp_path, 3, sims=8, exact=8, seed=seed)
    examples = montano.load_shards(tmp_path)
    boards, legal, _policies, values, _results, games, _held_out = examples
    assert np.array_equal(examples.empties, 64 - boards.sum((1, 2, 3)))
    assert np.array_equal(np.isfinite(examples.move_scores), legal)
    assert (len(set(games)), len(set(examples.game_ids))) == (3, 6)
    exact = examples.exact
    assert exact[examples.empties <= 8].all() and not exact.all()
    assert np.array_equal(values[exact], montano.solve_batch(boards[exact]).scores)
    assert np.array_equal(values[exact], np.nanmax(examples.move_scores[exact], 1))
    parts = [part.game_ids for part in montano.iter_shards(tmp_path)]
    assert np.array_equal(np.concatenate(parts), examples.game_ids)


@pytest.fixture(scope="module")
def small(folder):
    """A small model that is not a preset, and its weights."""
    shape = {"network.patterns": ["a1 b1 a2"], "network.layers": [32, 32]}
    model = montano.train(folder / "shards", network="small", set=shape).model
    model.export(folder / "small.safetensors")
    return model, load_file(folder / "small.safetensors")


def test_weights_come_back_with_or_without_their_metadata(small, folder, tmp_path):
    (model, weights), path = small, tmp_path / "tuned.safetensors"
    back = Model.from_safetensors(folder / "small.safetensors")
    assert all(back.evaluate(each) == model.evaluate(each) for each in random_positions(1))

    save_file(weights | {"value.bias": weights["value.bias"].astype(float) + 0.25}, path)
    tuned, start = Model.from_safetensors(path, like=model), Position()
    assert tuned.evaluate(start).score == pytest.approx(model.evaluate(start).score + 8, abs=0.01)

    Model.builtin().export(path, force=True)
    save_file(load_file(path), path)
    assert Model.from_safetensors(path).fingerprint == Model.builtin().fingerprint

    save_file(weights | {"table": weights["table"] + 3}, path)
    with pytest.warns(UserWarning, match="table: .* cut to ±1"):
        Model.from_safetensors(path, like=model)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("policy.bias", None, "is missing"),
        ("first.weight", lambda each: each.swapaxes(1, 2).copy(), r"has shape \[.*expected \["),
        ("table", lambda each: each.astype(np.int8), "has type I8"),
        ("value.bias", lambda each: each * np.nan, "holds NaN"),
        ("win_scale", lambda each: -each, "has a number that is not above 0"),
        ("third.bias", lambda _: np.zeros(1), "is no part"),
    ],
)
def test_a_wrong_tensor_is_named(small, tmp_path, name, change, message):
    model, weights = small[0], dict(small[1])
    tensor = weights.pop(name, None)
    save_file(weights | ({name: change(tensor)} if change else {}), tmp_path / "bad")
    with pytest.raises(ValueError, match=f'bad: the tensor "{name}" {message}'):
        Model.from_safetensors(tmp_path / "bad", like=model)


def test_half_floats_policies_and_gzip_are_read(tmp_path):
    montano.dataset([], tmp_path / "rows.npz", random=2, seed=0, empties=(30, 34))
    rows = np.load(tmp_path / "rows.npz")
    shares = rows["legal"] * np.arange(1, 66)
    policies = shares / shares.sum(axis=1, keepdims=True)
    halves = {"score": np.full(len(shares), 2.5, "f2"), "policies": policies.astype("f2")}
    np.savez(tmp_path / "own.npz", boards=rows["boards"], **halves)
    montano.dataset(tmp_path / "own.npz", tmp_path / "read.parquet")
    table = pl.read_parquet(tmp_path / "read.parquet")
    table.write_parquet(tmp_path / "packed.parquet", compression="gzip")
    montano.dataset(tmp_path / "packed.parquet", tmp_path / "read.npz")

    read = np.load(tmp_path / "read.npz")
    assert (read["score"] == 2.5).all()
    taught = np.nan_to_num(np.exp(read["move_scores"] / 1.5))
    np.testing.assert_allclose(taught / taught.sum(axis=1, keepdims=True), policies, atol=1e-3)
