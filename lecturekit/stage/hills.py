"""The figure for a likelihood or a density."""

from manim import LEFT, RIGHT, ManimColor

from lecturekit.stage.geometry import Array
from lecturekit.stage.live import Pair
from lecturekit.stage.plot import Function, Plot
from lecturekit.stage.shapes import Shape


def hill(
    plot: Plot,
    height: Function,
    domain: Pair | None = None,
    *,
    color: ManimColor | None = None,
    dashed: bool = False,
    samples: int = 600,  # enough for the spike of a thousand flips
) -> tuple[Shape, Shape]:
    """A wash, and the thick curve over it."""
    return (
        plot.area(height, domain, color=color, opacity=0.26, samples=samples),
        plot.curve(height, domain, color=color, width=8, dashed=dashed, samples=samples),
    )


def roomy_side(peak: float) -> Array:
    """The side with more room for a label, beside a peak that is this far from 0 to 1."""
    return LEFT if peak >= 0.5 else RIGHT
