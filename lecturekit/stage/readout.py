"""A number on screen that follows a live value."""

from collections.abc import Callable
from numbers import Integral, Real
from typing import Any, Literal

from manim import ManimColor

from lecturekit.stage.geometry import Box
from lecturekit.stage.live import keep_drawn, read
from lecturekit.stage.numerals import CAP_HEIGHT, compose, fixed, scientific
from lecturekit.stage.shapes import Anchor, Figure
from lecturekit.stage.text import Glyphs
from lecturekit.stage.theme import Size
from lecturekit.stage.typesetting import Words, typeset

LABEL_GAP = 0.32  # ems
Format = Callable[[Any], object]


def show(value: object, decimals: int | None = None, format: Format | None = None) -> str:
    """Whole numbers as they are, others to two decimals, and anything else as its `str`."""
    if format is not None:
        return str(format(value))
    if not isinstance(value, Real):
        return str(value)
    if decimals is None:
        decimals = 0 if isinstance(value, Integral) else 2
    number = float(value)
    return scientific(number, 1) if abs(number) >= 1e12 else fixed(number, decimals)


class Readout(Figure):
    """`Readout(p, Math("p ="))`. It keeps the room of its first value, or of `widest`."""

    def __init__(
        self,
        value: object,
        label: Words | None = None,
        *,
        decimals: int | None = None,
        format: Format | None = None,
        unit: str = "",
        widest: object = None,
        align: Literal["left", "center", "right"] | None = None,
        size: float = Size.BODY,
        color: ManimColor | None = None,
        label_color: ManimColor | None = None,
        bold: bool = False,
    ) -> None:
        def text(of: object) -> str:
            return show(of, decimals, format) + unit

        samples = [read(value)] if widest is None else [read(value), widest]
        room = max(compose(text(sample), bold).advance for sample in samples)
        lean = {"left": 0, "center": 0.5, "right": 1}[align or ("left" if label else "center")]

        def draw(readout: Readout, box: Box, shown: str) -> None:
            left, baseline, right, top = box
            setting, em = compose(shown, bold), (top - baseline) / CAP_HEIGHT
            spare = right - left - setting.advance * em
            # A value that outgrows its room must not run back over its label.
            indent = lean * (max(spare, 0) if label else spare)
            readout.digits.write(setting, em, (left + indent, baseline))

        super().__init__()
        self.anchor = Anchor((0, 0, room * size, CAP_HEIGHT * size))
        self.digits = Glyphs(color)
        self.label = Glyphs(label_color or color)
        if label:
            name = typeset(label, bold=bold)
            self.add(self.label.write(name, size, (-(name.advance + LABEL_GAP) * size, 0)))
        self.add(self.anchor, self.digits)
        keep_drawn(self, lambda readout: (readout.anchor.box, text(read(value))), draw)
        self.center()
