"""A network of the caller's, in the agent, in self-play and as an engine."""

import gc
import shlex
import subprocess
import sys
import threading
import weakref

import numpy as np
import pytest

import montano
from montano import Agent, BatchEnv, Model, Position
from support import WHITE_MUST_PASS, boards_of, files, json_lines, random_positions

ENGINE = """
import numpy as np, montano
def evaluator(boards):
    print("this must not reach the controller")
    values, policies = montano.Model.builtin().evaluate_batch(boards)
    return values * {scale}, np.log(policies + 1e-30)
montano.gtp(evaluator, sims=20)
"""


class Builtin:
    """The built-in network as an evaluator, which fails after some calls."""

    def __init__(self, calls=10**9):
        self.calls, self.sizes = calls, []

    def __call__(self, boards):
        assert threading.current_thread() is threading.main_thread()
        if len(self.sizes) == self.calls:
            raise ZeroDivisionError("no more")
        self.sizes.append(len(boards))
        values, policies = Model.builtin().evaluate_batch(boards)
        assert not policies[:, montano.PASS].any()
        with np.errstate(divide="ignore"):
            return values, np.log(policies)


def disc_count(boards):
    return boards[:, 0].sum((1, 2)) - boards[:, 1].sum((1, 2)), np.zeros((len(boards), 65))


def test_the_same_network_gives_the_same_search():
    env = BatchEnv(2)
    boards = np.concatenate([env.step(env.random_actions()).boards for _ in range(44)])
    # A model's search first turns the board its own way, and an evaluator's does not.
    turned = montano.symmetries(boards).reshape(-1, 2, 8, 8)
    # Beyond one simulation, only a model's search takes them in bursts.
    native = montano.search_batch(boards, sims=1)
    guided = montano.search_batch(turned, sims=1, evaluator=Builtin())
    assert np.abs(guided.values.reshape(8, -1) - native.values).min(0).max() < 1e-3
    guided = montano.search_batch(boards[::9], sims=30, evaluator=Builtin())
    for board, value in zip(boards[::9], guided.values, strict=True):
        [alone] = montano.search_batch(board[None], sims=30, evaluator=Builtin()).values
        assert value == alone


def test_one_tree_fills_a_batch_and_a_search_for_the_move_evaluates_less():
    position, evaluator = Position("f5d6c3d3c4"), Builtin()
    assert Agent(evaluator=evaluator, sims=2000, batch=64).analyze(position).sims == 2000
    assert max(evaluator.sizes) == 64 and len(evaluator.sizes) < 60
    whole, sparing = Builtin(), Builtin()
    Agent(evaluator=whole, sims=4).choose(position)
    Agent(evaluator=sparing, sims=4, move_only=True).choose(position)
    assert (sum(whole.sizes), sum(sparing.sizes)) == (5 + len(position.legal_moves()), 5)


def test_search_batch_fills_its_batches_and_changes_nothing_by_it():
    boards, evaluator = boards_of([*random_positions(1), Position(WHITE_MUST_PASS)]), Builtin()
    found = montano.search_batch(boards, sims=20, exact=6, evaluator=evaluator, batch=8)
    assert max(evaluator.sizes) == 8 and np.mean(evaluator.sizes) > 6
    at_once = montano.search_batch(boards, sims=20, exact=6, evaluator=Builtin())
    assert all(map(np.array_equal, found, at_once))
    assert found.exact.any() and not found.exact.all()
    assert np.array_equal(
        found.values[found.exact], montano.solve_batch(boards[found.exact]).scores
    )


def test_the_evaluator_decides_and_the_tree_is_kept():
    position = Position("f5d6c3d3c4")
    agent = Agent(evaluator=disc_count, sims=200)
    found = agent.analyze(position)
    assert found != Agent(sims=200).analyze(position)
    again = agent.analyze(position)
    assert sum(each.visits for each in again.moves) > sum(each.visits for each in found.moves)
    assert Agent(evaluator=disc_count, move_time=0.02).choose(position) in position.legal_moves()


def test_selfplay_is_the_same_in_any_batches_and_steps(tmp_path):
    evaluator = Builtin()
    totals = montano.selfplay(tmp_path / "a", 12, evaluator=evaluator, batch=8, sims=8, seed=0)
    assert max(evaluator.sizes) == 8 and totals.new_games == 12
    montano.selfplay(tmp_path / "b", 5, evaluator=Builtin(), batch=3, sims=8, seed=0)
    assert montano.selfplay(tmp_path / "b", 12, evaluator=Builtin(), sims=8).new_games == 7
    assert files(tmp_path / "a") == files(tmp_path / "b")
    assert len(montano.load_shards(tmp_path / "b").values) == totals.positions
    fewer = montano.selfplay(tmp_path / "b", 3, evaluator=Builtin(), sims=8)
    assert (fewer.games, fewer.new_games) == (3, 0)
    assert files(tmp_path / "a") == files(tmp_path / "b")


def test_more_games_than_a_shard_holds_and_classic_rules(tmp_path):
    options, late = (
        {"evaluator": disc_count, "sims": 1, "exact": 0},
        {"selfplay.openings": [WHITE_MUST_PASS]},
    )
    assert montano.selfplay(tmp_path / "a", 1030, batch=50, set=late, **options).games == 1030
    assert np.array_equal(np.unique(montano.load_shards(tmp_path / "a").games), range(1030))
    assert montano.selfplay(tmp_path / "b", 2, rules="classic", **options).games == 2


def test_finished_games_outlast_a_failure(tmp_path):
    options, whole = {"batch": 4, "sims": 4, "seed": 0}, Builtin()
    montano.selfplay(tmp_path / "whole", 12, evaluator=whole, **options)
    with pytest.raises(ZeroDivisionError, match="no more"):
        montano.selfplay(tmp_path / "cut", 12, evaluator=Builtin(len(whole.sizes) // 2), **options)
    kept = len(set(montano.load_shards(tmp_path / "cut").games))
    resumed = montano.selfplay(tmp_path / "cut", 12, evaluator=Builtin(), **options)
    assert 4 <= kept == 12 - resumed.new_games < 12
    assert files(tmp_path / "cut") == files(tmp_path / "whole")


def test_shards_tell_evaluators_apart(tmp_path):
    montano.selfplay(tmp_path, 2, evaluator=disc_count, sims=2)

    def doubled(boards):
        values, logits = disc_count(boards)
        return 2 * values, logits

    doubled.__qualname__ = "disc_count"
    with pytest.warns(UserWarning, match="games of another evaluator"):
        assert montano.selfplay(tmp_path, 3, evaluator=doubled, sims=2).new_games == 3
    [info] = json_lines("montano", "info", tmp_path)
    assert [name.split()[0] for name in info["evaluators"]] == ["disc_count"] * 2
    assert (info["games"], info["models"]) == (5, [])


def spoiled(index, change):
    def evaluator(boards):
        answer = list(disc_count(boards))
        answer[index] = change(answer[index].astype(float))
        return answer

    return evaluator


@pytest.mark.parametrize(
    ("evaluator", "error", "message"),
    [
        (Builtin(0), ZeroDivisionError, "no more"),
        (lambda boards: None, TypeError, r"gave a NoneType: expected \(values, logits\)"),
        (spoiled(0, lambda values: values[:, None]), ValueError, r"values of shape \(\d+, 1\)"),
        (spoiled(1, lambda logits: logits[:, :64]), ValueError, r"\d+, 64\): expected \(\d+, 65"),
        (spoiled(0, lambda values: values + np.inf), ValueError, "inf as a value"),
        (spoiled(1, lambda logits: logits * np.nan), ValueError, "NaN as the logit of the legal"),
        ("network", TypeError, "evaluator is a str"),
    ],
)
def test_a_bad_evaluator_ends_the_call_with_its_cause(tmp_path, evaluator, error, message):
    options = {"evaluator": evaluator, "sims": 10}
    for call in [
        lambda: Agent(**options).choose(Position("f5")),
        lambda: montano.search_batch(BatchEnv(5).reset().boards, **options),
        lambda: montano.selfplay(tmp_path, 5, **options),
        lambda: montano.match(Agent(**options), "random"),
        lambda: montano.rate(Agent(**options)),
        lambda: montano.evaluate(Agent(**options)),
    ]:
        with pytest.raises(error, match=message):
            call()
    assert not list(tmp_path.glob("*.shard"))


def test_an_agent_outlasts_a_failure_and_is_collected():
    evaluator = Builtin(20)
    evaluator.agent = agent = Agent(evaluator=evaluator, sims=50)
    with pytest.raises(ZeroDivisionError):
        agent.analyze(Position("f5"))
    evaluator.calls = 10**9
    fresh = Agent(evaluator=Builtin(), sims=50).analyze(Position("f5"))
    assert {each.move: each.visits for each in agent.analyze(Position("f5")).moves} == {
        each.move: each.visits for each in fresh.moves
    }
    alive = weakref.ref(evaluator)
    del evaluator, agent
    gc.collect()
    assert alive() is None
    with pytest.raises(ValueError, match="model or evaluator, not both"):
        Agent(Model.builtin(), evaluator=disc_count)


def test_one_call_makes_an_engine():
    engine = shlex.join([sys.executable, "-c", ENGINE.format(scale=1)])
    [result] = json_lines(
        "montano", "match", f"gtp:{engine}", "random", "--games", 4, "--threads", 1
    )
    assert (result["wins"], result["forfeits"]) == (4, [0, 0])


@pytest.mark.parametrize(("scale", "cause"), [("np.nan", "not finite"), ("missing", "NameError")])
def test_an_engine_whose_evaluator_fails_plays_no_move(scale, cause):
    line = [sys.executable, "-c", ENGINE.format(scale=scale)]
    done = subprocess.run(
        line, input="name\ngenmove b\n", capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stdout.split()[:2]) == (1, ["=", "Montano"])
    assert done.stdout.count("=") == 1 and cause in done.stderr
