"""The data, their bell, and the lesson's fixed examples."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lecturekit.course.measurements import Measurements
from mathcore import gaussian, kl

MOST_SHOWN = 12
REACH = 2.9  # of the axis, in standard deviations
KITCHEN_SCALE = "790f381cf9eff66f"  # the fingerprint of data/kitchen_scale.csv
GAPS = (1.0, 3.0, 0.5, 4.0, 1.5)  # minutes between calls to a help desk
HEADS, FLIPS = 7, 10


@dataclass(frozen=True)
class Sample:
    data: Measurements
    fit: gaussian.Fit
    shown: NDArray[np.float64]  # the points that get a stem and a bar
    is_scale: bool

    @property
    def n(self) -> int:
        return len(self.data.values)

    def total_cost(self, mean: ArrayLike, variance: ArrayLike) -> NDArray[np.float64]:
        """Of all the points, from their summary, so that a million cost a frame nothing."""
        per_point = kl.gaussian_to_gaussian(mean, variance, truth=self.fit).cross_entropy
        return np.asarray(self.n * per_point)

    def at(self, deviations: float) -> float:
        return self.fit.mean + deviations * self.fit.sd

    def pick(self, scale: str, other: str) -> str:
        return scale if self.is_scale else other


def prepare(given: Measurements) -> Sample:
    """Raises ValueError for data that no bell fits."""
    raw = gaussian.fit(given.values)
    is_scale = given.fingerprint == KITCHEN_SCALE
    if is_scale:
        given = replace(given, label="the scale's error")
    data = given.readable(raw.sd, raw.mean)
    fit, shown = gaussian.fit(data.values), data.values
    if len(shown) > MOST_SHOWN:
        near = np.sort(shown[np.abs(shown - fit.mean) < (REACH - 0.2) * fit.sd])
        ranks = np.linspace(0, len(near) - 1, min(MOST_SHOWN, len(near)))
        shown = near[ranks.round().astype(int)]
    return Sample(data, fit, shown, is_scale)
