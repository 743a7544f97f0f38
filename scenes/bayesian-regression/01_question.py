from inputs import Inputs
from manim import LEFT, Mobject
from pictures import data_space, lines, measurements
from story import FAR, FEW, Story

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    Label,
    LectureScene,
    Number,
    Size,
    Vanish,
    on_top,
    palette,
)
from mathcore import regression


class Question(LectureScene[Inputs]):
    """A perfect fit through two noisy points. How far can its forecast be trusted?"""

    chapter = "A perfect fit?"

    def construct(self) -> None:
        self.story = Story(self.inputs)
        self.plot = data_space(self.regions.full, self.story, "simulated measurement, ")
        self.fit_two_points()
        self.ask_for_a_guess()
        self.admit_other_lines()

    def fit_two_points(self) -> None:
        story, plot, seen = self.story, self.plot, Knob(0)
        at = (FAR, float(regression.predict(regression.design(FAR), story.fit(FEW))[0]))
        self.line = lines(plot, story.fit(FEW), palette.ESTIMATE).set_z_index(1)
        self.add(measurements(plot, story, seen, 0.15))
        with self.say(
            "You have two measurements, and you have to bet on a third, way out here. "
            "Maximum likelihood draws a line through both. It's a perfect fit, and here's its "
            "forecast."
        ) as line:
            line.on("You have two", Appear(plot), seen.to(FEW), until="and you")
            line.on("way out", Draw(plot.vline(FAR, color=palette.TEXT)))
            line.on("draws a", Draw(self.line), run_time=1.4)
            self.forecast = plot.marker(at, radius=0.19).set_z_index(2)
            line.on("here's its", Draw(self.forecast))

    def ask_for_a_guess(self) -> None:
        story, plot = self.story, self.plot
        x, y = story.x[:FEW], story.y[:FEW]
        bars = plot.segments(x, y - story.noise, x, y + story.noise, color=palette.DATA, width=9)
        size = plot.label(
            f"±{Number(story.noise)}",
            (x[0], y[0] + story.noise),
            color=palette.DATA,
            size=Size.LARGE,
        )
        # The line leaves one of the left corners free.
        rising = story.fit(FEW)[1] > 0
        corner = plot.inner.inset(0.2).columns(1, 1.2)[0].rows(2, gap=0.9)[0 if rising else 1]
        self.options: list[Mobject] = [
            on_top(row.place(Label(words, 0.56, bold=True), LEFT))
            for words, row in zip(
                ("just as much?", "3× as much?", "10× as much?"),
                corner.rows(3, gap=0),
                strict=True,
            )
        ]
        times, height = Knob(0), regression.predict(regression.design(FAR), story.fit(FEW))[0]
        doubt = plot.bars(
            FAR,
            lambda: 2 * times() * story.noise,
            base=lambda: height - times() * story.noise,
            width=0.16,
            color=palette.ESTIMATE,
            opacity=0.55,
        )
        with self.say(
            f"But each measurement is typically off by {Number(story.noise)}. So how much doubt "
            "should a forecast out there carry? Just as much? Three times that? Ten times?",
            pause=1.6,
        ) as line:
            line.on("typically", Draw(bars), Appear(on_top(size)))
            self.add(doubt)
            cues = {"Just as": 1, "Three times": 3, "Ten times": 10}
            for (phrase, factor), option in zip(cues.items(), self.options, strict=True):
                line.on(phrase, Appear(option), times.to(factor), run_time=0.5)
        self.options += [size, doubt]

    def admit_other_lines(self) -> None:
        story, spread = self.story, Knob(0)
        best, others = story.fit(FEW), story.after(FEW).weights_from(story.scores)
        fan = lines(self.plot, lambda: best + (others - best) * spread(), palette.POSTERIOR, 3, 0.6)
        with self.say(
            "One line can't tell you. But all of these could have made those points. "
            "Last time, we let every possible coin vote. "
            "Today, we'll do it with every possible line.",
            pause=0.5,
        ) as line:
            line.on("One line", Vanish(self.options))
            self.add(fan)
            line.on("all of", spread.to(1), run_time=2.5)
            ends = regression.predict(regression.design(FAR), others).ravel()
            votes = self.plot.dots(0 * ends + FAR, ends, color=palette.POSTERIOR, radius=0.09)
            line.on("coin vote", Appear(votes))
            line.on("every possible line", Vanish(self.line, self.forecast))
