"""Lines and curves through points: least squares, least absolute errors, and a learned width.

Weights lie along the last axis, so a grid of shape (..., 2) gives a whole landscape at once.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mathcore import gaussian
from mathcore._design import examples, matrix, solve, whitener, with_penalty
from mathcore._domain import Floats, Values, at_least, finite, positive, whole


def design(x: ArrayLike, *, degree: int = 1, intercept: bool = True) -> Floats:
    """Columns 1, x, ..., x^degree: by default the weights are (intercept, slope)."""
    powers = np.arange(0 if intercept else 1, int(whole("degree", degree)) + 1)
    return matrix(np.atleast_1d(finite("x", x))[:, None] ** powers)


def predict(design: ArrayLike, weights: ArrayLike) -> Floats:
    return finite("weights", weights) @ matrix(design).T


def residuals(design: ArrayLike, y: ArrayLike, weights: ArrayLike) -> Floats:
    """Observed minus predicted."""
    rows, targets = examples(design, y)
    return targets - predict(rows, weights)


def squared_error(design: ArrayLike, y: ArrayLike, weights: ArrayLike) -> Values:
    """The sum of the squared residuals."""
    return (residuals(design, y, weights) ** 2).sum(axis=-1)


def mean_squared_error(design: ArrayLike, y: ArrayLike, weights: ArrayLike) -> Values:
    return squared_error(design, y, weights) / np.size(y)


def absolute_error(design: ArrayLike, y: ArrayLike, weights: ArrayLike) -> Values:
    """The sum of the absolute residuals."""
    return np.abs(residuals(design, y, weights)).sum(axis=-1)


def log_likelihood(
    design: ArrayLike, y: ArrayLike, weights: ArrayLike, *, noise_variance: ArrayLike = 1
) -> Values:
    """With Gaussian noise, of one variance or of one for each example."""
    return gaussian.log_density(residuals(design, y, weights), 0, noise_variance).sum(axis=-1)


def least_squares(design: ArrayLike, y: ArrayLike, *, penalty: float = 0) -> Floats:
    """The weights that minimise the squared error plus penalty |w|^2 (weight decay)."""
    rows, targets = examples(design, y)
    padded = np.concatenate([targets, np.zeros(rows.shape[1])])
    return solve(with_penalty(rows, float(at_least("penalty", penalty))), padded)


def least_absolute(design: ArrayLike, y: ArrayLike) -> Floats:
    """Weights that minimise the absolute error; where several tie, one of them."""
    from scipy.optimize import linprog

    rows, targets = examples(design, y)
    weights, basis = solve(rows, targets), whitener(rows)
    # The solver's tolerances are absolute, so it corrects a first fit, in units of the misses.
    for _ in range(2):
        misses = targets - rows @ weights
        unit = np.median(np.abs(misses)) or np.abs(misses).max()
        if unit == 0 or basis.size == 0:
            break
        columns = (rows @ basis).T
        dual = linprog(-misses / unit, A_eq=columns, b_eq=np.zeros(len(columns)), bounds=(-1, 1))
        if not dual.success:
            raise ArithmeticError(f"least absolute errors found no solution: {dual.message}")
        weights = weights - unit * basis @ dual.eqlin.marginals
    return weights


def simulate(
    design: ArrayLike, weights: ArrayLike, *, noise_variance: ArrayLike, rng: np.random.Generator
) -> Floats:
    """Targets with Gaussian noise, of one variance or of one for each example."""
    means = predict(design, weights)
    return gaussian.sample(means, noise_variance, size=means.shape, rng=rng)


def simulate_laplace(
    design: ArrayLike, weights: ArrayLike, *, scale: float, rng: np.random.Generator
) -> Floats:
    return np.asarray(rng.laplace(predict(design, weights), positive("scale", scale)))


@dataclass(frozen=True)
class Band:
    """Gaussian noise of variance floor + exp(design @ width_weights), about design @ weights."""

    weights: Floats
    width_weights: Floats
    floor: float

    def mean(self, design: ArrayLike) -> Floats:
        return predict(design, self.weights)

    def variance(self, design: ArrayLike) -> Floats:
        return self.floor + np.exp(predict(design, self.width_weights))

    def sd(self, design: ArrayLike) -> Floats:
        return np.sqrt(self.variance(design))

    def total_cost(self, design: ArrayLike, y: ArrayLike) -> float:
        """The negative log-likelihood."""
        return -float(log_likelihood(design, y, self.weights, noise_variance=self.variance(design)))

    def towards(self, other: "Band", share: float) -> "Band":
        """The band that share of the way to another, for gliding between steps."""
        return Band(
            self.weights + share * (other.weights - self.weights),
            self.width_weights + share * (other.width_weights - self.width_weights),
            self.floor + share * (other.floor - self.floor),
        )


def _band_step(rows: Floats, y: Floats, band: Band) -> Band:
    """Weighted least squares for the mean, and Fisher scoring for the width."""
    variance, sd = band.variance(rows), band.sd(rows)
    weights = solve(rows / sd[:, None], y / sd)
    above_floor = 1 - band.floor / variance
    step = solve(rows * above_floor[:, None], (y - rows @ weights) ** 2 / variance - 1)
    # Near the floor the cost is flat, and an unbounded step would overflow.
    step /= max(1, np.abs(rows @ step).max() / 2)
    return Band(weights, band.width_weights + step, band.floor)


def band_iterates(design: ArrayLike, y: ArrayLike, *, floor: float, steps: int = 200) -> list[Band]:
    """From least squares with one width, downhill until the cost settles or the steps run out.

    Without a floor the width could collapse onto a point. The minimum found is a local one.
    """
    rows, targets = examples(design, y)
    weights, least = solve(rows, targets), float(positive("floor", floor))
    excess = max(mean_squared_error(rows, targets, weights) - least, least)
    path = [Band(weights, solve(rows, np.full(len(rows), np.log(excess))), least)]
    for _ in range(int(whole("steps", steps))):
        band = path[-1]
        goal, enough = _band_step(rows, targets, band), band.total_cost(rows, targets) - 1e-12
        trials = (band.towards(goal, 0.5**halvings) for halvings in range(30))
        better = next((trial for trial in trials if trial.total_cost(rows, targets) < enough), None)
        if better is None:
            break
        path.append(better)
    return path
