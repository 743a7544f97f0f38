"""Outcomes of 0 or 1. `coin` has the same likelihood in terms of counts."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, logit

from mathcore import coin
from mathcore._domain import Floats, Values, binary, finite, observations, probability


@dataclass(frozen=True)
class Fit:
    p: float


def fit(x: ArrayLike) -> Fit:
    """The share of ones. All zeros or all ones give a maximum on the boundary."""
    return Fit(float(observations(binary("data", x)).mean()))


def mass(x: ArrayLike, p: ArrayLike) -> Values:
    return coin.factors(p, x)


def log_mass(x: ArrayLike, p: ArrayLike) -> Values:
    return coin.log_likelihood(p, heads=binary("x", x), flips=1)


def log_likelihood(x: ArrayLike, p: ArrayLike) -> Values:
    """Of the whole sample, at each p."""
    data = observations(binary("data", x))
    return coin.log_likelihood(p, heads=data.sum(), flips=data.size)


def log_odds(p: ArrayLike) -> Values:
    """The natural parameter; infinite at 0 and 1."""
    return logit(probability("p", p))


def sigmoid(log_odds: ArrayLike) -> Values:
    return expit(finite("log_odds", log_odds))


def information(p: ArrayLike) -> Values:
    """Fisher information about p in one outcome; infinite at 0 and 1."""
    chance = probability("p", p)
    with np.errstate(divide="ignore"):
        return 1 / (chance * (1 - chance))


def sample(p: float, *, size: int | tuple[int, ...], rng: np.random.Generator) -> Floats:
    return (rng.random(size) < probability("p", p)).astype(np.float64)
