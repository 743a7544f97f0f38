import numpy as np
from inputs import Inputs
from manim import DOWN, UP
from pictures import formula
from story import Classes

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    LectureScene,
    Math,
    Morph,
    Number,
    Plot,
    Readout,
    Size,
    Vanish,
    footnote,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.numerals import fixed, scientific

START, STEEP, STEEPER = 0.4, 4, 30
LOSS = '"loss" = sum @cost[log(1 + e^(-@model[w] @data[abs(x)]))]'


class Separation(LectureScene[Inputs]):
    """With a clean gap between the classes, a steeper sigmoid always scores better."""

    chapter = "Separable classes: steeper for ever"

    def construct(self) -> None:
        self.classes = Classes(self.inputs.seed)
        self.weight, self.penalty = Knob(START, log=True), Knob(0)
        self.reach = Knob(STEEP + 1, log=True)
        self.head, self.body = self.regions.full.rows(1.1, 5.4, gap=0.1)
        self.halves = self.body.columns(1.4, 1)
        self.plot = Plot(
            self.regions.full,
            (-3, 3),
            (-0.08, 1.08),
            ["test result, ", Math("x")],
            "chance of illness",
            y_ticks=[0, 0.5, 1],
        )
        self.meet_the_patients()
        self.steepen()
        self.penalise()

    def chances(self) -> Array:
        return self.classes.chance(self.classes.x, self.weight())

    def loss(self) -> float:
        return float(self.classes.loss(self.weight(), self.penalty()))

    def meet_the_patients(self) -> None:
        plot, x, y = self.plot, self.classes.x, self.classes.y
        well = plot.dots(x[y == 0], 0, color=palette.DATA_ALT, radius=0.13).set_z_index(1)
        ill = plot.dots(x[y == 1], 1, radius=0.13).set_z_index(1)
        names = [
            plot.label("well", (-1.6, 0.04), UP, color=palette.DATA_ALT, size=Size.TITLE),
            plot.label("ill", (1.6, 0.96), DOWN, color=palette.DATA, size=Size.TITLE),
        ]
        gap = plot.bars(0, 1, width=2 * np.abs(x).min() - 0.15, color=palette.MUTED, opacity=0.2)
        note = footnote("Simulated data")
        with self.say(
            "The second failure looks like good news. In this simulated study, "
            "a blood test separates the well from the ill, perfectly."
        ) as line:
            line.on("The second", Appear(plot, note), Draw(well, ill))
            line.start("the well", Appear(names[0]))
            line.start("the ill", Appear(names[1]))
            line.on("perfectly", Draw(gap))
        curve = plot.curve(lambda t: self.classes.chance(t, self.weight()), width=9, samples=500)
        misses = plot.segments(x, y, x, self.chances, color=palette.COST, width=6)
        self.dial = plot.pin(
            Readout(
                self.weight,
                Math("w ="),
                decimals=1,
                widest=STEEPER,
                size=Size.LARGE,
                color=palette.MODEL,
            ),
            (1.8, 0.15),
            UP,
        )
        with self.say(
            "Fit a logistic curve, centred in the gap. One weight, w, sets its steepness. "
            "The curve misses each point a little, and every miss adds to the loss, "
            "which is minus the log-likelihood. So how steep is best?",
            pause=1.5,
        ) as line:
            line.on("Fit a", Vanish(names, gap), Draw(curve))
            line.on("One weight", Appear(self.dial))
            line.on("sets its", self.weight.to(2 * START), until="The curve")
            line.on("misses each", Draw(misses))
            line.on("how steep", self.weight.to(3 * START), until=line.END)

    def steepen(self) -> None:
        classes, weight = self.classes, self.weight
        self.side = side = Plot(self.halves[1], (0, self.reach), (0, 9), Math("w"), "loss")
        self.formula = formula(LOSS, 0.54)
        self.mended = self.head.place(formula(LOSS + " + @repair[w^2 slash 2]", 0.54))
        self.formula.align_equals(self.mended)
        curve = side.curve(lambda w: classes.loss(w, self.penalty()), color=palette.COST, width=9)
        dot = side.marker((weight, self.loss), radius=0.16).set_z_index(1)
        self.value = side.pin(
            Readout(
                self.loss,
                format=lambda loss: fixed(loss, 2) if loss > 0.01 else scientific(loss, 0),
                widest=1e-10,
                size=Size.TITLE,
                color=palette.COST,
            ),
            lambda: (0.55 * self.reach(), 6.5),
        )
        with self.say(
            "Every point is on its correct side. So a bigger weight shrinks every single miss, "
            "and nothing pushes back."
        ) as line:
            line.on("Every point", self.plot.move_into(self.halves[0]), run_time=0.8)
            self.play(Appear(side, curve, dot, self.value), Draw(self.formula))
            line.on("bigger weight", weight.to(STEEP), until=line.END)
        with self.say(
            "Go steeper, and the loss falls again. It heads for zero, but never gets there. "
            "There is no best weight. And the model grows certain, even in the gap, "
            "where it's seen nobody.",
            pause=0.6,
        ) as line:
            line.on(
                "Go steeper", weight.to(STEEPER), self.reach.to(STEEPER + 3), until="And the model"
            )
            unseen = self.plot.bars(0, 1, width=0.7, color=palette.MUTED, opacity=0.3)
            line.on("even in", Draw(unseen))
        self.unseen = unseen

    def penalise(self) -> None:
        best = self.classes.penalised
        with self.say(
            "So give it something to push against. Add a penalty that grows with the square "
            f"of the weight. Now the loss has a bottom, at about {Number(best, digits=2)}, "
            "and the curve keeps some doubt.",
            pause=0.8,
        ) as line:
            line.on(
                "So give",
                Vanish(self.unseen, self.value),
                self.weight.to(3.5),
                self.reach.to(STEEP),
                until="Add a",
            )
            line.on("Add a", Morph(self.formula, self.mended), run_time=0.8)
            charge = self.side.area(
                lambda w: self.classes.loss(w, self.penalty()),
                base=self.classes.loss,
                color=palette.PRIOR,
                opacity=0.45,
            )
            self.add(charge.set_z_index(-1))
            line.on("grows with", self.penalty.to(1), until="Now the")
            line.on("Now the", self.weight.to(best), until="and the curve")
            self.play(Draw(self.side.vline(best, self.loss(), color=palette.ESTIMATE)))
