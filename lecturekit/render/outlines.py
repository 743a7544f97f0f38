"""A shape's geometry: where it lies, and its path for Cairo."""

import math
import struct
from collections.abc import Iterable
from functools import cached_property

import cairo
import numpy as np
from numpy.typing import NDArray

from lecturekit.render.damage import common
from lecturekit.render.ops import Box, Shape
from lecturekit.render.paths import CURVE_BYTES, Context, Subpath, meet, subpaths, trace

MATRIX = struct.Struct("6d")
MITRE_LIMIT = 10  # Cairo's default: a sharp corner reaches this many half widths
LONG = 160  # curves; below this, finding the few that matter costs more than drawing them all
Extents = tuple[float, float, float, float]
Flags = NDArray[np.bool_]


class Outline:
    """Traced once, however often its shape is restyled or redrawn."""

    def __init__(self, shape: Shape) -> None:
        self.matrix = cairo.Matrix(*MATRIX.unpack(shape.matrix))
        self._points, self._tolerance = shape.points, shape.tolerance
        self._path: cairo.Path | None = None
        self._extents: Extents | None = None

    def box(self, context: Context, shape: Shape) -> Box:
        """Pixels that the shape may touch."""
        if self._extents is None:
            self._extents = self._measure(context)
        return self._padded(self._extents, shape)

    def lay(self, context: Context, shape: Shape, clip: Box) -> None:
        """Make it the context's path, or at least all of it that shows in `clip`."""
        self._lay_whole(context)

    def _lay_whole(self, context: Context) -> None:
        context.set_matrix(self.matrix)
        context.new_path()
        if self._path is None:
            trace(context, self._points, self._subpaths())
            self._path = context.copy_path()
        else:
            context.append_path(self._path)

    def _subpaths(self) -> Iterable[Subpath]:
        return subpaths(self._points, self._tolerance)

    def _measure(self, context: Context) -> Extents:
        self._lay_whole(context)
        context.identity_matrix()
        return context.path_extents()

    def _reach(self, shape: Shape) -> float:
        width = max(shape.stroke_width if shape.stroke else 0, shape.behind_width)
        corner = MITRE_LIMIT if shape.join == cairo.LineJoin.MITER else math.sqrt(2)
        return 2 + corner * width / 2 * max(abs(self.matrix.xx), abs(self.matrix.yy))

    def _padded(self, extents: Extents, shape: Shape) -> Box:
        left, top, right, bottom = extents
        pad = self._reach(shape)
        return int(left - pad), int(top - pad), int(right + pad), int(bottom + pad)


class LongOutline(Outline):
    """A cloud or a long line, of which often only a few curves change or need drawing."""

    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        self._curves = np.frombuffer(shape.points).reshape(-1, 4, 3)

    def lay(self, context: Context, shape: Shape, clip: Box) -> None:
        box = self.box(context, shape)
        if common(box, clip) == box:
            return self._lay_whole(context)
        left, top, right, bottom = clip
        pad = self._reach(shape)
        hulls = self._subpath_hulls if shape.fill else self._hulls
        shows = (hulls[0] < right + pad) & (hulls[2] > left - pad)
        shows &= (hulls[1] < bottom + pad) & (hulls[3] > top - pad)
        if not shape.fill:
            # An open line can be cut out of sight, but a closed one would lose its last corner.
            shows |= self._whole_subpaths(shows & self._closed)
        context.set_matrix(self.matrix)
        context.new_path()
        return trace(context, self._points, self._runs(shows))

    def differences(self, other: "LongOutline", shape: Shape) -> list[Box]:
        """Where two outlines look different, both in the style of `shape`."""
        boxes = []
        for outline, twin in ((self, other), (other, self)):
            differs = outline._unlike(twin)
            if shape.fill:
                differs = outline._whole_subpaths(differs)
            if differs.any():
                boxes.append(self._padded(_around(outline._hulls[:, differs]), shape))
        return boxes

    def _subpaths(self) -> Iterable[Subpath]:
        return self._runs(np.ones(len(self._curves), np.bool_))

    def _runs(self, kept: Flags) -> Iterable[Subpath]:
        """The kept curves, in unbroken stretches."""
        cuts = np.ones(len(kept) + 1, np.bool_)
        cuts[1:-1] = kept[1:] != kept[:-1]
        cuts[self._firsts] = True
        edges = np.flatnonzero(cuts)
        wanted = kept[edges[:-1]]
        firsts, ends = edges[:-1][wanted], edges[1:][wanted]
        return zip(firsts.tolist(), ends.tolist(), self._closed[firsts].tolist(), strict=True)

    def _measure(self, context: Context) -> Extents:
        return _around(self._hulls)

    @cached_property
    def _planes(self) -> NDArray[np.float64]:
        """Shaped (x or y, point of the curve, curve), the order in which NumPy is quick."""
        return np.ascontiguousarray(self._curves.T[:2])

    @cached_property
    def _hulls(self) -> NDArray[np.float64]:
        """Rows of each curve's left, top, right and bottom, in pixels."""
        m = self.matrix
        pixels = self._planes * [[[m.xx]], [[m.yy]]] + [[[m.x0]], [[m.y0]]]
        return np.concatenate([pixels.min(axis=1), pixels.max(axis=1)])

    @cached_property
    def _subpath_hulls(self) -> NDArray[np.float64]:
        lows = np.minimum.reduceat(self._hulls[:2], self._firsts, axis=1)
        highs = np.maximum.reduceat(self._hulls[2:], self._firsts, axis=1)
        return np.concatenate([lows, highs]).repeat(self._lengths, axis=1)

    @cached_property
    def _firsts(self) -> NDArray[np.intp]:
        """Each subpath's first curve."""
        x, y = self._planes
        joined = meet(x[3, :-1], y[3, :-1], x[0, 1:], y[0, 1:], self._tolerance)
        return np.flatnonzero(np.concatenate([[True], ~joined]))

    @cached_property
    def _lengths(self) -> NDArray[np.intp]:
        ends: NDArray[np.intp] = np.append(self._firsts[1:], len(self._curves))
        return ends - self._firsts

    @cached_property
    def _closed(self) -> Flags:
        (x, y), firsts = self._planes, self._firsts
        lasts = firsts + self._lengths - 1
        closed: Flags = meet(x[0, firsts], y[0, firsts], x[3, lasts], y[3, lasts], self._tolerance)
        return closed.repeat(self._lengths)

    def _whole_subpaths(self, marked: Flags) -> Flags:
        touched: Flags = np.logical_or.reduceat(marked, self._firsts)
        return touched.repeat(self._lengths)

    def _unlike(self, other: "LongOutline") -> Flags:
        """The curves that are not at the same place of the same subpath in `other`."""
        subpath = np.arange(len(self._firsts)).repeat(self._lengths)
        place = np.arange(len(subpath)) - self._firsts[subpath]
        twins = other._planes.take(other._firsts.take(subpath, mode="clip") + place, 2, mode="clip")
        unlike: Flags = (twins != self._planes).reshape(8, -1).any(axis=0)
        unlike |= place >= other._lengths.take(subpath, mode="clip")
        return unlike | (subpath >= len(other._firsts))


def outline_of(shape: Shape) -> Outline:
    curves, rest = divmod(len(shape.points), CURVE_BYTES)
    upright = not any(MATRIX.unpack(shape.matrix)[1:3])
    return LongOutline(shape) if curves >= LONG and upright and not rest else Outline(shape)


def _around(hulls: NDArray[np.float64]) -> Extents:
    left, top = hulls[:2].min(axis=1).tolist()
    right, bottom = hulls[2:].max(axis=1).tolist()
    return left, top, right, bottom
