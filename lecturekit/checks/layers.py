"""The colour at chosen points of a frame, worked out from its operations without painting it."""

from collections.abc import Iterable, Sequence

import numpy as np

from lecturekit.checks.geometry import (
    Bounds,
    Floats,
    Path,
    Points,
    bounds_of,
    corners,
    frame_width,
    view,
)
from lecturekit.colour import over
from lecturekit.render.ops import Backdrop, Format, Op, Picture, Shape

BROAD = 0.03  # a stroke this wide is a surface, not a line


class ShapeLayer:
    def __init__(self, shape: Shape, format: Format) -> None:
        self.op = shape
        self.format = format
        self.path = Path(shape, format)
        self.stroke_width = shape.stroke_width * self.path.scale if shape.stroke else 0.0
        self.behind_width = shape.behind_width * self.path.scale if shape.behind else 0.0
        pad = max(self.stroke_width, self.behind_width) / 2
        left, top, right, bottom = self.path.rough_bounds
        self.bounds: Bounds = left - pad, top - pad, right + pad, bottom + pad

    def cover(self, points: Points, under: Floats, blur: float = 0, lines: bool = True) -> Floats:
        """`under`, with this laid on it. A line is spread over `blur`, as over a pixel."""
        shape = self.op
        thinnest = 0 if lines else BROAD
        if self.behind_width > thinnest:
            on_line = self._on_line(points, self.behind_width, blur)
            under = over(self.colours(shape.behind, points), under, on_line)
        if shape.fill:
            inside = (self.path.winding(points) != 0).astype(float)
            under = over(self.colours(shape.fill, points), under, inside)
        if self.stroke_width > thinnest:
            on_line = self._on_line(points, self.stroke_width, blur)
            under = over(self.colours(shape.stroke, points), under, on_line)
        return under

    def colours(self, rgbas: bytes, points: Points) -> Floats:
        """One RGBA colour, or for a gradient one for each point."""
        stops = np.frombuffer(rgbas)
        if len(stops) == 4:
            return stops
        across, down, origin = view(self.op, self.format)
        x0, y0, x1, y1 = np.frombuffer(self.op.gradient).tolist()
        start = complex(x0 * across, y0 * down) + origin
        step = complex((x1 - x0) * across, (y1 - y0) * down)
        along = ((points - start) / (step or 1)).real
        marks = np.linspace(0, 1, len(stops) // 4)
        return np.stack([np.interp(along, marks, stops[part::4]) for part in range(4)], axis=1)

    def _on_line(self, points: Points, width: float, blur: float) -> Floats:
        reach = (width + blur) / 2
        depth = reach - self.path.distance(points, reach)
        return depth.clip(0, min(width, blur)) / blur if blur else (depth > 0).astype(float)


class ImageLayer:
    """A picture, or the backdrop."""

    def __init__(self, op: Picture | Backdrop, format: Format) -> None:
        self.op = op
        if isinstance(op, Picture):
            self.corners, size = corners(op, format), (op.height, op.width)
        else:
            self.corners = np.array([0, frame_width(format), 1j, frame_width(format) + 1j])
            size = (1, 1) if len(op.rgba) == 4 else (format.height, format.width)
        self.pixels = np.frombuffer(op.rgba, np.uint8).reshape(*size, 4)
        self.bounds = bounds_of(self.corners)

    def cover(self, points: Points, under: Floats, blur: float = 0, lines: bool = True) -> Floats:
        if len(self.op.rgba) == 4 and isinstance(self.op, Backdrop):
            return np.full_like(under, self.pixels[0, 0, :3] / 255)
        origin, right, below, _ = self.corners.tolist()
        across, down = right - origin, below - origin
        area = (across.conjugate() * down).imag
        if not area:
            return under
        u = ((points - origin).conj() * down).imag / area
        v = (across.conjugate() * (points - origin)).imag / area
        height, width = self.pixels.shape[:2]
        row, column = (v * height).clip(0, height - 1), (u * width).clip(0, width - 1)
        rgba = self.pixels[row.astype(int), column.astype(int)] / 255
        if isinstance(self.op, Backdrop):
            return np.asarray(rgba[:, :3])
        return over(rgba, under, ((u >= 0) & (u <= 1) & (v >= 0) & (v <= 1)).astype(float))


Layer = ShapeLayer | ImageLayer


class Layers:
    """Keeps the layers of the latest two requests, so memory does not grow with the scene."""

    def __init__(self) -> None:
        self._latest: dict[Op, Layer] = {}
        self._before: dict[Op, Layer] = {}

    def of(self, ops: Sequence[Op], format: Format) -> list[Layer]:
        latest, before = self._latest, self._before
        layers = [latest.get(op) or before.get(op) or _layer(op, format) for op in ops]
        self._before, self._latest = latest, dict(zip(ops, layers, strict=True))
        return layers


def composite(
    layers: Iterable[Layer],
    points: Points,
    under: Floats | None = None,
    *,
    blur: float = 0,
    lines: bool = True,
) -> Floats:
    """The colour at each point once `layers` are drawn, back to front."""
    colours = np.zeros((len(points), 3)) if under is None else under
    left, top, right, bottom = bounds_of(points)
    left, top, right, bottom = left - blur, top - blur, right + blur, bottom + blur
    for layer in layers:
        box = layer.bounds
        near = box[0] <= right and box[2] >= left and box[1] <= bottom and box[3] >= top
        if near or isinstance(layer.op, Backdrop):
            colours = layer.cover(points, colours, blur, lines)
    return colours


def is_surface(layer: Layer) -> bool:
    if isinstance(layer, ImageLayer):
        return True
    return bool(layer.op.fill) or max(layer.stroke_width, layer.behind_width) > BROAD


def _layer(op: Op, format: Format) -> Layer:
    return ShapeLayer(op, format) if isinstance(op, Shape) else ImageLayer(op, format)
