"""The histogram that every scene returns to."""

import math

import numpy as np
from manim import UL, ManimColor
from sample import Sample

from lecturekit.stage import on_top
from lecturekit.stage.geometry import Array
from lecturekit.stage.knob import Knob
from lecturekit.stage.live import Live, read
from lecturekit.stage.plot import Plot
from lecturekit.stage.regions import Region
from lecturekit.stage.shapes import Figure, Shape
from lecturekit.stage.theme import palette
from lecturekit.stage.ticks import round_values
from mathcore import gamma, samples

MOST_DOTS = 400
CLEAR_OF_ZERO = 20  # from this shape up, an axis from 0 would be half empty


def bin_edges(sample: Sample, *others: Array) -> Array:
    """Round edges, which leave out only a long thin tail."""
    groups = [sample.data.values, *others]
    low, high = float(min(map(np.min, groups))), float(max(map(np.max, groups)))
    spread = min(sample.sd, sample.mean / math.sqrt(sample.fit.shape))
    bulk = max(samples.quantile(group, 0.98) for group in groups)
    if high - low > 1.6 * (bulk - low) > 0:
        high = low + 1.2 * (bulk - low)
    high = max(high, sample.mean + 3 * spread)
    low = 0 if sample.fit.shape < CLEAR_OF_ZERO else max(min(low, sample.mean - 3.5 * spread), 0)
    most = int(np.clip(1.6 * math.sqrt(sample.n), 12, 48))
    step = float(f"{np.diff(round_values(0, high - low, most))[0]:.0e}")
    # Bins finer than the measurements themselves would make a comb.
    finest = float(f"{np.diff(np.unique(groups[0])).min():.3g}")
    if step < finest < (high - low) / 5 and sample.n > 30:
        step = finest
    return step * np.arange(math.floor(low / step), math.floor(high / step) + 2, dtype=np.float64)


def tally(values: Array, edges: Array) -> samples.Histogram:
    """A value on an edge belongs to the bin that starts there, however floats round the two."""
    return samples.histogram(values, edges - 1e-6 * (edges[1] - edges[0]))


def some(values: Array, seed: int) -> Array:
    """All the values, or as many drawn at random as can be told apart."""
    if len(values) <= MOST_DOTS:
        return values
    return np.random.default_rng(seed).choice(values, MOST_DOTS, replace=False)


class Pile:
    def __init__(
        self,
        sample: Sample,
        region: Region,
        *,
        values: Array | None = None,
        edges: Array | None = None,
        color: ManimColor | None = None,
        x_label: bool = True,
        axes: bool = True,
        top: float | None = None,
    ) -> None:
        self.sample, self.color = sample, color or palette.DATA
        self.edges = bin_edges(sample) if edges is None else edges
        self.step = float(self.edges[1] - self.edges[0])
        self.centres = self.edges[:-1] + self.step / 2
        self.tally = tally(sample.data.values if values is None else values, self.edges)
        fitted = gamma.density(self.centres, sample.fit.shape, sample.fit.rate)
        headroom = 1.7 if sample.fit.shape > 1.5 else 1.25  # for the narrower humps that are tried
        self.top = top or max(1.25 * self.tally.density.max(), headroom * fitted.max())
        self.ceiling = Knob(self.top, log=True)
        span = float(self.edges[0]), float(self.edges[-1])
        # The full label of the data can be wider than a plot at the side.
        label = sample.data.axis_label
        if len(label) > 4.2 * (region.width - 1):
            label = f"x ({sample.data.shown_unit})" if sample.data.shown_unit else "x"
        self.plot = Plot(
            region, span, (0, self.ceiling), label if x_label else None, "density", axes=axes
        )
        self.bars = self.bars_of(self.tally.density)

    def bars_of(self, heights: Live[Array]) -> Shape:
        return self.plot.bars(
            self.centres, heights, width=0.92 * self.step, color=self.color, opacity=0.9
        )

    def model(
        self, shape: Live[float], rate: Live[float], color: ManimColor | None = None
    ) -> Figure:
        def height(x: Array) -> Array:
            return np.asarray(gamma.density(x, read(shape), read(rate)))

        color = color or palette.MODEL
        return Figure(
            self.plot.area(height, color=color, opacity=0.2, samples=300).set_z_index(-1),
            self.plot.curve(height, color=color, width=7, samples=300).set_z_index(1),
        )

    def overflow(self) -> Figure:
        """Says how many values lie past the end of the axis, if any do."""
        if not self.tally.outside:
            return Figure()
        at = (self.edges[-1], lambda: 0.41 * self.ceiling())
        words = f"{self.tally.outside:,} more →"
        return Figure(on_top(self.plot.label(words, at, UL, color=self.color)))
