"""A bell over the points, and the bill that they run up under it."""

import math

import numpy as np
from manim import DOWN, ManimColor
from sample import REACH, Sample

from lecturekit.stage import (
    Figure,
    Knob,
    Label,
    Math,
    Number,
    Plot,
    Readout,
    Region,
    Size,
    Slider,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore import gaussian, samples

GUTTER = 1.15
NARROW, WIDE = 1 / 6, 3  # the widths tried, in standard deviations
START = (-1.5, 1.25)  # the first bell's centre and width, likewise


def colors() -> dict[str, ManimColor]:
    return {"x": palette.DATA, "m": palette.MODEL, "cost": palette.COST, "hat": palette.ESTIMATE}


class Bell:
    def __init__(self, sample: Sample, centre: float = START[0], width: float = START[1]) -> None:
        self.sample = sample
        self.mean, self.sd = Knob(sample.at(centre)), Knob(width * sample.fit.sd, log=True)
        margin = 0.2 * sample.fit.sd
        self.span = (
            min(sample.at(-REACH), float(sample.shown.min()) - margin),
            max(sample.at(REACH), float(sample.shown.max()) + margin),
        )

    def height(self, x: Array) -> Array:
        return np.asarray(gaussian.density(x, self.mean(), self.sd() ** 2))

    def cost(self, x: Array) -> Array:
        return np.asarray(gaussian.cost(x, self.mean(), self.sd() ** 2))

    def total(self) -> float:
        return float(self.sample.total_cost(self.mean(), self.sd() ** 2))

    def draw_on(self, region: Region, *, x_label: bool = True, axes: bool = True) -> Plot:
        """Sets `curve`, `points`, `stems`, `ceiling` and `outside` for the plot returned."""
        sample, x = self.sample, self.sample.shown
        top = 1.35 * float(gaussian.density(0, 0, sample.fit.variance))
        label = sample.data.axis_label
        if len(label) > 4.6 * (region.width - 1):
            label = f"x ({sample.data.shown_unit})" if sample.data.shown_unit else "x"
            label = "x" if sample.data.origin else label
        bins = int(np.clip(2 * math.sqrt(sample.n), 10, 40))
        tally = samples.histogram(sample.data.values, np.linspace(*self.span, bins + 1))
        crowd, self.outside = sample.n > len(x), tally.outside
        if crowd:
            top = max(top, min(1.1 * tally.density.max(), 1.6 * top))
        self.ceiling = Knob(top, log=True)
        plot = Plot(
            region,
            self.span,
            (0, self.ceiling),
            label if x_label else None,
            "density",
            axes=axes,
            x_ticks="auto" if x_label else (),
            gutter=GUTTER,
        )
        self.curve = Figure(
            plot.area(self.height, opacity=0.2, samples=400),
            plot.curve(self.height, width=7, samples=400),
        )
        self.dots = plot.dots(x, radius=0.09 if crowd else 0.13).set_z_index(2)
        self.points = Figure(self.dots)
        if crowd:
            step = tally.edges[1] - tally.edges[0]
            bars = plot.bars(
                tally.edges[1:] - step / 2, tally.density, width=0.92 * step, opacity=0.32
            )
            self.points.add(bars.set_z_index(-1))
        self.stems = plot.segments(x, 0, x, lambda: self.height(x), color=palette.DATA, width=6)
        self.stems.set_z_index(1)
        return plot

    def sliders(self) -> list[Slider]:
        sample = self.sample

        def text(value: float) -> str:
            return sample.data.number(value, 1)

        widths = (0.9 * NARROW * sample.fit.sd, 1.1 * WIDE * sample.fit.sd)
        return [
            Slider(
                self.mean, ["centre ", Math("mu")], (sample.at(-2.5), sample.at(2.5)), format=text
            ),
            Slider(self.sd, ["width ", Math("sigma")], widths, format=text),
        ]

    def total_readout(self) -> Figure:
        def text(value: float) -> str:
            return str(Number(value, 2 if self.sample.n < 300 else 0))

        size = 0.8 if self.sample.n < 300 else Size.LARGE
        number = Readout(self.total, format=text, size=size, color=palette.COST, bold=True)
        crowd = self.sample.n > len(self.sample.shown)
        name = Label(
            f"cost of all {self.sample.n:,}" if crowd else "total cost", color=palette.COST
        )
        return Figure(name, number).arrange(DOWN)


class Bill:
    """The bell above, each point's cost below, and the knobs and the total beside them."""

    def __init__(self, bell: Bell, region: Region) -> None:
        sample, x = bell.sample, bell.sample.shown
        plots, side = region.columns(2.2, 1)
        upper, lower = plots.rows(1, 1.45, gap=0.05)
        self.upper = upper
        self.above = bell.draw_on(upper, x_label=False)
        least = float(gaussian.width_cost((NARROW * sample.fit.sd) ** 2))
        usual = float(gaussian.width_cost(sample.fit.variance))
        self.ceiling = Knob(max(usual + 3.2, 1), log=True)
        self.plot = Plot(
            lower,
            bell.span,
            (min(least, 0) - 0.3, self.ceiling),
            sample.data.axis_label if len(sample.data.axis_label) < 40 else "x",
            "cost",
            gutter=GUTTER,
        )
        self.zero = self.plot.hline(0, color=palette.MUTED, width=2, dashed=False)
        self.grown = Knob(1)
        width = self.bar_width = (0.26 if len(x) < 7 else 0.11) * sample.fit.sd
        self.bars = self.plot.bars(
            x, lambda: self.grown() * bell.cost(x), width=width, color=palette.COST
        )
        self.parabola = self.plot.curve(bell.cost, color=palette.COST, width=3.5, dashed=True)
        first, second, third = side.inset(bottom=0.3).rows(1, 1, 1.5)
        self.sliders = [
            cell.place(s) for cell, s in zip((first, second), bell.sliders(), strict=True)
        ]
        self.total = third.place(bell.total_readout())
        self.everything = [
            self.above,
            bell.points,
            bell.curve,
            bell.stems,
            self.plot,
            self.zero,
            self.bars,
            self.parabola,
            *self.sliders,
            self.total,
        ]
