"""Every gamma as a point of a map."""

import math

import numpy as np
from manim import DR, LEFT, RIGHT, UR
from numpy.typing import ArrayLike
from sample import Sample

from lecturekit.stage import Figure, Knob, Label, Math, Plot, Region, Shape, contours, palette
from lecturekit.stage.geometry import Array
from mathcore import gamma

STEEPEST = 2  # above this shape the two curves of the rate lie too close to tell apart
SHORTFALLS = (0.06 * np.arange(1, 7)) ** 2


class Plane:
    """Shape across; up the side the rate or, for a high shape, the miss of the mean."""

    def __init__(self, sample: Sample, region: Region) -> None:
        self.match, best = sample.match, sample.fit.shape
        self.shows_rate = best <= STEEPEST
        self.right = max(2.4 * best, 1.15 * sample.moments.shape)
        if self.shows_rate:
            self.whole = 1.15 * float(self.up(self.right, 0))
            self.top = Knob(self.whole, log=True)
        else:
            self.whole = sample.mean * math.expm1(0.68 / math.sqrt(best))
            self.top = Knob(sample.mean * math.expm1(1.6 * sample.gap), log=True)
        self.plot = Plot(
            region,
            (0, self.right),
            (lambda: 0 if self.shows_rate else -self.top(), self.top),
            ["shape ", Math("alpha")],
            ["rate ", Math("beta")] if self.shows_rate else "model's mean − data's mean",
            gutter=None if self.shows_rate else 1.5,
        )
        self.peak = (best, float(self.up(best, 0)))
        self.shapes = np.linspace(0.02, 1, 200) * self.right

    def up(self, shape: ArrayLike, lean: ArrayLike) -> Array:
        if self.shows_rate:
            return np.asarray(self.match.rate(shape, np.clip(lean, -50, 50)))
        return np.asarray(self.match.mean_miss(lean) + 0 * np.asarray(shape))

    def mean_track(self) -> Shape:
        ends = np.array([0.1 * self.shapes[0], self.right])
        return self.plot.path(ends, self.up(ends, 0), color=palette.DATA, width=7)

    def log_track(self) -> Shape:
        heights = self.up(self.shapes, self.match.lean_matching_log(self.shapes))
        return self.plot.path(self.shapes, heights, color=palette.DATA_ALT, width=7)

    def summit(self) -> Shape:
        return self.plot.marker(self.peak, radius=0.15).set_z_index(4)

    def crossing(self) -> Figure:
        return Figure(self.plot, self.mean_track(), self.log_track(), self.summit())

    def visible(self, leans: Array) -> Array:
        """The shapes at which a curve is well inside the plot."""
        inside = np.abs(self.up(self.shapes, leans)) < 0.88 * self.top()
        return self.shapes[inside & (self.shapes < 0.88 * self.right)]

    def beside_variance_curve(self, label: Label, moments: gamma.Fit) -> Label:
        if not self.shows_rate:
            miss = -0.9 * self.whole
            shape = moments.shape * (1 + miss / self.match.data.mean) ** 2
            side = RIGHT if shape < 0.6 * self.right else LEFT
            return self.plot.pin(label, (shape, miss), side, gap=0.4)
        shape = 0.62 * self.right
        rate = float(self.up(shape, self.match.lean_matching_variance(shape, moments)))
        return self.plot.pin(label, (shape, rate), DR if rate > 0.18 * self.whole else UR)

    def hill(self) -> Figure:
        def shortfall(shape: Array, height: Array) -> Array:
            shape, mean = np.maximum(shape, 1e-6 * self.right), self.match.data.mean
            if self.shows_rate:
                lean = np.log(self.match.rate(shape) / np.maximum(height, 1e-6 * self.whole))
            else:
                lean = np.log1p(height / mean)
            return np.asarray(self.match.shortfall(shape, lean))

        return contours(self.plot, shortfall, SHORTFALLS, shade="below", samples=160)
