"""The frame of a plot: its lines, ticks and labels."""

import math
from typing import Any

import numpy as np

from lecturekit.errors import LectureError
from lecturekit.stage.animations import Change
from lecturekit.stage.geometry import Array, Box, lines, pairs
from lecturekit.stage.live import Pair, Shared, keep_drawn, read_pair
from lecturekit.stage.numerals import CAP_HEIGHT
from lecturekit.stage.readout import Format
from lecturekit.stage.regions import Region
from lecturekit.stage.shapes import Anchor, Figure, Shape
from lecturekit.stage.text import Glyphs
from lecturekit.stage.theme import Size, palette
from lecturekit.stage.ticks import Scale, Ticks
from lecturekit.stage.typesetting import Words, typeset
from lecturekit.stage.view import View

TICK, TICK_GAP, TICK_SIZE, LABEL_SIZE = 0.08, 0.1, Size.SMALL, 0.34
NUMBER_ROW, LABEL_ROW = 0.45, 0.5
GUTTER = 0.9  # the same for most plots, so that stacked ones line up
X_SPACING, Y_SPACING = 1.15, 0.62  # the least room for a step


class _Ranges(Shared):
    def __init__(self, x: Pair, y: Pair) -> None:
        self.x, self.y = x, y


def _read_range(name: str, pair: Pair, log: bool) -> tuple[float, float]:
    low, high = read_pair(pair)
    if low == high or not math.isfinite(high - low) or (log and min(low, high) <= 0):
        kind = "positive" if log else "finite"
        raise LectureError(f"a plot's {name} range needs two different {kind} ends: {low}, {high}")
    return low, high


class Frame(Figure):
    """Axes that fill `region`, labels included. With no `y` it is a number line."""

    def __init__(
        self,
        region: Region,
        x: Pair,
        y: Pair | None = None,
        x_label: Words | None = None,
        y_label: Words | None = None,
        *,
        x_ticks: Ticks = "auto",
        y_ticks: Ticks = "auto",
        x_format: Format | None = None,
        y_format: Format | None = None,
        x_log: bool = False,
        y_log: bool = False,
        equal: bool = False,
        grid: bool = False,
        axes: bool = True,
        gutter: float | None = None,
    ) -> None:
        super().__init__()
        self.ranges = _Ranges(x, (0, 1) if y is None else y)
        self.x_scale = Scale(x_ticks, x_log, x_format)
        self.y_scale = Scale(() if y is None else y_ticks, y_log, y_format)
        self.has_y_axis, self.has_grid, self.equal = y is not None, grid, equal
        self.titles = [typeset(words) if words else None for words in (x_label, y_label)]
        self.anchor = Anchor((region.left, region.bottom, region.right, region.top))
        self.margins = self._margins(region, gutter) if axes else {}
        self.anchor.span(self.box_in(region))
        self.steps = _steps(self.anchor.box)
        self.grid, self.spines = Shape(palette.GRID, stroke=1.5), Shape(palette.MUTED, stroke=2.5)
        self.x_numbers, self.y_numbers = Glyphs(palette.MUTED), Glyphs(palette.MUTED)
        self.x_label, self.y_label = Glyphs(), Glyphs()
        self.add(self.anchor)
        if axes:
            self.add(self.grid, self.spines, self.x_numbers, self.y_numbers)
            self.add(self.x_label, self.y_label)
            keep_drawn(self, lambda frame: (frame.view(), frame.steps), Frame._draw)

    def view(self) -> View:
        x_log, y_log = self.x_scale.log, self.y_scale.log
        x, y = _read_range("x", self.ranges.x, x_log), _read_range("y", self.ranges.y, y_log)
        return View(self.anchor.box, x, y, x_log, y_log)

    def point(self, x: float, y: float = 0) -> Array:
        """Where a data point now lies on screen."""
        return np.append(self.view().screen(x, y)[0], 0)

    @property
    def inner(self) -> Region:
        """The region between the axes."""
        return Region(*self.anchor.box)

    def move_into(self, region: Region, **kwargs: Any) -> "Resize":
        """An animation. Marks come along, and type and lines keep their size."""
        return Resize(self, region, **kwargs)

    def box_in(self, region: Region) -> Box:
        inner = region.inset(**self.margins)
        if self.equal:
            view = self.view()
            inner = inner.shaped(abs((view.x[1] - view.x[0]) / (view.y[1] - view.y[0])))
        return inner.left, inner.bottom, inner.right, inner.top

    def _margins(self, region: Region, gutter: float | None) -> dict[str, float]:
        view, (across, up) = self.view(), _steps(self.anchor.box)
        x_names, y_names = (
            self.x_scale.marks(*view.x, across)[1],
            self.y_scale.marks(*view.y, up)[1],
        )
        overhang = max([0.3, *(name.advance * TICK_SIZE / 2 for name in x_names)])
        if gutter is None:
            needs = [name.advance * TICK_SIZE + TICK + TICK_GAP for name in y_names]
            gutter = max([GUTTER if y_names else 0, overhang, *needs])
        return {
            "left": gutter,
            "right": overhang,
            "bottom": (NUMBER_ROW if x_names else 0.12) + (LABEL_ROW if self.titles[0] else 0),
            "top": 0.12 + (LABEL_ROW if self.titles[1] else 0),
        }

    def _draw(self, view: View, steps: tuple[int, int]) -> None:
        left, bottom, right, top = view.box
        for most in range(steps[0], 1, -1):
            values, names = self.x_scale.marks(*view.x, most)
            x, widths = view.across(values), np.array([name.advance * TICK_SIZE for name in names])
            if np.all(np.abs(np.diff(x)) > (widths[:-1] + widths[1:]) / 2 + 0.25):
                break
        else:
            if isinstance(self.x_scale.ticks, str):  # too long for any step, so one must do
                middle = slice(len(names) // 2, len(names) // 2 + 1)
                names, x, widths = names[middle], x[middle], widths[middle]
        baseline = bottom - TICK - TICK_GAP - CAP_HEIGHT * TICK_SIZE
        self.x_numbers.write_many(names, TICK_SIZE, pairs(x - widths / 2, baseline))
        below = (NUMBER_ROW if names else 0.12) + LABEL_ROW - 0.1

        values, names = self.y_scale.marks(*view.y, steps[1])
        y, widths = view.up(values), np.array([name.advance * TICK_SIZE for name in names])
        origins = pairs(left - TICK - TICK_GAP - widths, y - CAP_HEIGHT * TICK_SIZE / 2)
        self.y_numbers.write_many(names, TICK_SIZE, origins)

        corner = pairs(left, bottom)
        spines = [lines(corner, pairs(right, bottom))]
        if self.has_y_axis:
            spines.append(lines(corner, pairs(left, top)))
        spines.append(lines(pairs(x, bottom), pairs(x, bottom - TICK)))
        spines.append(lines(pairs(left, y), pairs(left - TICK, y)))
        self.spines.outline(np.concatenate(spines))
        if self.has_grid:
            upright = lines(pairs(x, bottom), pairs(x, top))
            self.grid.outline(np.concatenate([upright, lines(pairs(left, y), pairs(right, y))]))
        if title := self.titles[0]:
            start = (left + right - title.advance * LABEL_SIZE) / 2
            self.x_label.write(title, LABEL_SIZE, (start, bottom - below))
        if title := self.titles[1]:
            # Upright above its axis, where nobody has to turn a phone to read it.
            start = left - min(self.margins["left"] - 0.05, title.advance * LABEL_SIZE / 2)
            self.y_label.write(title, LABEL_SIZE, (start, top + 0.32))


def _steps(box: Box) -> tuple[int, int]:
    across, up = (box[2] - box[0]) / X_SPACING, (box[3] - box[1]) / Y_SPACING
    return min(max(int(across) + 1, 4), 10), min(max(int(up), 2), 7)


class Resize(Change):
    def __init__(self, frame: Frame, region: Region, **kwargs: Any) -> None:
        super().__init__(frame, **kwargs)
        self.frame, self.region = frame, region

    def prepare(self) -> None:
        self.first, self.last = np.array([self.frame.anchor.box, self.frame.box_in(self.region)])

    def show(self, progress: float) -> None:
        left, bottom, right, top = self.first + (self.last - self.first) * progress
        self.frame.anchor.span((left, bottom, right, top))
        self.frame.steps = _steps(self.frame.anchor.box)
