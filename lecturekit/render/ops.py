"""Draw operations: what a frame is made of, free of Manim.

Arrays are held as bytes, so operations compare, hash and travel cheaply.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple


@dataclass(frozen=True)
class Format:
    width: int
    height: int
    fps: Fraction


class Backdrop(NamedTuple):
    """A frame's first operation: one RGBA pixel for a plain colour, or all of them."""

    rgba: bytes


class Shape(NamedTuple):
    """Cubic Béziers, stroked behind, filled, then stroked. An empty colour is not drawn."""

    points: bytes  # float64 x, y, z in Manim units, four points a curve
    matrix: bytes  # six float64: Cairo's map from Manim units to pixels
    fill: bytes  # float64 RGBA rows; several make a gradient
    stroke: bytes
    behind: bytes
    stroke_width: float  # in Manim units
    behind_width: float
    gradient: bytes  # float64 x0, y0, x1, y1, if any colour is a gradient
    join: int
    cap: int
    tolerance: float  # within which two points count as one


class Picture(NamedTuple):
    rgba: bytes
    width: int
    height: int
    corners: bytes  # float64 pixel x, y of the top left, top right, bottom left, bottom right
    resampling: int


Op = Backdrop | Shape | Picture
Frame = list[Op]
Box = tuple[int, int, int, int]  # left, top, right, bottom, in pixels
