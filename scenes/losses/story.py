"""The simulated deliveries and sentences, and what is fitted to them."""

import numpy as np
from inputs import Inputs
from numpy.typing import ArrayLike, NDArray

from mathcore import losses, regression

Floats = NDArray[np.float64]

TRUE_LINE = np.array([22.0, 2.2])  # minutes to set off, and minutes a kilometre
# Unevenly spaced, so that one line alone has the least absolute error.
DISTANCES = np.array([0.6, 1.73, 2.8, 3.97, 5.02, 6.21, 7.3, 8.39, 9.56])
STUCK, STUCK_TIME = 1, 62  # the van that breaks down, and how long it takes
WORDS = ("late", "here", "lost", "heavy", "wet", "purple")
WORD_CHANCES = (0.46, 0.27, 0.13, 0.08, 0.04, 0.02)  # of a made-up language
VARIANCE_FLOOR = 0.25


def along(path: Floats, index: float) -> Floats:
    """A path's row at a fractional index."""
    before = min(int(index), len(path) - 2)
    return np.asarray(path[before] + (index - before) * (path[before + 1] - path[before]))


def on_line(weights: ArrayLike, x: ArrayLike) -> Floats:
    return regression.predict(regression.design(x), weights)


class Deliveries:
    def __init__(self, inputs: Inputs) -> None:
        self.x, self.design = DISTANCES, regression.design(DISTANCES)
        self.sd, rng = inputs.noise, np.random.default_rng(inputs.seed)
        self.y = regression.simulate(self.design, TRUE_LINE, noise_variance=self.sd**2, rng=rng)
        self.best = regression.least_squares(self.design, self.y)
        # A poor line, tipped about the middle of the data.
        self.poor = self.best + self.sd * np.array([1.5, -0.3])

    def misses(self, weights: Floats) -> Floats:
        return regression.residuals(self.design, self.y, weights)

    def squared_error(self, weights: Floats) -> float:
        return float(regression.squared_error(self.design, self.y, weights))

    def with_stuck_van(self, share: float) -> Floats:
        """The times, with one of them that share of the way to a breakdown."""
        times = self.y.copy()
        times[STUCK] += share * (STUCK_TIME - times[STUCK])
        return times


class Sentences:
    """A die's scores, trained from nothing on one word, and on many."""

    STEPS = 60

    def __init__(self, inputs: Inputs) -> None:
        rng, flat = np.random.default_rng(inputs.seed), np.zeros(len(WORDS))
        self.endings = losses.sample_labels(WORD_CHANCES, size=inputs.sentences, rng=rng)
        self.on_one = losses.cross_entropy_descent(flat, 0, steps=self.STEPS, pace=0.06)
        self.on_all = losses.cross_entropy_descent(flat, self.endings, steps=5 * self.STEPS)

    def given(self, scores: Floats) -> Floats:
        """The chance that these scores give to each ending seen."""
        return losses.softmax(scores).take(self.endings.astype(int))


class BusyRoads:
    """Deliveries whose noise grows with the distance."""

    def __init__(self, inputs: Inputs) -> None:
        self.x = np.linspace(0.2, 10, inputs.trips)
        self.design, rng = regression.design(self.x), np.random.default_rng(inputs.seed)
        sd = inputs.noise * np.geomspace(0.25, 2, inputs.trips)
        self.y = regression.simulate(self.design, TRUE_LINE, noise_variance=sd**2, rng=rng)
        bands = regression.band_iterates(self.design, self.y, floor=VARIANCE_FLOOR)
        self.even, self.learned = bands[0], bands[-1]
