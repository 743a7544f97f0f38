"""Five families in the one form  p(x) = h(x) exp(eta . T(x) - A(eta)).

For GAUSSIAN and GAMMA, eta and T are pairs, held along a last axis of length 2.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, gammaln

from mathcore import bernoulli, exponential, gamma, gaussian, poisson
from mathcore._domain import Values, as_sample, at_least, binary, finite, positive, whole
from mathcore._errors import NoMaximum
from mathcore._special import trigamma

Formula = Callable[[ArrayLike], Values]


@dataclass(frozen=True)
class Family:
    name: str
    paired: bool
    eta: Callable[..., Values]
    """From the usual parameters, in the order of the family's own module."""
    statistic: Formula
    """T(x). Refuses an x outside the support."""
    log_base: Formula
    """log h(x)."""
    log_partition: Formula
    """A(eta)."""
    mean: Formula
    """The slope of A, which is the mean of T."""
    variance: Formula
    """The bend of A, which is the variance of T (for pairs, a 2 by 2 covariance)."""
    best_eta: Formula

    def _dot(self, eta: ArrayLike, other: Values) -> Values:
        product = finite("eta", eta) * other
        return product.sum(axis=-1) if self.paired else product

    def base(self, x: ArrayLike) -> Values:
        """h(x)."""
        return np.exp(self.log_base(x))

    def tilt(self, x: ArrayLike, eta: ArrayLike) -> Values:
        """exp(eta . T(x)), the factor that reweights the base measure."""
        return np.exp(self._dot(eta, self.statistic(x)))

    def tilted(self, x: ArrayLike, eta: ArrayLike) -> Values:
        """The base measure times the tilt, before it is divided by its total."""
        return np.exp(self.log_base(x) + self._dot(eta, self.statistic(x)))

    def partition(self, eta: ArrayLike) -> Values:
        """exp(A): the total of `tilted`."""
        return np.exp(self.log_partition(eta))

    def density(self, x: ArrayLike, eta: ArrayLike) -> Values:
        """The density, or for counts the mass."""
        exponent = self._dot(eta, self.statistic(x)) - self.log_partition(eta)
        return np.exp(self.log_base(x) + exponent)

    def tangent(self, eta: ArrayLike, *, at: ArrayLike) -> Values:
        """The line (or plane) that touches A at `at`."""
        step = finite("eta", eta) - finite("at", at)
        return self.log_partition(at) + self._dot(step, self.mean(at))

    def average(self, x: ArrayLike) -> Values:
        """The data's mean of T."""
        return self.statistic(as_sample(x)).mean(axis=0)

    def log_likelihood(self, x: ArrayLike, eta: ArrayLike) -> Values:
        data = as_sample(x)
        each = self._dot(eta, self.average(data)) - self.log_partition(eta)
        return data.size * each + self.log_base(data).sum()

    def fit(self, x: ArrayLike) -> Values:
        """The eta at which the slope of A meets the data's average."""
        eta = self.best_eta(x)
        if not np.isfinite(eta).all():
            raise NoMaximum(
                f"every value is {as_sample(x)[0]:g}, so the natural parameter runs off to {eta}"
            )
        return eta


def _pair(first: Values, second: Values) -> Values:
    return np.stack(np.broadcast_arrays(first, second), axis=-1)


def _symmetric(first: Values, cross: Values, second: Values) -> Values:
    return np.stack([_pair(first, cross), _pair(cross, second)], axis=-2)


def _unpair(eta: ArrayLike) -> tuple[Values, Values]:
    pair = finite("eta", eta)
    if pair.shape[-1:] != (2,):
        raise ValueError(f"eta must be a pair, got shape {pair.shape}")
    return pair[..., 0], pair[..., 1]


def _rate(eta: ArrayLike) -> Values:
    return positive("-eta", -finite("eta", eta))


def _exp(eta: ArrayLike) -> Values:
    return np.exp(finite("eta", eta))


def _log_rate(rate: ArrayLike) -> Values:
    with np.errstate(divide="ignore"):
        return np.log(at_least("rate", rate))


def _gaussian_eta(mean: ArrayLike, variance: ArrayLike) -> Values:
    v = positive("variance", variance)
    return _pair(finite("mean", mean) / v, -0.5 / v)


def _gamma_eta(shape: ArrayLike, rate: ArrayLike) -> Values:
    return _pair(positive("shape", shape) - 1, -positive("rate", rate))


def _of_gaussian(formula: Callable[[Values, Values], Values]) -> Formula:
    """A formula in (mean, variance), as a function of eta."""

    def of_eta(eta: ArrayLike) -> Values:
        first, second = _unpair(eta)
        variance = 0.5 / _rate(second)
        return formula(first * variance, variance)

    return of_eta


def _of_gamma(formula: Callable[[Values, Values], Values]) -> Formula:
    """A formula in (shape, rate), as a function of eta."""

    def of_eta(eta: ArrayLike) -> Values:
        first, second = _unpair(eta)
        return formula(positive("shape", first + 1), _rate(second))

    return of_eta


BERNOULLI = Family(
    name="Bernoulli",
    paired=False,
    eta=bernoulli.log_odds,
    statistic=lambda x: binary("x", x)[()],
    log_base=lambda x: 0 * binary("x", x),
    log_partition=lambda eta: np.logaddexp(0, finite("eta", eta)),
    mean=bernoulli.sigmoid,
    variance=lambda eta: expit(eta) * expit(-finite("eta", eta)),
    best_eta=lambda x: bernoulli.log_odds(bernoulli.fit(x).p),
)
POISSON = Family(
    name="Poisson",
    paired=False,
    eta=_log_rate,
    statistic=lambda x: whole("x", x)[()],
    log_base=lambda x: -gammaln(whole("x", x) + 1),
    log_partition=_exp,
    mean=_exp,
    variance=_exp,
    best_eta=lambda x: _log_rate(poisson.fit(x).rate),
)
EXPONENTIAL = Family(
    name="exponential",
    paired=False,
    eta=lambda rate: -positive("rate", rate),
    statistic=lambda x: at_least("x", x)[()],
    log_base=lambda x: 0 * at_least("x", x),
    log_partition=lambda eta: -np.log(_rate(eta)),
    mean=lambda eta: 1 / _rate(eta),
    variance=lambda eta: _rate(eta) ** -2,
    best_eta=lambda x: -exponential.fit(x).rate,
)
GAUSSIAN = Family(
    name="Gaussian",
    paired=True,
    eta=_gaussian_eta,
    statistic=lambda x: _pair(finite("x", x), finite("x", x) ** 2),
    log_base=lambda x: 0 * finite("x", x) - np.log(2 * np.pi) / 2,
    log_partition=_of_gaussian(lambda mu, v: mu**2 / (2 * v) + np.log(v) / 2),
    mean=_of_gaussian(lambda mu, v: _pair(mu, mu**2 + v)),
    variance=_of_gaussian(lambda mu, v: _symmetric(v, 2 * mu * v, 2 * v * (v + 2 * mu**2))),
    best_eta=lambda x: _gaussian_eta(**vars(gaussian.fit(x))),
)
GAMMA = Family(
    name="gamma",
    paired=True,
    eta=_gamma_eta,
    statistic=lambda x: _pair(np.log(positive("x", x)), positive("x", x)),
    log_base=lambda x: 0 * positive("x", x),
    log_partition=_of_gamma(lambda k, b: gammaln(k) - k * np.log(b)),
    mean=_of_gamma(lambda k, b: _pair(gamma.mean_log(k, b), k / b)),
    variance=_of_gamma(lambda k, b: _symmetric(trigamma(k), 1 / b, k / b**2)),
    best_eta=lambda x: _gamma_eta(**vars(gamma.fit(x))),
)
FAMILIES = (BERNOULLI, POISSON, EXPONENTIAL, GAUSSIAN, GAMMA)
