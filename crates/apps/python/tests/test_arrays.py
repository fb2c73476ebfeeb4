"""Many boards in one call, and their symmetries."""

import numpy as np
import pytest

import montano
from montano import PASS, SYMMETRIES, Agent, BatchEnv, Model, Position, symmetries, transform
from support import WHITE_MUST_PASS, WIPE_OUT, boards_of, random_positions

STUCK = [Position(WHITE_MUST_PASS), Position(WIPE_OUT)]


def action_of(move):
    return PASS if move in [None, "pass"] else ord(move[0]) - ord("a") + 8 * (int(move[1]) - 1)


def test_a_side_without_a_square_is_not_guessed_at():
    model, (passing, over) = Model.builtin(), STUCK
    own, other = model.evaluate(passing), model.evaluate(passing.play("pass"))
    assert (own.score, own.policy) == (-other.score, {})
    assert own.win_chance == pytest.approx(1 - other.win_chance)
    assert model.evaluate(over) == montano.Evaluation(-64, 0, {})
    drawn = Position("X" * 32 + "O" * 32 + " X")
    assert model.evaluate(drawn) == montano.Evaluation(0, 0.5, {})


@pytest.mark.parametrize("games", [1, 40])
def test_evaluate_batch_is_evaluate(games):
    model, positions = Model.builtin(), random_positions(games) + STUCK
    found = model.evaluate_batch(boards_of(positions))
    expected = np.zeros((len(positions), 65))
    for row, position in zip(expected, positions, strict=True):
        row[position.legal_actions() or PASS] = [*model.evaluate(position).policy.values()] or 1
    assert found.values.tolist() == [model.evaluate(position).score for position in positions]
    assert found.policies == pytest.approx(expected, abs=1e-6)
    assert found.values.dtype == found.policies.dtype == np.float32


def test_solve_batch_is_solve():
    positions = [each for each in random_positions(12) if each.empties in (1, 6, 12)] + STUCK[1:]
    found = montano.solve_batch(boards_of(positions))
    assert found.scores.tolist() == [montano.solve(position).score for position in positions]
    for position, score, action in zip(positions[:-1], *found, strict=False):
        assert montano.solve(position.play(action)).score == -score
    assert found.actions[-1] == PASS
    assert np.array_equal(montano.solve_batch(boards_of(positions), threads=1), found)


def canonical(position):
    """The image that an analysis searches. `choose` takes a board as it lies."""
    [board] = boards_of([position])
    own, other = min(montano.symmetries(board), key=lambda image: image[:, ::-1, ::-1].tobytes())
    squares = np.where(own, "X", np.where(other, "O", "-"))
    return montano.Position("".join(squares.ravel()) + " X")


def test_search_batch_is_the_agent():
    positions = [*map(canonical, random_positions(1, seed=3)[5::4]), *STUCK]
    boards = boards_of(positions)
    found = montano.search_batch(boards, sims=100, exact=8)
    for position, value, action, visits, exact in zip(positions, *found, strict=True):
        if position.legal_moves() not in [[], ["pass"]]:
            assert action == action_of(Agent(sims=100, exact=8).choose(position))
        assert set(np.flatnonzero(visits)) <= set(position.legal_actions())
        assert position.is_over or visits.sum() >= 99
        assert exact or position.empties > 8
        assert not exact or value == montano.solve(position).score
    assert found.actions[-2:].tolist() == [PASS, PASS]
    alone = montano.search_batch(boards, sims=100, exact=8, threads=1)
    assert all(map(np.array_equal, alone, found))
    other = montano.search_batch(boards, sims=100, exact=8, model=Model.untrained())
    assert not np.array_equal(other.values, found.values)


@pytest.mark.parametrize(
    "call",
    [Model.builtin().evaluate_batch, montano.solve_batch, montano.search_batch],
)
def test_boards_in_any_layout_and_bad_ones(call):
    boards = boards_of([each for each in random_positions(4) if each.empties == 5])
    expected = call(boards)[0]
    for same in [boards.astype(np.uint8), boards.tolist(), np.asfortranarray(boards)]:
        assert np.array_equal(call(same)[0], expected)
    assert np.array_equal(call(boards[::-2])[0], expected[::-2])
    assert all(len(each) == 0 for each in call(boards[:0]))

    with pytest.raises(ValueError, match=r"shape \(2, 8, 8\): expected \(N, 2, 8, 8\)"):
        call(boards[0])
    with pytest.raises(TypeError, match="expected"):
        call(boards.astype(np.float32))
    boards[2, :, 3, 4] = True
    with pytest.raises(ValueError, match=r"boards\[2, 0, 3, 4\].*both sides have a disc on e4"):
        call(boards)


def test_symmetries_keep_boards_and_their_moves_together():
    env = BatchEnv(32)
    for _ in range(20):
        step = env.step(env.random_actions())
    boards, legal = symmetries(step.boards), symmetries(step.legal)
    assert boards.shape == (8, 32, 2, 8, 8) and len({each.tobytes() for each in boards}) == 8
    assert np.array_equal(boards[0], step.boards)
    assert np.array_equal(boards[1], np.rot90(step.boards, 1, (2, 3)))
    assert np.array_equal(boards[4], step.boards[..., ::-1])
    actions = env.random_actions()
    after = env.step(actions).boards
    for symmetry in range(8):
        assert np.array_equal(env.reset(boards[symmetry]).legal, legal[symmetry])
        turned = env.step(SYMMETRIES[symmetry, actions]).boards
        assert np.array_equal(turned, transform(after, symmetry))

    each = np.arange(32) % 8
    assert np.array_equal(transform(step.boards, each), boards[each, np.arange(32)])
    assert np.array_equal(transform(step.legal, each), legal[each, np.arange(32)])
    for array, symmetry in [(step.legal[:, :64], 0), (step.legal, -1), (step.legal, each[:3])]:
        with pytest.raises(ValueError, match="expected"):
            transform(array, symmetry)
