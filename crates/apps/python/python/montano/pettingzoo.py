"""Reversi as a PettingZoo environment. It needs the extra `montano[pettingzoo]`."""

from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from . import PASS, Position

if TYPE_CHECKING:
    from ._native import _Rules

__all__ = ["ReversiEnv", "env"]

_AGENTS = {"black": "player_0", "white": "player_1"}


def env(rules: "_Rules" = "othello", render_mode: str | None = None) -> AECEnv:
    """A `ReversiEnv` that insists on a `reset` before anything else."""
    return OrderEnforcingWrapper(ReversiEnv(rules, render_mode))


class ReversiEnv(AECEnv):  # type: ignore[misc]
    """`player_0` is Black. An observation has the agent's discs and the other's as (8, 8, 2), and
    a mask of the 65 actions. An illegal action raises `ValueError` and changes nothing."""

    metadata = {
        "name": "montano_reversi_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: "_Rules" = "othello", render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode is {render_mode!r}: expected 'ansi', 'human' or None")
        self.render_mode = render_mode
        self.position = Position(rules=rules)
        self.possible_agents = list(_AGENTS.values())
        self.action_spaces = {agent: spaces.Discrete(PASS + 1) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (8, 8, 2), np.int8),
                action_mask=spaces.Box(0, 1, (PASS + 1,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.position = Position(rules=self.position.rules)
        self.agents = list(self.possible_agents)
        self.agent_selection = _AGENTS[self.position.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        if agent not in self.possible_agents:
            raise ValueError(f"agent is {agent!r}: expected 'player_0' or 'player_1'")
        planes, mask = self.position.to_array(), np.zeros(PASS + 1, np.int8)
        if agent == _AGENTS[self.position.to_move]:
            mask[self.position.legal_actions()] = 1
        else:
            planes = planes[::-1]
        return {"observation": np.stack(list(planes), -1).astype(np.int8), "action_mask": mask}

    def step(self, action: Any) -> None:  # noqa: ANN401
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.position = self.position.play(action)
        self.agent_selection = _AGENTS[self.position.to_move]
        if (result := self.position.result) is not None:
            for agent, margin in zip(self.possible_agents, [result, -result], strict=True):
                self.rewards[agent] = float(np.sign(margin))
                self.terminations[agent] = True
                self.infos[agent] = {"margin": margin}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        squares = str(self.position)
        rows = (" ".join([str(row + 1), *squares[8 * row : 8 * row + 8]]) for row in range(8))
        text = "\n".join(["  a b c d e f g h", *rows])
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass
