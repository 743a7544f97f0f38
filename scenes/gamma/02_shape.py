"""What the gamma's two knobs do."""

import numpy as np
from inputs import Inputs
from manim import RIGHT, UP, UR
from parts import colors

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Math,
    Plot,
    Size,
    Slider,
    Vanish,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore import gamma

SHAPE, RATE = 3, 0.6


class ShapeAndRate(LectureScene[Inputs]):
    chapter = "Shape and rate"

    def construct(self) -> None:
        self.shape, self.rate = Knob(SHAPE, log=True), Knob(RATE, log=True)
        self.top = Knob(0.3)
        self.plot = Plot(self.regions.main, (0, 16), (0, self.top), Math("x"), "density")
        self.meet()
        self.turn_the_knobs()
        self.balance()

    def height(self, x: Array) -> Array:
        return np.asarray(gamma.density(x, self.shape(), self.rate()))

    def meet(self) -> None:
        plot = self.plot
        area, curve = (
            plot.area(self.height, samples=400),
            plot.curve(self.height, width=7, samples=400),
        )
        name = self.regions.aside.place(Label("the gamma\ndistribution", Size.TITLE, palette.MODEL))
        with self.say(
            "Our curve will be a gamma distribution. Area under it is probability."
        ) as line:
            self.play(Appear(plot, name), Draw(curve))
            line.start("Area under", Draw(area), run_time=2)

        formula = self.regions.header.place(
            Formula(
                "p(x) = @c[c] thin @power[x^(@a[alpha] - 1)] thin @decay[e^(-@b[beta] x)]",
                colors(),
                size=Size.TITLE,
            )
        )
        # Each factor is scaled to the plot; only its trend matters.
        power = plot.curve(
            lambda x: 0.008 * x ** (SHAPE - 1), color=palette.TEXT, dashed=True, width=4
        )
        decay = plot.curve(
            lambda x: 0.29 * np.exp(-RATE * x), color=palette.TEXT, dashed=True, width=4
        )
        lifts = plot.label(Math("x^(alpha - 1)"), (5.6, 0.24), RIGHT, size=Size.LARGE)
        drags = plot.label(Math("e^(-beta x)"), (0.6, 0.215), UR, size=Size.LARGE)
        with self.say(
            "Its formula is a contest. A power of x lifts it. An exponential drags it down. "
            "And the number in front adjusts, to keep the total area at one."
        ) as line:
            line.start("Its formula", Draw(formula))
            line.start("power", Draw(power), Appear(lifts))
            line.start("exponential", Draw(decay), Appear(drags))
            line.start("number in front", Draw(box := Highlight(formula["c"], gap=0.06)))
        self.start(Vanish(power, decay, lifts, drags, box, name))

    def turn_the_knobs(self) -> None:
        shape, rate = self.shape, self.rate
        first, second, self.third = self.regions.aside.inset(bottom=0.6).rows(3)
        with self.say(
            "It has two knobs. The rate sets the scale. Raise it, and everything squeezes "
            "towards zero. Lower it, and the curve stretches out."
        ) as line:
            line.start(
                "two knobs", Appear(second.place(Slider(rate, ["rate ", Math("beta")], (0.3, 1.3))))
            )
            line.start(
                "knobs", Appear(first.place(Slider(shape, ["shape ", Math("alpha")], (0.4, 8))))
            )
            line.on("Raise it", rate.to(1.1), until="Lower it")
            line.on("Lower it", rate.to(RATE), until=line.END)
        with self.say(
            "The shape changes the outline. Turn it up, and you get more of a bell. Turn "
            "it down to one, and the hump is gone. Below one, it shoots up at zero."
        ) as line:
            line.on("Turn it up", shape.to(6), until="Turn it down")
            line.on("Turn it down", shape.to(1), self.top.to(0.9), until="is gone")
            line.start("Below one", shape.to(0.5), run_time=1.5)

    def balance(self) -> None:
        def mean() -> float:
            return float(gamma.mean(self.shape(), self.rate()))

        pivot = self.plot.vline(mean, 0.23, color=palette.TEXT)
        name = self.plot.label("mean", (mean, 0.23), UP)
        formula = self.third.place(Formula('"mean" = @a[alpha] / @b[beta]', colors()))
        with self.say("And the curve always balances at shape over rate. That's its mean.") as line:
            line.start("And the curve", self.shape.to(SHAPE), self.top.to(0.3), run_time=1.5)
            line.start("balances", Draw(pivot), Appear(name))
            line.start("shape over", Draw(formula))
