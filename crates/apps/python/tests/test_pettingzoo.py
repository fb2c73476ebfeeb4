import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from montano.pettingzoo import env
from support import WIPE_OUT


# It warns of the dictionary with a mask that PettingZoo's own board games use.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("rules", ["othello", "classic"])
def test_pettingzoos_own_tests(rules):
    api_test(env(rules), num_cycles=200)
    seed_test(lambda: env(rules), num_cycles=100)


def test_each_agent_sees_its_own_discs_and_gets_its_reward():
    game = env(render_mode="ansi")
    game.reset()
    with pytest.raises(ValueError, match="a1 is illegal"):
        game.step(0)
    game.step("d3")
    black, white = game.observe("player_0"), game.observe("player_1")
    assert black["observation"].sum((0, 1)).tolist() == [4, 1] and black["observation"][2, 3, 0]
    assert np.array_equal(white["observation"], black["observation"][..., ::-1])
    assert np.flatnonzero(white["action_mask"]).tolist() == [18, 20, 34]
    assert not black["action_mask"].any()
    assert game.render().splitlines()[3] == "3 - - - X - - - -"

    moves, endings = (WIPE_OUT[at : at + 2] for at in range(2, 18, 2)), {}
    for agent in game.agent_iter():
        _, reward, over, _, info = game.last()
        endings[agent] = (reward, info)
        game.step(None if over else next(moves))
    assert endings == {"player_0": (1, {"margin": 64}), "player_1": (-1, {"margin": -64})}
