"""What follows from the inputs: the measurements, and the beliefs that they lead to."""

from functools import lru_cache

import numpy as np
from inputs import Inputs
from numpy.typing import ArrayLike

from lecturekit.stage.geometry import Array
from mathcore import bayesian_regression, regression
from mathcore.bayesian_regression import Belief

FIRST_X, LAST_X, FAR = (1.5, 0.5), 2, 3.5  # where we measure, and where we must forecast
FEW, LINES, LEVEL = len(FIRST_X), 30, 0.95
RADIUS = bayesian_regression.ellipse_radius(LEVEL)
BAND = 2  # standard deviations to each side
FAINT = 1e-9  # a prior of this precision leaves the likelihood alone
GOLDEN = (5**0.5 - 1) / 2


class Story:
    def __init__(self, inputs: Inputs) -> None:
        self.points, self.noise, self.precision = inputs.points, inputs.noise, inputs.precision
        self.variance, self.truth = inputs.noise**2, np.array([inputs.intercept, inputs.slope])
        evenly = LAST_X * (GOLDEN * np.arange(self.points - FEW) % 1)
        self.x = np.concatenate([FIRST_X, LAST_X - evenly])
        self.design, rng = regression.design(self.x), np.random.default_rng(inputs.seed)
        self.y = regression.simulate(self.design, self.truth, noise_variance=self.variance, rng=rng)
        self.scores = bayesian_regression.prior(precision=1).sample(size=LINES, rng=rng)
        self.prior = bayesian_regression.prior(precision=self.precision)
        # Several marks ask for the same belief on each frame.
        self.after = lru_cache(maxsize=8)(self._after)

    def _after(self, seen: float, precision: float | None = None) -> Belief:
        prior = self.prior if precision is None else bayesian_regression.prior(precision=precision)
        return prior.update(self.design, self.y, noise_variance=self.variance, seen=seen)

    def fit(self, seen: int) -> Array:
        return regression.least_squares(self.design[:seen], self.y[:seen])

    def forecast(self, belief: Belief, x: ArrayLike, *, noisy: bool = True) -> tuple[Array, Array]:
        """The mean and the variance of a new measurement, or of the line alone."""
        return belief.predictive(regression.design(x), noise_variance=self.variance * noisy)

    def far_sd(self, seen: int) -> float:
        return float(np.sqrt(self.forecast(self.after(seen), FAR)[1][0]))


class Worked:
    """An example small enough to do by hand: noise of variance 1, and a prior of precision 1."""

    precision = 1

    def __init__(self, design: Array, y: list[float]) -> None:
        self.design, self.y, size = design, y, design.shape[1]
        self.prior = bayesian_regression.prior(precision=self.precision, size=size)
        self.posterior = self.prior.update(design, y)
        self.likelihood = bayesian_regression.prior(precision=FAINT, size=size).update(design, y)


ONE_WEIGHT = Worked(regression.design([1], intercept=False), [2])
TWO_WEIGHTS = Worked(regression.design([0, 1, 2]), [1, 2, 2])
