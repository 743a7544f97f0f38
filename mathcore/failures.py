"""Small models whose maximum is tied or missing, and their repairs. See also `glm`, `mixture`."""

import numpy as np
from numpy.typing import ArrayLike

from mathcore import gaussian, samples
from mathcore._domain import Floats, Values, as_sample, at_least, finite, positive, whole


def separable_classes(
    *, each: int, gap: float, spread: float, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Sorted x and its labels: `each` zeros left of -gap / 2, as many ones right of gap / 2."""
    labels = np.repeat([0.0, 1.0], int(whole("each", each, 1)))
    distances = positive("gap", gap) / 2 + at_least("spread", spread) * rng.random(labels.size)
    return np.sort((2 * labels - 1) * distances), labels


def tied_log_likelihood(
    x: ArrayLike, a: ArrayLike, b: ArrayLike, *, variance: float = 1, penalty: float = 0
) -> Values:
    """Of a Gaussian with mean a + b, less penalty (a^2 + b^2) / 2. At penalty 0 it is a ridge."""
    first, second = finite("a", a), finite("b", b)
    decay = at_least("penalty", penalty) * (first**2 + second**2) / 2
    return gaussian.log_likelihood(x, first + second, variance) - decay


def tied_ridge(x: ArrayLike, a: ArrayLike) -> Values:
    """The b that makes each a a maximum."""
    return samples.mean(x) - finite("a", a)


def tied_best(x: ArrayLike, *, penalty: float, variance: float = 1) -> tuple[float, float]:
    """The one (a, b) that a penalty picks out."""
    pull = positive("penalty", penalty) * positive("variance", variance) / as_sample(x).size
    each = float(samples.mean(x) / (2 + pull))
    return each, each


def floored_fit(x: ArrayLike, *, floor: float) -> gaussian.Fit:
    """The best Gaussian among those with at least that variance; constant data have one."""
    variance = gaussian.sum_of_squares(x) / as_sample(x).size
    return gaussian.Fit(samples.mean(x), max(variance, float(positive("floor", floor))))
