"""What is wrong raises a clear exception, and changes nothing."""

import signal

import numpy as np
import pytest
from support import first_open, last_open

import uno_repl
from uno_repl import Env, Game, SelfPlay, Table, VectorEnv, evaluate


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: VectorEnv(0), ValueError, "games must be from 1 to 100000, not 0"),
        (lambda: VectorEnv(10**30), ValueError, "games must be from 1 to 100000"),
        (lambda: VectorEnv(2.5), TypeError, "must be a whole number, not 2.5"),
        (lambda: VectorEnv(1, threads=0), ValueError, "threads must be from 1"),
        (lambda: VectorEnv(1, rules="ofical"), ValueError, "no rule set `ofical`; they are .*official"),
        (
            lambda: VectorEnv(1, options={"stack": "same"}),
            ValueError,
            "no option `stack`; they are .*stacking",
        ),
        (lambda: VectorEnv(1, options={"stacking": 3}), ValueError, "`stacking` cannot be `3`; it takes"),
        (lambda: VectorEnv(1, options="stacking"), TypeError, "options must be a dict"),
        (lambda: VectorEnv(1, opponents="hard"), TypeError, "must be a list"),
        (lambda: VectorEnv(1, opponents=["clever"]), ValueError, "no built-in bot `clever`"),
        (lambda: VectorEnv(1, opponents=[]), ValueError, "players must be from 2 to 10, not 1"),
        (lambda: VectorEnv(1, opponents=["hard"], rules="classic"), ValueError, "seat 3 to 9 players, not 2"),
        (lambda: VectorEnv(1, reward="fun"), ValueError, "`win` or `points`, not `fun`"),
        (lambda: VectorEnv(1).reset(seed=-1), ValueError, "the seed must be from 0"),
        (lambda: VectorEnv(1).step([0]), RuntimeError, "reset first"),
        (lambda: SelfPlay(1, players=10, options={"hand_size": 20}), ValueError, "the deal needs 201 cards"),
        (lambda: Env().step(0), RuntimeError, "reset first"),
        (lambda: Env().render(), RuntimeError, "reset first"),
        (lambda: Env(render_mode="rgb_array"), ValueError, "None, 'ansi' or 'human', not 'rgb_array'"),
        (lambda: VectorEnv(1, render_mode="ansi"), ValueError, "no render_mode; .*vectorization_mode='sync'"),
        (lambda: VectorEnv(1, autoreset_mode="Disabled"), ValueError, "'NextStep', not 'Disabled'"),
        (lambda: uno_repl.aec_env().step(0), RuntimeError, "reset first"),
        (lambda: Game().observe(4), ValueError, "the seat must be from 0 to 3, not 4"),
        (lambda: Game().redeal(-1), ValueError, "the seat must be from 0 to 3"),
        (lambda: Game().redeal(0).saved_game(), RuntimeError, "was redealt"),
        (lambda: Game().action_name(10**6), ValueError, "the action must be from 0 to"),
        (lambda: Game().apply("draw"), TypeError, "whole number, not 'draw'"),
        (lambda: Game(seed=1).apply(4), ValueError, r"action 4 \(`wait`\) is masked: there is no chance"),
        (lambda: Table("chess"), ValueError, "no rule set `chess`"),
        (lambda: evaluate(first_open, games=0), ValueError, "games must be from 1"),
        (lambda: evaluate(lambda *_: [4, 4], games=2), ValueError, "game 0: action 4"),
    ],
)
def test_a_wrong_call_names_its_cause(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


@pytest.mark.parametrize(
    ("spoil", "kind", "message"),
    [
        (lambda actions: actions[:-1], ValueError, r"shape \(100,\), not \(99,\)"),
        (lambda actions: actions[:, None], ValueError, r"shape \(100,\), not \(100, 1\)"),
        (lambda actions: actions.astype(float), TypeError, "integers, not float64"),
        (lambda actions: None, TypeError, "integers, not object"),
        (lambda actions: np.append(actions[:-1], 4), ValueError, r"game 99: action 4 \(`wait`\) is masked"),
        (lambda actions: np.append(actions[:-1], -1), ValueError, "game 99: action -1 does not exist"),
        (lambda actions: np.append(actions[:-1], 2**62), ValueError, "game 99: action .* does not exist"),
    ],
)
def test_a_wrong_step_moves_no_game(spoil, kind, message):
    envs = VectorEnv(100, threads=2)
    actions = last_open(None, envs.reset(seed=1)[1]["action_mask"])
    expected = envs.step(actions)[0]
    envs.reset(seed=1)
    with pytest.raises(kind, match=message):
        envs.step(spoil(actions))
    assert np.array_equal(envs.step(actions)[0], expected)


@pytest.mark.parametrize("form", [list, lambda it: it.astype(">u2"), lambda it: np.repeat(it, 2)[::2]])
def test_actions_may_be_integers_of_any_form(form):
    envs = VectorEnv(10)
    actions = last_open(None, envs.reset(seed=1)[1]["action_mask"])
    expected = envs.step(actions)[0]
    envs.reset(seed=1)
    assert np.array_equal(envs.step(form(actions))[0], expected)


def test_a_table_tells_each_player_their_own_text_and_touches_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = Table(seed=1)
    for line in ["players Ann Bob Cy", "hand Ann = red 5, blue 9", "top = red 3", "save game", "load game"]:
        assert table.execute(line)["ok"]
    texts = table.execute("start")["text"]
    assert "blue 9" in texts["players"]["Ann"].lower() and "blue 9" not in texts["public"].lower()
    assert table.execute("deck show", "Ann")["error"]["code"] == "not-allowed"
    assert not table.execute("x" * 5000)["ok"] and not table.execute("draw\nquit", "Ann")["ok"]
    assert table.execute("put the red five", "Ann")["deciders"] == ["Bob"]
    assert table.saved_game().endswith("Ann: play red 5\nbots on\n") and not list(tmp_path.iterdir())


def endless_step():
    envs = VectorEnv(20_000, opponents=["expert:100000"])
    return lambda: envs.reset(seed=1)


def endless_match():
    table = Table("official", seed=1)
    for line in [
        "set target 100000",
        "players Ann Bob",
        "bots off",
        "bot Ann expert:100000",
        "bot Bob expert:100000",
        "start",
    ]:
        assert table.execute(line)["ok"]
    return lambda: table.execute("auto")


@pytest.mark.parametrize("prepare", [endless_step, endless_match])
def test_ctrl_c_stops_work_that_would_take_hours(prepare):
    work = prepare()
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
        work()
