"""One position, to step, copy and search from."""

from typing import Any, SupportsIndex

import numpy as np

from . import _native
from ._arguments import Flags, Floats, Options, as_seed, as_settings
from ._encoding import Encoding, make_task

# An action, or the seat and the seed of a redeal.
Change = int | tuple[int, int]

PICKLE_VERSION: int = 1


class Game(Encoding):
    """A game in which the caller decides for every seat. `seed` deals what it deals in a script."""

    def __init__(
        self,
        players: int = 4,
        *,
        rules: str = "official",
        options: Options | None = None,
        reward: str = "win",
        matches: bool = False,
        seed: int | None = None,
    ) -> None:
        first = as_seed(seed)
        self._task = make_task(rules, options, players, reward, matches)
        self._position = _native.Position(self._task, first)
        self._arguments: dict[str, Any] = {
            "players": self.players,
            "rules": rules,
            "options": dict(as_settings(options)),
            "reward": reward,
            "matches": matches,
            "seed": first,
        }
        self._changes: list[Change] = []

    @property
    def seat(self) -> int | None:
        """Who must decide, in turn or out of it; None once the game is over."""
        return self._position.seat()

    @property
    def winners(self) -> list[int] | None:
        """None while the game goes on, and empty if it was blocked."""
        return self._position.winners()

    def legal(self) -> list[int]:
        """The actions that are open to `seat`."""
        actions: list[int] = np.flatnonzero(self.action_masks()).tolist()
        return actions

    def action_masks(self) -> Flags:
        return self._position.mask()

    def apply(self, action: SupportsIndex) -> list[float]:
        """Makes `action` for `seat`, and gives each seat's reward."""
        number = self._action(action)
        if self.seat is None:
            raise RuntimeError("the game is over")
        rewards = self._position.apply(number)
        self._changes.append(number)
        return rewards

    def observe(self, seat: SupportsIndex) -> Floats:
        return self._position.observation(self._seat(seat))

    def state(self, seat: SupportsIndex = 0) -> Floats:
        """The hidden cards: each hand from that of `seat` on, and the draw pile."""
        return self._position.state(self._seat(seat))

    def clone(self) -> "Game":
        return self._with(self._position.copy(), [])

    def redeal(self, seat: SupportsIndex, seed: int | None = None) -> "Game":
        """A copy in which all that `seat` cannot know is dealt anew."""
        change = (self._seat(seat), as_seed(seed))
        return self._with(self._position.redeal(*change), [change])

    def saved_game(self) -> str:
        """The game so far, as a script that `uno run` replays and `uno review` judges."""
        script = self._position.saved_game()
        if script is None:
            raise RuntimeError("a game that was redealt cannot be saved as a script; pickle it instead")
        return script

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (PICKLE_VERSION, self._arguments, self._changes)

    def _with(self, position: _native.Position, changes: list[Change]) -> "Game":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _position=position, _changes=self._changes + changes)
        return twin

    def _mover(self) -> int:
        return self.seat or 0


def _replay(version: int, arguments: dict[str, Any], changes: list[Change]) -> Game:
    if version != PICKLE_VERSION:
        raise ValueError(f"this game was pickled in version {version}; a newer uno_repl is needed")
    game = Game(**arguments)
    for change in changes:
        if isinstance(change, tuple):
            game = game.redeal(*change)
        else:
            game.apply(change)
    return game
