"""One game, as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces

from . import _native
from ._arguments import USUAL_OPPONENTS, Flags, Floats, Masks, Options, as_opponents
from ._encoding import make_task
from ._one_game import RENDER_MODES, OneGame


class _Sampled(np.int64):
    """An action that was drawn at random. Where it is masked, it stands for an open one."""


class _OpenActions(spaces.Discrete[np.int64]):
    """Its samples are always open, since the frameworks' tools step with them and know nothing of masks."""

    open: Masks | None = None

    def sample(self, mask: Masks | None = None, probability: Any = None) -> np.int64:
        if mask is not None or probability is not None:
            return super().sample(mask, probability)
        return _Sampled(super().sample(self.open))


class Env(OneGame, gymnasium.Env[Floats, SupportsIndex]):
    """A game against built-in bots. A step is one decision of the learner, whose seat rotates with each deal."""

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        *,
        rules: str = "official",
        options: Options | None = None,
        opponents: Sequence[str] = USUAL_OPPONENTS,
        reward: str = "win",
        matches: bool = False,
        render_mode: str | None = None,
    ) -> None:
        kinds = as_opponents(opponents)
        super().__init__(make_task(rules, options, len(kinds) + 1, reward, matches), kinds, render_mode)
        self._actions = _OpenActions(self.num_actions)
        self.action_space = self._actions
        self.observation_space = spaces.Box(0.0, _native.HIGHEST, (self.observation_size,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        if seed is None and not self._is_dealt:
            seed = int(self.np_random.integers(2**63))
        self._deal(seed)
        super().reset(seed=None if seed is None else int(seed))
        return self._env.observation(self._mover()), self._info()

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        if isinstance(action, _Sampled):
            action = self._open_for(action)
        seat = self._mover()
        reward = self._play(action)[seat]
        winners = self._env.winners()
        info = self._info()
        if winners is not None:
            info["won"] = seat in winners
        return self._env.observation(seat), reward, bool(winners), winners == [], info

    def action_masks(self) -> Flags:
        """Whether each action is open."""
        return self._env.mask()

    def state(self) -> Floats:
        """The hidden cards, for a critic."""
        return self._env.state(self._mover())

    def _open_for(self, sampled: _Sampled) -> SupportsIndex:
        choices = np.flatnonzero(self.action_masks())
        return sampled if sampled in choices or not len(choices) else int(choices[sampled % len(choices)])

    def _info(self) -> dict[str, Any]:
        self._actions.open = self.action_masks().view(np.int8)
        return {"action_mask": self._actions.open.copy(), "seat": self._mover()}
