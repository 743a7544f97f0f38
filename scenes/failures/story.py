"""The small data sets on which maximum likelihood fails, and their scores."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mathcore import coin, failures, gaussian, mixture, regression, samples
from mathcore.glm import LOGISTIC

Array = NDArray[np.float64]

FLOOR_SD = 0.2  # the least width that a repaired bell may have
READING, READINGS = 20, 5  # of the thermometer that never varies
BOWL, FLOUR, SCALE_SD = 200, 300, 40  # grams
FEW, MANY = 4, 16  # weighings


def sales_likelihood(p: ArrayLike, visits: int, imagined: float = 0) -> Array:
    """Relative to its peak, with `imagined` extra sales and as many extra misses."""
    return np.asarray(coin.relative_likelihood(p, heads=imagined, flips=visits + 2 * imagined))


def best_sales_rate(visits: int, imagined: float = 0) -> float:
    return float(coin.estimate(heads=imagined, flips=visits + 2 * imagined))


def readings_score(sd: ArrayLike, spread: float = 0) -> Array:
    return np.asarray(gaussian.log_likelihood(readings(spread), READING, np.square(sd)))


def readings(spread: float) -> Array:
    return READING + spread * np.linspace(-1, 1, READINGS)


class Classes:
    """Two classes with a gap at zero, where the boundary is held."""

    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng(seed)
        self.x, self.y = failures.separable_classes(each=6, gap=0.8, spread=2.3, rng=rng)
        self.rows = regression.design(self.x, intercept=False)
        self.penalised = float(LOGISTIC.fit(self.rows, self.y, penalty=1)[0])

    def chance(self, x: ArrayLike, weight: float) -> Array:
        return LOGISTIC.predict(regression.design(x, intercept=False), [weight])

    def loss(self, weight: ArrayLike, penalty: float = 0) -> Array:
        weights = np.asarray(weight)[..., None]
        return np.asarray(LOGISTIC.total_cost(self.rows, self.y, weights, penalty=penalty))


class Weighings:
    """A bowl of flour on a poor scale, and later the bowl alone."""

    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng(seed)
        self.together = gaussian.sample(BOWL + FLOUR, SCALE_SD**2, size=MANY, rng=rng)
        self.alone = gaussian.sample(BOWL, SCALE_SD**2, size=FEW, rng=rng)
        self.bowl = samples.mean(self.alone)

    def flour(self, bowl: float, count: int) -> float:
        return float(failures.tied_ridge(self.together[:count], bowl))

    def score(self, bowl: ArrayLike, flour: ArrayLike, count: int, alone: float = 0) -> Array:
        """The log-likelihood below its top. `alone`, from 0 to 1, fades in the empty bowl."""

        def total(a: ArrayLike, b: ArrayLike) -> Array:
            tied = failures.tied_log_likelihood(self.together[:count], a, b, variance=SCALE_SD**2)
            return np.asarray(tied + alone * gaussian.log_likelihood(self.alone, a, SCALE_SD**2))

        return total(bowl, flour) - total(self.bowl, self.flour(self.bowl, count))


class Clusters:
    """Points from two bells, their sensible fit, and the spike that beats it."""

    truth = mixture.Mixture((-2, 2), (0.5, 0.5))

    def __init__(self, points: int, seed: int) -> None:
        rng = np.random.default_rng(seed)
        centres = np.resize(self.truth.means, points)
        self.x = gaussian.sample(centres, self.truth.variances[0], size=points, rng=rng)
        self.fresh = self.truth.sample(size=1000, rng=rng)
        self.steps = mixture.em_iterates(self.x, floor=FLOOR_SD**2, fixed_weights=True)
        self.sensible = self.steps[-1]
        self.sensible_score = self.sensible.log_likelihood(self.x)
        self.at, self.widest = float(self.x.min()), 1.0

    def spike(self, sd: float) -> mixture.Mixture:
        return mixture.spike(self.x, at=self.at, sd=sd)

    def spike_score(self, sd: ArrayLike) -> Array:
        return np.asarray(mixture.spike_log_likelihood(self.x, at=self.at, log_sd=np.log(sd)))

    def overtaking_sd(self) -> float:
        return float(np.exp(mixture.spike_overtakes(self.x, at=self.at, rival=self.sensible)))


@lru_cache(maxsize=4)  # every curve of a frame asks for the same one
def blend(first: mixture.Mixture, second: mixture.Mixture, share: float) -> mixture.Mixture:
    """A mixture on its way from one to the other, for the frames in between."""
    means = np.add(first.means, share * np.subtract(second.means, first.means))
    variances = np.multiply(first.variances, np.divide(second.variances, first.variances) ** share)
    return mixture.Mixture(tuple(means), tuple(variances))
