"""One game, as a PettingZoo environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from . import _native
from ._arguments import Floats, Options
from ._encoding import make_task
from ._one_game import RENDER_MODES, OneGame
from .single import _OpenActions


class AecEnv(OneGame, AECEnv[str, dict[str, Any], SupportsIndex | None]):
    """`player_0` sits in seat 0, and so on. An observation is a dict of `observation` and `action_mask`."""

    metadata: dict[str, Any] = {"name": "uno_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}

    def __init__(self, task: _native.Task, render_mode: str | None) -> None:
        super().__init__(task, None, render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(self.players)]
        self._actions = {agent: _OpenActions(self.num_actions) for agent in self.possible_agents}
        self.action_spaces = dict(self._actions)
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self.state_space = spaces.Box(0.0, _native.HIGHEST, (task.state_size,), np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select_mover()

    def step(self, action: SupportsIndex | None) -> None:
        if not self._is_dealt or not self.agents:
            raise RuntimeError("no game is under way; reset first")
        if self._env.winners() is not None:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"{self.agent_selection} must decide, so the action cannot be None")
        self.rewards = dict(zip(self.agents, self._play(action), strict=True))
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()
        winners = self._env.winners()
        self.terminations = dict.fromkeys(self.agents, bool(winners))
        self.truncations = dict.fromkeys(self.agents, winners == [])
        self._select_mover()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            raise ValueError(f"there is no agent {agent!r}; they are {', '.join(self.possible_agents)}")
        seat = self.possible_agents.index(agent)
        mask = self._env.mask() & (seat == self._mover())
        return {"observation": self._env.observation(seat), "action_mask": mask.astype(np.int8)}

    def state(self) -> Floats:
        """The hidden cards, from seat 0 on."""
        return self._env.state(0)

    def _select_mover(self) -> None:
        self.agent_selection = self.possible_agents[self._mover()]
        self._actions[self.agent_selection].open = self._env.mask().view(np.int8)

    def _new_observation_space(self) -> spaces.Dict:
        observation = spaces.Box(0.0, _native.HIGHEST, (self.observation_size,), np.float32)
        return spaces.Dict(
            observation=observation, action_mask=spaces.Box(0, 1, (self.num_actions,), np.int8)
        )


def aec_env(
    players: int = 4,
    *,
    rules: str = "official",
    options: Options | None = None,
    reward: str = "win",
    matches: bool = False,
    render_mode: str | None = None,
) -> AecEnv:
    """A game in which the caller decides for every seat."""
    return AecEnv(make_task(rules, options, players, reward, matches), render_mode)
