"""A policy behind the protocol for outside bots."""

import sys
from contextlib import redirect_stdout

import numpy as np

from . import _native
from ._arguments import Flags, Floats, Policy, as_actions


def run_bot(policy: Policy) -> None:
    """Answers `uno` on standard input and output until the input ends.

    `policy` gets batches of one game, whose sizes are those of the table that it sits at. What it prints goes to
    standard error.
    """

    def choose(observation: Floats, mask: Flags) -> int:
        action = int(as_actions(policy(observation[None], mask[None].astype(np.int8)), 1)[0])
        if action not in np.flatnonzero(mask):
            raise ValueError(f"the policy chose action {action}, which is masked")
        return action

    client = _native.BotClient(choose)
    answers = sys.stdout.buffer
    with redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            if (answer := client.answer(line)) is not None:
                answers.write(f"{answer}\n".encode())
                answers.flush()
