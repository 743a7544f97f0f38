"""Hand Manim's points to Cairo, split into subpaths as Manim's camera splits them."""

import struct
from collections import deque
from collections.abc import Iterable
from itertools import starmap
from typing import Any, TypeAlias

import cairo

Context: TypeAlias = "cairo.Context[cairo.ImageSurface]"
Subpath: TypeAlias = tuple[int, int, bool]  # its first curve, the one after its last, is it closed
POINT = struct.Struct("2d8x")
ANCHORS = struct.Struct("2d56x2d8x")
ONWARDS = struct.Struct("24x" + "2d8x" * 3)
CURVE_BYTES = 4 * POINT.size
RELATIVE_TOLERANCE = 1e-5


def meet(ax: Any, ay: Any, bx: Any, by: Any, tolerance: float) -> Any:
    """Whether two points count as one. The coordinates may be arrays."""
    across = abs(ax - bx) <= tolerance + RELATIVE_TOLERANCE * abs(bx)
    return across & (abs(ay - by) <= tolerance + RELATIVE_TOLERANCE * abs(by))


def subpaths(points: bytes, tolerance: float) -> list[Subpath]:
    count, rest = divmod(len(points), CURVE_BYTES)
    whole = len(points) - rest
    found, first = [], 0
    start = x, y = _point(points, 0)
    for index, (x0, y0, x3, y3) in enumerate(ANCHORS.iter_unpack(memoryview(points)[:whole])):
        if (x0 != x or y0 != y) and not meet(x, y, x0, y0, tolerance):
            found.append((first, index, start == (x, y) or meet(*start, x, y, tolerance)))
            first, start = index, (x0, y0)
        x, y = x3, y3
    # Points short of a whole curve are not drawn, but Manim closes a path by the last of them.
    if rest and meet(x, y, *_point(points, whole), tolerance):
        x, y = _point(points, len(points) - POINT.size)
    return [*found, (first, count, meet(*start, x, y, tolerance))]


def trace(context: Context, points: bytes, parts: Iterable[Subpath]) -> None:
    view, curve_to = memoryview(points), context.curve_to
    exhaust = deque[None](maxlen=0).extend
    for first, end, closed in parts:
        curves = view[first * CURVE_BYTES : end * CURVE_BYTES]
        context.move_to(*POINT.unpack_from(curves))
        exhaust(starmap(curve_to, ONWARDS.iter_unpack(curves)))
        if closed:
            context.close_path()


def _point(points: bytes, offset: int) -> tuple[float, float]:
    x, y = POINT.unpack_from(points, offset)
    return x, y
