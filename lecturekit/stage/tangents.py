"""The line that touches a curve."""

from manim import ManimColor

from lecturekit.stage.live import Live, read
from lecturekit.stage.plot import Plot
from lecturekit.stage.shapes import Shape
from lecturekit.stage.theme import palette


def tangent(
    plot: Plot,
    x: Live[float],
    y: Live[float],
    slope: Live[float],
    reach: float,
    *,
    color: ManimColor | None = None,
    width: float = 7,
) -> Shape:
    """A line through (x, y) that runs `reach` along x to either side."""

    def xs() -> list[float]:
        return [read(x) - reach, read(x) + reach]

    def ys() -> list[float]:
        level, rise = read(y), read(slope) * reach
        return [level - rise, level + rise]

    return plot.path(xs, ys, color=color or palette.ESTIMATE, width=width)
