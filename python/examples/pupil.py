"""The pupil that train.py wrote, as an outside bot for a table of two with the standard deck."""

from sb3_contrib import MaskablePPO
from train import policy_of

import uno_repl

uno_repl.run_bot(policy_of(MaskablePPO.load("pupil.zip", device="cpu")))
