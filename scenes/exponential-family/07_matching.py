import numpy as np
from inputs import Inputs
from manim import DR, UL, UP
from pictures import ETA_AXIS, colors, formula, partition_curve, touching

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Number,
    Plot,
    Readout,
    Size,
    Vanish,
    counted,
    palette,
)
from mathcore import bernoulli
from mathcore.natural import BERNOULLI

REACH = 4.0


class Matching(LectureScene[Inputs]):
    """The log-likelihood is the gap under A, narrowest where the slopes agree."""

    chapter = "Fitting is matching averages"

    def construct(self) -> None:
        heads, flips = self.inputs.heads, self.inputs.flips
        data = np.repeat([1.0, 0.0], [heads, flips - heads])
        self.best, self.share = float(BERNOULLI.fit(data)), bernoulli.fit(data).p
        self.far = -2.2 if self.best >= 0 else 2.2
        self.eta, self.average = Knob(self.far), Knob(self.share)
        left, right = self.regions.full.columns(1.25, 1, gap=0.3)
        self.plot = Plot(left, (-REACH, REACH), (-2.4, 4.2), ETA_AXIS)
        board, gauges = right.rows(4.3, 1.9, gap=0.3)
        self.gauges = gauges.rows(2, gap=0.1)
        self.steps = Derivation(
            "ell = sum_i (@eta[eta] thin @T[x_i] - @A[A(eta)])",
            "ell slash n = @eta[eta] thin @T[overline(T)] - @A[A(eta)]",
            "0 = @T[overline(T)] - @mean[A'(eta)]",
            "@mean[EE[T]] = @T[overline(T)]",
            colors=colors(),
            size=0.56,
            gap=0.4,
        )
        board.inset(0.15).place(self.steps, UP)
        self.draw_the_gap()
        self.close_it()
        self.limits()

    def curve(self) -> float:
        return float(BERNOULLI.log_partition(self.eta()))

    def line(self) -> float:
        return self.eta() * self.average()

    def draw_the_gap(self) -> None:
        plot, inputs = self.plot, self.inputs
        name = plot.pin(formula("@A[A(eta)]"), (2.9, 3.3), UL)
        with self.say(
            "Now we can fit. Take the coin's curve, "
            f"and say we saw {counted(inputs.heads, 'head')} "
            f"in {inputs.flips} flips. The log-likelihood adds up one exponent for each flip."
        ) as line:
            line.on("Now we", Appear(plot, name), Draw(partition_curve(plot, BERNOULLI)))
            tally = Label(
                f"{counted(inputs.heads, 'head')} in {inputs.flips:,}", Size.TITLE, palette.DATA
            )
            line.on("say we saw", Appear(self.gauges[0].place(tally)))
            line.on("The log-likelihood", self.steps.step(0))
        ray = plot.curve(lambda eta: eta * self.average(), color=palette.DATA, width=8, samples=40)
        tag = plot.pin(
            formula("@eta[eta] thin @T[overline(T)]"), lambda: (2.5, 2.5 * self.average()), DR
        )
        target = self.gauges[0].place(
            Readout(self.average, "data’s average", size=Size.LARGE, color=palette.DATA)
        )
        gap = plot.segments(self.eta, self.line, self.eta, self.curve, color=palette.TEXT, width=10)
        width = plot.pin(
            Readout(lambda: self.curve() - self.line(), "gap", size=Size.TITLE), (-1.6, 2.1), UP
        )
        wash = plot.area(
            BERNOULLI.log_partition,
            base=lambda eta: eta * self.average(),
            color=palette.COST,
            opacity=0.16,
        )
        with self.say(
            "Per flip, that's a straight line, minus the curve. "
            "The line's slope is T bar, the data's average. "
            "So the best fit is where this gap is narrowest. Where's that?",
            pause=1.4,
        ) as line:
            line.on("Per flip", self.steps.step(1), run_time=0.9)
            line.start("straight line", Draw(ray), Appear(tag))
            line.on("minus the", Appear(wash))
            line.on("T bar", Vanish(tally), run_time=0.3)
            line.on("the data's", Appear(target))
            line.on("this gap", Draw(gap), Appear(width))

    def close_it(self) -> None:
        eta = self.eta
        slope = self.gauges[1].place(
            Readout(
                lambda: float(BERNOULLI.mean(eta())),
                "model’s mean",
                size=Size.LARGE,
                color=palette.ESTIMATE,
            )
        )
        with self.say(
            "Slide along, and the gap keeps closing, until the tangent is parallel to the line. "
            f"That's at a log-odds of about {Number(self.best, digits=2)}."
        ) as line:
            line.on("Slide", Appear(touching(self.plot, BERNOULLI, eta, 1.7), slope), run_time=0.4)
            line.on("along", eta.to(self.best), until="to the line")
            line.on("to the line", self.steps.step(2))
            drop = self.plot.vline(self.best, self.best * self.share, color=palette.ESTIMATE)
            line.on("log-odds", Draw(drop))
        with self.say(
            "But the tangent's slope is the model's mean. "
            "So the best fit matches the data's average of T. "
            "That's called moment matching. All five of our models have x in their T, "
            "so all five means had to match.",
            pause=0.7,
        ) as line:
            line.on("model's mean", self.steps.step(3), run_time=1.4)
            line.on("moment matching", Draw(Highlight(self.steps.steps[3])), Vanish(drop))

    def limits(self) -> None:
        eta = self.eta
        with self.say(
            "A variance can't be negative, so the curve only bends upwards. "
            "There's no second narrow spot to get stuck in."
        ) as line:
            line.on("A variance", eta.to(-3), until="so the curve")
            line.on("so the curve", eta.to(3), until="There's no")
            line.on("There's no", eta.to(self.best), until=line.END)
        with self.say(
            "There's one catch. The average has to be a slope the curve can reach. "
            "With no heads at all, the gap keeps closing for ever.",
            pause=0.7,
        ) as line:
            line.on("The average", self.average.to(0), until="With no")
            line.on("With no", eta.to(0.1 - REACH), until=line.END)
