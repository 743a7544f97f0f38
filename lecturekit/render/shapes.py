"""Draw a Shape with Cairo, as Manim's camera does."""

import math
import struct
from typing import TypeAlias

import cairo

from lecturekit.render.ops import Box, Shape

Context: TypeAlias = "cairo.Context[cairo.ImageSurface]"
CURVE = struct.Struct("2d8x" * 4)
POINT = struct.Struct("2d8x")
RELATIVE_TOLERANCE = 1e-5
MITRE_LIMIT = 10  # Cairo's default: a sharp corner reaches this many half widths


class Outline:
    """A shape's path, built once however often it is restyled or redrawn."""

    def __init__(self, context: Context, shape: Shape) -> None:
        self.matrix = cairo.Matrix(*struct.unpack("6d", shape.matrix))
        context.set_matrix(self.matrix)
        context.new_path()
        _trace(context, shape.points, shape.tolerance)
        self.path = context.copy_path()
        context.identity_matrix()
        self.extents = context.path_extents()

    def box(self, shape: Shape) -> Box:
        """Pixels that the shape may touch."""
        width = max(shape.stroke_width if shape.stroke else 0, shape.behind_width)
        reach = MITRE_LIMIT if shape.join == cairo.LineJoin.MITER else math.sqrt(2)
        pad = 2 + reach * width / 2 * max(abs(self.matrix.xx), abs(self.matrix.yy))
        left, top, right, bottom = self.extents
        return int(left - pad), int(top - pad), int(right + pad), int(bottom + pad)

    def draw(self, context: Context, shape: Shape) -> None:
        context.set_matrix(self.matrix)
        context.new_path()
        context.append_path(self.path)
        if shape.behind:
            _stroke(context, shape, shape.behind, shape.behind_width)
        if shape.fill:
            _set_color(context, shape.fill, shape.gradient)
            context.fill_preserve()
        if shape.stroke:
            _stroke(context, shape, shape.stroke, shape.stroke_width)


def _trace(context: Context, points: bytes, tolerance: float) -> None:
    def meet(ax: float, ay: float, bx: float, by: float) -> bool:
        across = abs(ax - bx) <= tolerance + RELATIVE_TOLERANCE * abs(bx)
        return across and abs(ay - by) <= tolerance + RELATIVE_TOLERANCE * abs(by)

    whole = len(points) - len(points) % CURVE.size
    curve_to = context.curve_to
    start_x, start_y = x, y = POINT.unpack_from(points)
    context.move_to(x, y)
    for x0, y0, x1, y1, x2, y2, x3, y3 in CURVE.iter_unpack(memoryview(points)[:whole]):
        if (x0 != x or y0 != y) and not meet(x, y, x0, y0):
            if meet(start_x, start_y, x, y):
                context.close_path()
            start_x, start_y = x0, y0
            context.move_to(x0, y0)
        curve_to(x1, y1, x2, y2, x3, y3)
        x, y = x3, y3
    # Points short of a whole curve are not drawn, but Manim closes a path by the last of them.
    if whole < len(points) and meet(x, y, *POINT.unpack_from(points, whole)):
        x, y = POINT.unpack_from(points, len(points) - POINT.size)
    if meet(start_x, start_y, x, y):
        context.close_path()


def _stroke(context: Context, shape: Shape, rgbas: bytes, width: float) -> None:
    _set_color(context, rgbas, shape.gradient)
    context.set_line_width(width)
    context.set_line_join(cairo.LineJoin(shape.join))
    context.set_line_cap(cairo.LineCap(shape.cap))
    context.stroke_preserve()


def _set_color(context: Context, rgbas: bytes, ends: bytes) -> None:
    # Cairo's pixels are BGRA in memory; swapping red and blue here makes them RGBA.
    stops = list(struct.iter_unpack("4d", rgbas))
    if len(stops) == 1:
        red, green, blue, alpha = stops[0]
        context.set_source_rgba(blue, green, red, alpha)
        return
    gradient = cairo.LinearGradient(*struct.unpack("4d", ends))
    for index, (red, green, blue, alpha) in enumerate(stops):
        gradient.add_color_stop_rgba(index / (len(stops) - 1), blue, green, red, alpha)
    context.set_source(gradient)
