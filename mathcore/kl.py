"""Entropy, cross-entropy and KL divergence, in nats. p is the truth or the data, q the model.

Masses lie along the last axis. p totals 1; q may total less, when it is listed only for the
outcomes that p covers.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import entr, rel_entr, xlogy

from mathcore import gamma, gaussian, poisson
from mathcore._domain import Floats, Values, as_sample, at_least, positive, probability, require
from mathcore._special import approach

_ROUNDING = 1e-9


def _truth(p: ArrayLike) -> Floats:
    masses = np.atleast_1d(probability("p", p))
    total = masses.sum(axis=-1)
    require("the total of p", total, np.abs(total - 1) <= _ROUNDING, "1")
    return masses


def _truth_and_model(p: ArrayLike, q: ArrayLike) -> tuple[Floats, Floats]:
    truth, model = _truth(p), np.atleast_1d(probability("q", q))
    if truth.shape[-1] != model.shape[-1]:
        raise ValueError(f"p lists {truth.shape[-1]} outcomes, but q lists {model.shape[-1]}")
    total = model.sum(axis=-1)
    require("the total of q", total, total <= 1 + _ROUNDING, "at most 1")
    return truth, model


def surprise(q: ArrayLike) -> Values:
    """-log q; infinite for an outcome that the model rules out."""
    return 0.0 - xlogy(1, probability("q", q))


def log_ratio(p: ArrayLike, q: ArrayLike) -> Values:
    """log(p / q) for each outcome, of masses or densities; 0 where both are 0."""
    top, bottom = at_least("p", p), at_least("q", q)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(top == bottom, 0.0, np.log(top) - np.log(bottom))[()]


def terms(p: ArrayLike, q: ArrayLike) -> Values:
    """The signed parts p log(p / q), of masses or densities; 0 where p is, else inf where q is."""
    return rel_entr(at_least("p", p), at_least("q", q))


def entropy(p: ArrayLike) -> Values:
    return entr(_truth(p)).sum(axis=-1)


def cross_entropy(p: ArrayLike, q: ArrayLike) -> Values:
    return 0.0 - xlogy(*_truth_and_model(p, q)).sum(axis=-1)


def divergence(p: ArrayLike, q: ArrayLike) -> Values:
    """KL(p || q)."""
    return np.maximum(rel_entr(*_truth_and_model(p, q)).sum(axis=-1), 0.0)


def coin_masses(p: ArrayLike) -> Floats:
    """(heads, tails) along a new last axis."""
    chance = probability("p", p)
    return np.stack([chance, 1 - chance], axis=-1)


def between_coins(p: ArrayLike, q: ArrayLike) -> Values:
    return divergence(coin_masses(p), coin_masses(q))


@dataclass(frozen=True)
class Split:
    """The model's average cost, as a fixed block plus the block that fitting can shrink."""

    entropy: Values
    cross_entropy: Values

    @property
    def kl(self) -> Values:
        return np.maximum(self.cross_entropy - self.entropy, 0.0)


def counts_to_poisson(x: ArrayLike, rate: ArrayLike) -> Split:
    """From the data's shares to each Poisson. The cross-entropy is -log-likelihood / n."""
    data = as_sample(x)
    average_cost = -poisson.log_likelihood(data, rate) / data.size
    return Split(entropy(np.unique(data, return_counts=True)[1] / data.size), average_cost)


@dataclass(frozen=True)
class Descent:
    """Entry 0 of each array is the start."""

    rates: Floats
    kl: Floats
    cross_entropy: Floats
    log_likelihood: Floats


def poisson_descent(x: ArrayLike, *, start: float, steps: int = 60, pace: float = 0.2) -> Descent:
    """Natural-gradient descent of the KL from the data's shares; it ends at the fitted rate."""
    rates = approach(float(positive("start", start)), poisson.fit(x).rate, steps=steps, pace=pace)
    split = counts_to_poisson(x, rates)
    return Descent(rates, split.kl, split.cross_entropy, poisson.log_likelihood(x, rates))


def nearest_gaussian(*, shape: float = 1, rate: float = 1) -> gaussian.Fit:
    """The Gaussian at the least KL from a gamma truth. Shape 1 is the exponential."""
    return gaussian.Fit(float(gamma.mean(shape, rate)), float(gamma.variance(shape, rate)))


def _to_gaussian(
    truth: gaussian.Fit, own_entropy: float, mean: ArrayLike, variance: ArrayLike
) -> Split:
    spread = truth.variance / (2 * positive("variance", variance))
    return Split(own_entropy, gaussian.cost(truth.mean, mean, variance) + spread)


def gamma_to_gaussian(
    mean: ArrayLike, variance: ArrayLike, *, shape: float = 1, rate: float = 1
) -> Split:
    """From a gamma truth to each Gaussian. `gaussian.descent` gives a path to the nearest."""
    truth = nearest_gaussian(shape=shape, rate=rate)
    return _to_gaussian(truth, gamma.entropy(shape, rate), mean, variance)


def gaussian_to_gaussian(mean: ArrayLike, variance: ArrayLike, *, truth: gaussian.Fit) -> Split:
    return _to_gaussian(truth, gaussian.entropy(truth.variance), mean, variance)
