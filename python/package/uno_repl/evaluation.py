"""Measuring a policy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from . import _native
from ._arguments import USUAL_OPPONENTS, Options, Policy, as_actions, as_opponents, as_seed, whole
from ._encoding import make_task

MAX_GAMES: int = 10**12


@dataclass(frozen=True)
class Evaluation:
    """How a policy fared. `low` and `high` bound the 95% interval of its `share`."""

    games: int
    wins: int
    blocked: int
    low: float
    high: float

    @property
    def share(self) -> float:
        return self.wins / self.games

    def __str__(self) -> str:
        return f"won {self.share:.1%} ({self.low:.1%} to {self.high:.1%}) of {self.games:,} games"


def evaluate(
    policy: Policy,
    opponents: Sequence[str] = USUAL_OPPONENTS,
    games: int = 10_000,
    *,
    rules: str = "official",
    options: Options | None = None,
    matches: bool = False,
    seed: int = 0,
) -> Evaluation:
    """Plays the games of `uno sim --rotate` with that seed. `policy` is called on batches of varying size."""
    kinds = as_opponents(opponents)
    task = make_task(rules, options, len(kinds) + 1, "win", matches)
    count = whole("the number of games", games, 1, MAX_GAMES)
    run = _native.Evaluation(task, kinds, count, as_seed(seed))
    while waiting := run.under_way():
        run.step(as_actions(policy(run.observations(), run.masks().view(np.int8)), waiting))
    wins, blocked, (low, high) = run.tally()
    return Evaluation(count, wins, blocked, low, high)
