"""Draw a Shape with Cairo, as Manim's camera does."""

import struct
from collections import Counter
from typing import NamedTuple

import cairo

from lecturekit.render.damage import common
from lecturekit.render.ops import Box, Shape
from lecturekit.render.outlines import Outline
from lecturekit.render.paths import Context

DRAWS_BEFORE_STENCIL = 2
STENCIL_FRAMES = 16  # all stencils together hold at most this many frames' worth of pixels


class Coat(NamedTuple):
    """The pixels that one colour of a shape covers: its fill, or a stroke of some width."""

    points: bytes
    matrix: bytes
    tolerance: float
    width: float | None
    join: int
    cap: int


class Brush:
    """Draws on one canvas. A coat that keeps coming back, as in a fade, is rasterised once."""

    def __init__(self, context: Context, frame: Box) -> None:
        self._context, self._frame = context, frame
        self._draws: Counter[Coat] = Counter()
        self._stencils: dict[Coat, cairo.ImageSurface] = {}  # the longest unused first
        self._room = STENCIL_FRAMES * frame[2] * frame[3]

    def draw(self, shape: Shape, outline: Outline, box: Box, clip: Box) -> None:
        context, laid = self._context, False
        for rgbas, width in (
            (shape.behind, shape.behind_width),
            (shape.fill, None),
            (shape.stroke, shape.stroke_width),
        ):
            if not rgbas:
                continue
            coat = Coat(shape.points, shape.matrix, shape.tolerance, width, shape.join, shape.cap)
            stencil = self._stencil(coat, shape, outline, box)
            context.set_matrix(outline.matrix)
            _set_color(context, rgbas, shape.gradient)
            if stencil:
                context.identity_matrix()
                context.mask_surface(stencil, 0, 0)
                continue
            if not laid:
                outline.lay(context, shape, clip)
                laid = True
            _rasterise(context, coat)

    def _stencil(
        self, coat: Coat, shape: Shape, outline: Outline, box: Box
    ) -> cairo.ImageSurface | None:
        if (stencil := self._stencils.pop(coat, None)) is None:
            self._draws[coat] += 1
            if self._draws[coat] <= DRAWS_BEFORE_STENCIL:
                return None
            del self._draws[coat]
            left, top, right, bottom = box = common(box, self._frame)
            stencil = cairo.ImageSurface(cairo.FORMAT_A8, right - left, bottom - top)
            stencil.set_device_offset(-left, -top)
            outline.lay(context := cairo.Context(stencil), shape, box)
            _rasterise(context, coat)
            self._room -= _size(stencil)
            while self._room < 0:
                self._room += _size(self._stencils.pop(next(iter(self._stencils))))
        self._stencils[coat] = stencil
        return stencil


def _size(stencil: cairo.ImageSurface) -> int:
    return stencil.get_width() * stencil.get_height()


def _rasterise(context: Context, coat: Coat) -> None:
    if coat.width is None:
        context.fill_preserve()
        return
    context.set_line_width(coat.width)
    context.set_line_join(cairo.LineJoin(coat.join))
    context.set_line_cap(cairo.LineCap(coat.cap))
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
