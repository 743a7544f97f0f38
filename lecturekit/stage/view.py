"""From data to the screen."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lecturekit.stage.geometry import Array, Box, pairs

FAR = 1e6  # stands in for infinity, so that a line towards it can still be clipped


class View(NamedTuple):
    """A plot at one moment."""

    box: Box
    x: tuple[float, float]
    y: tuple[float, float]
    x_log: bool
    y_log: bool

    def across(self, x: ArrayLike) -> Array:
        return _project(x, self.x, self.box[0], self.box[2], self.x_log)

    def up(self, y: ArrayLike) -> Array:
        return _project(y, self.y, self.box[1], self.box[3], self.y_log)

    def screen(self, x: ArrayLike, y: ArrayLike) -> Array:
        return pairs(self.across(x), self.up(y))


def spaced(low: float, high: float, count: int, log: bool) -> Array:
    """Values that lie evenly along an axis."""
    return np.geomspace(low, high, count) if log else np.linspace(low, high, count)


def _project(
    values: ArrayLike, span: tuple[float, float], start: float, end: float, log: bool
) -> Array:
    data, (low, high) = np.asarray(values, float), span
    with np.errstate(all="ignore"):
        if log:
            data, low, high = np.log(np.maximum(data, 0)), np.log(low), np.log(high)
        share = np.minimum(np.maximum((data - low) / (high - low), -FAR), FAR)
    return np.asarray(start + share * (end - start))
