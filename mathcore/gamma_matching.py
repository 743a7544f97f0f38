"""How far a gamma's two averages miss a sample's.

A gamma is named here by its shape and its lean, the log of its mean over the data's. For tightly
bunched data, the rates that matter differ by less than a float can show, but their leans do not.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mathcore import gamma
from mathcore._domain import Values, finite, positive
from mathcore._special import excess_over_log1p, stirling_gap


@dataclass(frozen=True)
class Matching:
    data: gamma.Statistics
    best_shape: float

    @classmethod
    def of(cls, x: ArrayLike) -> "Matching":
        data = gamma.statistics(x)
        return cls(data, gamma.fit(data).shape)

    def rate(self, shape: ArrayLike, lean: ArrayLike = 0) -> Values:
        return gamma.rate_matching_mean(self.data, shape) * np.exp(-finite("lean", lean))

    def mean_miss(self, lean: ArrayLike) -> Values:
        """The model's average of x, minus the data's."""
        return self.data.mean * np.expm1(finite("lean", lean))

    def log_miss(self, shape: ArrayLike, lean: ArrayLike) -> Values:
        """The model's average of log x, minus the data's."""
        return finite("lean", lean) - self.lean_matching_log(shape)

    def lean_matching_log(self, shape: ArrayLike) -> Values:
        return gamma.shape_gap(shape) - self.data.gap

    def lean_matching_variance(self, shape: ArrayLike, moments: gamma.Fit) -> Values:
        """`moments` is `gamma.method_of_moments` of the same data."""
        return np.log(positive("shape", shape) / moments.shape) / 2

    def shortfall(self, shape: ArrayLike, lean: ArrayLike) -> Values:
        """How far the log-likelihood per point lies below its maximum."""
        k, excess = positive("shape", shape), np.expm1(-finite("lean", lean))
        small = excess_over_log1p(np.array(np.clip(excess, -0.01, 0.01)))
        off_centre = k * np.where(np.abs(excess) < 0.01, small, excess + lean)
        off_shape = stirling_gap(self.best_shape) - stirling_gap(k)
        return off_centre + off_shape + (k - self.best_shape) * self.data.gap

    def log_likelihood(self, shape: ArrayLike, lean: ArrayLike) -> Values:
        """Per point."""
        best = self.best_shape
        top = stirling_gap(best) - best * self.data.gap - self.data.mean_log
        return top - self.shortfall(shape, lean)
