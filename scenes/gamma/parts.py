"""The candidate gamma, its two gauges, and the lesson's colours."""

import math
from collections.abc import Callable

from manim import ManimColor
from sample import Sample

from lecturekit.course.measurements import figure
from lecturekit.stage.gauge import Gauge
from lecturekit.stage.knob import Knob
from lecturekit.stage.regions import Regions
from lecturekit.stage.theme import palette
from lecturekit.stage.typesetting import Math

STAGE, SIDE = Regions.full.columns(2.1, 1)
TOO_TIGHT = 30  # from this shape up, a miss hides in the last digits of the averages


def colors() -> dict[str, ManimColor]:
    return {
        "x": palette.DATA,
        "log": palette.DATA_ALT,
        "a": palette.MODEL,
        "b": palette.MODEL,
        "c": palette.MUTED,
    }


class Candidate:
    """A gamma whose mean is the data's while `off` and `on_log` are 0.

    With `on_log` at 1, its average log is the data's instead.
    """

    def __init__(self, sample: Sample, shape: float, off: float = 0) -> None:
        self.match = sample.match
        self.shape, self.off, self.on_log = Knob(shape, log=True), Knob(off), Knob(0)

    def lean(self) -> float:
        return self.off() + self.on_log() * float(self.match.lean_matching_log(self.shape()))

    def rate(self) -> float:
        return float(self.match.rate(self.shape(), self.lean()))

    def mean_miss(self) -> float:
        return float(self.match.mean_miss(self.lean()))

    def log_miss(self) -> float:
        return float(self.match.log_miss(self.shape(), self.lean()))

    def log_likelihood(self) -> float:
        return float(self.match.log_likelihood(self.shape(), self.lean()))


def gauges(sample: Sample, model: Candidate) -> list[Gauge]:
    """Both gauges, stacked at the right of the frame."""
    data, mean_log = sample.data, sample.match.data.mean_log
    tight = sample.fit.shape >= TOO_TIGHT

    def dial(
        symbol: str, miss: Callable[[], float], reach: float, reading: Callable[[float], str]
    ) -> Gauge:
        def bare_miss(value: float) -> str:
            return figure(value if abs(value) > reach / 1000 else 0, 2)

        title = [
            "miss in " if tight else "average of ",
            Math(f"overline({symbol})" if tight else symbol),
        ]
        text = bare_miss if tight else reading
        return Gauge(miss, 0, (-reach, reach), title, format=text, size=0.34)

    mean_reach = sample.mean * math.expm1(min(1.5 * sample.gap, 0.6))
    dials = [
        dial("x", model.mean_miss, mean_reach, lambda miss: data.number(sample.mean + miss, 1)),
        dial(
            "log x", model.log_miss, 1.5 * sample.gap, lambda miss: sample.log_text(mean_log + miss)
        ),
    ]
    cells = SIDE.inset(bottom=0.05).rows(2, gap=0.5)
    return [cell.place(gauge) for cell, gauge in zip(cells, dials, strict=True)]
