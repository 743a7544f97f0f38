"""Pieces of the die's picture."""

from collections.abc import Callable

import numpy as np
from story import Floats

from lecturekit.stage import Figure, Region, Shape, geometry, keep_drawn, palette
from lecturekit.stage.shapes import Anchor
from lecturekit.stage.text import Glyphs
from lecturekit.stage.typesetting import typeset


def written(word: str) -> Figure:
    """A word in a box of one height, so that a row of them shares a baseline."""
    setting, size = typeset(word), 0.38
    box = Anchor((0, -0.25 * size, setting.advance * size, 0.8 * size))
    return Figure(box, Glyphs().write(setting, size))


def spinner(room: Region, sides: Callable[[], float]) -> Figure:
    """A disc of equal slices, of which the last may be a part. The first is lit."""
    centre, radius = room.center[:2], min(room.width, room.height) / 2

    def slices(start: float, stop: float, count: float) -> Floats:
        parts = []
        for first in np.arange(start, stop - 1e-6):
            turn = 2 * np.pi * np.linspace(first, min(first + 1, stop), 24) / count
            rim = centre + radius * geometry.pairs(np.sin(turn), np.cos(turn))
            parts.append(geometry.polygons(np.vstack([centre, rim])))
        return np.concatenate(parts)

    def draw(figure: Figure, count: float) -> None:
        figure[0].outline(slices(0, 1, count))
        figure[1].outline(slices(1, count, count))

    lit, rest = Shape(palette.COST, fill=0.9), Shape(palette.COST, fill=0.3, stroke=5)
    return keep_drawn(Figure(lit, rest), lambda _: (sides(),), draw)
