"""Where a draw operation lies.

A point is a complex number, x + iy from the top left, in units of the frame's height,
so that nothing here depends on the resolution.
"""

import math
import struct
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from lecturekit.render.ops import Format, Picture, Shape

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom

FLATNESS = 4e-4  # how far a flattened curve may stray
MOST_STEPS = 24
MATRIX = struct.Struct("6d")
CURVE_BYTES = 96


def frame_width(format: Format) -> float:
    # Rounded, because 854 by 480 is not quite 16 to 9.
    return round(format.width / format.height, 2)


def view(shape: Shape, format: Format) -> tuple[float, float, complex]:
    """The camera's scale across and down, and where it puts the origin."""
    xx, _, _, yy, x0, y0 = MATRIX.unpack(shape.matrix)
    across, down = frame_width(format) / format.width, 1 / format.height
    return xx * across, yy * down, complex(x0 * across, y0 * down)


def corners(picture: Picture, format: Format) -> Points:
    x, y = np.frombuffer(picture.corners).reshape(4, 2).T
    return np.asarray(x * (frame_width(format) / format.width) + 1j * y / format.height)


def bounds_of(points: Points) -> Bounds:
    x, y = points.real, points.imag
    return float(x.min()), float(y.min()), float(x.max()), float(y.max())


def union(boxes: Floats) -> Bounds:
    (left, top), (right, bottom) = boxes[:, :2].min(0).tolist(), boxes[:, 2:].max(0).tolist()
    return left, top, right, bottom


def centres(boxes: Floats) -> Points:
    return np.asarray((boxes[:, 0] + boxes[:, 2] + 1j * (boxes[:, 1] + boxes[:, 3])) / 2)


def sizes(boxes: Floats) -> Floats:
    return boxes[..., 2:] - boxes[..., :2]


def touching(these: Floats, those: Floats) -> Mask:
    """For each of these boxes, which of those it overlaps."""
    a, b = these.T[:, :, None], those.T
    return np.asarray((a[0] < b[2]) & (b[0] < a[2]) & (a[1] < b[3]) & (b[1] < a[3]))


def shared(these: Floats, those: Floats) -> Floats:
    """What each box has in common with its counterpart."""
    low, high = np.maximum(these[:, :2], those[:, :2]), np.minimum(these[:, 2:], those[:, 2:])
    return np.concatenate([low, high], axis=1)


class Path:
    """A shape's Béziers. Everything beyond a rough box is worked out when first asked for."""

    def __init__(self, shape: Shape, format: Format) -> None:
        across, down, origin = view(shape, format)
        count = len(shape.points) // CURVE_BYTES * 4
        points = np.ndarray(count, np.complex128, shape.points, strides=(24,)).copy()
        points.real *= across
        points.imag *= down
        points += origin
        self.scale = abs(down)
        self.curves: Points = points.reshape(-1, 4)
        self.rough_bounds = bounds_of(points)

    @cached_property
    def firsts(self) -> NDArray[np.intp]:
        """The first curve of each unbroken piece."""
        breaks = np.ones(len(self.curves), bool)
        breaks[1:] = abs(self.curves[1:, 0] - self.curves[:-1, 3]) > 1e-6
        return breaks.nonzero()[0]

    @cached_property
    def pieces(self) -> Floats:
        """A box for each piece, such as a glyph or a dart."""
        points = self.curves.ravel().view(np.float64).reshape(-1, 2)
        starts = self.firsts * 4
        low, high = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
        return np.concatenate([low, high], axis=1)

    @cached_property
    def thickness(self) -> Floats:
        """Of each piece: about a dot's diameter, or the width of an arrow or a bar."""
        starts, ends = self.flat[:, :-1], self.flat[:, 1:]
        origin = self.curves[self.firsts, 0].repeat(np.diff(self.firsts, append=len(starts)))
        starts, ends = starts - origin[:, None], ends - origin[:, None]
        area = abs(np.add.reduceat((starts.conj() * ends).imag.sum(axis=1), self.firsts)) / 2
        return np.asarray(area / (0.8 * np.maximum(sizes(self.pieces).max(axis=1), 1e-9)))

    @cached_property
    def flat(self) -> Points:
        """A row of points along each curve."""
        curves = self.curves
        bend = abs(curves[:, :2] - 2 * curves[:, 1:3] + curves[:, 2:]).max()
        steps = min(MOST_STEPS, 1 + int(math.sqrt(0.75 * bend / FLATNESS)))
        return np.asarray(np.einsum("ck,ks->cs", curves, _bernstein(steps)))

    @cached_property
    def segments(self) -> tuple[Points, Points]:
        return self.flat[:, :-1].ravel(), self.flat[:, 1:].ravel()

    @cached_property
    def _closed(self) -> tuple[Points, Points]:
        starts, ends = self.segments
        lasts = np.append(self.firsts[1:], len(self.curves)) - 1
        return np.append(starts, self.curves[lasts, 3]), np.append(
            ends, self.curves[self.firsts, 0]
        )

    def winding(self, points: Points) -> NDArray[np.int_]:
        """How often the path goes round each point. Cairo fills wherever this is not zero."""
        starts, ends = self._closed
        by_height = points.imag.argsort(kind="stable")
        heights = points.imag[by_height]
        # Each edge is level with one run of the sorted points, and only those pairs are tried.
        at_start, at_end = heights.searchsorted(starts.imag), heights.searchsorted(ends.imag)
        counts = abs(at_end - at_start)
        edge = np.arange(len(starts)).repeat(counts)
        skipped = np.minimum(at_start, at_end) - (counts.cumsum() - counts)
        point = by_height[np.arange(len(edge)) + skipped[edge]]
        offset, step = points[point] - starts[edge], (ends - starts)[edge]
        crossed = offset.real < offset.imag * step.real / step.imag
        turns = np.bincount(point, crossed * np.sign(step.imag), len(points))
        return turns.astype(np.int_)

    def distance(self, points: Points, reach: float) -> Floats:
        """From each point to the line, exact as far as `reach`."""
        start, step = self._near(bounds_of(points), reach)
        if not len(start):
            return np.full(len(points), np.inf)
        offset = points[:, None] - start
        along = (offset * (step.conj() / (abs(step) ** 2 + 1e-30))).real.clip(0, 1)
        return np.asarray(abs(offset - along * step).min(axis=1))

    def crossings(self, boxes: Floats) -> tuple[NDArray[np.intp], Points]:
        """Each time that the line runs through one of `boxes`: which one, and where."""
        start, step = self._near(union(boxes), 0)
        if not len(start):
            return np.empty(0, np.intp), start
        across = (boxes.T[::2, :, None] - start.real) / np.where(step.real, step.real, 1e-30)
        down = (boxes.T[1::2, :, None] - start.imag) / np.where(step.imag, step.imag, 1e-30)
        enters = np.maximum(across.min(0), down.min(0)).clip(0, None)
        leaves = np.minimum(across.max(0), down.max(0)).clip(None, 1)
        box, segment = (enters < leaves).nonzero()
        return box, start[segment] + step[segment] * (enters + leaves)[box, segment] / 2

    @cached_property
    def _segment_boxes(self) -> tuple[Floats, Floats, Floats, Floats]:
        a, b = self.segments
        low, high = np.minimum, np.maximum
        return low(a.real, b.real), low(a.imag, b.imag), high(a.real, b.real), high(a.imag, b.imag)

    def _near(self, bounds: Bounds, reach: float) -> tuple[Points, Points]:
        left, top, right, bottom = self._segment_boxes
        near = (left <= bounds[2] + reach) & (right >= bounds[0] - reach)
        near &= (top <= bounds[3] + reach) & (bottom >= bounds[1] - reach)
        starts, ends = self.segments
        return starts[near], ends[near] - starts[near]


@cache
def _bernstein(steps: int) -> Points:
    t = np.linspace(0, 1, steps + 1)
    return np.array([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3], np.complex128)
