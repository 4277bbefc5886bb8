"""A batch as Stable-Baselines3 takes it."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from stable_baselines3.common.vec_env import VecEnv

from ._arguments import Flags, Floats
from .vector import Info, VectorEnv

Indices = int | Iterable[int] | None


class Sb3Env(VecEnv):
    """`envs` is the batch itself, with its `layout` and `action_name`."""

    def __init__(self, envs: VectorEnv) -> None:
        self.envs = envs
        self._actions: ArrayLike = []
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Floats:
        observations, _ = self.envs.reset(seed=self._seeds[0])
        self._reset_seeds()
        return observations

    def step_async(self, actions: ArrayLike) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Floats, Floats, Flags, list[Info]]:
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        ended = terminated | truncated
        infos: list[Info] = [{} for _ in range(self.num_envs)]
        for game in np.flatnonzero(ended):
            infos[game] = {
                "terminal_observation": info["final_obs"][game],
                "TimeLimit.truncated": bool(truncated[game]),
                "is_success": bool(info["final_info"]["won"][game]),
            }
        return observations, rewards, ended, infos

    def env_method(self, method_name: str, *_: Any, indices: Indices = None, **__: Any) -> list[Any]:
        if method_name not in ("action_masks", "state"):
            raise AttributeError(f"the games of a batch have no method {method_name!r}")
        rows = getattr(self.envs, method_name)()
        return [rows[game] for game in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return [getattr(self.envs, attr_name)] * len(list(self._get_indices(indices)))

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        raise AttributeError("the games of a batch have no attributes to set")

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        self.envs.close()


def sb3_env(n: int, **arguments: Any) -> Sb3Env:
    """`VectorEnv(n, **arguments)`, fit for `MaskablePPO`. A `VecEnv` always deals again in the same step."""
    return Sb3Env(VectorEnv(n, autoreset_mode="SameStep", **arguments))
