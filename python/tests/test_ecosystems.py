"""The checks of Gymnasium, PettingZoo and Stable-Baselines3, and the manual's examples."""

import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.wrappers import vector as wrappers
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.test.state_test import test_state as check_state
from support import ROOT, last_open

import uno_repl

ID: str = "uno_repl/Uno-v0"
MAKERS: list[Callable[..., Any]] = [
    uno_repl.Env,
    partial(uno_repl.VectorEnv, 2),
    partial(uno_repl.SelfPlay, 2),
    partial(gymnasium.make_vec, ID, 2),
]
RULES = ["official", "party", "no-mercy", "flip"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", RULES)
def test_gymnasiums_check_env(rules):
    check_env(gymnasium.make(ID, rules=rules, render_mode="ansi").unwrapped)


# PettingZoo warns of any observation that is a dict, except in a list of its own games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("rules", RULES)
def test_pettingzoos_api_test_and_seed_test(rules):
    api_test(uno_repl.aec_env(3, rules=rules), num_cycles=300)
    seed_test(lambda: uno_repl.aec_env(3, rules=rules), num_cycles=100)


def test_pettingzoos_render_test_and_state_test() -> None:
    render_test(uno_repl.aec_env)
    env = uno_repl.aec_env()
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(number)
    check_state(env, num_cycles=50)


@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP])
def test_gymnasium_counts_the_episodes_of_a_batch(mode: AutoresetMode) -> None:
    envs = wrappers.RecordEpisodeStatistics(
        gymnasium.make_vec(ID, 8, opponents=["basic"], autoreset_mode=mode)
    )
    assert envs.metadata["autoreset_mode"] == mode
    observations, info = envs.reset(seed=1)
    returns = []
    while len(returns) < 20:
        assert observations in envs.observation_space
        assert envs.action_space.sample(tuple(info["action_mask"])) in envs.action_space
        observations, _, terminated, _, info = envs.step(last_open(None, info["action_mask"]))
        returns.extend(info["episode"]["r"][terminated] if terminated.any() else [])
    assert set(returns) == {-1, 1}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "wrap",
    [
        wrappers.NormalizeObservation,
        wrappers.FlattenObservation,
        partial(wrappers.ReshapeObservation, shape=(317, 1)),
        partial(wrappers.RescaleObservation, min_obs=np.float32(-1), max_obs=np.float32(1)),
        partial(wrappers.TransformObservation, func=np.sqrt),
        wrappers.NormalizeReward,
        wrappers.DictInfoToList,
    ],
)
def test_gymnasiums_wrappers_and_random_loop_take_the_default_batch(
    wrap: Callable[[VectorEnv], VectorEnv],
) -> None:
    envs = wrap(gymnasium.make_vec(ID, 4, options={"turn_limit": 30}))
    envs.action_space.seed(1)
    envs.reset(seed=1)
    ended = 0
    while ended < 12:
        observations, _, terminated, truncated, _ = envs.step(envs.action_space.sample())
        assert observations in envs.observation_space
        ended += (terminated | truncated).sum()


@pytest.mark.parametrize("options", [{}, {"turn_limit": 9}])
def test_the_default_batch_steps_as_gymnasiums_own_does(options: dict[str, int]) -> None:
    ours, theirs = (
        gymnasium.make_vec(ID, 1, mode, opponents=["basic"], options=options) for mode in (None, "sync")
    )
    theirs.reset(seed=1)
    _, info = ours.reset(seed=1)
    ended = 0
    while ended < 4:
        actions = last_open(None, info["action_mask"])
        *arrays, info = ours.step(actions)
        *expected, expected_info = theirs.step(actions)
        assert all(map(np.array_equal, arrays, expected))
        if "won" in info:
            ended += 1
            expected_info["action_mask"][:] = 1
        assert data_equivalence(info, expected_info, exact=True)


def test_dealing_in_the_next_step_changes_no_game_of_a_batch() -> None:
    def first_games(mode: str, threads: int) -> list[list[bytes]]:
        envs = uno_repl.SelfPlay(70, players=2, autoreset_mode=mode, threads=threads)
        _, info = envs.reset(seed=1)
        endings: list[list[bytes]] = [[] for _ in range(70)]
        idle = np.zeros(70, bool)
        while min(map(len, endings)) < 2:
            actions = np.where(idle, -1, last_open(None, info["action_mask"]))
            observations, rewards, terminated, truncated, info = envs.step(actions)
            ended = terminated | truncated
            assert not rewards[idle].any() and not ended[idle].any()
            for game in np.flatnonzero(ended):
                endings[game].append(
                    info.get("final_obs", observations)[game].tobytes() + rewards[game].tobytes()
                )
            idle = ended & (mode == "NextStep")
        return [games[:2] for games in endings]

    assert first_games("NextStep", 2) == first_games("SameStep", 1)


def test_a_batch_that_is_made_directly_deals_in_the_same_step() -> None:
    batches = [uno_repl.VectorEnv(1), uno_repl.SelfPlay(1), gymnasium.make_vec(ID)]
    assert [envs.metadata["autoreset_mode"].value for envs in batches] == ["SameStep", "SameStep", "NextStep"]


@pytest.mark.parametrize("make", MAKERS)
def test_a_seed_fixes_np_random(make: Callable[..., Any]) -> None:
    env = make()
    env.reset(seed=7)
    env.reset()
    assert (env.np_random_seed, env.np_random.random()) == (7, np.random.default_rng(7).random())


@pytest.mark.parametrize("make", MAKERS)
def test_without_a_seed_np_random_picks_one_that_replays_the_run(make: Callable[..., Any]) -> None:
    env, twin, replay = make(), make(), make()
    env.np_random, twin.np_random = np.random.default_rng(1), np.random.default_rng(1)
    first = env.reset()[0]
    assert np.array_equal(twin.reset()[0], first)
    assert np.array_equal(replay.reset(seed=env.np_random_seed)[0], first)
    assert np.array_equal(replay.reset()[0], env.reset()[0])


@pytest.mark.parametrize("make", [*MAKERS, uno_repl.aec_env])
def test_every_environment_takes_no_render_mode_and_claims_no_picture(make: Callable[..., Any]) -> None:
    env = make(render_mode=None)
    assert env.render_mode is None and "rgb_array" not in env.metadata["render_modes"]


def test_a_picture_is_refused_with_the_error_that_stable_baselines3_falls_back_on() -> None:
    with pytest.warns(UserWarning, match="not in the possible render_modes"), pytest.raises(TypeError):
        gymnasium.make(ID, render_mode="rgb_array")


@pytest.mark.parametrize("make", [uno_repl.Env, uno_repl.aec_env])
def test_the_human_mode_prints_each_position(
    make: Callable[..., Any], capsys: pytest.CaptureFixture[str]
) -> None:
    shown, silent = make(render_mode="human"), make(render_mode="ansi")
    for move in (lambda env: env.reset(seed=1), lambda env: env.step(0)):
        move(shown)
        move(silent)
        assert capsys.readouterr().out == silent.render() + "\n"
    assert shown.render() is None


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


@pytest.mark.filterwarnings("ignore:.*not in the possible render_modes")
def test_stable_baselines3_makes_and_trains_on_the_registered_environment() -> None:
    sb3_contrib = pytest.importorskip("sb3_contrib")
    from stable_baselines3.common.env_util import make_vec_env

    envs = make_vec_env(ID, 2, seed=1)
    assert envs.render_mode is None
    assert sb3_contrib.MaskablePPO("MlpPolicy", envs, n_steps=32).learn(64).num_timesteps == 64
