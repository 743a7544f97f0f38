from inputs import Inputs
from manim import UL
from story import Clusters

from lecturekit.stage import Label, LectureScene, Plot, Region, palette


class Thumbnail(LectureScene[Inputs]):
    """A spike on one point, towering over the rest of the mixture."""

    def construct(self) -> None:
        data = Clusters(self.inputs.points, self.inputs.seed)
        spike = data.spike(0.07)
        plot = Plot(
            Region(-7.1, -3.5, 7.1, 3.7), (data.at - 1.3, data.at + 8), (-0.02, 0.5), axes=False
        )
        self.add(
            plot.area(spike.density, opacity=0.45, samples=1500),
            plot.curve(spike.density, width=16, samples=1500),
            plot.dots(data.x, 0, radius=0.2),
            plot.marker((data.at, 0), radius=0.28),
        )
        first, second = Region(-3.6, -1.1, 6.6, 3.4).rows(2, gap=0.3)
        self.add(
            first.place(Label("When best", 1.8, bold=True), UL),
            second.place(Label("fits break", 1.8, palette.ESTIMATE, bold=True), UL),
        )
