"""Stretches in which nothing changes that a viewer would notice."""

import math
from dataclasses import dataclass

from lecturekit.checks.change import Eye
from lecturekit.checks.limits import STILLNESS
from lecturekit.render.ops import Format, Frame

SAMPLES_A_SECOND = 5  # divides every usual frame rate, so all of them sample the same moments


@dataclass
class Sample:
    frame: Frame
    start: float
    end: float


class Stillness:
    """Compares frames only when the limit is about to pass with no change known."""

    def __init__(self) -> None:
        self._eye = Eye()
        self._samples: list[Sample] = []  # since the last change that is known
        self._next = 0.0
        self._stills: dict[float, float] = {}
        self._format: Format | None = None

    def wants(self, end: float) -> bool:
        return end > self._next + 1e-6

    def add(self, frame: Frame, start: float, end: float, format: Format) -> None:
        self._next = math.ceil(end * SAMPLES_A_SECOND - 1e-6) / SAMPLES_A_SECOND
        self._format = format
        if self._samples and self._samples[-1].frame == frame:
            self._samples[-1].end = end
        else:
            self._samples.append(Sample(frame, start, end))
        self._settle(format, duration=math.inf)

    def stretches(self, duration: float) -> list[tuple[float, float]]:
        """The start and end of each that is too long."""
        if self._format:
            self._samples[-1].end = duration
            self._settle(self._format, duration)
        return list(self._stills.items())

    def _settle(self, format: Format, duration: float) -> None:
        samples = self._samples
        while STILLNESS.excess(samples[0].start, samples[-1].end, duration):
            unlike = self._unlike_the_last(format)
            if unlike is None:
                self._stills[samples[0].start] = samples[-1].end
                del samples[1:-1]
                return
            if samples[0].start in self._stills:
                unlike = len(samples) - 2
            del samples[: unlike + 1]

    def _unlike_the_last(self, format: Format) -> int | None:
        *earlier, last = self._samples
        order = list(reversed(range(len(earlier))))
        # An animation eases out, so a second before its end is the likeliest to differ.
        if len(order) > SAMPLES_A_SECOND:
            order.insert(0, order.pop(SAMPLES_A_SECOND))
        unlike = (at for at in order if self._eye.notices(earlier[at].frame, last.frame, format))
        return next(unlike, None)
