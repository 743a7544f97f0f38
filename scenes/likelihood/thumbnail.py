from coins import Coins, seats
from inputs import Inputs
from manim import UL
from pictures import FINE
from story import MANY, SOME, Sample, Story

from lecturekit.stage import Label, LectureScene, Plot, Region, palette
from lecturekit.stage.geometry import Array


class Thumbnail(LectureScene[Inputs]):
    """The hill and the spike that it becomes, beside the question."""

    def construct(self) -> None:
        story = Story(self.inputs)
        best = story.after(MANY).best
        # The window puts the spike to the right of the words, wherever the truth lies.
        plot = Plot(Region(-7.2, -3.7, 7.2, 3.6), (best - 0.66, best + 0.24), (0, 1.03), axes=False)
        for flips, height, strength in ((story.flips, 0.36, 0.6), (SOME, 0.66, 0.8), (MANY, 1, 1)):
            sample, color = story.after(flips), palette.tint(palette.MODEL, strength)

            def curve(p: Array, sample: Sample = sample, height: float = height) -> Array:
                return height * sample.relative(p)

            self.add(plot.area(curve, (0, 1), color=color, opacity=0.45 * strength, samples=FINE))
            self.add(plot.curve(curve, (0, 1), color=color, width=14, samples=FINE))
        self.add(plot.hline(0, color=palette.MODEL, width=14, dashed=False))
        self.add(plot.marker((best, 1), radius=0.24))

        first, second, shelf = Region(-6.6, -2.9, 2.2, 3.5).rows(1.3, 1.7, 3, gap=0.25)
        row = seats(shelf.inset(right=2), story.flips)
        self.add(
            first.place(Label("What is", 1.5, bold=True), UL),
            second.place(Label("likelihood?", 1.7, palette.ESTIMATE, bold=True), UL),
            Coins(story.opening, lambda: row),
        )
