"""The records side by side, each as tall as its surprise, so that area is average surprise."""

import numpy as np
from manim import UL, UP, ManimColor
from pictures import blocks, colors, middles
from story import Counts, Floats

from lecturekit.stage import Formula, Knob, Label, Plot, Shape, palette
from lecturekit.stage.live import Values
from lecturekit.stage.regions import Regions
from mathcore import kl

NAMED = 3  # the outcomes with room for a name of their own
CROSS_ENTROPY = "@left[-1/n log L] = @sum[sum_x] @weight[p(x)] @cost[(-log @q[q(x)])]"


class Surprises:
    def __init__(self, kicks: Counts, start: float, *, logged: bool) -> None:
        self.kicks, self.rate, self.logged = kicks, Knob(start), Knob(logged)
        at = middles(kicks.shares)
        ticks = {float(at[deaths]): f"{deaths}" for deaths in range(NAMED)}
        ticks[float(at[NAMED])] = f"{NAMED}+"
        top = 2.2 * float(kicks.masses(start).max())
        self.ceiling = Knob(2 * float(kl.surprise(kicks.masses(start)).max()))
        self.plot = plot = Plot(
            Regions.full.inset(top=0.5),
            (0, 1),
            (0, lambda: top + self.logged() * (self.ceiling() - top)),
            f"the {kicks.size} records, sorted by deaths",
            x_ticks=ticks,
        )
        self.sky = Regions.full.inset(left=1.9, right=0.9, top=0.18).rows(1, 1.15)[0]
        self.area = self.blocks(self.heights, palette.MODEL)
        joins = np.cumsum(kicks.shares)[:NAMED]

        def tops() -> Floats:
            heights = self.heights()
            return np.maximum(heights[:NAMED], heights[1 : NAMED + 1])

        self.joins = plot.segments(joins, 0.03, joins, tops, color=palette.BACKGROUND, width=4)

    def heights(self) -> Floats:
        """The model's chances, or their surprises, or on the way between."""
        chances = self.kicks.masses(self.rate())
        return np.asarray(chances + self.logged() * (kl.surprise(chances) - chances))

    def blocks(self, heights: Values, color: ManimColor, base: Values = 0) -> Shape:
        return blocks(self.plot, lambda: self.kicks.shares, heights, color, base=base, opacity=1)

    def title(self, words: str) -> Label:
        return Regions.full.place(Label(words, 0.38), UL)

    def formula(self, source: str) -> Formula:
        return self.sky.place(Formula(source, colors(), size=0.58), UP)
