"""Bias, variance and mean squared error of estimators of one number, exact and simulated."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mathcore import exponential, gamma, gaussian
from mathcore._domain import Floats, Values, as_sample, at_least, finite, positive, whole
from mathcore._special import stirling_gap


@dataclass(frozen=True)
class Errors:
    """Each field is a number, or an array where the arguments were."""

    truth: Values
    bias: Values
    variance: Values

    @property
    def mean(self) -> Values:
        return self.truth + self.bias

    @property
    def bias_squared(self) -> Values:
        return self.bias**2

    @property
    def standard_error(self) -> Values:
        return np.sqrt(self.variance)

    @property
    def mse(self) -> Values:
        return self.bias_squared + self.variance


def measure(estimates: ArrayLike, *, truth: float) -> Errors:
    """Of simulated estimates. The variance has divisor N, so the MSE splits exactly."""
    misses = finite("estimates", as_sample(estimates)) - finite("truth", truth)
    return Errors(truth, float(misses.mean()), float(misses.var()))


def mean_errors(n: ArrayLike, *, mean: float = 0, variance: float = 1) -> Errors:
    """Exact, for the mean of n points."""
    spread = positive("variance", variance) / at_least("n", n, 1)
    return Errors(finite("mean", mean)[()], 0 * spread, spread)


def variance_errors(n: ArrayLike, divisor: ArrayLike, *, variance: float = 1) -> Errors:
    """Exact, for D / divisor on Gaussian data. Fractional n and divisors interpolate."""
    freedom = at_least("n", n, 2) - 1
    c, v = positive("divisor", divisor), positive("variance", variance)
    return Errors(variance, (freedom - c) / c * v, 2 * freedom * (v / c) ** 2)


def best_divisor(n: int) -> int:
    """The divisor of D with the least MSE, for Gaussian data."""
    return int(whole("n", n, 2)) + 1


def variance_estimates(samples: ArrayLike, divisor: ArrayLike) -> Values:
    """D / divisor for each sample along the last axis.

    To slide n without the dots jumping, draw once and pass `samples[:, :n]`.
    """
    data = finite("samples", samples)
    return data.var(axis=-1) * data.shape[-1] / positive("divisor", divisor)


def simulate_variance_estimates(
    n: int, divisors: ArrayLike, *, repeats: int, rng: np.random.Generator, variance: float = 1
) -> Floats:
    """One row of estimates for each divisor, all from the same Gaussian samples."""
    size = int(whole("repeats", repeats, 1)), int(whole("n", n, 2))
    samples = gaussian.sample(0, variance, size=size, rng=rng)
    return np.asarray(variance_estimates(samples, np.asarray(divisors)[..., None]))


def variance_estimate_density(
    x: ArrayLike, n: ArrayLike, divisor: ArrayLike, *, variance: float = 1
) -> Values:
    """The sampling distribution of D / divisor on Gaussian data, a scaled chi-squared."""
    rate = positive("divisor", divisor) / (2 * positive("variance", variance))
    return gamma.density(x, (at_least("n", n, 2) - 1) / 2, rate)


def squares_about(x: ArrayLike, centre: ArrayLike) -> Values:
    """The squared distances to each centre, added up: least at the sample's own mean."""
    data = finite("data", as_sample(x))
    return gaussian.sum_of_squares(data) + data.size * (data.mean() - finite("centre", centre)) ** 2


def sd_errors(n: ArrayLike, *, sd: float = 1) -> Errors:
    """Exact, for S (the root of the unbiased variance) on Gaussian data. It runs low."""
    half = (at_least("n", n, 2) - 1) / 2
    # log E[S / sd], in terms that stay small however large n is.
    log_share = (half + 0.5) * np.log1p(0.5 / half) - 0.5
    log_share = log_share + stirling_gap(half) - stirling_gap(half + 0.5)
    sigma = positive("sd", sd)
    return Errors(sd, sigma * np.expm1(log_share), -(sigma**2) * np.expm1(2 * log_share))


def rate_errors(n: ArrayLike, *, rate: float = 1) -> Errors:
    """Exact, for 1 / mean on exponential data. The variance is infinite up to n = 2."""
    size, truth = at_least("n", n, 2), positive("rate", rate)
    with np.errstate(divide="ignore"):
        return Errors(rate, truth / (size - 1), (size * truth / (size - 1)) ** 2 / (size - 2))


def simulate_rate_estimates(
    n: int, *, repeats: int, rng: np.random.Generator, rate: float = 1
) -> tuple[Floats, Floats]:
    """The means of exponential samples, and the estimates 1 / mean that they give."""
    size = int(whole("repeats", repeats, 1)), int(whole("n", n, 1))
    means = exponential.sample(rate, size=size, rng=rng).mean(axis=1)
    return means, 1 / means


def mean_wait_density(x: ArrayLike, n: ArrayLike, *, rate: float = 1) -> Values:
    """The sampling distribution of the mean of n exponential waits."""
    size = at_least("n", n, 1)
    return gamma.density(x, size, size * rate)


def rate_estimate_density(x: ArrayLike, n: ArrayLike, *, rate: float = 1) -> Values:
    """The sampling distribution of 1 / mean, with its long right tail."""
    estimate = finite("x", x)
    safe = np.where(estimate > 0, estimate, 1.0)
    return np.where(estimate > 0, mean_wait_density(1 / safe, n, rate=rate) / safe / safe, 0)[()]
