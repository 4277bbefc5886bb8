"""Many games, stepped together."""

import random
from collections.abc import Sequence
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import USUAL_OPPONENTS, Flags, Floats, Options, as_actions, as_opponents, as_seed, whole
from ._encoding import Encoding, make_task

Info = dict[str, Any]

MAX_THREADS: int = 256

if TYPE_CHECKING or find_spec("gymnasium"):
    from gymnasium import spaces
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector import VectorEnv as _GymnasiumBase
    from gymnasium.vector.utils import batch_space

    class _Base(_GymnasiumBase[Any, Any, Any], Encoding):
        """The spaces are made on demand, since those of a large batch take much memory."""

        metadata: Info = {"autoreset_mode": AutoresetMode.SAME_STEP}

        @cached_property
        def single_observation_space(self) -> spaces.Space[Any]:  # type: ignore[override]
            return spaces.Box(0.0, _native.HIGHEST, (self.observation_size,), np.float32)

        @cached_property
        def single_action_space(self) -> spaces.Space[Any]:  # type: ignore[override]
            return spaces.Discrete(self.num_actions)

        @cached_property
        def observation_space(self) -> spaces.Space[Any]:  # type: ignore[override]
            return batch_space(self.single_observation_space, self.num_envs)

        @cached_property
        def action_space(self) -> spaces.Space[Any]:  # type: ignore[override]
            return batch_space(self.single_action_space, self.num_envs)

else:

    class _Base(Encoding):
        metadata: Info = {"autoreset_mode": "SameStep"}

        def close(self) -> None:
            """There is nothing to release."""


class _Batch(_Base):
    _reward_shape: tuple[int, ...]

    def __init__(self, n: int, task: _native.Task, opponents: list[str] | None, threads: int) -> None:
        self.num_envs = whole("the number of games", n, 1, _native.MAX_GAMES)
        self._task = task
        self._batch = _native.Batch(task, opponents, self.num_envs, whole("threads", threads, 1, MAX_THREADS))
        self._later_seeds = random.Random()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Deals every game anew. Without a seed, it takes one that follows from the last."""
        if options:
            raise ValueError("reset takes no options; the rules are given when the environment is made")
        first = self._later_seeds.getrandbits(64) if seed is None else as_seed(seed)
        observations, masks = self._new_rows()
        self._batch.reset(first, observations, masks)
        self._later_seeds.seed(first)
        return observations, self._info(masks)

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Info]:
        """Makes one decision in each game. A game that ends is dealt again at once."""
        observations, masks = self._new_rows()
        self._batch.step(as_actions(actions, self.num_envs), observations, masks)
        rewards, won, terminated, truncated = self._batch.results()
        info = self._info(masks)
        ended = terminated | truncated
        if ended.any():
            info |= self._final_info(ended, won.reshape(self._reward_shape))
        return observations, rewards.reshape(self._reward_shape), terminated, truncated, info

    def action_masks(self) -> Flags:
        """For each game, whether each action is open."""
        return self._batch.masks()

    def state(self) -> Floats:
        """For each game the hidden cards, for a critic."""
        return self._batch.states()

    def _new_rows(self) -> tuple[Floats, NDArray[np.int8]]:
        """Room for the observations and the masks."""
        observations = np.empty((self.num_envs, self.observation_size), np.float32)
        return observations, np.empty((self.num_envs, self.num_actions), np.int8)

    def _info(self, masks: NDArray[np.int8]) -> Info:
        """Gymnasium pairs each key with one that tells which games have it."""
        return {
            "action_mask": masks,
            "_action_mask": np.ones(self.num_envs, np.bool_),
            "seat": self._batch.seats(),
            "_seat": np.ones(self.num_envs, np.bool_),
        }

    def _final_info(self, ended: Flags, won: Flags) -> Info:
        rows = self._batch.final_observations()
        finals = np.empty(self.num_envs, object)
        finals[ended] = np.fromiter(rows, object, len(rows))
        return {
            "final_obs": finals,
            "_final_obs": ended,
            "final_info": {"won": won, "_won": ended.copy()},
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
    ) -> None:
        kinds = as_opponents(opponents)
        super().__init__(n, make_task(rules, options, len(kinds) + 1, reward, matches), kinds, threads)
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
    ) -> None:
        super().__init__(n, make_task(rules, options, players, reward, matches), None, threads)
        self._reward_shape = (self.num_envs, self.players)


def make_vec(num_envs: int, **arguments: Any) -> VectorEnv:
    """What `gymnasium.make_vec` calls."""
    return VectorEnv(num_envs, **arguments)
