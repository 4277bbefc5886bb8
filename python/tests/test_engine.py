"""The environments are the engine's own games, seen from one seat."""

import copy
import pickle

import numpy as np
import pytest
from support import any_tables, at_random, last_open, positions, replayed_state

import uno_repl


def test_the_mask_is_the_legal_list_under_every_deck_and_option():
    seen = set()
    for arguments in any_tables(1, 150):
        game = uno_repl.Game(**arguments)
        table = uno_repl.Table()
        told = 0
        for _ in positions(game):
            lines = game.saved_game().splitlines()
            assert all(table.execute(line)["ok"] for line in lines[told:])
            told = len(lines)
            speaker = f"Player {game.seat + 1}"
            legal = table.execute("legal", speaker)["data"]["legal"]
            is_on_turn = table.execute("state")["data"]["turn"] == speaker
            names = [game.action_name(action) for action in game.legal()]
            assert sorted(names) == sorted(legal + ([] if is_on_turn else ["wait"])), arguments
            seen.update(word for name in names for word in name.split())
    assert seen >= {"wait", "swap", "with", "and", "pass", "color", "four", "teal", "roulette"}


def test_an_observation_does_not_change_when_the_hidden_cards_are_redealt():
    changed = 0
    for arguments in any_tables(2, 60):
        for number, game in enumerate(positions(uno_repl.Game(**arguments))):
            seat = number % game.players
            twin = game.redeal(seat, number)
            assert np.array_equal(twin.observe(seat), game.observe(seat)), arguments
            changed += not np.array_equal(twin.state(), game.state())
    assert changed > 1000


@pytest.mark.parametrize("rules", ["official", "party", "no-mercy", "flip"])
def test_a_game_stepped_here_is_the_game_that_uno_run_replays(rules):
    env = uno_repl.Env(rules=rules, options={"rounds": 2}, opponents=["easy", "hard"], matches=True)
    observation, info = env.reset(seed=5)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, info = env.step(last_open(None, info["action_mask"][None])[0])
    state = replayed_state(env.saved_game())
    players = state["players"][info["seat"] :] + state["players"][: info["seat"]]
    hands = env.state().reshape(4, -1)
    assert (state["phase"], state["champion"] == players[0]["name"]) == ("match-over", info["won"])
    assert [[player["hand"].count(face) for face in env.faces] for player in players] == hands[:3].tolist()
    assert np.allclose(observation[env.layout["scores"]] * 500, [player["score"] for player in players])
    assert env.faces[observation[env.layout["top"]].argmax()] == state["top"]


def test_each_field_tells_what_happened():
    game = uno_repl.Game(3, seed=3)
    named = {game.action_name(action): action for action in range(game.num_actions)}
    # On a blue 8, seat 0 bluffs and is challenged by seat 1. Seat 2 draws on green, and seat 0 reverses last.
    script = "play wild +4 green, challenge four, play wild green, draw, play green 9, play yellow 9"
    for command in [*script.split(", "), "play yellow skip", "play yellow reverse", "play yellow reverse"]:
        game.apply(named[command])
    seen = {name: game.observe(1)[place] for name, place in game.layout.items()}

    def cards(field):
        return {face: count for face, count in zip(game.faces, seen[field], strict=True) if count}

    assert cards("hand") == {"green 4": 2, "red 7": 1, "blue +2": 1}
    assert cards("top") == {"yellow reverse": 1}
    assert cards("played")["yellow reverse"] == 2 and seen["played"].sum() == 8
    assert seen["hand_colors"].tolist() == [1, 0, 1, 2, 0]
    assert (seen["color"].tolist(), seen["turn"].tolist()) == ([0, 1, 0, 0], [1, 0, 0])
    assert np.allclose([*seen["cards"], *seen["deck"]], [0.4, 0.7, 0.8, 0.81])
    assert np.argwhere(seen["drew_on"].reshape(3, 4)).tolist() == [[1, 3]]
    recent = seen["recent"].reshape(8, -1)
    assert recent[:, :3].argmax(axis=1).tolist() == [2, 0, 1, 0, 2, 1, 0, 2]
    assert recent[:, 3:8].argmax(axis=1).tolist() == [1, 1, 1, 0, 0, 3, 2, 4]
    assert recent[:, 8:].argmax(axis=1).tolist() == [1, 1, 1, 1, 3, 3, 3, 3]


def test_a_seed_fixes_everything_whatever_the_threads():
    def run(seed, threads):
        envs = uno_repl.VectorEnv(300, rules="party", opponents=["hard", "random"], threads=threads)
        luck = np.random.default_rng(0)
        _, info = envs.reset(seed=seed)
        results = []
        for _ in range(60):
            *arrays, info = envs.step(at_random(luck, info["action_mask"]))
            assert np.array_equal(info["action_mask"], envs.action_masks())
            finals = [row for row in info.get("final_obs", []) if row is not None]
            results += [*arrays, info["seat"], *finals]
        return b"".join(array.tobytes() for array in results)

    assert run(1, 1) == run(1, 3) != run(2, 1)


def test_a_batch_of_one_is_the_single_environment():
    envs = uno_repl.VectorEnv(1, opponents=["medium"], reward="points")
    env = uno_repl.Env(opponents=["medium"], reward="points")
    observations, info = envs.reset(seed=4)
    observation, _ = env.reset(seed=4)
    seats = []
    while len(seats) < 4:
        assert np.array_equal(observations[0], observation)
        assert np.array_equal(envs.state()[0], env.state())
        actions = last_open(None, info["action_mask"])
        observations, rewards, terminated, _, info = envs.step(actions)
        observation, reward, is_over, _, own_info = env.step(actions[0])
        assert (rewards[0], terminated[0]) == (reward, is_over)
        if is_over:
            assert np.array_equal(info["final_obs"][0], observation)
            assert info["final_info"]["won"][0] == own_info["won"] == (reward > 0)
            seats.append(own_info["seat"])
            observation, _ = env.reset()
    assert seats == [0, 1, 0, 1]


def test_arrays_that_were_returned_are_never_overwritten():
    envs = uno_repl.VectorEnv(50)
    observations, info = envs.reset(seed=1)
    returned = [observations, info["action_mask"]]
    copies = copy.deepcopy(returned)
    for _ in range(40):
        *arrays, info = envs.step(last_open(None, info["action_mask"]))
        returned += [*arrays, info["action_mask"]]
        copies += copy.deepcopy(returned[-5:])
    assert all(map(np.array_equal, returned, copies))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [({}, [-1 / 3] * 3 + [1]), ({"options": {"teams": True}}, [-1 / 3] * 2 + [1] * 2)],
)
def test_self_play_rewards_every_seat(arguments, expected):
    envs = uno_repl.SelfPlay(20, **arguments)
    _, info = envs.reset(seed=1)
    ended = 0
    while ended < 20:
        _, rewards, terminated, _, info = envs.step(last_open(None, info["action_mask"]))
        assert np.allclose(np.sort(rewards[terminated]), expected) and not rewards[~terminated].any()
        ended += terminated.sum()


@pytest.mark.parametrize(("scoring", "sign"), [("winner", 1), ("lowest", -1)])
def test_the_points_of_a_match_add_up_to_the_lead_in_score(scoring, sign):
    game = uno_repl.Game(3, options={"scoring": scoring, "rounds": 3}, reward="points", matches=True, seed=1)
    total = np.zeros(3)
    while game.seat is not None:
        total += game.apply(game.legal()[-1])
    scores = np.array([player["score"] for player in replayed_state(game.saved_game())["players"]])
    assert scores.any() and np.allclose(total, sign * (scores - (scores.sum() - scores) / 2))


def test_a_blocked_round_is_truncated():
    envs = uno_repl.SelfPlay(2, options={"turn_limit": 1})
    _, info = envs.reset(seed=1)
    _, rewards, terminated, truncated, _ = envs.step(last_open(None, info["action_mask"]))
    assert truncated.all() and not terminated.any() and not rewards.any()


def test_a_game_is_copied_and_pickled_even_after_a_redeal():
    game = uno_repl.Game(rules="party", seed=2)
    for _ in range(10):
        game.apply(game.legal()[-1])
    for original in (game, game.redeal(1, 7)):
        before = original.state()
        twins = [original.clone(), copy.deepcopy(original), pickle.loads(pickle.dumps(original))]
        endings = {b"".join(position.state().tobytes() for position in positions(twin)) for twin in twins}
        assert len(endings) == 1 and np.array_equal(original.state(), before)
