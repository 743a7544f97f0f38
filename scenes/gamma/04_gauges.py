"""Matching one average is not enough."""

import math

import numpy as np
from inputs import Inputs
from manim import LEFT, RIGHT, UP
from parts import STAGE, Candidate, gauges
from pile import Pile

from lecturekit.course.measurements import figure
from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Highlight,
    LectureScene,
    Math,
    Plot,
    Readout,
    Vanish,
    palette,
)
from lecturekit.stage.geometry import Array

HIGH, LOW = 2.5, 0.5  # times the best shape
PICTURE = STAGE.inset(top=0.75)


class TwoGauges(LectureScene[Inputs]):
    chapter = "Two gauges to match"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.best = self.sample.fit.shape
        self.model = Candidate(self.sample, HIGH * self.best, min(0.45, 0.7 / math.sqrt(self.best)))
        self.set_up()
        self.slopes()
        self.match_the_mean()
        self.match_the_log()
        self.match_both()

    def set_up(self) -> None:
        model = self.model
        top = STAGE.inset(bottom=5.3)
        above, score = top.inset(left=0.1).rows(2, gap=0.2)
        pile = Pile(self.sample, PICTURE)
        self.curve = pile.model(model.shape, model.rate)
        self.gauges = gauges(self.sample, model)
        shape, rate = above.columns(2)
        dials = [
            cell.place(
                Readout(value, [name, Math(symbol)], format=figure, color=palette.MODEL), LEFT
            )
            for cell, value, name, symbol in (
                (shape, model.shape, "shape ", "alpha ="),
                (rate, model.rate, "rate ", "beta ="),
            )
        ]
        self.score = score.place(
            Readout(
                model.log_likelihood,
                ["log-likelihood ", Math("ell slash n =")],
                decimals=2,
                widest=-10.0,
                color=palette.ESTIMATE,
            ),
            RIGHT,
        )
        with self.say(
            "Here's a gamma, picked badly on purpose. It has its own average of x, and its own "
            "average log. These gauges compare them with the data's."
        ) as line:
            self.play(Appear(pile.plot, pile.bars, dials), Draw(self.curve))
            line.start("average of x", Appear(self.gauges[0]))
            line.start("average log", Appear(self.gauges[1]))
        self.boxes = [Highlight(gauge, palette.MUTED) for gauge in self.gauges]
        self.histogram = [pile.plot, pile.bars, self.curve]

    def hill(self) -> tuple[Figure, Figure]:
        """The log-likelihood against the rate, and its tangent at the candidate.

        Across is the rate's share above its best, which floats can tell apart at any shape.
        """
        model, match, shape = self.model, self.sample.match, self.model.shape()
        best_rate = float(match.rate(shape))

        def height(share: Array) -> Array:
            return np.asarray(match.log_likelihood(shape, -np.log1p(share)))

        def here() -> float:
            return math.expm1(-model.off())

        reach = -1.4 * here()
        low, peak = height(np.array([-reach, 0]))
        ends = 0.3 * reach * np.array([-1, 1])
        plot = Plot(
            PICTURE,
            (-reach, reach),
            (low, peak + 0.3 * (peak - low)),
            ["rate ", Math("beta")],
            Math("ell slash n"),
            x_ticks={0: figure(best_rate)},
        )
        tangent = plot.path(
            lambda: here() + ends,
            lambda: model.log_likelihood() + model.mean_miss() * best_rate * ends,
            color=palette.COST,
            width=8,
        )
        name = plot.label(
            "slope = first gauge's miss", (0, peak + 0.12 * (peak - low)), UP, color=palette.COST
        )
        dot = plot.marker((here, model.log_likelihood), color=palette.MODEL, radius=0.15)
        curve = plot.curve(height, color=palette.ESTIMATE, width=7)
        return Figure(plot, curve, dot.set_z_index(2)), Figure(tangent, name)

    def slopes(self) -> None:
        off, start = self.model.off, self.model.off()
        hill, tangent = self.hill()
        with self.say(
            "Why compare them? Here's the log-likelihood, as the rate changes. Its slope is "
            "exactly the first gauge's miss. So at the top, that miss is zero."
        ) as line:
            line.on("Here's", Vanish(self.histogram), run_time=0.3)
            self.start(Appear(hill, self.score))
            line.start("Its slope", Appear(tangent), Draw(self.boxes[0]))
            line.on("So at", off.to(0), until=line.END)
        with self.say(
            "The second gauge does the same job for the shape. Now, back to our bad guess."
        ) as line:
            line.start("second gauge", Vanish(self.boxes[0]), Draw(self.boxes[1]))
            line.on("Now", Vanish(hill, tangent, self.boxes[1]), run_time=0.3)
            self.play(Appear(self.histogram), off.to(start), run_time=1.2)

    def match_the_mean(self) -> None:
        with self.say(
            "Turn the rate until the first gauge lines up. The likelihood climbs, and our curve "
            "has exactly the right mean. Are we done?",
            pause=1.5,
        ) as line:
            line.on("turn the rate", self.model.off.to(0), until="climbs")
        with self.say(
            "Not yet. Watch me change the shape, holding the mean fixed. The first gauge can't "
            "tell these curves apart. But the second one can."
        ) as line:
            line.on("Watch me", self.model.shape.to(LOW * self.best), until="The first gauge")
            line.on("The first gauge", self.model.shape.to(HIGH * self.best), until=line.END)

    def match_the_log(self) -> None:
        with self.say(
            "Fine, use the rate to fix the second gauge instead. And now the first one's off."
        ) as line:
            line.on("use the rate", self.model.on_log.to(1), until="And now")
            line.start("first one's", Draw(self.boxes[0]))

    def match_both(self) -> None:
        with self.say(
            "We have to turn both knobs, until both gauges agree. There. No gamma has a higher "
            "likelihood. That's moment matching: the best curve copies the data's averages. It "
            "works for coins and bells too, and the rest of the exponential family.",
            pause=1,
        ) as line:
            self.start(Vanish(self.boxes[0]))
            line.on("turn both", self.model.shape.to(self.best), until="There")
            line.start("No gamma", Draw(Highlight(self.score)))
            line.start(
                "copies", Draw([Highlight(gauge.title, underline=True) for gauge in self.gauges])
            )
