"""The bell curve, by its mean and its variance (not its standard deviation)."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr, ndtri

from mathcore._domain import (
    Floats,
    Values,
    as_sample,
    blocks,
    checked_mean,
    finite,
    positive,
    probability,
)
from mathcore._errors import NoMaximum
from mathcore._special import approach


@dataclass(frozen=True)
class Fit:
    mean: float
    variance: float

    @property
    def sd(self) -> float:
        return math.sqrt(self.variance)


def _centre_and_squares(data: Floats) -> tuple[float, float]:
    mean = checked_mean(data)
    with np.errstate(over="ignore"):
        deviations = (block - mean for block in blocks(data))
        squares = sum(float(np.einsum("i,i", each, each)) for each in deviations)
    in_range = np.finfo(np.float64).tiny <= squares < math.inf
    if not in_range or math.sqrt(squares / data.size) < 1e-6 * abs(mean):
        low, high = data.min(), data.max()
        if low == high:
            return float(low), 0.0
        if not in_range:
            raise ValueError(
                f"data from {low:g} to {high:g} have a variance no float holds: change their unit"
            )
        # Beside so small a spread, what rounding left in the mean matters.
        squares -= data.size * float((data - mean).mean()) ** 2
    return mean, squares


def sum_of_squares(x: ArrayLike) -> float:
    """D, the squared deviations from the sample's own mean, added up."""
    return _centre_and_squares(as_sample(x))[1]


def fit(x: ArrayLike) -> Fit:
    """The sample mean, and D / n."""
    data = as_sample(x)
    mean, squares = _centre_and_squares(data)
    if squares == 0:
        raise NoMaximum(
            f"every value is {mean:g}, so the likelihood grows without limit "
            "as the variance shrinks to 0"
        )
    return Fit(mean, squares / data.size)


def unbiased_variance(x: ArrayLike) -> float:
    """S squared: D / (n - 1)."""
    data = as_sample(x)
    if data.size < 2:
        raise ValueError("an unbiased variance needs at least 2 values, got 1")
    return sum_of_squares(data) / (data.size - 1)


def width_cost(variance: ArrayLike) -> Values:
    """The part of the cost that every point pays, wherever it lies. It can be negative."""
    return np.log(2 * np.pi * positive("variance", variance)) / 2


def miss_cost(x: ArrayLike, mean: ArrayLike, variance: ArrayLike) -> Values:
    """The part of the cost that grows with the distance from the mean."""
    return (finite("x", x) - finite("mean", mean)) ** 2 / (2 * positive("variance", variance))


def cost(x: ArrayLike, mean: ArrayLike, variance: ArrayLike) -> Values:
    """Each point's negative log density."""
    return width_cost(variance) + miss_cost(x, mean, variance)


def log_density(x: ArrayLike, mean: ArrayLike, variance: ArrayLike) -> Values:
    return -cost(x, mean, variance)


def density(x: ArrayLike, mean: ArrayLike, variance: ArrayLike) -> Values:
    return np.exp(-cost(x, mean, variance))


def cdf(x: ArrayLike, mean: ArrayLike, variance: ArrayLike) -> Values:
    return ndtr((finite("x", x) - finite("mean", mean)) / np.sqrt(positive("variance", variance)))


def half_width(variance: ArrayLike, *, level: float = 0.95) -> Values:
    """How far either side of the mean to go, to hold that share of the probability."""
    return -ndtri((1 - probability("level", level)) / 2) * np.sqrt(positive("variance", variance))


def total_cost(x: ArrayLike, mean: ArrayLike, variance: ArrayLike) -> Values:
    """The negative log-likelihood of the whole sample, at each (mean, variance)."""
    data = as_sample(x)
    offsets = finite("mean", mean) - data[0]
    # Measured from a data point, the centre keeps its digits when the mean dwarfs the spread.
    centre, squares = _centre_and_squares(finite("data", data) - data[0])
    spread = squares / (2 * positive("variance", variance))
    return data.size * cost(centre, offsets, variance) + spread


def log_likelihood(x: ArrayLike, mean: ArrayLike, variance: ArrayLike) -> Values:
    return -total_cost(x, mean, variance)


def entropy(variance: ArrayLike) -> Values:
    return width_cost(variance) + 0.5


def information(variance: float) -> Floats:
    """Fisher information about (mean, variance) in one point."""
    v = float(positive("variance", variance))
    return np.diag([1 / v, 1 / (2 * v * v)])


def descent(start: Fit, goal: Fit, *, steps: int = 60, pace: float = 0.2) -> tuple[Floats, Floats]:
    """Means and variances of a natural-gradient descent of the cost, whose bottom is `goal`.

    Each step moves the model's averages of x and x squared towards the goal's.
    """
    positive("variance", [start.variance, goal.variance])
    finite("mean", [start.mean, goal.mean])
    left = approach(1, 0, steps=steps, pace=pace)
    gap = start.mean - goal.mean
    variances = left * start.variance + (1 - left) * (goal.variance + left * gap**2)
    return goal.mean + left * gap, variances


def sample(
    mean: ArrayLike, variance: ArrayLike, *, size: int | tuple[int, ...], rng: np.random.Generator
) -> Floats:
    return rng.normal(finite("mean", mean), np.sqrt(positive("variance", variance)), size)
