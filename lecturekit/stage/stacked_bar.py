"""A total, split into labelled parts."""

from collections.abc import Sequence

import numpy as np
from manim import DOWN, ManimColor, VMobject

from lecturekit.stage import geometry
from lecturekit.stage.geometry import Box
from lecturekit.stage.live import Live, keep_drawn, read
from lecturekit.stage.shapes import Anchor, Figure, Shape, bounds
from lecturekit.stage.text import Glyphs
from lecturekit.stage.theme import Size
from lecturekit.stage.typesetting import Words, typeset

LABEL_GAP = 0.35


class StackedBar(Figure):
    """Parts (label, value, colour) laid end to end, on a scale where `full` takes `width`.

    A label is words or a mobject, such as a Readout. The bar is cut off at `full`.
    """

    def __init__(
        self,
        parts: Sequence[tuple[Words | VMobject, Live[float], ManimColor]],
        full: float,
        *,
        width: float = 6,
        height: float = 0.55,
        size: float = Size.BODY,
    ) -> None:
        def draw(bar: StackedBar, box: Box, *values: float) -> None:
            left, bottom, right, top = box
            reach = np.cumsum([0, *np.nan_to_num(values).clip(0, full)]).clip(0, full)
            edges, free = left + (right - left) * reach / full, left
            for index, (block, label) in enumerate(zip(bar.blocks, bar.labels, strict=True)):
                start, end = edges[index : index + 2]
                block.outline(geometry.rectangles(start, bottom, end, top))
                # Under the middle of its block, unless the label before it is in the way.
                extent = bounds(label)
                half = (extent[2] - extent[0]) / 2
                x = max((start + end) / 2, free + half)
                free = x + half + LABEL_GAP
                label.shift((x - half - extent[0], 0, 0))

        values = [value for _, value, _ in parts]
        self.anchor = Anchor((-width / 2, 0, width / 2, height))
        self.blocks = [Shape(color, fill=0.9) for _, _, color in parts]
        self.labels = [
            label.next_to(self.anchor, DOWN, 0.2)
            if isinstance(label, VMobject)
            else Glyphs(color).write(typeset(label), size, (0, -0.2 - 0.75 * size))
            for label, _, color in parts
        ]
        super().__init__(self.anchor, *self.blocks, *self.labels)
        keep_drawn(self, lambda bar: (bar.anchor.box, *map(read, values)), draw)
        self.center()
