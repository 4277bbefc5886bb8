"""A policy behind the protocol."""

import json
import shlex
import subprocess
import sys

import numpy as np
import pytest
from support import last_open, uno

import uno_repl

PATIENT = ["--start-time", "120000", "--move-time", "120000"]
BOT = """
import uno_repl

def policy(observations, masks):
    print("this must not reach uno")
    with open("seen", "a") as seen:
        print(observations.tobytes().hex(), masks.tobytes().hex(), file=seen)
    return masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)

uno_repl.run_bot(policy)
"""
COMMAND = shlex.join([sys.executable, "-c", BOT])


def test_run_bot_passes_check_bot(tmp_path):
    assert uno("check-bot", *PATIENT, COMMAND, cwd=tmp_path).endswith(" passed, 0 failed\n")


@pytest.mark.parametrize("rules", ["party", "no-mercy", "flip"])
def test_the_bot_sees_the_observations_and_wins_the_games_of_evaluate(rules, tmp_path):
    flags = ["--rules", rules, "--set", "rounds=2", "--matches", "--rotate", "--seed", "9", "--games", "9"]
    flags += ["--threads", "1", "--bot", f"mine={COMMAND}", "--bots", "mine,basic,easy", "--json", *PATIENT]
    result = json.loads(uno("sim", *flags, cwd=tmp_path))
    seen = []

    def policy(observations, masks):
        seen.extend(
            f"{row.tobytes().hex()} {mask.tobytes().hex()}"
            for row, mask in zip(observations, masks, strict=True)
        )
        return last_open(observations, masks)

    evaluation = uno_repl.evaluate(
        policy, ["basic", "easy"], 9, rules=rules, options={"rounds": 2}, matches=True, seed=9
    )
    assert sorted((tmp_path / "seen").read_text().splitlines()) == sorted(seen)
    assert evaluation.wins == result["bots"][0]["wins"]


def test_evaluate_gives_wilsons_interval_over_exactly_the_games_asked_for():
    evaluation = uno_repl.evaluate(last_open, ["random"], 2500)
    margin = 1.96 * np.sqrt(evaluation.share * (1 - evaluation.share) / 2500)
    assert evaluation.games == 2500 and 0.3 < evaluation.share < 0.7
    assert evaluation.high - evaluation.low == pytest.approx(2 * margin, rel=0.01)


@pytest.mark.parametrize(
    ("policy", "message"),
    [("[4]", "action 4, which is masked"), ("1 / 0", "ZeroDivisionError"), ("[0.0]", "must be integers")],
)
def test_a_policy_that_fails_says_why(policy, message, tmp_path):
    command = shlex.join([sys.executable, "-c", f"import uno_repl; uno_repl.run_bot(lambda *_: {policy})"])
    with pytest.raises(subprocess.CalledProcessError) as failure:
        uno(
            "sim",
            "--games",
            "1",
            "--bot",
            f"mine={command}",
            "--bots",
            "mine,basic,basic",
            "--record",
            tmp_path,
            *PATIENT,
        )
    assert message in failure.value.stderr
