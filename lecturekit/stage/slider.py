"""A knob made visible."""

from manim import ManimColor

from lecturekit.stage import geometry
from lecturekit.stage.geometry import Box, pairs
from lecturekit.stage.knob import Knob
from lecturekit.stage.live import keep_drawn
from lecturekit.stage.readout import Format, Readout
from lecturekit.stage.shapes import Anchor, Figure, Shape
from lecturekit.stage.theme import Size, palette
from lecturekit.stage.typesetting import Math, Words
from lecturekit.stage.view import View

HANDLE = 0.14


class Slider(Figure):
    """A handle on a track from `span[0]` to `span[1]`, under "name = value"."""

    def __init__(
        self,
        knob: Knob,
        name: Words,
        span: tuple[float, float] = (0, 1),
        *,
        width: float = 3.4,
        decimals: int = 2,
        format: Format | None = None,
        color: ManimColor | None = None,
        size: float = Size.BODY,
    ) -> None:
        def draw(slider: Slider, box: Box, value: float) -> None:
            radius, y = (box[3] - box[1]) / 2, (box[1] + box[3]) / 2
            left, right = box[0] + radius, box[2] - radius
            x = View((left, 0, right, 1), span, (0, 1), knob.log, False).across(value)
            start, handle = pairs(left, y), pairs(x.clip(left, right), y)
            slider.track.outline(geometry.lines(start, pairs(right, y)))
            slider.filled.outline(geometry.lines(start, handle))
            slider.handle.outline(geometry.discs(handle, radius))

        color = color or palette.MODEL
        label = [*([name] if isinstance(name, str | Math) else name), " ="]
        self.anchor = Anchor((-width / 2, -HANDLE, width / 2, HANDLE))
        self.track, self.filled = Shape(palette.GRID, stroke=8), Shape(color, stroke=8)
        self.handle = Shape(color, fill=1)
        widest = max(span, key=abs)
        self.readout = Readout(
            knob, label, decimals=decimals, format=format, widest=widest, size=size, color=color
        )
        self.readout.shift((0, HANDLE + 0.25 - self.readout.anchor.box[1], 0))
        super().__init__(self.anchor, self.track, self.filled, self.handle, self.readout)
        keep_drawn(self, lambda slider: (slider.anchor.box, knob()), draw)
        self.center()
