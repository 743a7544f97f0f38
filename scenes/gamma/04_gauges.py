"""Matching one average is not enough."""

import math

from inputs import Inputs
from manim import LEFT, RIGHT
from parts import STAGE, Candidate, gauges
from pile import Pile

from lecturekit.course.measurements import figure
from lecturekit.stage import Appear, Draw, Highlight, LectureScene, Math, Readout, Vanish, palette

HIGH, LOW = 2.5, 0.5  # times the best shape


class TwoGauges(LectureScene[Inputs]):
    chapter = "Two gauges to match"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.best = self.sample.fit.shape
        self.model = Candidate(self.sample, HIGH * self.best, min(0.45, 0.7 / math.sqrt(self.best)))
        self.set_up()
        self.match_the_mean()
        self.match_the_log()
        self.match_both()

    def set_up(self) -> None:
        model = self.model
        top, picture = STAGE.inset(bottom=5.3), STAGE.inset(top=0.75)
        above, score = top.inset(left=0.1).rows(2, gap=0.2)
        pile = Pile(self.sample, picture)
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
        with self.say(
            "Up to a sign, the two misses are the slopes of the log-likelihood: one for the "
            "rate, one for the shape. So at the top, both must be zero."
        ) as line:
            marks = [Highlight(dial, palette.MUTED) for dial in dials]
            line.start("slopes", Draw(self.score))
            line.start("one for the rate", Draw(self.boxes[0], marks[1]))
            line.start(
                "one for the shape", Vanish(self.boxes[0], marks[1]), Draw(self.boxes[1], marks[0])
            )
            line.start("both must", Vanish(self.boxes[1], marks[0]))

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
            "likelihood. That's moment matching, and it works throughout the exponential family: "
            "the best curve copies the data's averages.",
            pause=1,
        ) as line:
            self.start(Vanish(self.boxes[0]))
            line.on("turn both", self.model.shape.to(self.best), until="There")
            line.start("No gamma", Draw(Highlight(self.score)))
            line.start(
                "copies", Draw([Highlight(gauge.title, underline=True) for gauge in self.gauges])
            )
