"""The batched environment."""

import re

import numpy as np
import pytest

from montano import PASS, BatchEnv, Position
from support import WIPE_OUT


@pytest.mark.parametrize("rules", ["othello", "classic", "classic-free-placement"])
def test_a_batch_plays_as_positions_do_and_starts_again(rules):
    env, start = BatchEnv(20, rules=rules), Position(rules=rules)
    positions, ended = [start] * 20, 0
    for _ in range(140):
        actions = env.random_actions()
        step = env.step(actions)
        for game, before in enumerate(positions):
            after = before.play(actions[game])
            margin = (after.result or 0) * (1 if before.to_move == "black" else -1)
            assert (step.done[game], step.margins[game]) == (after.is_over, margin)
            assert step.rewards[game] == np.sign(margin)
            positions[game] = after = start if after.is_over else after
            assert env[game] == after and np.array_equal(step.boards[game], after.to_array())
            assert np.flatnonzero(step.legal[game]).tolist() == after.legal_actions()
            assert ["black", "white"][step.players[game]] == after.to_move
        ended += step.done.sum()
    assert ended >= 40


def test_without_auto_reset_a_finished_game_stays_and_pays_once():
    env = BatchEnv(1, auto_reset=False)
    env.reset([Position(WIPE_OUT[:-2]).to_array()])
    last, later = env.step([29]), env.step([PASS])
    assert (last.done[0], last.rewards[0], last.margins[0]) == (True, 1, 64)
    assert (later.done[0], later.rewards[0], later.margins[0]) == (True, 0, 0)
    assert env[-1] == Position(WIPE_OUT) and np.flatnonzero(later.legal).tolist() == [PASS]
    with pytest.raises(ValueError, match="the game is over"):
        env.step([0])


def test_a_step_can_be_restored_and_is_not_overwritten():
    env = BatchEnv(50)
    for _ in range(31):
        step = env.step(env.random_actions())
    positions, boards = list(env), step.boards.copy()
    env.step(env.random_actions())
    assert np.array_equal(step.boards, boards)
    assert np.array_equal(env.reset(step.boards, step.players).legal, step.legal)
    assert list(env) == positions


def test_random_actions_are_even_and_seeded():
    env = BatchEnv(8000, seed=3)
    actions = env.random_actions()
    squares, counts = np.unique(actions, return_counts=True)
    assert squares.tolist() == Position().legal_actions() and np.all(abs(counts - 2000) < 160)
    assert np.array_equal(actions, BatchEnv(8000, seed=3).random_actions())
    assert not np.array_equal(actions, env.random_actions())
    assert not np.array_equal(actions, BatchEnv(8000, seed=4).random_actions())


@pytest.mark.parametrize("dtype", ["i1", "u1", ">i2", "i4", "i8", "u8"])
def test_any_integers_in_any_layout(dtype):
    env = BatchEnv(2)
    env.step(np.array([19, 0, 37], dtype)[::-2])
    assert list(env) == [Position("f5"), Position("d3")]


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([19, 19, 0], ValueError, "actions[2] is 0, and a1 is illegal: Black can play d3 c4 f5 e6"),
        ([19, 64, 19], ValueError, "actions[1] is 64, and pass is illegal"),
        ([19, 19, 65], ValueError, "actions[2] is 65: expected 0 to 64"),
        ([19, 19 - 256, 19], ValueError, "actions[1] is -237"),
        ([19, 10**30, 19], ValueError, f"actions[1] is {10**30}"),
        (np.array([19, 19, 2**64 - 1], "u8"), ValueError, f"actions[2] is {2**64 - 1}"),
        ([19, 19], ValueError, "actions has shape (2,): expected (3,)"),
        (np.full((3, 1), 19), ValueError, "actions has shape (3, 1): expected (3,)"),
        (None, ValueError, "actions has shape (): expected (3,)"),
        ([19, [19], 19], ValueError, "actions: "),
        (np.full(3, 19.0), TypeError, "actions[0] is 19.0: expected an integer"),
        (np.ones(3, bool), TypeError, "actions[0] is True"),
        ([19, 19, "d3"], TypeError, "actions[2] is 'd3'"),
        ([19, None, 19], TypeError, "actions[1] is None"),
    ],
)
def test_bad_actions_are_named_and_no_game_moves(actions, error, message):
    env = BatchEnv(3)
    with pytest.raises(error, match=re.escape(message)):
        env.step(actions)
    assert list(env) == [Position()] * 3


def test_impossible_boards_are_named_and_change_nothing():
    env = BatchEnv(3)
    good = env.step([19, 26, 37]).boards.astype(int)
    before, doubled, large = list(env), good.copy(), good.copy()
    doubled[2, :, 1, 6], large[1, 0, 7, 2] = 1, -1
    cases = [
        (doubled, None, "boards[2, 0, 1, 6] and boards[2, 1, 1, 6]: both sides have a disc on g2"),
        (large, None, "boards[1, 0, 7, 2] is -1: expected 0 to 1"),
        (good.transpose(0, 2, 3, 1), None, "shape (3, 8, 8, 2): expected (3, 2, 8, 8)"),
        (good, [0, 1, 2], "players[2] is 2"),
        (None, [0, 1, 1], "players goes with boards"),
    ]
    for boards, players, message in cases:
        with pytest.raises(ValueError, match=re.escape(message)):
            env.reset(boards, players)
        assert list(env) == before
    with pytest.raises(ValueError, match=re.escape("board[0, 1, 6] and board[1, 1, 6]")):
        Position.from_array(doubled[2])


@pytest.mark.parametrize("size", [0, -1, 2**40])
def test_a_size_past_the_limit(size):
    with pytest.raises(ValueError, match="from 1 to 1048576"):
        BatchEnv(size)
