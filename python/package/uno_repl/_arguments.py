"""The types of arguments, and their checks."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Masks = NDArray[np.int8]
Options = Mapping[str, str | int | bool]

Policy = Callable[[Floats, Masks], ArrayLike]
"""Takes a row of observations and a row of masks for each game, and gives an action for each."""

USUAL_OPPONENTS: tuple[str, ...] = ("random",) * 3


class RenderModeError(TypeError, ValueError):
    """Stable-Baselines3 asks for `rgb_array` unbidden, and after a `TypeError` asks again for no mode."""


def whole(name: str, value: SupportsIndex, low: int, high: int) -> int:
    """`value`, if it is a whole number from `low` to `high`."""
    try:
        number = int(value.__index__())
    except (AttributeError, TypeError):
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if isinstance(value, bool):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def as_seed(seed: SupportsIndex | None) -> int:
    """`seed`, or with None a random one."""
    return secrets.randbits(64) if seed is None else whole("the seed", seed, 0, 2**64 - 1)


def as_actions(actions: ArrayLike, games: int) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {array.dtype}")
    if array.shape != (games,):
        raise ValueError(f"actions must have the shape ({games},), not {array.shape}")
    return np.require(array, np.int64, "A")


def as_opponents(opponents: Sequence[str]) -> list[str]:
    is_list = isinstance(opponents, Sequence) and not isinstance(opponents, str)
    if not is_list or not all(isinstance(kind, str) for kind in opponents):
        raise TypeError(f"opponents must be a list with a name for each, such as ['hard'], not {opponents!r}")
    return list(opponents)


def as_settings(options: Options | None) -> list[tuple[str, str]]:
    """Each option and its value as `set` takes them. `jump_in=True` is `jump-in on`."""
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict, such as {{'stacking': 'same'}}, not {options!r}")
    return [(str(name).replace("_", "-"), _word(value)) for name, value in (options or {}).items()]


def _word(value: str | int | bool) -> str:
    if isinstance(value, bool | np.bool_):
        return "on" if value else "off"
    return str(value)
