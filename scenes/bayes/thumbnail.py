from inputs import Inputs
from manim import UL
from story import Story, peak

from lecturekit.stage import Label, LectureScene, Plot, Region, palette
from mathcore.beta import Beta


class Thumbnail(LectureScene[Inputs]):
    """A prior hill that flips carry across the frame and sharpen."""

    def construct(self) -> None:
        story = Story(self.inputs)
        beliefs: list[Beta] = [story.after(story.suspicious, n) for n in (0, 10, 25, 60, 250)]
        # Mirrored if need be, so that the tall hill stands to the right of the words.
        best = beliefs[-1].mode
        mirrored = story.suspects == "heads"
        end = (1 - best if mirrored else best) + 0.14
        plot = Plot(Region(-7.2, -3.7, 7.2, 3.7), (0, end), (0, peak(beliefs[-1])), axes=False)
        for index, belief in enumerate(beliefs):
            color = palette.PRIOR.interpolate(palette.POSTERIOR, index / (len(beliefs) - 1))
            shown = Beta(belief.b, belief.a) if mirrored else belief
            ends = index in (0, len(beliefs) - 1)
            self.add(plot.area(shown.density, color=color, opacity=0.5 if ends else 0.12))
            self.add(plot.curve(shown.density, color=color, width=16 if ends else 6))
        first, second = Region(-6.6, 0, 2.6, 3.6).rows(1.2, 1.8, gap=0.45)
        self.add(
            first.place(Label("Watch belief", 1.4, bold=True), UL),
            second.place(Label("move", 2.6, palette.POSTERIOR, bold=True), UL),
        )
