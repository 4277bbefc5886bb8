"""Many games, stepped together."""

import random
from collections.abc import Sequence
from enum import Enum
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import (
    USUAL_OPPONENTS,
    Flags,
    Floats,
    Masks,
    Options,
    RenderModeError,
    as_actions,
    as_opponents,
    as_seed,
    whole,
)
from ._encoding import Encoding, make_task

Info = dict[str, Any]

MAX_THREADS: int = 256

if TYPE_CHECKING or find_spec("gymnasium"):
    from gymnasium import spaces
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector import VectorEnv as _GymnasiumBase
    from gymnasium.vector.utils import batch_space

    class _OpenBatchActions(spaces.MultiDiscrete):
        """Its samples are always open, since Gymnasium's tools step with them and know nothing of masks."""

        open: Masks | None = None

        def sample(self, mask: Any = None, probability: Any = None) -> Any:
            if mask is None and probability is None and self.open is not None:
                mask = tuple(self.open)
            return super().sample(mask, probability)

    class _Base(_GymnasiumBase[Any, Any, Any], Encoding):
        """The observation spaces are made on demand, since that of a large batch takes much memory."""

        def __init__(self, autoreset_mode: str) -> None:
            self.metadata = {"autoreset_mode": AutoresetMode(autoreset_mode), "render_modes": []}
            self.single_action_space = spaces.Discrete(self.num_actions)
            self.action_space = self._actions = _OpenBatchActions(np.full(self.num_envs, self.num_actions))

        @cached_property
        def single_observation_space(self) -> spaces.Space[Any]:  # type: ignore[override]
            return spaces.Box(0.0, _native.HIGHEST, (self.observation_size,), np.float32)

        @cached_property
        def observation_space(self) -> spaces.Space[Any]:  # type: ignore[override]
            return batch_space(self.single_observation_space, self.num_envs)

        def _sample_from(self, masks: Masks) -> None:
            self._actions.open = masks

else:

    class _Base(Encoding):
        """What a batch uses of Gymnasium's `VectorEnv`, for where that is not installed."""

        def __init__(self, autoreset_mode: str) -> None:
            self.metadata = {"autoreset_mode": autoreset_mode}
            self.np_random = np.random.default_rng()

        def reset(self, *, seed: int) -> None:
            self.np_random = np.random.default_rng(seed)

        def close(self) -> None:
            """There is nothing to release."""

        def _sample_from(self, masks: Masks) -> None:
            """There is no action space."""


class _Batch(_Base):
    _reward_shape: tuple[int, ...]

    def __init__(
        self,
        n: int,
        task: _native.Task,
        opponents: list[str] | None,
        threads: int,
        autoreset_mode: str | Enum,
        render_mode: str | None,
    ) -> None:
        if render_mode is not None:
            raise RenderModeError(
                "a batch has no render_mode; for text, give gymnasium.make_vec vectorization_mode='sync'"
            )
        mode = autoreset_mode.value if isinstance(autoreset_mode, Enum) else autoreset_mode
        if mode not in ("SameStep", "NextStep"):
            raise ValueError(f"a batch's autoreset_mode is 'SameStep' or 'NextStep', not {mode!r}")
        self._deals_late = mode == "NextStep"
        self.num_envs = whole("the number of games", n, 1, _native.MAX_GAMES)
        self._task = task
        self._batch = _native.Batch(
            task, opponents, self.num_envs, whole("threads", threads, 1, MAX_THREADS), self._deals_late
        )
        self._later_seeds: random.Random | None = None
        super().__init__(mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Deals every game anew. Without a seed, it takes one that follows from the last."""
        if options:
            raise ValueError("reset takes no options; the rules are given when the environment is made")
        if seed is None and self._later_seeds is not None:
            first = self._later_seeds.getrandbits(64)
        else:
            first = as_seed(self.np_random.integers(2**63) if seed is None else seed)
            super().reset(seed=first)
        observations, masks = self._new_rows()
        self._batch.reset(first, observations, masks)
        self._later_seeds = random.Random(first)
        return observations, self._info(masks)

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Info]:
        """Makes one decision in each game. One that ends is dealt again at once, or under `NextStep` by the next."""
        observations, masks = self._new_rows()
        self._batch.step(as_actions(actions, self.num_envs), observations, masks)
        rewards, won, terminated, truncated = self._batch.results()
        info = self._info(masks)
        ended = terminated | truncated
        if ended.any():
            info |= self._ending_info(ended, won.reshape(self._reward_shape))
        return observations, rewards.reshape(self._reward_shape), terminated, truncated, info

    def action_masks(self) -> Flags:
        """For each game, whether each action is open."""
        return self._batch.masks()

    def state(self) -> Floats:
        """For each game the hidden cards, for a critic."""
        return self._batch.states()

    def _new_rows(self) -> tuple[Floats, Masks]:
        """Room for the observations and the masks."""
        observations = np.empty((self.num_envs, self.observation_size), np.float32)
        return observations, np.empty((self.num_envs, self.num_actions), np.int8)

    def _info(self, masks: Masks) -> Info:
        """Gymnasium pairs each key with one that tells which games have it."""
        self._sample_from(masks)
        return {
            "action_mask": masks,
            "_action_mask": np.ones(self.num_envs, np.bool_),
            "seat": self._batch.seats(),
            "_seat": np.ones(self.num_envs, np.bool_),
        }

    def _ending_info(self, ended: Flags, won: Flags) -> Info:
        result = {"won": won, "_won": ended.copy()}
        if self._deals_late:
            return result
        rows = self._batch.final_observations()
        finals = np.empty(self.num_envs, object)
        finals[ended] = np.fromiter(rows, object, len(rows))
        return {
            "final_obs": finals,
            "_final_obs": ended,
            "final_info": result,
            "_final_info": ended.copy(),
        }


class VectorEnv(_Batch):
    """`n` games against built-in bots. A step is one decision of the learner, whose seat rotates."""

    def __init__(
        self,
        n: int,
        *,
        rules: str = "official",
        options: Options | None = None,
        opponents: Sequence[str] = USUAL_OPPONENTS,
        reward: str = "win",
        matches: bool = False,
        threads: int = 1,
        autoreset_mode: str | Enum = "SameStep",
        render_mode: None = None,
    ) -> None:
        kinds = as_opponents(opponents)
        task = make_task(rules, options, len(kinds) + 1, reward, matches)
        super().__init__(n, task, kinds, threads, autoreset_mode, render_mode)
        self._reward_shape = (self.num_envs,)


class SelfPlay(_Batch):
    """`n` games in which a step is a decision of `info["seat"]`. The rewards have a column for each seat."""

    def __init__(
        self,
        n: int,
        *,
        players: int = 4,
        rules: str = "official",
        options: Options | None = None,
        reward: str = "win",
        matches: bool = False,
        threads: int = 1,
        autoreset_mode: str | Enum = "SameStep",
        render_mode: None = None,
    ) -> None:
        task = make_task(rules, options, players, reward, matches)
        super().__init__(n, task, None, threads, autoreset_mode, render_mode)
        self._reward_shape = (self.num_envs, self.players)


def make_vec(num_envs: int, autoreset_mode: str | Enum = "NextStep", **arguments: Any) -> VectorEnv:
    """What `gymnasium.make_vec` calls. The default is Gymnasium's own, the only mode that all its wrappers take."""
    return VectorEnv(num_envs, autoreset_mode=autoreset_mode, **arguments)
