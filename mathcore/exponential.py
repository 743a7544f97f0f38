"""Waiting times, by their rate. NumPy and SciPy take a scale instead, which is 1 / rate."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mathcore._domain import Floats, Values, as_sample, at_least, checked_mean, finite, positive
from mathcore._errors import NoMaximum


@dataclass(frozen=True)
class Fit:
    rate: float

    @property
    def mean(self) -> float:
        return 1 / self.rate


def _size_and_mean(x: ArrayLike) -> tuple[int, float]:
    data = as_sample(x)
    if data.min() < 0:
        at_least("data", data)
    return data.size, checked_mean(data)


def fit(x: ArrayLike) -> Fit:
    """One over the sample mean."""
    _, mean = _size_and_mean(x)
    if mean == 0:
        raise NoMaximum("every wait is 0, so the likelihood grows without limit with the rate")
    if math.isinf(1 / mean):
        raise ValueError(f"data with mean {mean:g} have a rate no float holds: change their unit")
    return Fit(1 / mean)


def unbiased_rate(x: ArrayLike) -> float:
    """(n - 1) / sum."""
    n, _ = _size_and_mean(x)
    if n < 2:
        raise ValueError("an unbiased rate needs at least 2 values, got 1")
    return fit(x).rate * (n - 1) / n


def log_density(x: ArrayLike, rate: ArrayLike) -> Values:
    """-inf below 0."""
    wait, speed = finite("x", x), positive("rate", rate)
    return np.where(wait < 0, -np.inf, np.log(speed) - speed * wait)[()]


def density(x: ArrayLike, rate: ArrayLike) -> Values:
    return np.exp(log_density(x, rate))


def log_likelihood(x: ArrayLike, rate: ArrayLike) -> Values:
    """Of the whole sample, at each rate."""
    n, mean = _size_and_mean(x)
    return n * log_density(mean, rate)


def slope(x: ArrayLike, rate: ArrayLike) -> Values:
    """l'(rate)."""
    n, mean = _size_and_mean(x)
    return n * (1 / positive("rate", rate) - mean)


def curvature(x: ArrayLike, rate: ArrayLike) -> Values:
    """-l''(rate)."""
    return _size_and_mean(x)[0] * information(rate)


def information(rate: ArrayLike) -> Values:
    """Fisher information about the rate in one wait."""
    return positive("rate", rate) ** -2


def aki_b_value(magnitudes: ArrayLike, *, complete_from: float, bin_width: float = 0) -> float:
    """The Gutenberg-Richter slope of a catalogue that is complete from the given magnitude up.

    Magnitudes rounded to `bin_width` really start half a bin lower.
    """
    floor = float(finite("complete_from", complete_from))
    excess = at_least("magnitudes", magnitudes, floor) - floor
    return math.log10(math.e) * fit(excess + at_least("bin_width", bin_width) / 2).rate


def sample(rate: float, *, size: int | tuple[int, ...], rng: np.random.Generator) -> Floats:
    return rng.exponential(1 / positive("rate", rate), size)
