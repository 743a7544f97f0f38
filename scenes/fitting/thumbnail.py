"""The best bell over the points, with their costs hanging below."""

import numpy as np
from bell import Bell
from inputs import Inputs
from manim import LEFT

from lecturekit.stage import Label, LectureScene, Plot, palette
from mathcore import gaussian


class Thumbnail(LectureScene[Inputs]):
    def construct(self) -> None:
        sample = self.inputs.sample
        bell, x = Bell(sample, 0, 1), sample.shown
        words, picture = self.regions.full.columns(1, 1.5, gap=0)
        upper, lower = picture.rows(2.3, 1, gap=0.2)
        bell.draw_on(upper, axes=False)
        # Above the least cost, which depends on the unit and may be negative.
        costs = 0.5 + gaussian.miss_cost(x, sample.fit.mean, sample.fit.variance)
        bill = Plot(lower, bell.span, (-float(np.max(costs)), 0), axes=False)
        bars = bill.bars(
            x, -costs, width=(0.3 if len(x) < 7 else 0.12) * sample.fit.sd, color=palette.COST
        )
        title = Label("Which\nbell fits\nbest?", 1.35, bold=True, align="left")
        self.add(bell.curve, bell.stems, bell.points, bars, words.place(title, LEFT))
