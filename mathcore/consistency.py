"""What estimators do as the sample grows, and how good any of them can be."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr

from mathcore import gaussian, samples
from mathcore._domain import Floats, Values, at_least, finite, positive, probability
from mathcore.estimators import Errors


def running_first(x: ArrayLike) -> Floats:
    """The estimator that never looks past the first draw, along the last axis."""
    data = finite("data", x)
    return np.broadcast_to(data[..., :1], data.shape).copy()


def running_offset_mean(x: ArrayLike, *, offset: float) -> Floats:
    """mean + offset / n along the last axis: biased at every n, yet consistent."""
    means = samples.running_mean(x)
    return means + finite("offset", offset) / np.arange(1, means.shape[-1] + 1)


def band(n: ArrayLike, *, variance: float = 1, level: float = 0.95) -> Values:
    """The half-width about the truth that holds that share of means of n Gaussian points."""
    return gaussian.half_width(variance / at_least("n", n, 1), level=level)


def share_outside(estimates: ArrayLike, *, truth: float, tolerance: ArrayLike) -> Values:
    """The share of runs (the first axis) that miss by more than the tolerance."""
    misses = np.abs(finite("estimates", estimates) - finite("truth", truth))
    return (misses > at_least("tolerance", tolerance)).mean(axis=0)


def chance_outside(errors: Errors, *, tolerance: ArrayLike) -> Values:
    """The exact chance of such a miss, for an estimator whose distribution is Gaussian."""
    reach, sd = at_least("tolerance", tolerance), positive("standard error", errors.standard_error)
    return ndtr((errors.bias - reach) / sd) + ndtr((-errors.bias - reach) / sd)


def markov_bound(mse: ArrayLike, *, tolerance: ArrayLike) -> Values:
    """MSE / tolerance squared, capped at 1: no estimator misses more often than this."""
    return np.minimum(at_least("mse", mse) / positive("tolerance", tolerance) ** 2, 1.0)


def cauchy_density(x: ArrayLike, centre: ArrayLike = 0, scale: ArrayLike = 1) -> Values:
    """Of one draw, and equally of the mean of any number of them."""
    width = positive("scale", scale)
    return width / np.pi / (width**2 + (finite("x", x) - finite("centre", centre)) ** 2)


def cauchy_sample(
    centre: float = 0, scale: float = 1, *, size: int | tuple[int, ...], rng: np.random.Generator
) -> Floats:
    return finite("centre", centre) + positive("scale", scale) * rng.standard_cauchy(size)


def share_errors(p: ArrayLike, *, flips: ArrayLike) -> Errors:
    """Exact, for heads / flips when the truth is p."""
    truth = probability("p", p)[()]
    variance = truth * (1 - truth) / at_least("flips", flips, 1)
    return Errors(truth, 0 * variance, variance)


def constant_errors(p: ArrayLike, *, guess: float = 0.5) -> Errors:
    """Exact, for ignoring the flips and always giving one guess."""
    truth = probability("p", p)[()]
    return Errors(truth, probability("guess", guess) - truth, 0 * truth)


def constant_wins_between(*, flips: float, guess: float = 0.5) -> tuple[float, float]:
    """The range of true p over which the constant guess has the lower MSE."""
    n, g = at_least("flips", flips, 1), probability("guess", guess)
    middle, reach = 2 * n * g + 1, np.sqrt(1 + 4 * n * g * (1 - g))
    return float((middle - reach) / (2 * n + 2)), float((middle + reach) / (2 * n + 2))


def cramer_rao(information: ArrayLike, *, n: ArrayLike) -> Values:
    """The least variance of an unbiased estimator in a regular model, from a family's
    `information`. Infinite information, as a coin has at p = 0, gives 0.
    """
    each = np.asarray(information, dtype=np.float64)
    positive("information", each[each != np.inf])
    return 1 / (at_least("n", n, 1) * each)


def uniform_maximum_errors(n: ArrayLike, *, top: float = 1) -> Errors:
    """Exact, for the largest of n draws from Uniform(0, top): irregular, with MSE like 1 / n^2."""
    size, truth = at_least("n", n, 1), positive("top", top)
    return Errors(top, -truth / (size + 1), size * truth**2 / ((size + 1) ** 2 * (size + 2)))
