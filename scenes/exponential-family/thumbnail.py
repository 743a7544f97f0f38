import numpy as np
from inputs import Inputs
from manim import UL

from lecturekit.stage import Label, LectureScene, Plot, Region, palette
from mathcore.natural import POISSON

ETA = 1.2


class Thumbnail(LectureScene[Inputs]):
    """The tangent on A, over the distribution whose mean it gives."""

    def construct(self) -> None:
        plot = Plot(Region(-6.8, -3.6, 6.8, 3.7), (-1.6, 2.2), (0, 8.5), axes=False)
        self.add(
            plot.area(POISSON.log_partition, color=palette.COST, opacity=0.2),
            plot.curve(POISSON.log_partition, color=palette.COST, width=22),
            plot.curve(
                lambda x: POISSON.tangent(x, at=ETA), (0.3, 2.2), color=palette.ESTIMATE, width=18
            ),
            plot.marker((ETA, float(POISSON.log_partition(ETA))), color=palette.MODEL, radius=0.32),
        )
        bars, x = Plot(Region(-6.4, -2.2, 0, 0), (-0.5, 8.5), (0, 0.23), axes=False), np.arange(9.0)
        self.add(
            bars.bars(x, POISSON.density(x, ETA), color=palette.MODEL, opacity=1),
            bars.vline(float(POISSON.mean(ETA)), color=palette.ESTIMATE, width=16, dashed=False),
        )
        first, second = Region(-6.5, 0.3, 3.6, 3.6).rows(2, gap=0.2)
        self.add(
            first.place(Label("One curve", 1.7, bold=True), UL),
            second.place(Label("knows it all", 1.7, palette.ESTIMATE, bold=True), UL),
        )
