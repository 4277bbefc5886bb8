"""Tables and policies for the tests. Those that need the `uno` program find it at $UNO, or in the debug build."""

import json
import os
import random
import subprocess
from pathlib import Path

import numpy as np

import uno_repl

ROOT = Path(__file__).parents[2]
UNO = os.environ.get("UNO", str(ROOT / "target/debug/uno"))


def uno(*arguments, **more):
    return subprocess.run([UNO, *arguments], capture_output=True, text=True, check=True, **more).stdout


def first_open(observations, masks):
    return masks.argmax(axis=1)


def last_open(observations, masks):
    """It plays whenever it can, since the plays have the highest numbers."""
    return masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)


def at_random(luck, masks):
    return (masks * luck.integers(1, 100, masks.shape)).argmax(axis=1)


def option_values():
    """Every option with its words, or a few small numbers, from the manual's table, which a test holds to the code."""
    rows = [line.split(" | ") for line in (ROOT / "docs/rules.md").read_text().splitlines()]
    values = {}
    for row in rows:
        if len(row) > 6 and row[0].startswith("| `"):
            words = row[1].replace(" or ", ", ").split(", ")
            low, _, high = row[1].partition(" to ")
            values[row[0][3:-1]] = (
                words if not high else list(range(int(low), min(int(high), int(low) + 12) + 1))
            )
    assert len(values) >= 28
    return values | {"turn-limit": [120], "target": [0, 60]}


def any_tables(seed, count):
    """Arguments for `Game`, with the options mixed at random."""
    luck = random.Random(seed)
    values = option_values()
    while count:
        options = {name: luck.choice(choices) for name, choices in values.items() if luck.random() < 0.5}
        table = {"players": luck.randint(2, 6), "options": options | {"turn-limit": 120}, "seed": count}
        try:
            uno_repl.Game(**table)
        except ValueError:
            continue
        count -= 1
        yield table


def positions(game, seed=0):
    """Plays `game` at random, and gives it before each decision."""
    luck = np.random.default_rng(seed)
    while game.seat is not None:
        yield game
        legal = game.legal()
        game.apply(legal[-1] if luck.random() < 0.5 else luck.choice(legal))


def replayed_state(script):
    """What `state` shows at the end of `script`, under `uno run`."""
    return json.loads(uno("run", "--json", "-", input=script + "state\n").splitlines()[-1])["data"]
