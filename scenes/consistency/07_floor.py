from functools import partial

import numpy as np
from inputs import Inputs
from manim import DOWN, LEFT, RIGHT, ManimColor, Mobject
from numpy.typing import ArrayLike
from runs import Floats, colors

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Knob,
    Label,
    LectureScene,
    Math,
    Morph,
    Plot,
    Readout,
    Size,
    Vanish,
    palette,
    tangent,
)
from mathcore import bernoulli, coin, consistency

FEWEST, MOST = 2, 30


class Floor(LectureScene[Inputs]):
    chapter = "The Cramér-Rao floor"

    def construct(self) -> None:
        self.left, right = self.regions.full.columns(1.6, 1)
        self.rows = right.rows(0.8, 0.7, 0.7, 2)
        self.p = Knob(self.inputs.true_p)
        self.information()
        self.floor()

    def slope(self, heads: int) -> float:
        return float(coin.slope(self.p(), heads=heads, flips=1))

    def touching(self, plot: Plot, heads: int, color: ManimColor) -> list[Mobject]:
        def level() -> float:
            return float(coin.log_likelihood(self.p(), heads=heads, flips=1))

        return [
            tangent(plot, self.p, level, lambda: float(self.slope(heads)), 0.17),
            plot.marker((self.p, level), color=color, radius=0.13).set_z_index(1),
        ]

    def information(self) -> None:
        p, tint = self.p, palette.COST
        plot = Plot(
            self.regions.full,
            (0, 1),
            (-3, 0.3),
            ["chance of heads, ", Math("p")],
            "log-likelihood of one flip",
            y_ticks="integer",
        )
        sides = ((1, palette.DATA), (0, palette.DATA_ALT))
        curves = [
            plot.curve(
                partial(coin.log_likelihood, heads=heads, flips=1),
                (0.01, 0.99),
                color=color,
                width=7,
            )
            for heads, color in sides
        ]
        names = [
            plot.label("heads", (0.1, -2.5), RIGHT, color=palette.DATA),
            plot.label("tails", (0.88, -2.5), LEFT, color=palette.DATA_ALT),
        ]
        tangents = [part for heads, color in sides for part in self.touching(plot, heads, color)]
        title = self.rows[0].place(Label("Fisher information", 0.48, tint, bold=True))
        formula = self.rows[1].place(
            Formula('@i[I] = "average of" ("slope"^2)', {"i": tint}, size=0.46)
        )
        value = self.rows[2].place(
            Readout(
                lambda: float(bernoulli.information(p())),
                Math("I ="),
                widest=11.11,
                size=Size.LARGE,
                color=tint,
            )
        )
        slopes = [
            row.place(
                Readout(
                    partial(self.slope, heads),
                    f"slope for {name}",
                    widest=-8.88,
                    size=0.42,
                    color=color,
                ),
                LEFT,
            )
            for (heads, color), name, row in zip(
                sides, ("heads", "tails"), self.rows[3].inset(bottom=0.5).rows(2), strict=True
            )
        ]
        with self.say(
            "So let's ban stopped clocks, and allow only unbiased estimators. "
            "How precise can they be? That depends on how much one flip tells you. "
            "Here's the log-likelihood of a head, and of a tail."
        ) as line:
            line.start("So let's", Appear(plot))
            line.on("So let's", Draw(curves), until="How precise")
            line.on("one flip", Appear(tangents[1::2]))
            line.on("a head", Appear(names[0]))
            line.on("and of", Appear(names[1]))
        with self.say(
            "Where a curve is steep, that flip sharply separates one coin from its neighbours. "
            "So square the slope, and average over heads and tails, by their chances. "
            "That's the Fisher information."
        ) as line:
            line.on("Where", plot.move_into(self.left), run_time=0.5)
            self.start(Appear(tangents[::2], slopes))
            line.on("steep", p.to(0.88), until="So square")
            line.start("So square", p.to(self.inputs.true_p), until="That's")
            line.on("average", Draw(formula))
            line.on("That's", Appear(title, value))
        self.play(Vanish(plot, plot.marks, slopes, run_time=0.4))

    def floor(self) -> None:
        p, tint = self.inputs.true_p, palette.COST
        each = bernoulli.information(p)

        def floor(n: ArrayLike) -> Floats:
            return np.asarray(consistency.cramer_rao(each, n=n))

        top = 1.15 * float(floor(FEWEST))
        plot = Plot(
            self.left,
            (FEWEST, MOST),
            (-0.04 * top, top),
            ["flips, ", Math("n")],
            "variance",
            gutter=1,
        )
        edge, banned = (
            plot.curve(floor, color=tint, width=7),
            plot.area(floor, color=tint, opacity=0.3),
        )
        upper, lower = self.rows[3].rows(3, 1, gap=0.1)
        condition = lower.place(Label("if unbiased", 0.42))
        bound = upper.place(
            Formula('@spread["variance"] >= 1 / (n @i[I])', colors() | {"i": tint}, size=0.56)
        )
        sizes, count, waste = np.arange(4, MOST, 2), Knob(0), Knob(2)
        dots = plot.dots(
            sizes,
            lambda: consistency.share_errors(p, flips=sizes / waste()).variance,
            count=count,
            color=palette.ESTIMATE,
            radius=0.1,
        )
        corner = plot.inner.inset(left=2.2, bottom=3.2, top=0.2)
        half = corner.place(Label("use half the flips", 0.46, palette.ESTIMATE))
        whole = corner.place(Label("use all the flips", 0.46, palette.ESTIMATE))
        with self.say(
            "Information adds up over flips. And one over the total is a floor. In a smooth, "
            "well-behaved model, no unbiased estimator can have a variance below it. "
            "This is the Cramér-Rao bound."
        ) as line:
            line.start("Information", Appear(plot))
            line.on("Information", Draw(edge), until="And one")
            line.on("And one", Draw(bound), run_time=1.8)
            line.on("no unbiased", Draw(banned), Appear(condition), run_time=2)
            name = corner.place(Label("Cramér-Rao bound", Size.LARGE, tint, bold=True))
            line.on("This is", Appear(name))
        with self.say(
            "Throw away half your flips, and you're well above the floor. Use them all, "
            "and the share of heads lands exactly on it.",
            pause=0.5,
        ) as line:
            self.add(dots)
            line.on("Throw", Morph(name, half), count.to(len(sizes)), run_time=1.5)
            line.on("Use them", Morph(half, whole), run_time=0.6)
            line.on("the share", waste.to(1), until="on it")
        clock = plot.dots(
            sizes, float(consistency.constant_errors(p).variance), color=palette.MODEL, radius=0.1
        )
        key = corner.place(Label("stopped clock: biased", 0.46, palette.MODEL)).next_to(
            whole, DOWN, buff=0.3
        )
        with self.say("My stopped clock gets underneath, but only by being biased.") as line:
            line.on("stopped", Draw(clock), Appear(key))
