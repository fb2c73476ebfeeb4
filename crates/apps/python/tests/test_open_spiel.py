"""The rules, against an independent implementation."""

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from montano import PASS, BatchEnv

GAMES = 10_000


def test_random_games_agree_move_for_move():
    othello = pyspiel.load_game("othello")
    seen = make_observation(othello)
    # Its planes are the empty squares, the mover's discs and the opponent's.
    planes = seen.tensor.reshape(3, 8, 8)[1:]
    states = [othello.new_initial_state() for _ in range(GAMES)]
    env = BatchEnv(GAMES, auto_reset=False, seed=1)
    step, playing, passes, outcomes = env.reset(), np.arange(GAMES), 0, []
    while len(playing):
        legal, boards = np.zeros_like(step.legal), np.zeros_like(step.boards)
        players = [states[game].current_player() for game in playing]
        for game, player in zip(playing.tolist(), players, strict=True):
            legal[game].put(states[game].legal_actions(), True)
            seen.set_from(states[game], player)
            boards[game] = planes
        assert np.array_equal(step.players[playing], players)
        assert np.array_equal(step.legal[playing], legal[playing])
        assert np.array_equal(step.boards[playing], boards[playing])

        actions, movers = env.random_actions(), step.players
        step = env.step(actions)
        passes += np.count_nonzero(actions[playing] == PASS)
        for game in playing.tolist():
            state = states[game]
            state.apply_action(actions[game])
            assert state.is_terminal() == step.done[game]
            if state.is_terminal():
                assert state.returns()[movers[game]] == step.rewards[game]
                seen.set_from(state, step.players[game])
                assert np.array_equal(step.boards[game], planes)
                outcomes.append(state.returns()[0])
        playing = playing[~step.done[playing]]

    assert len({tuple(state.history()) for state in states}) == len(outcomes) == GAMES
    assert passes > 1000 and set(outcomes) == {-1, 0, 1}
