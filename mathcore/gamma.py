"""Positive amounts, by shape and rate. The data enter only through `Statistics`."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import digamma, gammainc, gammaincc, gammaincinv, ndtri, softmax, xlogy

from mathcore import gaussian
from mathcore._domain import (
    Floats,
    Values,
    as_sample,
    at_least,
    blocks,
    checked_mean,
    finite,
    positive,
    probability,
    whole,
)
from mathcore._errors import NoMaximum
from mathcore._special import (
    excess_over_log1p,
    log_minus_digamma,
    log_minus_digamma_slope,
    stirling_gap,
    trigamma,
)


@dataclass(frozen=True)
class Fit:
    shape: float
    rate: float


@dataclass(frozen=True)
class Statistics:
    """All that the likelihood keeps of a sample. Pass it in place of the data to save time."""

    n: int
    mean: float
    mean_log: float
    gap: float
    """log(mean) - mean_log, called s: 0 for constant data, and otherwise positive."""

    @property
    def total(self) -> float:
        return self.n * self.mean

    @property
    def total_log(self) -> float:
        return self.n * self.mean_log


def _small_gap(data: Floats, centre: float) -> float:
    """The gap as an average of positive terms, for when its two logs nearly cancel."""
    if data.min() == data.max():
        return 0.0
    offsets = (data - centre) / centre
    terms = excess_over_log1p(offsets)
    far = np.abs(offsets) > 0.01
    terms[far] = offsets[far] - np.log(data[far] / centre)
    return float(terms.mean() - offsets.mean() ** 2 / 2)


def statistics(x: ArrayLike | Statistics) -> Statistics:
    if isinstance(x, Statistics):
        return x
    data = as_sample(x)
    centre = checked_mean(data)
    with np.errstate(divide="ignore", invalid="ignore"):
        average_log = sum(float(np.log(block).sum()) for block in blocks(data)) / data.size
    if not math.isfinite(average_log):
        positive("data", data)
    gap = math.log(centre) - average_log
    if gap < 1e-4 * max(1, abs(average_log)):
        gap = _small_gap(data, centre)
    return Statistics(data.size, centre, average_log, gap)


def _varied(x: ArrayLike | Statistics) -> Statistics:
    data = statistics(x)
    if data.gap <= 0:
        raise NoMaximum(
            f"every value is {data.mean:g}, so the likelihood grows without limit with the shape"
        )
    return data


def shape_gap(shape: ArrayLike) -> Values:
    """log(shape) - digamma(shape): the model's gap, which the fit makes equal to the data's."""
    return log_minus_digamma(positive("shape", shape))


def shape_gap_slope(shape: ArrayLike) -> Values:
    return log_minus_digamma_slope(positive("shape", shape))


def shape_guess(x: ArrayLike | Statistics) -> float:
    """A closed form within 1.5% of the fitted shape."""
    gap = _varied(x).gap
    return (3 - gap + math.sqrt((gap - 3) ** 2 + 24 * gap)) / (12 * gap)


def newton_step(x: ArrayLike | Statistics, shape: ArrayLike) -> Values:
    """Where the tangent to `shape_gap` meets the data's gap: below 0 from far above the root."""
    return positive("shape", shape) - (shape_gap(shape) - _varied(x).gap) / shape_gap_slope(shape)


def newton_iterates(
    x: ArrayLike | Statistics, *, start: float | None = None, steps: int | None = None
) -> list[Fit]:
    """The start (by default `shape_guess`) and each step, with the rate that matches the mean.

    Takes exactly `steps` steps, or else runs until the shape has settled.
    """
    data = _varied(x)
    shapes = [shape_guess(data) if start is None else float(at_least("start", start, 1e-100))]
    # From below, a step nearly doubles the shape, so this many cross the whole range of floats.
    for _ in range(2200 if steps is None else int(whole("steps", steps))):
        shape = float(newton_step(data, shapes[-1]))
        if not shape > 0:
            raise ValueError(f"Newton's step from {shapes[-1]:g} lands at {shape:g}: start lower")
        shapes.append(shape)
        # The error squares at each step, so after a move this small none is left.
        if steps is None and abs(shape - shapes[-2]) <= 1e-8 * shape:
            break
    return [Fit(shape, float(positive("rate", shape / data.mean))) for shape in shapes]


def fit(x: ArrayLike | Statistics) -> Fit:
    """The gamma whose averages of x and of log x are the data's."""
    return newton_iterates(x)[-1]


def method_of_moments(x: ArrayLike) -> Fit:
    """The gamma with the data's mean and variance (divisor n): another estimator than `fit`."""
    bell = gaussian.fit(positive("data", x))
    rate = bell.mean / bell.variance
    return Fit(bell.mean * rate, rate)


def mean(shape: ArrayLike, rate: ArrayLike) -> Values:
    return positive("shape", shape) / positive("rate", rate)


def mean_log(shape: ArrayLike, rate: ArrayLike) -> Values:
    return digamma(positive("shape", shape)) - np.log(positive("rate", rate))


def variance(shape: ArrayLike, rate: ArrayLike) -> Values:
    return mean(shape, rate) / rate


def mode(shape: ArrayLike, rate: ArrayLike) -> Values:
    """The top of the hump; 0 for shapes up to 1, which have none."""
    return np.maximum(positive("shape", shape) - 1, 0) / positive("rate", rate)


def rate_matching_mean(x: ArrayLike | Statistics, shape: ArrayLike) -> Values:
    """The line in the (shape, rate) plane on which the model's mean is the data's."""
    return positive("shape", shape) / statistics(x).mean


def rate_matching_mean_log(x: ArrayLike | Statistics, shape: ArrayLike) -> Values:
    """The curve on which the model's mean of log x is the data's."""
    return np.exp(digamma(positive("shape", shape)) - statistics(x).mean_log)


def rate_matching_variance(x: ArrayLike, shape: ArrayLike) -> Values:
    """The curve on which the model's variance is the data's, for the method of moments."""
    return np.sqrt(positive("shape", shape) / gaussian.fit(x).variance)


def log_density(x: ArrayLike, shape: ArrayLike, rate: ArrayLike) -> Values:
    """-inf below 0. At 0 it is +inf for shapes below 1."""
    amount, k, centre = finite("x", x), positive("shape", shape), mean(shape, rate)
    # In units of the mean, the huge terms of a large shape cancel before they are rounded.
    scaled = np.maximum(amount, 0) / centre
    value = stirling_gap(k) + xlogy(k - 1, scaled) - k * (scaled - 1) - np.log(centre)
    return np.where(amount < 0, -np.inf, value)[()]


def density(x: ArrayLike, shape: ArrayLike, rate: ArrayLike) -> Values:
    return np.exp(log_density(x, shape, rate))


def log_likelihood(x: ArrayLike | Statistics, shape: ArrayLike, rate: ArrayLike) -> Values:
    """Of the whole sample, at each (shape, rate)."""
    data, k = statistics(x), positive("shape", shape)
    return data.n * (log_density(data.mean, k, rate) - (k - 1) * data.gap)


def cdf(x: ArrayLike, shape: ArrayLike, rate: ArrayLike) -> Values:
    scaled = np.maximum(finite("x", x), 0) * positive("rate", rate)
    return gammainc(positive("shape", shape), scaled)


def survival(x: ArrayLike, shape: ArrayLike, rate: ArrayLike) -> Values:
    """The chance of more than x; 1 - cdf would round a far tail to zero."""
    scaled = np.maximum(finite("x", x), 0) * positive("rate", rate)
    return gammaincc(positive("shape", shape), scaled)


def quantile(share: ArrayLike, shape: ArrayLike, rate: ArrayLike) -> Values:
    unit = gammaincinv(positive("shape", shape), probability("share", share))
    return unit / positive("rate", rate)


def entropy(shape: ArrayLike, rate: ArrayLike) -> Values:
    k = positive("shape", shape)
    return np.log(mean(k, rate)) - stirling_gap(k) + (k - 1) * shape_gap(k)


def information(shape: float, rate: float) -> Floats:
    """Fisher information about (shape, rate) in one point."""
    spread = variance(shape, rate)
    return np.array([[trigamma(shape), -1 / rate], [-1 / rate, spread]])


def precipitation_index(x: ArrayLike, shape: float, rate: float, *, zero_share: float) -> Values:
    """The SPI: a total's place among zeros and gamma amounts, as a standard normal score."""
    total, dry = at_least("x", x), probability("zero_share", zero_share)
    below = dry + (1 - dry) * cdf(total, shape, rate)
    above = (1 - dry) * survival(total, shape, rate)
    return np.where(below < 0.5, ndtri(below), -ndtri(above))[()]


def twin(x: ArrayLike | Statistics, *, rng: np.random.Generator) -> Floats:
    """Made-up data in two separate clumps, with the same n, sum of x and sum of log x."""
    from scipy.optimize import brentq

    data = _varied(x)
    upper = np.arange(data.n) % 2 == 1
    logs = np.where(upper, 1.0, -1.0) + np.where(upper, 0.1, 0.25) * rng.normal(size=data.n)

    def stretched(power: float) -> Floats:
        return np.asarray(data.total * softmax(power * logs))

    def excess(power: float) -> float:
        return statistics(stretched(power)).gap - data.gap

    high = math.sqrt(data.gap)
    while excess(high) < 0:
        high *= 1.5
    return stretched(brentq(excess, 0, high, xtol=1e-15))


def sample(
    shape: float, rate: float, *, size: int | tuple[int, ...], rng: np.random.Generator
) -> Floats:
    return rng.gamma(positive("shape", shape), 1 / positive("rate", rate), size)
