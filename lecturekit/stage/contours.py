"""A function of two numbers, as a map."""

from collections.abc import Callable
from typing import Any

import numpy as np
from manim import ManimColor
from numpy.typing import ArrayLike

from lecturekit.stage import geometry
from lecturekit.stage.geometry import Array
from lecturekit.stage.live import Values, array_reader, keep_drawn
from lecturekit.stage.plot import Plot
from lecturekit.stage.shapes import Figure, Shape
from lecturekit.stage.theme import palette
from lecturekit.stage.view import View, spaced

PROBES = 7  # a side of the coarse grid on which a change of the function is noticed
HUGE = 1e150


def contours(
    plot: Plot,
    function: Callable[[Array, Array], ArrayLike],
    levels: Values,
    *,
    color: ManimColor | None = None,
    shade: str | None = "above",
    samples: int = 90,
) -> Figure:
    """Level lines of `function(x, y)`, brighter towards the side `shade`: "above" or "below"."""
    from contourpy import contour_generator

    sign = -1 if shade == "below" else 1
    read_levels = array_reader(levels)

    def heights(view: View, count: int) -> Array:
        x, y = spaced(*view.x, count, view.x_log), spaced(*view.y, count, view.y_log)
        with np.errstate(all="ignore"):
            return np.asarray(np.multiply(sign, function(*np.meshgrid(x, y))), float)

    def inputs(figure: Figure) -> tuple[Any, ...]:
        view = plot.view()
        return view, read_levels(), heights(view, PROBES)

    def draw(figure: Figure, view: View, values: Array, probes: Array) -> None:
        left, bottom, right, top = view.box
        x, y = np.linspace(left, right, samples), np.linspace(bottom, top, samples)
        z = np.ma.masked_invalid(heights(view, samples).clip(-HUGE, HUGE))
        tracer: Any = contour_generator(x, y, z, fill_type="OuterOffset")
        *washes, outlines = (shape for shape in figure.submobjects if isinstance(shape, Shape))
        outlines.outline(_joined([run for level in values for run in tracer.lines(sign * level)]))
        for wash, level in zip(washes, values, strict=False):
            areas = zip(*tracer.filled(sign * level, 2 * HUGE), strict=True)
            wash.outline(_joined([ring for xy, at in areas for ring in np.split(xy, at[1:-1])]))

    color, count = color or palette.MODEL, len(read_levels()) if shade else 0
    washes = [Shape(color, fill=0.42 / max(count, 3)) for _ in range(count)]
    figure = Figure(*washes, Shape(color, stroke=2.2, opacity=0.75))
    plot.marks.append(figure)
    return keep_drawn(figure, inputs, draw)


def _joined(runs: list[Array]) -> Array:
    return np.concatenate([np.empty((0, 2)), *(geometry.lines(xy[:-1], xy[1:]) for xy in runs)])
