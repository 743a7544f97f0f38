import numpy as np
from inputs import Inputs
from manim import ORIGIN, UP
from pictures import COUNTS, colors, formula, mean_line

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Figure,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Morph,
    Plot,
    Vanish,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore.natural import POISSON

ETA, NUDGE = 1.2, 0.11
TOP, CHANCE_TOP = 9.8, 0.29
SHOWN = COUNTS[:8]


class Proof(LectureScene[Inputs]):
    """Nudge eta and watch the bars: once for the mean, and again for the variance."""

    chapter = "Why: nudge the dial"

    def construct(self) -> None:
        self.nudge, self.divided, self.top = Knob(0), Knob(0), Knob(TOP)
        left, board = self.regions.full.columns(1.1, 1, gap=0.3)
        self.upper, *self.results = board.rows(4.3, 1, 1, gap=0.05)
        self.plot = Plot(
            left, (-0.6, 7.6), (0, self.top), Math("T(x) = x"), "weight", x_ticks="integer"
        )
        self.slope()
        self.bend()

    def heights(self, nudge: float) -> Array:
        shrink = POISSON.partition(ETA + nudge) ** self.divided()
        return np.asarray(POISSON.tilted(SHOWN, ETA + nudge) / shrink)

    def change(self) -> Array:
        return self.heights(self.nudge()) - self.heights(0)

    def slope(self) -> None:
        plot = self.plot
        steps = Derivation(
            "@A[e^A] = sum @w[@h[h] thin e^(@eta[eta] @t[T])]",
            "@mean[A'] @A[e^A] = sum @T[T] dot @w[@h[h] thin e^(@eta[eta] @t[T])]",
            "@mean[A'] = sum @T[T] dot @w[@h[h] thin e^(@eta[eta] @t[T])] slash @A[e^A]",
            "@mean[A'] = sum @T[T] dot @eta[p(x)]",
            colors=colors() | {"t": palette.DATA},
            size=0.56,
            gap=0.22,
        )
        self.upper.place(steps, UP)
        self.result = self.results[0].place(formula("@mean[A'(eta)] = EE[@T[T]]", 0.7))
        bars = plot.bars(SHOWN, lambda: self.heights(0), color=palette.MODEL)
        self.gains = plot.bars(
            SHOWN, lambda: self.change().clip(0), base=lambda: self.heights(0), opacity=1
        )
        rates = [
            plot.pin(formula(f"@T[times {x}]", 0.46), (x, self.heights(NUDGE)[x] + x / 8), UP)
            for x in (0, 4)
        ]
        with self.say(
            "Why? Go back to the Poisson's raw weights. Their total is e to the A."
        ) as line:
            line.on("Why", Appear(plot), Draw(bars))
            line.on("Their total", steps.step(0))
        with self.say(
            "Now nudge eta, and differentiate. Each bar grows at a rate of T times its own height. "
            "The bar at zero stays put. The bar at four races ahead."
        ) as line:
            self.add(self.gains)
            line.on("nudge", self.nudge.to(NUDGE), until="Each bar")
            line.on("Each bar", steps.step(1), run_time=1.5)
            line.on("The bar at zero", Appear(rates[0]))
            line.on("The bar at four", Appear(rates[1:]))
        mean = float(POISSON.mean(ETA))
        self.balance = mean_line(plot, mean)
        with self.say(
            "Divide both sides by the total, and the weights become probabilities. "
            "Each value of T, times its probability, all added up. That's the mean of T.",
            pause=0.7,
        ) as line:
            line.on(
                "Divide", steps.step(2), Vanish(rates), self.nudge.to(0), until="and the weights"
            )
            line.on("and the weights", self.divided.to(1), run_time=0.8)
            self.play(self.top.to(CHANCE_TOP), steps.step(3), run_time=1.2)
            line.on("That's the", Draw(self.result, self.balance))
        self.first = steps

    def bend(self) -> None:
        plot = self.plot
        steps = Derivation(
            "@mean[A'] = sum @T[T] dot @eta[p(x)]",
            "A'' = sum @T[T] @d[(T - @mean[A'])] thin @eta[p(x)]",
            "A'' = sum @d[(T - @mean[A'])]^2 thin @eta[p(x)]",
            colors=colors() | {"t": palette.DATA},
            size=0.56,
            gap=0.3,
        )
        self.upper.place(steps)
        variance = self.results[1].place(formula("A''(eta) = op(\"Var\")[@T[T]]", 0.7))
        losses = plot.bars(
            SHOWN,
            lambda: self.change().clip(None, 0),
            base=lambda: self.heights(0),
            color=palette.tint(palette.MODEL, 0.3),
            opacity=1,
        )
        mean = float(POISSON.mean(ETA))
        words = [
            plot.label("shrink", (mean - 2, 0.27), ORIGIN, color=palette.MODEL, size=0.5),
            plot.label("grow", (mean + 2, 0.27), ORIGIN, color=palette.DATA, size=0.5),
        ]
        with self.say(
            "Nudge again. Bars above the mean grow, and bars below it shrink, "
            "at a rate set by their distance from it."
        ) as line:
            line.on("Nudge", Vanish(self.first.steps[:-1]), run_time=0.3)
            self.add(losses, self.balance)
            self.start(Morph(self.first.steps[-1], steps.steps[0]))
            line.start("Bars above", self.nudge.to(1.6 * NUDGE), Appear(words[1]), until="shrink")
            line.on("shrink", Appear(words[0]))
            line.on("a rate", steps.step(1), run_time=1.4)
        reach = plot.segments(
            mean,
            self.heights(0),
            SHOWN,
            self.heights(0),
            color=palette.TEXT,
            width=6,
        )
        with self.say(
            "These changes add up to zero, so we can subtract the mean from the first T for free. "
            "That leaves an average squared distance: the variance. "
            "But take care: both facts need eta as the dial.",
            pause=0.7,
        ) as line:
            line.on("so we can", Draw(reach), self.nudge.to(0), Vanish(words), run_time=1.2)
            line.on("the first T", steps.step(2), run_time=1.3)
            line.on("the variance", Draw(variance))
            line.on("both facts", Draw(Highlight(Figure(variance, self.result), palette.MODEL)))
