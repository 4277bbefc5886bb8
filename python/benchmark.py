"""Learner steps a second, beside RLCard's `uno` in the same run. It needs `pip install rlcard`.

Only the environment is timed, observations and masks included. The learner picks an open action at random.
"""

import random
import statistics
import time
from collections.abc import Callable

import numpy as np
import rlcard

import uno_repl

GAMES: int = 4096
RUNS: int = 7
SECONDS: float = 0.5

Workload = Callable[[], float]


def ours(envs: uno_repl.VectorEnv | uno_repl.SelfPlay) -> Workload:
    luck = np.random.default_rng(0)
    envs.reset(seed=0)

    def run() -> float:
        steps = 0
        spent = 0.0
        while spent < SECONDS:
            masks = envs.action_masks()
            actions = (masks * luck.integers(1, 256, masks.shape, np.uint8)).argmax(axis=1)
            began = time.perf_counter()
            envs.step(actions)
            spent += time.perf_counter() - began
            steps += envs.num_envs
        return steps / spent

    return run


def theirs() -> Workload:
    """The learner is the first of its two players, and the other plays at random."""
    env = rlcard.make("uno", config={"seed": 0})

    def run() -> float:
        steps = 0
        began = time.perf_counter()
        while time.perf_counter() - began < SECONDS:
            state, seat = env.reset()
            while not env.is_over():
                steps += seat == 0
                state, seat = env.step(random.choice(list(state["legal_actions"])))
        return steps / (time.perf_counter() - began)

    return run


def main() -> None:
    workloads = {
        "RLCard": theirs(),
        "3 random": ours(uno_repl.VectorEnv(GAMES)),
        "3 random, 2 threads": ours(uno_repl.VectorEnv(GAMES, threads=2)),
        "3 hard": ours(uno_repl.VectorEnv(GAMES, opponents=["hard"] * 3)),
        "3 hard, 2 threads": ours(uno_repl.VectorEnv(GAMES, opponents=["hard"] * 3, threads=2)),
        "self-play": ours(uno_repl.SelfPlay(GAMES)),
        "self-play, 2 threads": ours(uno_repl.SelfPlay(GAMES, threads=2)),
    }
    runs = [{name: run() for name, run in workloads.items()} for _ in range(RUNS)]
    rates = {name: statistics.median(run[name] for run in runs) for name in workloads}
    for name, rate in rates.items():
        print(f"{name:22} {rate:12,.0f} steps/s {rate / rates['RLCard']:7.1f} x RLCard")


if __name__ == "__main__":
    main()
