"""Trains a pupil against one `basic` with MaskablePPO, and writes pupil.zip and curve.png.

Usage: train.py [STEPS]
"""

import sys
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike, NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback

import uno_repl

OPPONENTS: list[str] = ["basic"]
STEPS: int = 3_000_000
POINTS: int = 15


def policy_of(model: MaskablePPO) -> uno_repl.Policy:
    def choose(observations: NDArray[np.float32], masks: NDArray[np.int8]) -> ArrayLike:
        return np.asarray(model.predict(observations, action_masks=masks, deterministic=True)[0])

    return choose


class Curve(BaseCallback):
    """Measures the pupil at even intervals."""

    def __init__(self, interval: int) -> None:
        super().__init__()
        self.interval = interval
        self.points: dict[int, uno_repl.Evaluation] = {}

    def _on_step(self) -> bool:
        if self.num_timesteps >= self.interval * len(self.points):
            self.points[self.num_timesteps] = uno_repl.evaluate(
                policy_of(self.model), OPPONENTS, 1000, seed=1
            )
        return True

    def draw(self, path: str) -> None:
        figure = Figure(figsize=(6, 3.5), layout="constrained")
        axes: Any = figure.subplots()
        millions = [steps / 1e6 for steps in self.points]
        low, share, high = 100 * np.array([(it.low, it.share, it.high) for it in self.points.values()]).T
        axes.fill_between(millions, low, high, alpha=0.25)
        axes.plot(millions, share)
        axes.axhline(50, color="gray", linestyle=":")
        axes.set(xlabel="million steps", ylabel="rounds won against basic, %")
        figure.savefig(path)


def main() -> None:
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else STEPS
    model = MaskablePPO(
        "MlpPolicy",
        uno_repl.sb3_env(512, opponents=OPPONENTS),
        n_steps=64,
        batch_size=2048,
        n_epochs=3,
        learning_rate=lambda left: 2e-3 * left,
        gamma=1.0,
        gae_lambda=0.8,
        ent_coef=0.005,
        seed=0,
        device="cpu",
    )
    curve = Curve(steps // POINTS)
    model.learn(steps, callback=curve, progress_bar=True)
    model.save("pupil.zip")
    curve.draw("curve.png")
    print("Against basic it", uno_repl.evaluate(policy_of(model), OPPONENTS, 20_000, seed=2))


if __name__ == "__main__":
    main()
