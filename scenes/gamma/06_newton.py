"""One equation with no formula for its root, and Newton's steps to it."""

from inputs import Inputs
from manim import UL, UR, ManimColor
from parts import colors
from pile import Pile
from plane import Plane

from lecturekit.course.measurements import figure
from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Plot,
    Readout,
    Shape,
    Size,
    Vanish,
    palette,
)
from mathcore import gamma

STEPS = 6
POOR_START = 0.25  # of the closed-form guess, which is too good to show any movement
TOO_FAR = 2.3  # times the root


class NewtonSteps(LectureScene[Inputs]):
    chapter = "Newton's steps to the answer"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        data = self.sample.match.data
        start = POOR_START * gamma.shape_guess(data)
        self.shapes = [fit.shape for fit in gamma.newton_iterates(data, start=start, steps=STEPS)]
        self.shape = Knob(start)
        self.left, self.right = self.regions.body.columns(1.2, 1, gap=0.3)
        self.one_equation()
        self.descend()
        self.overshoot()

    def one_equation(self) -> None:
        sample, best = self.sample, self.sample.fit.shape
        self.low, self.high = Knob(0), Knob(1.7 * best)
        top = 1.15 * float(gamma.shape_gap(self.shapes[0]))
        plot = self.plot = Plot(
            self.regions.body, (self.low, self.high), (0, top), ["shape ", Math("alpha")], "gap"
        )
        curve = plot.curve(gamma.shape_gap, (0.1 * best, 2.5 * best), width=7)
        level = plot.hline(sample.gap, color=palette.DATA, width=5, dashed=False)
        names = self.names = [
            plot.label("data's gap", (self.high, sample.gap), UL, color=palette.DATA),
            plot.label("gamma's gap", (self.shapes[0] * 1.35, 0.8 * top), UR, color=palette.MODEL),
        ]
        plane = Plane(sample, self.regions.body).crossing()
        second = "quad quad @psi[psi(alpha)] - @b[log beta] = @log[overline(log x)]"
        steps = self.regions.header.place(
            Derivation(
                f"@a[alpha] slash @rate[beta] = @x[overline(x)] {second}",
                f"@a[log alpha] - @rate[log beta] = @x[log overline(x)] {second}",
                "@own[@a[log alpha] - @psi[psi(alpha)]]"
                " = @gap[@x[log overline(x)] - @log[overline(log x)]]",
                colors=colors() | {"psi": palette.MODEL, "rate": palette.MODEL},
                size=Size.LARGE,
                in_place=True,
            )
        )
        boxes = [Highlight(steps.steps[2][part], palette.MUTED) for part in ("gap", "own")]
        digamma = Highlight(steps.steps[0]["psi"], underline=True)
        with self.say(
            "How does a computer find that crossing? Write down the two matches. The second "
            "uses a standard function, called digamma.",
            pause=1,
        ) as line:
            self.play(Appear(plane), run_time=0.5)
            line.start("Write down", steps.step(0), run_time=1.5)
            line.start("standard function", Draw(digamma))
        with self.say(
            "Take the log of the first, subtract the second, and the rate cancels."
        ) as line:
            line.on("Take the log", Vanish(digamma), steps.step(1), until="subtract")
            line.on("subtract", steps.step(2), until=line.END)
        with self.say(
            "On the right is a gap: the log of the data's average, minus their average log. "
            "It's positive, unless the values are all equal."
        ) as line:
            self.play(Vanish(plane), run_time=0.3)
            self.start(Appear(plot, names[0]), Draw(level, boxes[0]))
            line.start(
                "It's positive",
                Draw(plot.area(lambda _: sample.gap, color=palette.DATA, opacity=0.12)),
            )
        with self.say(
            "On the left is the gamma's own gap, which shrinks as its shape grows. We need the "
            "two to meet, and no formula solves that."
        ) as line:
            line.start("the left", Vanish(boxes[0]), Draw(boxes[1]))
            line.start("own gap", Draw(curve), Appear(names[1]), run_time=2.5)
            line.start(
                "We need",
                Vanish(boxes[1]),
                Draw(plot.marker((best, sample.gap)).set_z_index(1)),
                Draw(plot.vline(best, sample.gap, color=palette.ESTIMATE)),
            )

    def tangent(self, shape: float, color: ManimColor) -> Shape:
        lands = float(gamma.newton_step(self.sample.match.data, shape))
        height = float(gamma.shape_gap(shape))
        return self.plot.segments(shape, height, lands, self.sample.gap, color=color, width=5)

    def step(self, index: int, seconds: float) -> None:
        shape, after = self.shapes[index : index + 2]
        self.play(Draw(self.tangent(shape, palette.TEXT)), run_time=0.45 * seconds)
        rise = self.plot.segments(
            after, self.sample.gap, after, gamma.shape_gap(after), dashed=True
        )
        self.play(Draw(rise), self.shape.to(after), run_time=0.55 * seconds)

    def descend(self) -> None:
        sample, shape, plot = self.sample, self.shape, self.plot
        pile = Pile(sample, self.right.inset(top=0.1))
        model = pile.model(shape, lambda: sample.match.rate(shape()))
        dot = plot.marker(
            (shape, lambda: gamma.shape_gap(shape())), color=palette.MODEL, radius=0.14
        )
        readout = self.right.place(
            Readout(
                shape,
                Math("alpha ="),
                format=lambda a: figure(a, 4),
                color=palette.MODEL,
                size=Size.LARGE,
            ),
            UR,
        )
        with self.say(
            "So we use Newton's method. Start from a guess: a poor one, so you can watch it work."
        ) as line:
            self.play(plot.move_into(self.left))
            line.start(
                "Start from", Draw(dot.set_z_index(2)), Appear(pile.plot, pile.bars, readout)
            )
            line.start("poor one", Draw(model))
        with self.say(
            "Now follow the tangent down to the data's gap. That's your next guess."
        ) as line:
            line.on("follow")
            self.step(0, line.time_of(line.END) - self.time)
        with self.say(
            "Do it again. And again. The rate follows, to keep the mean right, and the curve "
            "settles onto the data."
        ) as line:
            for index in (1, 2, 3):
                self.step(index, line.speech.duration / 3)
        with self.say(f"After {STEPS} steps, the gaps agree. That's our summit.") as line:
            for index in range(4, STEPS):
                self.step(index, 0.6)
            self.start(Draw(Highlight(readout)))

    def overshoot(self) -> None:
        far = TOO_FAR * self.sample.fit.shape
        lands = float(gamma.newton_step(self.sample.match.data, far))
        dot = self.plot.marker((far, float(gamma.shape_gap(far))), color=palette.COST)
        with self.say(
            "Just don't start far too high. That tangent lands on a negative shape."
        ) as line:
            self.start(self.low.to(1.3 * lands), self.high.to(1.08 * far), run_time=1.5)
            self.start(Vanish(self.names))
            line.start("far too high", Draw(dot), Appear(self.plot.vline(0)))
            line.start("That tangent", Draw(self.tangent(far, palette.COST)), run_time=1.5)
            line.start(
                "negative", Draw(self.plot.marker((lands, self.sample.gap), color=palette.COST))
            )
