"""What several scenes draw alike."""

from collections.abc import Callable

import numpy as np
from manim import ManimColor

from lecturekit.stage import Figure, Formula, Plot, palette
from lecturekit.stage.geometry import Array
from mathcore.mixture import Mixture

NEEDLE = 1e-3  # a narrower bell looks the same, and is too thin to draw
RELATIVE = "likelihood ÷ peak"


def colors() -> dict[str, ManimColor]:
    return {
        "data": palette.DATA,
        "model": palette.MODEL,
        "cost": palette.COST,
        "repair": palette.PRIOR,
        "best": palette.ESTIMATE,
    }


def formula(source: str, size: float = 0.56) -> Formula:
    return Formula(source, colors(), size=size)


def bell(plot: Plot, model: Callable[[], Mixture], which: int, *, dashed: bool = False) -> Figure:
    """One component, sampled around its own centre so that no spike falls between samples."""
    steps = np.linspace(-5, 5, 121)

    def x() -> Array:
        return np.asarray(model().means[which] + model().variances[which] ** 0.5 * steps)

    def y() -> Array:
        return np.asarray(model().parts(x())[:, which].clip(0, 10))

    wash = plot.area(lambda t: model().parts(t)[:, which], lambda: (x()[0], x()[-1]), opacity=0.25)
    return Figure(wash, plot.path(x, y, color=palette.MODEL, width=8, dashed=dashed))
