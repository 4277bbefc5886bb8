"""The checks of Gymnasium, PettingZoo and Stable-Baselines3, and the manual's examples."""

import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from pettingzoo.test import api_test, seed_test
from support import ROOT, last_open

import uno_repl

RULES = ["official", "party", "no-mercy", "flip"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", RULES)
def test_gymnasiums_check_env(rules):
    check_env(gymnasium.make("uno_repl/Uno-v0", rules=rules, render_mode="ansi").unwrapped)


# PettingZoo warns of any observation that is a dict, except in a list of its own games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("rules", RULES)
def test_pettingzoos_api_test_and_seed_test(rules):
    api_test(uno_repl.aec_env(3, rules=rules), num_cycles=300)
    seed_test(lambda: uno_repl.aec_env(3, rules=rules), num_cycles=100)


def test_gymnasiums_vector_wrappers_take_the_batch():
    envs = RecordEpisodeStatistics(gymnasium.make_vec("uno_repl/Uno-v0", 8, opponents=["basic"]))
    assert envs.metadata["autoreset_mode"] == gymnasium.vector.AutoresetMode.SAME_STEP
    observations, info = envs.reset(seed=1)
    returns = []
    while len(returns) < 20:
        assert observations in envs.observation_space
        assert envs.action_space.sample(tuple(info["action_mask"])) in envs.action_space
        observations, _, terminated, _, info = envs.step(last_open(None, info["action_mask"]))
        returns.extend(info["episode"]["r"][terminated] if terminated.any() else [])
    assert set(returns) == {-1, 1}


def test_the_render_shows_the_learners_hand_and_no_other():
    env = uno_repl.Env()
    observation, _ = env.reset(seed=1)
    held = {env.faces[column] for column in np.flatnonzero(observation[env.layout["hand"]])}
    top = env.faces[observation[env.layout["top"]].argmax()]
    shown = {face for face in env.faces if re.search(re.escape(face) + r"(?! \+)", env.render().lower())}
    assert shown == held | {top}


def test_only_numpy_is_needed():
    script = """
import sys
sys.modules.update(gymnasium=None, pettingzoo=None)
import uno_repl
envs = uno_repl.VectorEnv(2)
envs.step(envs.reset()[1]["action_mask"].argmax(axis=1))
uno_repl.Env
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stderr.endswith("uno_repl.Env needs gymnasium; install uno-repl[gymnasium]\n")


def test_the_manuals_examples_run(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/learning.md").read_text(), re.DOTALL)
    assert len(blocks) >= 4
    subprocess.run(
        [sys.executable, "-c", "\n".join(blocks)], cwd=tmp_path, stdin=subprocess.DEVNULL, check=True
    )


def test_the_training_example_runs(tmp_path):
    pytest.importorskip("sb3_contrib")
    subprocess.run([sys.executable, ROOT / "python/examples/train.py", "1000"], cwd=tmp_path, check=True)
    assert {path.name for path in tmp_path.iterdir()} == {"pupil.zip", "curve.png"}
