"""What the Gymnasium and PettingZoo forms of one game share."""

from typing import Any, SupportsIndex

from . import _native
from ._arguments import RenderModeError, as_seed
from ._encoding import Encoding
from .table import Table

RENDER_MODES: list[str] = ["ansi", "human"]


class OneGame(Encoding):
    def __init__(self, task: _native.Task, opponents: list[str] | None, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise RenderModeError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}")
        self.render_mode = render_mode
        self._task = task
        self._env = _native.Env(task, opponents)
        self._is_dealt = False

    def saved_game(self) -> str:
        """The game so far, as a script that `uno run` replays and `uno review` judges."""
        if not self._is_dealt:
            raise RuntimeError("no game is under way; reset first")
        return self._env.saved_game() or ""

    def render(self) -> Any:
        """The table in words, as the seat that must decide sees it. Under `human` it is printed instead."""
        table = Table()
        for line in self.saved_game().splitlines():
            table.execute(line)
        name = f"Player {self._mover() + 1}"
        text: str = table.execute("state", name)["text"]["players"][name]
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int | None) -> None:
        """Without a seed, it deals the next game of the last one."""
        self._env.reset(None if seed is None and self._is_dealt else as_seed(seed))
        self._is_dealt = True
        self._show()

    def _play(self, action: SupportsIndex) -> list[float]:
        """Gives each seat's reward."""
        rewards = self._env.step(self._action(action))
        self._show()
        return rewards

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _mover(self) -> int:
        return self._env.seat()
