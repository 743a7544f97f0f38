"""The simulation behind every board. The true position is the origin."""

from dataclasses import dataclass

import numpy as np
from inputs import Inputs
from numpy.typing import NDArray

from mathcore import darts
from mathcore.darts import Score

TRUTH = (0.0, 0.0)
THROWS = 200
HALFWAY = 0.5


@dataclass(frozen=True)
class Cloud:
    name: str
    darts: NDArray[np.float64]
    score: Score
    biased: bool


class Throwers:
    """Four estimators, all given the same samples."""

    def __init__(self, inputs: Inputs) -> None:
        noise, n = inputs.noise, inputs.readings
        rng = np.random.default_rng(inputs.seed)
        self.samples = darts.draw_samples(target=TRUTH, sd=noise, n=n, darts=THROWS, rng=rng)
        self.old_spot = (1.6 * noise, 1.2 * noise)
        self.near, self.far = 2.3 * noise, 3 * noise  # what a board's rim stands for
        recipes = darts.four_throwers(n, shrink=HALFWAY, guess=self.old_spot)

        def cloud(key: str, name: str) -> Cloud:
            thrown = recipes[key].throw(self.samples)
            return Cloud(name, thrown, darts.score(thrown, target=TRUTH), recipes[key].shrink > 0)

        self.mean = cloud("mean", f"average of {n}")
        self.first = cloud("first", "first reading")
        self.pulled_mean = cloud("shrunk mean", "average, pulled")
        self.pulled_first = cloud("shrunk first", "first, pulled")
        self.all = [self.mean, self.first, self.pulled_mean, self.pulled_first]
