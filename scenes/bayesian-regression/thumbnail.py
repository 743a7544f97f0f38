from inputs import Inputs
from manim import UL
from pictures import ACROSS, band, lines
from story import Story

from lecturekit.stage import Label, LectureScene, Plot, Region, palette, rimmed

SEEN = 4


class Thumbnail(LectureScene[Inputs]):
    """Lines that agree at the data and fan out beyond."""

    def construct(self) -> None:
        story = Story(self.inputs)
        belief = story.after(SEEN)
        middle = float(story.forecast(belief, 1)[0][0])
        # A falling line is turned over, so that the words keep their corner.
        up = 1 if belief.mean[1] > 0 else -1
        tall = (middle - 2.6 * up, middle + 4.4 * up)
        plot = Plot(Region(-7.05, -3.9, 7.05, 3.9), ACROSS, tall, axes=False)
        dots = plot.dots(story.x[:SEEN], story.y[:SEEN], radius=0.27)
        self.add(
            band(plot, story, lambda: belief, palette.POSTERIOR, opacity=0.3),
            lines(plot, belief.weights_from(story.scores), palette.POSTERIOR, 5, 0.7),
            lines(plot, belief.mean, palette.ESTIMATE, 18),
            rimmed(dots, 16),
        )
        first, second = Region(-6.6, 0.4, 1.2, 3.6).rows(1.3, 1.6, gap=0.25)
        self.add(
            first.place(Label("How sure is", 1.4, bold=True), UL),
            second.place(Label("your line?", 1.6, palette.ESTIMATE, bold=True), UL),
        )
