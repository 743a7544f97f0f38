"""The likelihood of a coin's chance of heads, p, from counts of independent flips.

Everything broadcasts. Counts may be fractional, so an animation can glide between two samples.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaln, gammaln, xlog1py, xlogy

from mathcore._domain import (
    Floats,
    Ints,
    Values,
    at_least,
    binary,
    finite,
    positive,
    probability,
    ratio_or_zero,
    require,
    whole,
)

FAIR = 0.5


def _heads_and_tails(heads: ArrayLike, flips: ArrayLike) -> tuple[Floats, Floats]:
    k, n = at_least("heads", heads), at_least("flips", flips)
    require("heads", k, k <= n, "at most the number of flips")
    return k, n - k


def estimate(*, heads: ArrayLike, flips: ArrayLike) -> Values:
    """The maximum likelihood estimate, heads / flips."""
    k, _ = _heads_and_tails(heads, flips)
    return k / positive("flips", flips)


def log_likelihood(p: ArrayLike, *, heads: ArrayLike, flips: ArrayLike) -> Values:
    """Of one particular sequence; -inf where p rules it out."""
    k, tails = _heads_and_tails(heads, flips)
    chance = probability("p", p)
    return xlogy(k, chance) + xlog1py(tails, -chance)


def likelihood(p: ArrayLike, *, heads: ArrayLike, flips: ArrayLike) -> Values:
    """p^heads (1 - p)^tails. Underflows for long runs: see `relative_likelihood`."""
    return np.exp(log_likelihood(p, heads=heads, flips=flips))


def max_log_likelihood(*, heads: ArrayLike, flips: ArrayLike) -> Values:
    k, tails = _heads_and_tails(heads, flips)
    return xlogy(k, ratio_or_zero(k, k + tails)) + xlogy(tails, ratio_or_zero(tails, k + tails))


def relative_log_likelihood(p: ArrayLike, *, heads: ArrayLike, flips: ArrayLike) -> Values:
    """l - max l: 0 at the peak."""
    peak = max_log_likelihood(heads=heads, flips=flips)
    return np.minimum(log_likelihood(p, heads=heads, flips=flips) - peak, 0.0)


def relative_likelihood(p: ArrayLike, *, heads: ArrayLike, flips: ArrayLike) -> Values:
    """L / max L: 1 at the peak, for any number of flips."""
    return np.exp(relative_log_likelihood(p, heads=heads, flips=flips))


def likelihood_ratio(
    p: ArrayLike, against: ArrayLike, *, heads: ArrayLike, flips: ArrayLike
) -> Values:
    """L(p) / L(against); inf past the range of floats. One of the two must allow the data."""
    top = log_likelihood(p, heads=heads, flips=flips)
    bottom = log_likelihood(against, heads=heads, flips=flips)
    if np.any(np.isinf(top) & np.isinf(bottom)):
        raise ValueError("both values of p rule the data out, so they have no ratio")
    with np.errstate(over="ignore"):
        return np.exp(top - bottom)


def slope(p: ArrayLike, *, heads: ArrayLike, flips: ArrayLike) -> Values:
    """l'(p)."""
    k, tails = _heads_and_tails(heads, flips)
    chance = probability("p", p)
    return ratio_or_zero(k, chance) - ratio_or_zero(tails, 1 - chance)


def curvature_at(p: ArrayLike, *, heads: ArrayLike, flips: ArrayLike) -> Values:
    """-l''(p), which is positive."""
    k, tails = _heads_and_tails(heads, flips)
    chance = probability("p", p)
    return ratio_or_zero(k, chance**2) + ratio_or_zero(tails, (1 - chance) ** 2)


def curvature(*, heads: ArrayLike, flips: ArrayLike) -> Values:
    """-l'' at the peak. Needs both heads and tails, or the peak is against a wall."""
    k, tails = _heads_and_tails(heads, flips)
    require("heads", k, (k > 0) & (tails > 0), "above 0 and below the number of flips")
    return (k + tails) ** 3 / (k * tails)


def error_bar(*, heads: ArrayLike, flips: ArrayLike) -> Values:
    """1 / sqrt(curvature): where the parabola has dropped by a half."""
    return curvature(heads=heads, flips=flips) ** -0.5


def parabola(p: ArrayLike, *, heads: ArrayLike, flips: ArrayLike) -> Values:
    """The quadratic that hugs `relative_log_likelihood` at its peak (so its top is 0)."""
    offset = finite("p", p) - estimate(heads=heads, flips=flips)
    return -curvature(heads=heads, flips=flips) * offset**2 / 2


def area(*, heads: ArrayLike, flips: ArrayLike) -> Values:
    """The integral of the likelihood over p."""
    k, tails = _heads_and_tails(heads, flips)
    return np.exp(betaln(k + 1, tails + 1))


def log_orders(*, heads: ArrayLike, flips: ArrayLike) -> Values:
    """The log of the number of sequences with these counts."""
    k, tails = _heads_and_tails(heads, flips)
    return gammaln(k + tails + 1) - gammaln(k + 1) - gammaln(tails + 1)


def count_probability(p: ArrayLike, *, heads: ArrayLike, flips: ArrayLike) -> Values:
    """The chance of that many heads in any order: the likelihood times the number of orders."""
    orders = log_orders(heads=heads, flips=flips)
    return np.exp(orders + log_likelihood(p, heads=heads, flips=flips))


def count_probabilities(p: ArrayLike, *, flips: int) -> Floats:
    """The chances of 0..flips heads, along a new last axis: one row, totalling 1, for each p."""
    heads = np.arange(int(whole("flips", flips)) + 1)
    return np.asarray(count_probability(np.asarray(p)[..., None], heads=heads, flips=flips))


def factors(p: ArrayLike, sequence: ArrayLike) -> Values:
    """What each flip contributes to the product: p for a head (1), 1 - p for a tail (0)."""
    chance = probability("p", p)
    return np.where(binary("a flip", sequence) == 1, chance, 1 - chance)[()]


def arrange(*, heads: int, flips: int, rng: np.random.Generator) -> Ints:
    """Exactly that many heads (1) among tails (0), in a random order."""
    _heads_and_tails(whole("heads", heads), whole("flips", flips))
    return rng.permutation((np.arange(flips) < heads).astype(np.int64))


def simulate(p: float, *, flips: int, rng: np.random.Generator) -> Ints:
    """Independent flips, 1 for heads. With one seed, a longer run extends a shorter one."""
    return (rng.random(int(whole("flips", flips))) < probability("p", p)).astype(np.int64)


def heads_after(flips: ArrayLike, sequence: ArrayLike) -> Values:
    """Heads among the first `flips` of the sequence; a fractional flip counts in proportion."""
    totals = np.concatenate([[0.0], np.cumsum(binary("a flip", sequence))])
    n = at_least("flips", flips)
    require("flips", n, n <= len(totals) - 1, f"at most {len(totals) - 1}")
    return np.minimum(np.interp(n, np.arange(len(totals)), totals), n)
