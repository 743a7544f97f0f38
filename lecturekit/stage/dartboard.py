"""A dartboard that is also a plot, and the darts that stick in it."""

import numpy as np
from manim import ManimColor

from lecturekit.stage import geometry
from lecturekit.stage.geometry import Array
from lecturekit.stage.live import Live, Values, array_reader, read
from lecturekit.stage.plot import Plot
from lecturekit.stage.regions import Region
from lecturekit.stage.shapes import Shape
from lecturekit.stage.theme import palette
from lecturekit.stage.view import View

SECTORS = 20
BULL = 0.06  # radii are shares of the board's
BAND = 0.07
# Half of a dart, from its point: along the shaft, and out from it.
_ALONG = [0, 0.2, 0.25, 0.48, 0.54, 0.68, 0.84, 1, 0.93]
_OUT = [0, 0.012, 0.042, 0.042, 0.016, 0.016, 0.13, 0.13, 0]
_HALF = np.array(_ALONG) + 1j * np.array(_OUT)
_DART = np.r_[_HALF, _HALF[-2:0:-1].conj()]


def dart_outlines(points: Array, length: Array | float, angle: Array | float = 0.9) -> Array:
    """Darts with their points at these screen positions, and their tails towards `angle`."""
    tails = np.reshape(length * np.exp(1j * np.asarray(angle)), (-1, 1)) * _DART
    return geometry.polygons(points[:, None] + np.stack([tails.real, tails.imag], axis=-1))


def _sectors(inner: float, outer: float, first: int) -> Array:
    """Every second sector between two radii of the unit disc."""
    turns = np.arange(first, SECTORS, 2)[:, None] + np.linspace(-0.5, 0.5, 6)
    arcs = np.exp(2j * np.pi * turns / SECTORS)
    corners = np.hstack([outer * arcs, inner * arcs[:, ::-1]])
    return geometry.polygons(np.stack([corners.real, corners.imag], axis=-1))


class Dartboard(Plot):
    """A plot with no axes, whose rim lies `radius` data units from the bull's-eye."""

    def __init__(
        self,
        region: Region,
        center: tuple[float, float] = (0, 0),
        radius: Live[float] = 1,
        *,
        rings: int = 2,
    ) -> None:
        x, y = center
        super().__init__(
            region,
            lambda: (x - read(radius), x + read(radius)),
            lambda: (y - read(radius), y + read(radius)),
            equal=True,
            axes=False,
        )
        bands = [_sectors(edge - BAND, edge, 1) for edge in np.arange(1, rings + 1) / rings]
        faint, plain = palette.tint(palette.MUTED, 0.15), palette.tint(palette.MUTED, 0.3)
        for outline, shape in [
            (geometry.CIRCLE, Shape(palette.PANEL, fill=1)),
            (_sectors(BULL, 1, 0), Shape(faint, fill=1)),
            (np.concatenate(bands), Shape(plain, fill=1)),
            (geometry.CIRCLE, Shape(plain, stroke=4)),
            (geometry.CIRCLE * BULL, Shape(palette.TRUTH, fill=0.45, stroke=3)),
        ]:
            self._paint(outline, shape)

    def darts(
        self, x: Values, y: Values, *, length: float = 0.9, color: ManimColor | None = None
    ) -> Shape:
        """Whole darts, stuck in the board. For a crowd, use `dots`."""
        shape = Shape(color or palette.ESTIMATE, fill=1)
        shape.set_stroke(palette.BACKGROUND, width=5, background=True)

        def build(view: View, x: Array, y: Array) -> Array:
            return dart_outlines(view.screen(x, y), length)

        return self.mark(shape, build, array_reader(x), array_reader(y))

    def _paint(self, outline: Array, shape: Shape) -> None:
        def build(view: View) -> Array:
            low, high = np.reshape(view.box, (2, 2))
            return np.asarray((low + high) / 2 + outline * (high - low) / 2)

        self.add(self.mark(shape, build))
        self.marks.remove(shape)  # the face is part of the board, not a mark on it
