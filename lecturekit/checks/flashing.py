"""WCAG 2.3.1: more than three flashes in a second, over a quarter of a tenth of the frame.

Measuring that costs too much for every frame. A running total of the frame's light is cheap,
so the measurement is made only while that total swings to and fro.
"""

import struct
from collections import deque
from functools import lru_cache
from itertools import cycle

import numpy as np

from lecturekit.checks.finding import Area
from lecturekit.checks.geometry import CURVE_BYTES, MATRIX, Floats, Mask, frame_width
from lecturekit.checks.layers import Layers, composite, is_surface
from lecturekit.checks.limits import MOST_FLASHES
from lecturekit.colour import LUMA, linear
from lecturekit.render.ops import Format, Frame, Op, Picture, Shape

ROWS, COLUMNS = 27, 48
FIELD = ROWS // 3, COLUMNS // 3  # ten degrees of a viewer's sight
LEAST_STEP = np.array([0.1, 20 / 320])[:, None]  # in luminance, and in saturated red
BRIGHT = 0.8  # a change wholly above this luminance is no flash
CHANGES = 2 * MOST_FLASHES + 2  # a flash is a pair of opposite changes
SWING = 0.001  # of the running total; the least flash moves it further
SUSPECT_TURNS = 4
SPECK = 1e-4  # of the frame's area
BROAD_UNITS = 0.2
FIRST_POINT = struct.Struct("2d")


class Flashing:
    def __init__(self) -> None:
        self.bursts: list[tuple[float, float, Area]] = []  # start, end, where
        self._recent: deque[tuple[float, Frame]] = deque()  # the last second, if not yet measured
        self._light: dict[int, float] = {}
        self._weighed: Frame = []  # keeps alive the operations whose identities are keys
        # Uneven, so that no steady strobe can fall between the looks.
        self._gaps = cycle((frames - 0.5) / 60 for frames in (3, 5, 2, 4, 6))
        self._next = 0.0
        self._extreme = 0.0
        self._rising: bool | None = None
        self._turns = deque([-np.inf] * SUSPECT_TURNS, SUSPECT_TURNS)
        self._meter: Meter | None = None

    def add(self, frame: Frame, start: float, end: float, format: Format) -> None:
        recent = self._recent
        recent.append((start, frame))
        if end <= self._next + 1 / 60:
            return
        self._next = start + next(self._gaps)
        while len(recent) > 1 and recent[1][0] < start - 1:
            recent.popleft()
        self._follow(frame, start, format)
        if start - self._turns[0] <= 1:
            self._measure(format)

    def _follow(self, frame: Frame, time: float, format: Format) -> None:
        if frame == self._weighed:
            return
        known = self._light
        self._light = {
            key: known[key] if key in known else _light(op, format)
            for key, op in zip(map(id, frame), frame, strict=True)
        }
        self._weighed = frame
        total = sum(self._light.values())
        rising = total > self._extreme
        if rising == self._rising:
            self._extreme = total
        elif abs(total - self._extreme) > SWING:
            self._extreme, self._rising = total, rising
            self._turns.append(time)

    def _measure(self, format: Format) -> None:
        self._meter = self._meter or Meter(format)
        while self._recent:
            time, frame = self._recent.popleft()
            if burst := self._meter.add(frame, time):
                start, area = burst
                if self.bursts and start <= self.bursts[-1][1]:
                    start, _, area = self.bursts.pop()
                self.bursts.append((start, time, area))


class Meter:
    """Counts opposite changes at a grid of points."""

    def __init__(self, format: Format) -> None:
        self._format = format
        x = (np.arange(COLUMNS) + 0.5) * frame_width(format) / COLUMNS
        y = (np.arange(ROWS)[:, None] + 0.5) / ROWS
        self._points = np.asarray(x + 1j * y, np.complex128).ravel()
        self._layers = Layers()
        self._frame: Frame = []
        shape = 2, ROWS * COLUMNS
        self._low, self._high = np.full(shape, np.inf), np.full(shape, -np.inf)
        self._direction = np.zeros(shape)
        self._changes = np.full((*shape, CHANGES), -np.inf)  # the latest times, oldest first

    def add(self, frame: Frame, time: float) -> tuple[float, Area] | None:
        """When and where the flashing began, if this frame takes it over the limit."""
        if frame == self._frame:
            return None
        self._frame = frame
        levels = self._levels(frame)
        low, high = np.minimum(self._low, levels), np.maximum(self._high, levels)
        rose = (levels - low >= LEAST_STEP) & (self._direction <= 0)
        fell = (high - levels >= LEAST_STEP) & (self._direction >= 0)
        rose[0] &= low[0] < BRIGHT
        fell[0] &= levels[0] < BRIGHT
        changed = rose | fell
        self._low, self._high = np.where(changed, levels, low), np.where(changed, levels, high)
        self._direction[rose], self._direction[fell] = 1, -1
        self._changes[changed, :-1] = self._changes[changed, 1:]
        self._changes[changed, -1] = time
        too_often = time - self._changes[..., 0] < 1 - 1e-6
        flashing = too_often.any(axis=0).reshape(ROWS, COLUMNS)
        if not _fills_a_field(flashing):
            return None
        rows, columns = flashing.nonzero()
        area = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
        left, top, right, bottom = (np.array(area) / (COLUMNS, ROWS, COLUMNS, ROWS)).tolist()
        return float(self._changes[too_often, 0].min()), (left, top, right, bottom)

    def _levels(self, frame: Frame) -> Floats:
        ops = [op for op in frame if _light(op, self._format) > SPECK]
        layers = filter(is_surface, self._layers.of(ops, self._format))
        colours = linear(composite(layers, self._points, lines=False))
        red, green, blue = colours.T
        saturated = red >= 0.8 * (red + green + blue)
        return np.array([colours @ LUMA, (red - green - blue) * saturated])


def _fills_a_field(flashing: Mask) -> bool:
    quarter = FIELD[0] * FIELD[1] / 4
    if flashing.sum() <= quarter:
        return False
    fields = np.lib.stride_tricks.sliding_window_view(flashing, FIELD)
    return bool(fields.sum(axis=(2, 3)).max() > quarter)


def _light(op: Op, format: Format) -> float:
    """A number that moves when a large thing changes its colour, its size or its place."""
    if not isinstance(op, Shape):
        pixels = np.frombuffer(op.rgba, np.uint8).reshape(-1, 4)
        light = _glow((pixels[:: len(pixels) // 997 + 1].mean(axis=0) / 255).tobytes())
        if isinstance(op, Picture):
            x0, y0, x1, y1, x2, y2, _, _ = struct.unpack("8d", op.corners)
            area = abs((x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0))
            return float(light * area * _by_place(x0, y0, format))
        return light
    broad = op.stroke and op.stroke_width > BROAD_UNITS
    if not op.fill and not broad:
        return 0.0
    curves = np.ndarray((12, len(op.points) // CURVE_BYTES), float, op.points, order="F")
    x0, y0, x3, y3 = curves[0], curves[1], curves[9], curves[10]
    light = abs(float(x0.dot(y3) - x3.dot(y0))) / 2 * _glow(op.fill) if op.fill else 0.0
    if broad:
        light += float(np.hypot(x3 - x0, y3 - y0).sum()) * op.stroke_width * _glow(op.stroke)
    across, _, _, down, left, top = MATRIX.unpack(op.matrix)
    x, y = FIRST_POINT.unpack_from(op.points)
    return float(light * abs(across * down) * _by_place(left + x * across, top + y * down, format))


def _by_place(x: float, y: float, format: Format) -> float:
    return (
        (1 + abs(0.7 * x / format.width + 0.4 * y / format.height)) / format.width / format.height
    )


@lru_cache(maxsize=256)
def _glow(rgbas: bytes) -> float:
    """Never zero for what is opaque, since a black shape can hide a bright one."""
    red, green, blue, alpha = struct.unpack_from("4d", rgbas)
    return float(alpha * (0.5 + 0.5 * red + 0.7 * green + 0.1 * blue))
