"""Counts of independent events. `samples.from_frequencies` turns a frequency table into data."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln, xlogy

from mathcore._domain import (
    Floats,
    Values,
    as_sample,
    at_least,
    checked_mean,
    positive,
    ratio_or_zero,
    whole,
)


@dataclass(frozen=True)
class Fit:
    rate: float


def _counts(x: ArrayLike) -> Floats:
    return whole("data", as_sample(x))


def fit(x: ArrayLike) -> Fit:
    """The sample mean. All zeros give a maximum on the boundary, at rate 0."""
    return Fit(checked_mean(_counts(x)))


def log_mass(x: ArrayLike, rate: ArrayLike) -> Values:
    count, mean = whole("x", x), at_least("rate", rate)
    return xlogy(count, mean) - mean - gammaln(count + 1)


def mass(x: ArrayLike, rate: ArrayLike) -> Values:
    return np.exp(log_mass(x, rate))


def log_likelihood(x: ArrayLike, rate: ArrayLike) -> Values:
    """Of the whole sample, at each rate, with the factorials."""
    data, mean = _counts(x), at_least("rate", rate)
    return xlogy(data.sum(), mean) - data.size * mean - gammaln(data + 1).sum()


def slope(x: ArrayLike, rate: ArrayLike) -> Values:
    """l'(rate)."""
    data = _counts(x)
    return ratio_or_zero(np.asarray(data.sum()), at_least("rate", rate)) - data.size


def curvature(x: ArrayLike, rate: ArrayLike) -> Values:
    """-l''(rate)."""
    return ratio_or_zero(np.asarray(_counts(x).sum()), at_least("rate", rate) ** 2)


def information(rate: ArrayLike) -> Values:
    """Fisher information about the rate in one count."""
    return 1 / positive("rate", rate)


def sample(rate: float, *, size: int | tuple[int, ...], rng: np.random.Generator) -> Floats:
    return rng.poisson(at_least("rate", rate), size).astype(np.float64)
