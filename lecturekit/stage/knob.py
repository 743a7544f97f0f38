"""The number that an author turns, and that figures follow."""

import math
from typing import Any

from manim import ValueTracker
from manim.utils.rate_functions import ease_in_out_sine

from lecturekit.errors import LectureError
from lecturekit.stage.animations import Change


class Knob(ValueTracker):
    """`p()` reads it and `p.to(0.7)` animates it; with `log`, by equal ratios in equal times."""

    def __init__(self, value: float = 0, *, log: bool = False) -> None:
        self.log = log
        super().__init__(self._checked(value))

    def __call__(self) -> float:
        return self.points.item(0)

    def whole(self) -> int:
        """The nearest whole number, for a knob that counts."""
        return round(self())

    def to(self, value: float, **kwargs: Any) -> "Turn":
        return Turn(self, self._checked(value), **kwargs)

    def _checked(self, value: float) -> float:
        if not math.isfinite(value) or (self.log and value <= 0):
            kind = "a logarithmic knob needs a positive" if self.log else "a knob needs a finite"
            raise LectureError(f"{kind} value, not {value}")
        return float(value)


class Turn(Change):
    def __init__(self, knob: Knob, value: float, **kwargs: Any) -> None:
        kwargs.setdefault("rate_func", ease_in_out_sine)
        super().__init__(knob, **kwargs)
        self.knob, self.last = knob, value

    def prepare(self) -> None:
        self.first = self.knob()

    def show(self, progress: float) -> None:
        if progress == 1:
            self.knob.set_value(self.last)
        elif self.knob.log:
            self.knob.set_value(self.first * (self.last / self.first) ** progress)
        else:
            self.knob.set_value(self.first + (self.last - self.first) * progress)
