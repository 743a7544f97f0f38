"""Differences of nearly equal terms, computed without the cancellation."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import digamma, gammaln, zeta

from mathcore._domain import Floats, Values

# From here up, six terms of each asymptotic series reach full precision.
_SERIES_FROM = 16.0
_ORDERS = np.arange(2, 14, 2)
_BERNOULLI = np.array([1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730])


def _by_size(
    k: ArrayLike, direct: Callable[[Floats], Values], series: Callable[[Floats], Values]
) -> Values:
    values = np.asarray(k, dtype=np.float64)
    small = values < _SERIES_FROM
    if small.all():
        return direct(values)
    low, high = np.minimum(values, _SERIES_FROM), np.maximum(values, _SERIES_FROM)
    return np.asarray(np.where(small, direct(low), series(high)))[()]


def _tail(k: Floats, coefficients: Floats) -> Values:
    return (1 / k)[..., None] ** _ORDERS @ coefficients


def trigamma(k: ArrayLike) -> Values:
    return zeta(2, k)


def log_minus_digamma(k: ArrayLike) -> Values:
    return _by_size(
        k, lambda k: np.log(k) - digamma(k), lambda k: 0.5 / k + _tail(k, _BERNOULLI / _ORDERS)
    )


def log_minus_digamma_slope(k: ArrayLike) -> Values:
    return _by_size(
        k, lambda k: 1 / k - trigamma(k), lambda k: -(0.5 / k + _tail(k, _BERNOULLI)) / k
    )


def stirling_gap(k: ArrayLike) -> Values:
    """k log k - k - log Gamma(k)."""
    coefficients = _BERNOULLI / (_ORDERS * (_ORDERS - 1))
    return _by_size(
        k,
        lambda k: k * np.log(k) - k - gammaln(k),
        lambda k: np.log(k / (2 * np.pi)) / 2 - k * _tail(k, coefficients),
    )


def excess_over_log1p(d: Floats) -> Floats:
    """d - log(1 + d) by its power series, for |d| up to 0.01."""
    total = np.full_like(d, 1 / 10)
    for power in range(9, 1, -1):
        total *= d
        np.subtract(1 / power, total, out=total)
    return total * d * d


def approach(start: float, goal: float, *, steps: int, pace: float) -> Floats:
    """The start, then `steps` moves that each cover the share `pace` of what is left.

    For a mean parameter of an exponential family, this is natural-gradient descent.
    """
    if steps < 0 or not 0 < pace <= 1:
        raise ValueError(f"steps must be at least 0 and pace in (0, 1], got {steps=}, {pace=}")
    left = (1 - pace) ** np.arange(steps + 1, dtype=np.float64)
    return left * start + (1 - left) * goal
