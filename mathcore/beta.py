"""Belief about a coin's chance of heads, and how flips update it."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainc, betaincc, betainccinv, betaincinv, betaln, xlog1py, xlogy

from mathcore import coin
from mathcore._domain import (
    Floats,
    Ints,
    Values,
    at_least,
    binary,
    positive,
    probability,
    require,
    whole,
)
from mathcore._errors import NoMaximum


@dataclass(frozen=True)
class Beta:
    """The density proportional to p^(a - 1) (1 - p)^(b - 1). Counts may be fractional."""

    a: float
    b: float

    def __post_init__(self) -> None:
        positive("a", self.a)
        positive("b", self.b)

    def update(self, *, heads: float, flips: float) -> "Beta":
        k = at_least("heads", heads)
        require("heads", k, k <= at_least("flips", flips), "at most the number of flips")
        return Beta(self.a + heads, self.b + (flips - heads))

    def history(self, sequence: ArrayLike) -> list["Beta"]:
        """This belief, then the belief after each flip (1 for heads)."""
        totals = np.cumsum(binary("a flip", sequence)).tolist()
        return [self, *(self.update(heads=k, flips=n) for n, k in enumerate(totals, 1))]

    @property
    def mean(self) -> float:
        """Also the predictive chance that the next flip is a head."""
        return self.a / (self.a + self.b)

    @property
    def sd(self) -> float:
        total = self.a + self.b
        return math.sqrt(self.a * self.b / (total + 1)) / total

    @property
    def mode(self) -> float:
        """The MAP estimate, which may be 0 or 1."""
        if self.a > 1 and self.b > 1:
            return (self.a - 1) / (self.a + self.b - 2)
        if self.a == self.b or max(self.a, self.b) < 1:
            raise NoMaximum(f"Beta({self.a:g}, {self.b:g}) has no single highest point")
        return float(self.a > self.b)

    def density(self, p: ArrayLike) -> Values:
        chance = probability("p", p)
        log_shape = xlogy(self.a - 1, chance) + xlog1py(self.b - 1, -chance)
        return np.exp(log_shape - betaln(self.a, self.b))

    def confined(self, p: ArrayLike, *, low: float, high: float) -> Values:
        """The density that results when the prior has ruled out all but [low, high]."""
        # Subtracting in the nearer tail keeps a tiny mass from rounding to zero.
        tail = self.above([high, low]) if low >= self.mean else self.below([low, high])
        mass = positive("the mass from low to high", np.diff(tail)[0])
        chance = probability("p", p)
        return np.where((low <= chance) & (chance <= high), self.density(chance) / mass, 0)[()]

    def times_likelihood(self, p: ArrayLike, *, heads: float, flips: float) -> Values:
        """Prior times likelihood, before renormalising: its area is the evidence."""
        posterior = self.update(heads=heads, flips=flips)
        return posterior.density(p) * self.evidence(heads=heads, flips=flips)

    def log_evidence(self, *, heads: float, flips: float) -> float:
        posterior = self.update(heads=heads, flips=flips)
        return float(betaln(posterior.a, posterior.b) - betaln(self.a, self.b))

    def evidence(self, *, heads: float, flips: float) -> float:
        """The chance of one particular sequence with these counts, averaged over this belief."""
        return math.exp(self.log_evidence(heads=heads, flips=flips))

    def predictive(self, *, flips: int) -> Floats:
        """The chances of 0..flips heads in the next flips."""
        heads = np.arange(int(whole("flips", flips)) + 1)
        each = betaln(self.a + heads, self.b + flips - heads) - betaln(self.a, self.b)
        return np.asarray(np.exp(each + coin.log_orders(heads=heads, flips=flips)))

    def below(self, cutoff: ArrayLike) -> Values:
        return betainc(self.a, self.b, probability("cutoff", cutoff))

    def above(self, cutoff: ArrayLike) -> Values:
        # 1 - below would round a small tail to zero.
        return betaincc(self.a, self.b, probability("cutoff", cutoff))

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        """The credible interval with equal tails."""
        tail = (1 - probability("level", level)) / 2
        return float(betaincinv(self.a, self.b, tail)), float(betainccinv(self.a, self.b, tail))

    def votes(self, bins: int) -> tuple[Floats, Floats]:
        """Equal slices of [0, 1]: each one's mean p, and its weight. p @ weights is `mean`."""
        edges = np.linspace(0, 1, int(whole("bins", bins, 1)) + 1)

        def slices(belief: Beta) -> Floats:
            upper = edges[:-1] >= self.mean
            from_above, from_below = -np.diff(belief.above(edges)), np.diff(belief.below(edges))
            return np.asarray(np.where(upper, from_above, from_below))

        weights, heads = slices(self), self.mean * slices(Beta(self.a + 1, self.b))
        middles = (edges[:-1] + edges[1:]) / 2
        return np.divide(heads, weights, out=middles, where=weights > 1e-290), weights

    def sample(self, *, size: int, rng: np.random.Generator) -> Floats:
        return rng.beta(self.a, self.b, size)

    def simulate(self, *, coins: int, flips: int, rng: np.random.Generator) -> tuple[Floats, Ints]:
        """Coins drawn from this belief: each one's p, and its heads in that many flips."""
        p = self.sample(size=int(whole("coins", coins)), rng=rng)
        return p, rng.binomial(int(whole("flips", flips)), p)


FLAT = Beta(1, 1)
