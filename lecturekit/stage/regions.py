"""Where things go. Every named region leaves the caption band free."""

from dataclasses import dataclass
from itertools import accumulate
from typing import TypeVar

import numpy as np
from manim import ORIGIN, Mobject
from manim.typing import Vector3DLike

from lecturekit.errors import LectureError
from lecturekit.stage.geometry import Array

M = TypeVar("M", bound=Mobject)


@dataclass(frozen=True)
class Region:
    left: float
    bottom: float
    right: float
    top: float

    def __post_init__(self) -> None:
        if not (self.width > 0 and self.height > 0):
            raise LectureError(f"no room is left in a region {self.width:.2f} by {self.height:.2f}")

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def center(self) -> Array:
        return np.array([(self.left + self.right) / 2, (self.bottom + self.top) / 2, 0.0])

    def point(self, align: Vector3DLike = ORIGIN) -> Array:
        """The centre, or the edge or corner named by a direction such as UP or DL."""
        reach: Array = np.multiply(align, [self.width / 2, self.height / 2, 0])
        return self.center + reach

    def place(self, mobject: M, align: Vector3DLike = ORIGIN) -> M:
        """Move `mobject` here, shrinking it only if it does not fit."""
        excess = max(mobject.width / self.width, mobject.height / self.height)
        if excess > 1:
            mobject.scale(1 / excess)
        mobject.shift(self.point(align) - mobject.get_critical_point(align))
        return mobject

    def inset(
        self,
        by: float = 0,
        *,
        left: float = 0,
        bottom: float = 0,
        right: float = 0,
        top: float = 0,
    ) -> "Region":
        return Region(
            self.left + by + left,
            self.bottom + by + bottom,
            self.right - by - right,
            self.top - by - top,
        )

    def shaped(self, aspect: float) -> "Region":
        """The largest centred region whose width is `aspect` times its height."""
        width = min(self.width, self.height * aspect)
        x, y = (self.width - width) / 2, (self.height - width / aspect) / 2
        return self.inset(left=x, right=x, bottom=y, top=y)

    def rows(self, *weights: float, gap: float = 0.25) -> list["Region"]:
        """From the top: `rows(3)` is three alike, `rows(2, 1)` is two unequal."""
        spans = _split(self.height, weights, gap)
        return [Region(self.left, self.top - b, self.right, self.top - a) for a, b in spans]

    def columns(self, *weights: float, gap: float = 0.5) -> list["Region"]:
        """From the left, with weights as for `rows`."""
        spans = _split(self.width, weights, gap)
        return [Region(self.left + a, self.bottom, self.left + b, self.top) for a, b in spans]


def _split(length: float, weights: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    if len(weights) == 1:
        weights = (1,) * int(weights[0])
    if not weights or min(weights) <= 0:
        raise LectureError("split a region by a count, or by positive weights")
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    starts = accumulate((weight * unit + gap for weight in weights), initial=0.0)
    return [(start, start + weight * unit) for start, weight in zip(starts, weights, strict=False)]


class Regions:
    """`full` is `header` over `body`; `body` is `main` and `aside`, or `left` and `right`."""

    full = Region(-6.6, -3.0, 6.6, 3.52)
    header = Region(-6.6, 2.52, 6.6, 3.52)
    body = Region(-6.6, -3.0, 6.6, 2.35)
    main, aside = body.columns(2.1, 1)
    left, right = body.columns(2)
    # The strip above `full`, where small print meets nothing else.
    footnote = Region(-6.6, 3.56, 4.9, 3.92)
    logo = Region(5.2, 3.56, 6.95, 3.92)
