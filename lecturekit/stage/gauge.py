"""A dial on which the model's needle should meet the data's mark."""

import numpy as np

from lecturekit.stage import geometry
from lecturekit.stage.geometry import Array, Box, pairs
from lecturekit.stage.live import Live, keep_drawn, read
from lecturekit.stage.readout import Format, Readout
from lecturekit.stage.shapes import Anchor, Figure, Shape
from lecturekit.stage.text import Label
from lecturekit.stage.theme import Size, palette
from lecturekit.stage.typesetting import Words

REACH = 1.22  # of the data's mark, in radii


def _towards(shares: Array) -> Array:
    return pairs(-np.cos(np.pi * shares), np.sin(np.pi * shares))


class Gauge(Figure):
    """Both values are read out below it. Outside `span` the needle rests at the dial's end."""

    def __init__(
        self,
        model: Live[float],
        data: Live[float],
        span: tuple[float, float],
        title: Words,
        *,
        radius: float = 1.15,
        decimals: int = 2,
        format: Format | None = None,
        size: float = Size.SMALL,
    ) -> None:
        def draw(gauge: Gauge, box: Box, *values: float) -> None:
            hub, r = pairs((box[0] + box[2]) / 2, box[1]), (box[3] - box[1]) / REACH
            shares = np.nan_to_num((np.array(values) - span[0]) / (span[1] - span[0])).clip(0, 1)
            needle, mark = _towards(shares) * r
            across = np.array([[-1, 1]])
            rim, ticks = hub + r * _towards(np.linspace(0, 1, 49)), _towards(np.linspace(0, 1, 11))
            notches = geometry.lines(hub + r * ticks, hub + 0.92 * r * ticks)
            gauge.dial.outline(np.concatenate([geometry.lines(rim[:-1], rim[1:]), notches]))
            between = hub + r * _towards(np.linspace(shares[0], shares[1], 25))
            gauge.gap.outline(geometry.lines(between[:-1], between[1:]))
            side = needle[::-1] * across * 0.055
            blade = geometry.polygons(hub + np.vstack([-side, 0.97 * needle, side]))
            gauge.needle.outline(np.concatenate([blade, geometry.discs(hub, 0.09 * r)]))
            side = mark[::-1] * across * 0.11
            corners = np.vstack([1.02 * mark, REACH * mark - side, REACH * mark + side])
            gauge.mark.outline(geometry.polygons(hub + corners))

        self.anchor = Anchor((-REACH * radius, 0, REACH * radius, REACH * radius))
        self.dial, self.gap = Shape(palette.MUTED, stroke=3), Shape(palette.COST, stroke=8)
        self.needle, self.mark = Shape(palette.MODEL, fill=1), Shape(palette.DATA, fill=1)
        self.title = Label(title, Size.BODY)
        self.title.shift((0, REACH * radius + 0.12 + self.title.height / 2, 0))
        super().__init__(self.anchor, self.dial, self.gap, self.needle, self.mark, self.title)
        rows = [("model", model, palette.MODEL), ("data", data, palette.DATA)]
        for row, (name, value, color) in enumerate(rows):
            readout = Readout(
                value,
                name,
                decimals=decimals,
                format=format,
                widest=-max(map(abs, span)) if min(span) < 0 else max(span),
                align="right",
                size=size,
                color=color,
            )
            left, baseline, _, _ = readout.anchor.box
            self.add(readout.shift((0.1 - left, -0.2 - size * (1 + 4 / 3 * row) - baseline, 0)))
        keep_drawn(self, lambda gauge: (gauge.anchor.box, read(model), read(data)), draw)
        self.center()
