import numpy as np
from inputs import Inputs
from manim import DOWN, LEFT, UP, UR, rush_from, rush_into
from pictures import COUNTS, TEMPLATE, formula

from lecturekit.stage import (
    Appear,
    Brace,
    Draw,
    Knob,
    LectureScene,
    Math,
    Plot,
    Readout,
    Size,
    Vanish,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore.natural import POISSON

TILT, TOP = 1.0, 4.3
SWEEP = (0.1, 1.6)


class Tilting(LectureScene[Inputs]):
    """Base weights, tilted and divided by their total, are a Poisson."""

    chapter = "Tilt, then divide"

    def construct(self) -> None:
        self.eta, self.divided, self.top = Knob(0), Knob(0), Knob(TOP)
        header, body = self.regions.full.rows(1.1, 5.4, gap=0)
        self.template = header.place(formula(TEMPLATE, 0.62), UP)
        self.main, self.aside = body.columns(1.5, 1, gap=0.3)
        self.plot = Plot(
            body,
            (-0.6, 9.6),
            (0, self.top),
            ["the count, ", Math("x")],
            "weight",
            x_ticks="integer",
        )
        self.start_from_the_base()
        self.tilt()
        self.divide()

    def heights(self) -> Array:
        shrink = POISSON.partition(self.eta()) ** self.divided()
        return np.asarray(POISSON.tilted(COUNTS, self.eta()) / shrink)

    def name(self, part: str, words: str) -> Brace:
        target = self.template[part]
        return Brace(target, words, DOWN, color=target.get_fill_color(), gap=0.08)

    def start_from_the_base(self) -> None:
        plot = self.plot
        self.base = plot.bars(COUNTS, POISSON.base(COUNTS), color=palette.MUTED, hollow=True)
        self.base_tag = plot.pin(formula("@h[h(x) = 1 slash x!]"), (4, 0.4), UR)
        self.brace = self.name("h", "base measure")
        with self.say(
            "Read it as a recipe. Start with a weight for each outcome: the base measure, h. "
            "For counts, let's try one over x factorial."
        ) as line:
            line.on("Read it", Appear(self.template, plot))
            line.on("a weight", Draw(self.base))
            line.on("the base", Appear(self.brace))
            line.on("one over", Appear(self.base_tag))

    def tilt(self) -> None:
        plot, eta = self.plot, self.eta
        self.bars = plot.bars(COUNTS, self.heights, color=palette.MODEL)
        self.base.set_z_index(1)
        self.factor = plot.curve(
            lambda x: POISSON.tilt(1, eta() * x), (0, 9.5), color=palette.TEXT, dashed=True
        )
        self.dial = plot.pin(
            Readout(eta, Math("eta ="), widest=-1.0, size=Size.TITLE, color=palette.MODEL),
            lambda: (9.6, 0.82 * self.top()),
            LEFT,
        )
        self.factor_tag = plot.pin(formula("times e^(@eta[eta] @T[x])", 0.7), (8, 1.05), UP)
        statistic, dial = (
            self.name("T", "sufficient statistic"),
            self.name("eta", "natural parameter"),
        )
        with self.say(
            "Next, pick one thing to measure: the sufficient statistic, T. Here, it's just x. "
            "Then tilt the weights, by e to the eta T. Eta is called the natural parameter."
        ) as line:
            line.on("Next", Vanish(self.brace, self.base_tag))
            line.on("the sufficient", Appear(statistic))
            line.on("Then tilt", Appear(self.bars, self.factor_tag, self.dial), Draw(self.factor))
            line.on("Eta is", Vanish(statistic), run_time=0.3)
            self.play(Appear(dial))
        self.brace = dial
        with self.say("Turn it down, and small counts win. Turn it up, and big ones grow.") as line:
            line.on("Turn it down", eta.to(-1), until="win")
            line.on("Turn it up", eta.to(TILT), until=line.END)

    def divide(self) -> None:
        plot, eta = self.plot, self.eta
        room = self.aside.inset(top=0.45)
        side = Plot(
            room,
            (SWEEP[0] - 0.1, SWEEP[1] + 0.1),
            (0, 5.6),
            Math("eta"),
            "log of the total",
            x_ticks=[0, 0.5, 1, 1.5],
        )
        total = plot.pin(
            Readout(
                lambda: float(POISSON.partition(eta()) ** (1 - self.divided())),
                "total",
                decimals=1,
                size=Size.TITLE,
                color=palette.COST,
            ),
            lambda: (9.6, 0.55 * self.top()),
            LEFT,
        )
        dot = side.marker(
            lambda: (eta(), float(POISSON.log_partition(eta()))), color=palette.COST, radius=0.15
        )
        with self.say(
            "Now the total is too big, so divide by it. And there's the Poisson distribution."
        ) as line:
            line.on("Now the", Vanish(self.factor, self.factor_tag, self.brace), Appear(total))
            line.on("so divide", Vanish(self.base), self.divided.to(1), run_time=1)
            self.play(self.top.to(0.38), run_time=1.1)
            name = plot.label("Poisson", (2.5, 0.27), UP, color=palette.MODEL, size=Size.TITLE)
            self.play(Appear(name), run_time=0.4)
        low, high = Knob(TILT), Knob(TILT)
        curve = side.curve(POISSON.log_partition, (low, high), color=palette.COST, width=9)
        with self.say(
            "Every tilt has its own total. Take its log, and you get the log-partition function, "
            "A. It looks like mere bookkeeping. Keep your eye on it."
        ) as line:
            line.on("Every tilt", plot.move_into(self.main), Vanish(total, name), run_time=0.5)
            self.start(Appear(side, curve, dot))
            line.start("its own", eta.to(SWEEP[0]), low.to(SWEEP[0]), until="log-partition")
            line.on("log-partition", Appear(self.name("A", "log-partition")))
            self.play(eta.to(TILT), run_time=1.2, rate_func=rush_into)
            self.play(eta.to(SWEEP[1]), high.to(SWEEP[1]), run_time=1.2, rate_func=rush_from)
            line.on("Keep your", Appear(side.pin(formula("@A[A(eta)]"), (1.1, 4.2), LEFT)))
