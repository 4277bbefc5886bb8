"""What every environment tells of its actions and observations."""

from typing import SupportsIndex

from . import _native
from ._arguments import Options, as_settings, whole

MAX_PLAYERS: int = 10


def make_task(rules: str, options: Options | None, players: int, reward: str, matches: bool) -> _native.Task:
    seats = whole("the number of players", players, 2, MAX_PLAYERS)
    return _native.Task(rules, as_settings(options), seats, reward, matches)


class Encoding:
    """The numbers of the actions and the form of an observation, which a deck and a table size fix."""

    _task: _native.Task

    @property
    def players(self) -> int:
        return self._task.players

    @property
    def num_actions(self) -> int:
        return self._task.num_actions

    @property
    def observation_size(self) -> int:
        return self._task.observation_size

    @property
    def layout(self) -> dict[str, slice]:
        """Where each field is in an observation."""
        return {name: slice(start, stop) for name, start, stop in self._task.fields()}

    @property
    def faces(self) -> list[str]:
        """The card that each column of a field of cards stands for."""
        return self._task.faces()

    def action_name(self, action: SupportsIndex, seat: SupportsIndex | None = None) -> str:
        """The command for `action`. Only a swap depends on the `seat` that makes it."""
        mover = self._mover() if seat is None else self._seat(seat)
        return self._task.action_name(self._action(action), mover) or ""

    def _mover(self) -> int:
        return 0

    def _action(self, action: SupportsIndex) -> int:
        return whole("the action", action, 0, self.num_actions - 1)

    def _seat(self, seat: SupportsIndex) -> int:
        return whole("the seat", seat, 0, self.players - 1)
