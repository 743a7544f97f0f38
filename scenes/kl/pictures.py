"""The pictures of the horse kicks that several scenes share."""

from collections.abc import Callable

import numpy as np
from manim import DOWN, LEFT, UP, UR, ManimColor
from story import CREDIT, Counts, Floats

from lecturekit.stage import (
    Figure,
    Knob,
    Label,
    Math,
    Plot,
    Readout,
    Region,
    Shape,
    Size,
    Slider,
    footnote,
    palette,
)
from lecturekit.stage.live import Pair, Values
from lecturekit.stage.regions import Regions
from mathcore import poisson

DEATHS = np.arange(7)
BAR = 0.8
LOW_RATE = 0.3  # the furthest that the rate overshoots
EDGE = 0.02  # a rate at which both curves have left their plots
RATE_AXIS: list[str | Math] = ["rate ", Math("lambda")]


def colors() -> dict[str, ManimColor]:
    blue = dict.fromkeys(("p", "weight", "entropy"), palette.DATA)
    return {**blue, "q": palette.MODEL, "cross": palette.MODEL, "kl": palette.COST}


def credit() -> Label:
    return footnote(CREDIT)


def kicks_plot(region: Region, x_label: str = "deaths in one corps, in one year") -> Plot:
    return Plot(
        region, (-0.6, DEATHS[-1] + 0.5), (0, 0.78), x_label, "share of records",
        x_ticks=DEATHS.tolist(), y_ticks=[0, 0.2, 0.4, 0.6],
    )  # fmt: skip


def poisson_marks(plot: Plot, rate: Callable[[], float], bold: float = 1) -> list[Shape]:
    """Pins, joined so that the eye sees one shape slide."""

    def masses() -> Floats:
        return np.asarray(poisson.mass(DEATHS, rate()))

    return [
        plot.segments(DEATHS, 0, DEATHS, masses, color=palette.MODEL, width=8 * bold),
        plot.path(DEATHS, masses, color=palette.MODEL, width=3.5 * bold, opacity=0.7),
        plot.dots(DEATHS, masses, color=palette.MODEL, radius=0.14 * bold),
    ]


def key(region: Region, rate: Knob, most: float) -> Figure:
    """The data's name, the model's name, and its dial."""
    names = Figure(
        Label(["data ", Math("p")], Size.LARGE, palette.DATA),
        Label(["Poisson ", Math("q")], Size.LARGE, palette.MODEL),
        Slider(rate, RATE_AXIS, (0, most), width=3.1, size=0.42),
    )
    return region.place(names.arrange(DOWN, buff=0.3), UR)


def blocks(
    plot: Plot,
    shares: Callable[[], Floats],
    heights: Values,
    color: ManimColor,
    *,
    base: Values = 0,
    opacity: float = 0.85,
) -> Shape:
    """A block for each outcome, as wide as its share: the total area is an average."""
    return plot.bars(
        lambda: middles(shares()), heights, width=shares, base=base, color=color, opacity=opacity
    )


def middles(shares: Floats) -> Floats:
    return np.cumsum(shares) - shares / 2


class Score:
    """A curve over the rate, with a dot that rides it and the dot's height in figures."""

    def __init__(
        self, plot: Plot, height: Callable[..., Floats], rate: Knob, domain: Pair, color: ManimColor
    ) -> None:
        self.plot, self.color = plot, color
        self.now = lambda: float(height(rate()))
        self.wash = plot.area(height, domain, base=plot.view().y[0], color=color, opacity=0.16)
        self.curve = plot.curve(height, domain, color=color, width=8)
        self.dot = plot.marker((rate, self.now), color=color, radius=0.19).set_z_index(2)

    def write(self, name: str, decimals: int, beyond: float, edge: Floats) -> None:
        """Put the name along one edge of the plot, to the right of the rate `beyond`."""
        value = Readout(self.now, decimals=decimals, size=0.54, color=self.color, bold=True)
        self.text = Figure(Label(name, 0.36), value).set_z_index(1)
        self.text.arrange(-edge, buff=0.12, aligned_edge=LEFT)
        inner = self.plot.inner
        room = inner.inset(0.1, left=self.plot.point(beyond)[0] - inner.left + 0.1)
        room.place(self.text, LEFT + edge)


class Race:
    """The Poisson on the counts, beside the KL's valley and the log-likelihood's hill."""

    def __init__(self, kicks: Counts, start: float) -> None:
        self.rate, self.reached = rate, reached = Knob(start), Knob(start)
        self.left, right = Regions.full.columns(1, 1.1, gap=0.2)
        self.plot = kicks_plot(self.left)
        self.bars = self.plot.bars(kicks.outcomes, kicks.shares, width=BAR)
        self.model = poisson_marks(self.plot, rate)
        self.key = key(self.plot.inner, rate, 1.1 * start)

        upper, lower = right.rows(1, 1.3, gap=0.05)
        span, depth = (0, 1.06 * start), float(kicks.kl(start))
        peak, foot = (float(kicks.log_likelihood(at)) for at in (kicks.best, start))
        # The same margins on both, so that the curves are mirror images on screen.
        self.valley = Plot(upper, span, (-0.1 * depth, 1.2 * depth), x_ticks=(), gutter=1.05)
        heights = (peak - 1.2 * (peak - foot), peak + 0.1 * (peak - foot))
        self.hill = Plot(lower, span, heights, RATE_AXIS, gutter=1.05)
        self.down = Score(self.valley, kicks.kl, rate, (EDGE, start), palette.COST)
        self.up = Score(self.hill, kicks.log_likelihood, rate, (reached, start), palette.MODEL)
        self.down.write("KL divergence", 3, kicks.best, UP)
        self.up.write("log-likelihood", 1, kicks.best, DOWN)

    def summit(self, best: float) -> list[Shape]:
        """One rule through both plots, at the rate on which they agree."""
        return [
            plot.vline(best, color=palette.ESTIMATE, width=5) for plot in (self.valley, self.hill)
        ]
