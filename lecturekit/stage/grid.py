"""A grid of live cells."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import ManimColor
from numpy.typing import ArrayLike

from lecturekit.errors import LectureError
from lecturekit.stage import geometry
from lecturekit.stage.geometry import Array, Box, pairs
from lecturekit.stage.live import Values, array_reader, keep_drawn
from lecturekit.stage.numerals import CAP_HEIGHT, compose
from lecturekit.stage.readout import Format, show
from lecturekit.stage.regions import Region
from lecturekit.stage.shapes import Anchor, Figure, Shape
from lecturekit.stage.text import Glyphs
from lecturekit.stage.theme import Size, palette
from lecturekit.stage.typesetting import Setting, Words, typeset

SHADES, DEEPEST = 10, 0.5  # no deeper, or the digits would lose their contrast
SEAM = 0.025


class Grid(Figure):
    """Rows of numbers that fill `region`. With `shade`, a cell deepens as it nears that value."""

    def __init__(
        self,
        values: Values,
        region: Region,
        rows: Sequence[Words] = (),
        columns: Sequence[Words] = (),
        *,
        decimals: int = 2,
        format: Format | None = None,
        shade: float | None = None,
        color: ManimColor | None = None,
        size: float = Size.SMALL,
    ) -> None:
        read_values = array_reader(values)
        self.shape = shape = read_values().shape
        if len(shape) != 2 or len(rows) not in (0, shape[0]) or len(columns) not in (0, shape[1]):
            raise LectureError(f"{len(rows)} by {len(columns)} headings for values shaped {shape}")
        row_names, column_names = ([typeset(name) for name in side] for side in (rows, columns))
        gutter = max((name.advance * size + 0.25 for name in row_names), default=0)
        inner = region.inset(left=gutter, top=1.7 * size if columns else 0)

        def draw(grid: Grid, box: Box, data: Array) -> None:
            left, bottom, right, top = box
            em = size * (right - left) / inner.width
            half = np.array([(right - left) / shape[1], (top - bottom) / shape[0]]) / 2
            row, column = np.divmod(np.arange(data.size), shape[1])
            centers = pairs(left + half[0] * (2 * column + 1), top - half[1] * (2 * row + 1))
            depth = np.nan_to_num(data.ravel() / (shade or np.inf)).clip(0, 1) * (SHADES - 1)
            for level, tile in enumerate(grid.tiles):
                own = centers[depth.round() == level]
                tile.outline(geometry.rectangles(*(own - half + SEAM).T, *(own + half - SEAM).T))
            texts = [compose(show(value, decimals, format)) for value in data.flat]
            _write(grid.cells, texts, em, centers, 0.5)
            _write(grid.row_names, row_names, em, pairs(left - 0.2, centers[:: shape[1], 1]), 1)
            above = pairs(centers[: shape[1], 0], top + em)
            _write(grid.column_names, column_names, em, above, 0.5)

        self.anchor = Anchor((inner.left, inner.bottom, inner.right, inner.top))
        self.tiles = [
            Shape(palette.PANEL.interpolate(color or palette.DATA, share), fill=1)
            for share in np.linspace(0, DEEPEST, SHADES if shade else 1)
        ]
        self.cells = Glyphs()
        self.row_names, self.column_names = Glyphs(palette.MUTED), Glyphs(palette.MUTED)
        super().__init__(self.anchor, *self.tiles, self.cells, self.row_names, self.column_names)
        keep_drawn(self, lambda grid: (grid.anchor.box, read_values()), draw)

    def area(self, row: float | None = None, column: float | None = None) -> Region:
        """A cell, or a whole row or column. Indices may be fractional."""
        left, bottom, right, top = self.anchor.box
        width, height = (right - left) / self.shape[1], (top - bottom) / self.shape[0]
        if column is not None:
            left, right = left + column * width, left + (column + 1) * width
        if row is not None:
            bottom, top = top - (row + 1) * height, top - row * height
        return Region(left, bottom, right, top)

    def outline(
        self,
        row: float | Callable[[], float] | None = None,
        column: float | Callable[[], float] | None = None,
        *,
        color: ManimColor | None = None,
    ) -> Shape:
        """A box around an `area`, which slides if its index is live."""

        def draw(box: Shape, area: Region) -> None:
            box.outline(geometry.rounded((area.left, area.bottom, area.right, area.top), 0.08))

        return keep_drawn(
            Shape(color or palette.ESTIMATE, stroke=5),
            lambda _: (self.area(*(at() if callable(at) else at for at in (row, column))),),
            draw,
        )


def _write(glyphs: Glyphs, texts: list[Setting], em: float, spots: ArrayLike, lean: float) -> None:
    if texts:
        offsets = pairs([text.advance * lean for text in texts], CAP_HEIGHT / 2) * em
        glyphs.write_many(texts, em, np.subtract(spots, offsets))
