from board import HANDED_ON, LINES, PICTURE, write
from inputs import Inputs
from manim import UR
from pictures import rings, weight_space
from story import TWO_WEIGHTS

from lecturekit.stage import (
    Appear,
    Draw,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Morph,
    Vanish,
    on_top,
    palette,
)


class Matrices(LectureScene[Inputs]):
    """The same lines of algebra for two weights, beside the same bowl seen from above."""

    def construct(self) -> None:
        self.lines = {name: write(name) for name in LINES}
        self.add(*(self.lines[name] for name in HANDED_ON))
        self.reach = Knob(2.2)
        self.plot = weight_space(PICTURE, lambda: self.window(0.5), lambda: self.window(0.3))
        self.two_bowls()
        self.slide()

    def window(self, middle: float) -> tuple[float, float]:
        return middle - self.reach(), middle + self.reach()

    def step(self, old: str, new: str) -> Morph:
        return Morph(self.lines[old], self.lines[new], run_time=1.2)

    def two_bowls(self) -> None:
        plot = self.plot
        self.parts = [
            rings(plot, TWO_WEIGHTS.likelihood, palette.MODEL),
            rings(plot, TWO_WEIGHTS.prior, palette.PRIOR),
        ]
        with self.say(
            "With more weights and more points, the steps are the same. Big X holds the inputs, "
            "a row for each point. Seen from above, the data make one bowl, and the prior another."
        ) as line:
            line.on("With more", Appear(plot), Draw(self.parts[0][1::2], self.parts[1][1::2]))
            line.on("Big X", self.step("sum", "sum of many"))
            line.on("the data", Appear(self.parts[0][::2]))
            line.on("the prior", Appear(self.parts[1][::2]))

    def slide(self) -> None:
        plot, tilt, belief = self.plot, Knob(0), TWO_WEIGHTS.posterior
        bowl = rings(plot, belief, palette.POSTERIOR, lambda: tilt() * belief.mean)
        dot = plot.marker(lambda: tilt() * belief.mean, radius=0.13).set_z_index(2)
        arrow = plot.arrow((0, 0), lambda: tilt() * belief.mean, color=palette.COST, width=7)
        name = plot.label(Math("m"), belief.mean, UR, color=palette.ESTIMATE, size=0.6, gap=0.15)
        with self.say(
            "Their squared terms add up to a single bowl. The ramp slides it over to m. "
            "And the square is complete again."
        ) as line:
            line.on(
                "Their squared",
                self.step("dropped", "sorted many"),
                Vanish(*self.parts, run_time=1.2),
                Appear(bowl, dot, run_time=1.2),
                self.reach.to(1.5, run_time=1.2),
            )
            self.add(arrow.set_z_index(1))
            line.on("The ramp", tilt.to(1), self.step("names", "many names"), until="And the")
            line.on("the square", self.step("square", "many squares"), Appear(on_top(name)))
        with self.say(
            "So the posterior is exactly Gaussian. m is its centre, and C, now a covariance "
            "matrix, is the shape of our ellipse. "
            "If the noise variance isn't one, just divide the data's term by it.",
            pause=0.7,
        ) as line:
            box = Highlight(self.lines["bell"], palette.POSTERIOR)
            line.on("exactly", Draw(box), Vanish(arrow))
            rim = plot.ring(
                belief.mean, 1.5, covariance=belief.covariance, color=palette.POSTERIOR, width=11
            )
            line.on("the shape", Draw(rim), run_time=1.5)
            data = Highlight(self.lines["sum of many"]["like"], palette.MODEL, gap=0.08)
            line.on("noise variance", Vanish(box), Draw(data))
