"""UNO for training agents: an exact engine, with environments over it.

`Env`, `aec_env` and `sb3_env` need Gymnasium, PettingZoo and Stable-Baselines3. The rest needs only numpy.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ._arguments import Policy
from ._native import LAYOUT_VERSION
from .bot import run_bot
from .evaluation import Evaluation, evaluate
from .game import Game
from .table import Table
from .vector import SelfPlay, VectorEnv

if TYPE_CHECKING:
    from .aec import aec_env as aec_env
    from .sb3 import sb3_env as sb3_env
    from .single import Env as Env

__all__ = [
    "LAYOUT_VERSION",
    "Evaluation",
    "Game",
    "Policy",
    "SelfPlay",
    "Table",
    "VectorEnv",
    "evaluate",
    "run_bot",
]

# For each name that needs another package: its module, that package, and the extra that brings it.
_OPTIONAL: dict[str, tuple[str, str, str]] = {
    "Env": (".single", "gymnasium", "gymnasium"),
    "aec_env": (".aec", "pettingzoo", "pettingzoo"),
    "sb3_env": (".sb3", "stable_baselines3", "sb3"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _OPTIONAL:
            raise AttributeError(f"module 'uno_repl' has no attribute {name!r}")
        module, package, extra = _OPTIONAL[name]
        if find_spec(package) is None:
            raise ModuleNotFoundError(
                f"uno_repl.{name} needs {package}; install uno-repl[{extra}]", name=package
            )
        return getattr(import_module(module, __name__), name)


if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register(
        "uno_repl/Uno-v0",
        entry_point="uno_repl.single:Env",
        vector_entry_point="uno_repl.vector:make_vec",
    )
