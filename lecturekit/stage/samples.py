"""Figures that show many values at once."""

import numpy as np
from manim import ManimColor
from numpy.typing import ArrayLike

from lecturekit.errors import LectureError
from lecturekit.stage import geometry
from lecturekit.stage.geometry import Array
from lecturekit.stage.live import Live, Values, array_reader, read
from lecturekit.stage.plot import Plot
from lecturekit.stage.shapes import Shape
from lecturekit.stage.theme import palette
from lecturekit.stage.view import View

GOLDEN = (5**0.5 - 1) / 2


def histogram(
    plot: Plot,
    values: Values,
    edges: ArrayLike,
    *,
    count: Live[float] | None = None,
    density: bool = False,
    color: ManimColor | None = None,
    opacity: float = 0.85,
) -> Shape:
    """Bars for the first `count` values. A `density` is over all values, so it only grows."""
    limits = np.asarray(edges, float)
    widths = np.diff(limits) if limits.ndim == 1 else np.empty(0)
    if not len(widths) or not (widths > 0).all():
        raise LectureError("a histogram needs the edges of its bins, in rising order")

    def build(view: View, data: Array, count: float | None) -> Array:
        shown = data if count is None else data[: max(int(count), 0)]
        heights = np.histogram(shown, limits)[0] / (widths * max(len(data), 1) if density else 1)
        left, bottom, right, top = view.box
        x, y = view.across(limits).clip(left, right), view.up(heights).clip(bottom, top)
        gap, kept = np.minimum(np.diff(x) * 0.06, 0.02), (y > bottom) & (np.diff(x) > 0)
        return geometry.rectangles((x[:-1] + gap)[kept], bottom, (x[1:] - gap)[kept], y[kept])

    shape = Shape(color or palette.DATA, fill=opacity, entrance="rise")
    return plot.mark(shape, build, array_reader(values), lambda: read(count))


def dot_strip(
    plot: Plot,
    values: Values,
    band: tuple[float, float] = (0.15, 0.85),
    *,
    count: Live[float] | None = None,
    color: ManimColor | None = None,
    radius: float = 0.055,
    opacity: float = 0.85,
) -> Shape:
    """A dot at each value, spread between two heights so that few hide each other."""
    x = array_reader(values)

    def heights() -> Array:
        return np.asarray(np.interp((0.5 + GOLDEN * np.arange(x().size)) % 1, (0, 1), band))

    y = heights if callable(values) else heights()
    return plot.dots(x, y, count=count, color=color, radius=radius, opacity=opacity)
