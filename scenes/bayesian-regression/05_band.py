import numpy as np
from inputs import Inputs
from manim import RIGHT, linear
from pictures import band, colors, data_space, lines, measurements
from story import BAND, FAR, FEW, Story

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Highlight,
    Knob,
    LectureScene,
    Number,
    Plot,
    Readout,
    Size,
    Vanish,
    palette,
)
from mathcore.bayesian_regression import Belief


class Band(LectureScene[Inputs]):
    """The lines' votes make a band, whose variance is the line's doubt plus the noise."""

    chapter = "A forecast with its doubt"

    def construct(self) -> None:
        self.story = story = Story(self.inputs)
        self.seen, self.noise = Knob(FEW), Knob(0)
        self.x = Knob(float(story.x[:FEW].mean()))
        self.left, side = self.regions.full.columns(1.85, 1, gap=0.3)
        self.plot = data_space(self.regions.full, story)
        self.desk, self.meter, self.total = side.rows(0.9, 4.5, 0.8, gap=0.15)
        self.vote()
        self.add_the_noise()
        self.answer()

    def now(self) -> Belief:
        return self.story.after(self.seen())

    def doubt(self) -> float:
        return float(self.story.forecast(self.now(), self.x(), noisy=False)[1][0])

    def name_height(self) -> float:
        """Level with the doubt's block, but clear of the axis."""
        return max(self.doubt() / 2, 0.08 * self.gauge.view().y[1])

    def sd(self) -> float:
        return float(np.sqrt(self.doubt() + self.noise() * self.story.variance))

    def vote(self) -> None:
        story, plot = self.story, self.plot
        fan = lines(plot, self.now().weights_from(story.scores), palette.POSTERIOR, 3, 0.6)
        inner = band(plot, story, self.now, palette.POSTERIOR, opacity=0.45)
        self.mean = lines(plot, lambda: self.now().mean, palette.ESTIMATE, 7).set_z_index(1)
        with self.say(
            "Back to our two points, and the bet. Every line votes. Their average is the "
            "forecast, and their spread makes a band, two standard deviations each way."
        ) as line:
            line.on("Back to", Appear(plot, measurements(plot, story, self.seen)))
            line.on("and the bet", Draw(fan), run_time=1.6)
            line.on("Their average", Draw(self.mean))
            line.on("their spread", Draw(inner), run_time=1.3)
            line.on("two standard", Vanish(fan))
        self.play(plot.move_into(self.left), run_time=0.7)
        self.rule = Formula("@post[bold(x)^top C bold(x)] @noise[+ v]", colors(), size=Size.TITLE)
        self.desk.place(self.rule)
        self.gauge = gauge = Plot(
            self.meter, (0, 1), (0, 1.1 * story.far_sd(FEW) ** 2), y_label="variance", x_ticks=()
        )
        bar = gauge.bars([0.18], lambda: [self.doubt()], width=0.26, color=palette.POSTERIOR)
        name = gauge.label(
            "line’s doubt",
            (0.31, self.name_height),
            RIGHT,
            color=palette.POSTERIOR,
            size=0.4,
            gap=0.1,
        )

        def reach(side: int) -> float:
            return float(story.forecast(self.now(), self.x())[0][0]) + side * BAND * self.sd()

        probe = plot.segments(
            self.x, lambda: reach(-1), self.x, lambda: reach(1), color=palette.TEXT, width=9
        ).set_z_index(2)
        with self.say(
            "Near the data, the lines agree. Move away, and a small doubt about the slope "
            "grows into a big one about the height. "
            "C gives that variance. Bold x is the new row of inputs: a one for the intercept, "
            "and x for the slope."
        ) as line:
            line.on("Near the", Appear(probe, gauge, bar, name, self.rule["post"]))
            line.on("Move away", self.x.to(FAR), until="C gives")
            self.mark = Highlight(self.rule["post"], palette.POSTERIOR, underline=True)
            line.on("C gives", Draw(self.mark))
            self.row = self.total.place(Formula("@post[bold(x)] = (1, x)", colors()))
            line.on("Bold x", Draw(self.row))

    def add_the_noise(self) -> None:
        story, gauge = self.story, self.gauge
        outer = band(self.plot, story, self.now, palette.DATA, noise=self.noise, opacity=0.3)
        bar = gauge.bars(
            [0.18], lambda: [self.noise() * story.variance], base=self.doubt, width=0.26
        )
        # Kept clear of the other name when both blocks are thin.
        lowest = 0.15 * gauge.view().y[1]
        name = gauge.label(
            "noise",
            (0.31, lambda: max(self.doubt() + story.variance / 2, self.name_height() + lowest)),
            RIGHT,
            color=palette.DATA,
            size=0.4,
            gap=0.1,
        )
        self.add(outer.set_z_index(-1), bar)
        with self.say(
            "And a new measurement has its own noise, with variance v. That goes on top."
        ) as line:
            line.on("And a new", Vanish(self.mark))
            line.on("own noise", self.noise.to(1), Appear(name, self.rule["noise"]), run_time=1.6)

    def answer(self) -> None:
        story = self.story
        sd = Readout(self.sd, "typical miss", size=0.46, bold=True)
        ratio = Number(story.far_sd(FEW) / story.noise, 1)
        with self.say(
            "Take the square root, and there's our answer. With this prior, expect a miss of about "
            f"{Number(story.far_sd(FEW), 1)}. That's {ratio} times the noise alone.",
            pause=0.7,
        ) as line:
            line.on("Take the", Vanish(self.row))
            line.on("our answer", Appear(self.total.place(sd)))
            box = Highlight(sd)
            line.on("the noise", Draw(box))
        with self.say(
            "More data shrink the line's doubt, but never the noise. "
            "And all of this assumes that the truth really is a straight line.",
            pause=0.5,
        ) as line:
            line.start("More data", Vanish(box))
            line.on("shrink", self.seen.to(story.points, rate_func=linear), until="really is")
