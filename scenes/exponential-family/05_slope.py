import numpy as np
from inputs import Inputs
from manim import UL
from pictures import (
    ETA_AXIS,
    FACES,
    count_plot,
    formula,
    mean_line,
    partition_curve,
    poisson_bars,
    touching,
)

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    Label,
    LectureScene,
    Math,
    Plot,
    Readout,
    Shape,
    Size,
    Vanish,
    palette,
)
from mathcore.natural import BERNOULLI, POISSON, Family

LOW, HIGH, REACH = 0.0, 1.65, 0.9
LOPSIDED, COIN_REACH = 3.8, 2.6


class Slope(LectureScene[Inputs]):
    """The tangent to A beside the distribution: slope is mean, and bend is variance."""

    chapter = "The curve that knows the mean"

    def construct(self) -> None:
        self.eta = Knob(0.7)
        self.family: Family = POISSON
        head, body = self.regions.full.rows(1, 6.2, gap=0.15)
        self.heads, self.halves = head.columns(2), body.columns(2)
        left, right = self.halves
        self.left = Plot(left, (-1, 2.3), (0, 9), ETA_AXIS, "log of the total", x_ticks="integer")
        self.right = count_plot(right, 0.4, "chance")
        self.slope()
        self.swap_for_the_coin()
        self.bend()

    def mean(self) -> float:
        return float(self.family.mean(self.eta()))

    def variance(self) -> float:
        return float(self.family.variance(self.eta()))

    def slope(self) -> None:
        left, right, eta = self.left, self.right, self.eta
        self.readouts = [
            head.place(Readout(self.mean, name, size=Size.TITLE, color=palette.ESTIMATE))
            for head, name in zip(self.heads, ("slope", "mean"), strict=True)
        ]
        name = left.pin(formula("@A[A(eta)]", 0.7), (1.8, 6.3), UL)
        guess = self.heads[1].place(Label("?", Size.HUGE, palette.ESTIMATE, bold=True))
        with self.say(
            "Now back to that bookkeeping curve, beside the Poisson it belongs to. "
            "Lay a tangent on it, and read off the slope. "
            "Can you find that same number, over on the right?",
            pause=1.8,
        ) as line:
            line.on("Now back", Appear(left, name), Draw(partition_curve(left, POISSON)))
            line.on("beside", Appear(right), Draw(poisson_bars(right, eta)))
            line.on("Lay a", Draw(touching(left, POISSON, eta, REACH)))
            line.on("read off", Appear(self.readouts[0]))
            line.on("Can you", Appear(guess))
        self.balance = mean_line(right, self.mean)
        with self.say(
            "It's the mean. Turn the dial up: the tangent steepens, and the mean keeps pace. "
            "Turn it down, and they fall together.",
            pause=0.6,
        ) as line:
            line.on("It's the", Vanish(guess), run_time=0.2)
            self.play(Draw(self.balance), Appear(self.readouts[1]), run_time=0.5)
            line.on("Turn the dial", eta.to(HIGH), until="Turn it down")
            line.on("Turn it down", eta.to(LOW), until=line.END)

    def swap_for_the_coin(self) -> None:
        eta, faces = self.eta, np.array([0.0, 1.0])
        left = Plot(self.halves[0], (-5, 5), (-0.8, 5), ETA_AXIS, "log of the total")
        right = Plot(self.halves[1], (-0.6, 1.6), (0, 1.15), Math("x"), "chance", x_ticks=FACES)
        self.left, self.right = left, right
        picture = [
            partition_curve(left, BERNOULLI),
            left.pin(formula("@A[A(eta)]", 0.7), (3, 3.6), UL),
            touching(left, BERNOULLI, eta, COIN_REACH),
            right.bars(
                faces, lambda: BERNOULLI.density(faces, eta()), width=0.5, color=palette.MODEL
            ),
            mean_line(right, self.mean),
        ]
        with self.say("The coin's curve does it too. Its slope climbs from zero to one.") as line:
            line.on("The coin's", Vanish(self.everything()), run_time=0.25)
            self.family = BERNOULLI
            eta.set_value(-LOPSIDED)
            self.play(Appear(left, right, picture, self.readouts), run_time=0.4)
            line.on("Its slope", eta.to(LOPSIDED), until=line.END)

    def bend(self) -> None:
        left, right, eta = self.left, self.right, self.eta
        lift = left.area(
            BERNOULLI.log_partition,
            lambda: (eta() - COIN_REACH, eta() + COIN_REACH),
            base=lambda x: BERNOULLI.tangent(x, at=eta()),
            color=palette.TEXT,
            opacity=0.55,
        ).set_z_index(-1)

        def spread_to(side: int) -> Shape:
            return right.arrow(
                lambda: (self.mean(), 1.07),
                lambda: (self.mean() + side * self.variance() ** 0.5, 1.07),
                width=8,
            )

        spread = [spread_to(-1), spread_to(1)]
        bend, variance = (
            head.place(Readout(self.variance, name, size=Size.TITLE))
            for head, name in zip(self.heads, ("bend", "variance"), strict=True)
        )
        with self.say(
            "Now look at the bend: how fast the slope changes. That's the variance. "
            "The curve bends most for a fair coin, and barely at all for a near certainty.",
            pause=0.7,
        ) as line:
            line.on("Now look", Vanish(self.readouts), run_time=0.3)
            line.on("the bend:", Appear(lift, bend), run_time=0.4)
            line.on("how fast", eta.to(1.2), until="That's the")
            line.on("That's the", Appear(variance), Draw(spread))
            line.on("The curve", eta.to(0), until="coin")
            line.on("barely", eta.to(-LOPSIDED), until=line.END)
