"""Ways of pointing at something."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np
from manim import DOWN, UP, ManimColor, Mobject, VMobject
from manim.typing import Vector3DLike
from numpy.typing import ArrayLike

from lecturekit.stage import geometry
from lecturekit.stage.geometry import Array, Box, pairs
from lecturekit.stage.live import array_reader, keep_drawn
from lecturekit.stage.regions import Regions
from lecturekit.stage.shapes import Figure, Shape, bounds
from lecturekit.stage.text import Label
from lecturekit.stage.theme import Size, palette
from lecturekit.stage.typesetting import Words

M = TypeVar("M", bound=Mobject)
Spot = ArrayLike | Callable[[], ArrayLike]

BRACE_DEPTH = 0.22


def put_beside(mobject: Mobject, spot: Array, side: Vector3DLike, gap: float) -> None:
    """Like `next_to`, but quick, and never off the frame or in the caption band."""
    if not np.isfinite(spot).all():
        return
    left, bottom, right, top = bounds(mobject)
    half = np.array([right - left, top - bottom]) / 2
    toward = np.asarray(side, float)[:2]
    center = spot[:2] + toward * (half + gap / max(float(np.hypot(*toward)), 1))
    low, high = (Regions.full.left - 0.3, Regions.full.bottom), (Regions.full.right + 0.3, 3.9)
    center = np.minimum(np.maximum(center, half + low), high - half)
    mobject.shift(np.append(center - half - (left, bottom), 0))


def pin(mobject: M, spot: Spot, side: Vector3DLike = UP, *, gap: float = 0.2) -> M:
    """Keep `mobject` beside a point of the screen, which may be live."""
    where = array_reader(spot)
    return keep_drawn(mobject, lambda _: (where(), tuple(side), gap), put_beside)


def rimmed(mobject: M, rim: float = 7) -> M:
    """Edge a mark in the ground's colour, so that it stands clear of what lies under it."""
    for member in mobject.get_family():
        if isinstance(member, VMobject):
            width = member.get_stroke_width() + rim
            member.set_stroke(palette.BACKGROUND, width, 1, background=True, family=False)
    return mobject


def on_top(text: M) -> M:
    """Raise a text and rim it, to stay clear when a curve passes behind."""
    return rimmed(text, 11).set_z_index(10)


class Highlight(Shape):
    """A rounded box around `target`, or a line under it, that follows it."""

    def __init__(
        self,
        target: Mobject,
        color: ManimColor | None = None,
        *,
        underline: bool = False,
        gap: float = 0.13,
    ) -> None:
        def draw(shape: Shape, box: Box) -> None:
            left, bottom, right, top = box
            if underline:
                shape.outline(geometry.lines(pairs(left, bottom - gap), pairs(right, bottom - gap)))
            else:
                outer = (left - gap, bottom - gap, right + gap, top + gap)
                shape.outline(geometry.rounded(outer, 0.12))

        super().__init__(color or palette.ESTIMATE, stroke=3.5)
        keep_drawn(self, lambda _: (bounds(target.update()),), draw)


class Pointer(Shape):
    """An arrow between two points of the screen, which may be live."""

    def __init__(
        self, tail: Spot, tip: Spot, color: ManimColor | None = None, *, gap: float = 0.12
    ) -> None:
        def draw(shape: Shape, start: Array, end: Array) -> None:
            step = end[:2] - start[:2]
            trim = step * gap / max(float(np.hypot(*step)), 3 * gap, 1e-9)
            shape.outline(geometry.arrow(start[:2] + trim, end[:2] - trim, 0.045))

        super().__init__(color or palette.MUTED, fill=1, entrance="shoot")
        start, end = array_reader(tail), array_reader(tip)
        keep_drawn(self, lambda _: (start(), end()), draw)


class Brace(Figure):
    """A brace along one side of `target`, with words or any mobject at its tip. It follows."""

    def __init__(
        self,
        target: Mobject,
        label: Words | Mobject | None = None,
        side: Vector3DLike = DOWN,
        *,
        color: ManimColor | None = None,
        size: float = Size.BODY,
        gap: float = 0.12,
    ) -> None:
        out = np.asarray(side, float)[:2]
        along = out[::-1] ** 2

        def draw(brace: Brace, box: Box) -> None:
            low, high = np.array(box[:2]), np.array(box[2:])
            middle = (low + high) / 2 + out * ((high - low) / 2 + gap)
            outline = _brace(float((high - low) @ along))
            brace.curl.outline(middle + outline[:, :1] * along + outline[:, 1:] * out)
            put_beside(brace.label, middle + out * BRACE_DEPTH, side, gap)

        self.curl = Shape(color or palette.MUTED, stroke=3)
        self.label = label if isinstance(label, Mobject) else Label(label or "", size, color)
        super().__init__(self.curl, self.label)  # type: ignore[arg-type]
        keep_drawn(self, lambda _: (bounds(target.update()),), draw)


def _brace(length: float) -> Array:
    end, mid = length / 2, BRACE_DEPTH / 2
    bend = min(0.16, length / 4)
    half = np.array(
        [
            *[(-end, 0), (-end, 0.7 * mid), (-end + 0.4 * bend, mid), (-end + bend, mid)],
            *[(-end + bend, mid), (-end + bend, mid), (-bend, mid), (-bend, mid)],
            *[(-bend, mid), (-0.4 * bend, mid), (0, 1.3 * mid), (0, 2 * mid)],
        ]
    )
    return np.concatenate([half, half[::-1] * [-1, 1]])
