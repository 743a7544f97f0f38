"""The template's colours, and the pictures that several scenes share."""

from collections.abc import Callable

import numpy as np
from manim import ManimColor

from lecturekit.stage import (
    Figure,
    Formula,
    Math,
    Plot,
    Region,
    Shape,
    hill,
    palette,
    rimmed,
    tangent,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.live import Live
from mathcore.natural import POISSON, Family

TEMPLATE = "p(x) = @h[h(x)] thin exp(@eta[eta] thin @T[T(x)] - @A[A(eta)])"
ETA_AXIS: list[str | Math] = [Math("eta"), ", the natural parameter"]
FACES: dict[float, str] = {0: "tails, 0", 1: "heads, 1"}
COUNTS = np.arange(13.0)


def colors() -> dict[str, ManimColor]:
    return {
        "h": palette.MUTED,
        "eta": palette.MODEL,
        "T": palette.DATA,
        "A": palette.COST,
        "mean": palette.ESTIMATE,
    }


def formula(source: str, size: float = 0.56) -> Formula:
    return Formula(source, colors(), size=size)


def hump(plot: Plot, height: Callable[[Array], Array], start: float | None = None) -> Figure:
    """A density over its wash."""
    domain = None if start is None else (start, np.inf)
    return Figure(*hill(plot, height, domain, samples=200))


def touching(plot: Plot, family: Family, eta: Callable[[], float], reach: float) -> Figure:
    """The line that touches A, and the point where it does."""

    def level() -> float:
        return float(family.log_partition(eta()))

    return Figure(
        tangent(plot, eta, level, lambda: float(family.mean(eta())), reach),
        plot.marker((eta, level), color=palette.MODEL, radius=0.16),
    )


def mean_line(plot: Plot, mean: Live[float]) -> Shape:
    """Rimmed, so that it shows against the bars in either theme."""
    return rimmed(plot.vline(mean, color=palette.ESTIMATE, width=7, dashed=False), 8)


def partition_curve(plot: Plot, family: Family) -> Shape:
    return plot.curve(family.log_partition, color=palette.COST, width=9)


def count_plot(region: Region, top: float, y_label: str, last: int = 10) -> Plot:
    return Plot(
        region, (-0.6, last + 0.6), (0, top), ["the count, ", Math("x")], y_label, x_ticks="integer"
    )


def poisson_bars(plot: Plot, eta: Callable[[], float]) -> Shape:
    return plot.bars(COUNTS, lambda: POISSON.density(COUNTS, eta()), color=palette.MODEL)
