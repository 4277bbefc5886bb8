"""The command language, with no subprocess."""

import json
from typing import Any

from . import _native
from ._arguments import as_seed


class Table:
    """A referee with bots. `save` and `load` work on memory, so no command can touch a file."""

    def __init__(self, rules: str = "classic", seed: int | None = None) -> None:
        self._table = _native.Table(rules, None if seed is None else as_seed(seed))

    def execute(self, line: str, player: str | None = None) -> dict[str, Any]:
        """Runs a command, and gives the reply of `uno run --host`. A refusal is a reply whose `ok` is false.

        With a `player` it is that player's own text, which may be in everyday words and has only their rights.
        `reply["text"]["players"]` has what to tell each human, and `reply["text"]["public"]` anyone else.
        """
        if player is not None:
            line = json.dumps({"as": player, "command": line}, ensure_ascii=False)
        reply: dict[str, Any] = json.loads(self._table.answer(line))
        return reply

    def saved_game(self) -> str:
        """The game as a script that replays it."""
        return self._table.saved_game()
