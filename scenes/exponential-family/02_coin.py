import numpy as np
from inputs import Inputs
from manim import UP
from pictures import FACES, TEMPLATE, colors, formula

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Math,
    Morph,
    Plot,
    Size,
    Slider,
    Vanish,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore.natural import BERNOULLI

OUTCOMES = np.array([0.0, 1.0])
FIRST_P = 0.7
TOTAL_AT = 2  # where the stacked bar stands


class Coin(LectureScene[Inputs]):
    """Each step of the algebra is something done to the coin's two bars."""

    chapter = "The coin, rearranged"

    def construct(self) -> None:
        self.eta = Knob(float(BERNOULLI.eta(FIRST_P)))
        self.stretch, self.top = Knob(0), Knob(1.15)
        left, right = self.regions.full.columns(1, 1.15, gap=0.3)
        self.plot = Plot(
            left,
            (-0.6, 2.6),
            (0, self.top),
            ["the outcome, ", Math("x")],
            "weight",
            x_ticks=FACES | {TOTAL_AT: "total"},
            y_ticks="integer",
        )
        self.board, self.shelf = right.rows(4.6, 1.1)
        self.steps = Derivation(
            "P(x) = @eta[p]^@T[x] thin (1 - p)^(1 - x)",
            "P(x) = (@eta[p/(1 - p)])^@T[x] thin @A[(1 - p)]",
            "P(x) = e^(@eta[eta] @T[x]) thin @A[(1 - p)]",
            "P(x) = e^(@eta[eta] @T[x]) thin slash thin @A[(1 + e^eta)]",
            "P(x) = exp(@eta[eta] @T[x] - @A[log(1 + e^eta)])",
            colors=colors(),
            size=0.52,
            gap=0.3,
        )
        self.board.place(self.steps, UP)
        self.two_bars()
        self.take_the_odds()
        self.divide_by_the_total()
        self.generalise()

    def heights(self) -> Array:
        chances = BERNOULLI.density(OUTCOMES, self.eta())
        weights = BERNOULLI.tilted(OUTCOMES, self.eta())
        return np.asarray(chances + (weights - chances) * self.stretch())

    def tag(self, source: str, face: int) -> Formula:
        return self.plot.pin(formula(source), lambda: (face, self.heights()[face]), UP)

    def two_bars(self) -> None:
        self.bars = self.plot.bars(OUTCOMES, self.heights, color=palette.MODEL)
        self.tags = [self.tag("1 - p", 0), self.tag("p", 1)]
        with self.say(
            "Start with the coin. Call heads one, and tails zero. "
            "This formula just picks the right bar: p for heads, one minus p for tails."
        ) as line:
            line.on("Start", Appear(self.plot), Draw(self.bars))
            line.on("This formula", self.steps.step(0))
            line.on("p for heads", Appear(self.tags[1]))
            line.on("one minus", Appear(self.tags[0]))

    def retag(self, source: str, face: int) -> Morph:
        old, self.tags[face] = self.tags[face], self.tag(source, face)
        return Morph(old, self.tags[face])

    def take_the_odds(self) -> None:
        with self.say(
            "Now pull out a factor of one minus p. That stretches both bars, "
            "until tails has a weight of one, and heads has the odds."
        ) as line:
            line.on("pull out", self.steps.step(1), run_time=1.3)
            line.on("That stretches", self.top.to(4), Vanish(self.tags), run_time=0.5)
            self.play(self.stretch.to(1), run_time=1)
            self.tags = [self.tag("1", 0), self.tag("@eta[p/(1 - p)]", 1)]
            line.start("a weight", Appear(self.tags[0]))
            line.on("the odds", Appear(self.tags[1]))
        self.slider = self.shelf.place(
            Slider(self.eta, ["log-odds ", Math("eta")], (-2, 2), width=5)
        )
        first = self.eta()
        with self.say(
            "Write the odds as e to the power eta. So eta is the log of the odds: "
            "a dial that can take any value, and it moves just one bar."
        ) as line:
            line.on("Write the", self.steps.step(2), self.retag("e^@eta[eta]", 1), run_time=1.3)
            line.on("So eta", Appear(self.slider))
            line.on("a dial", self.eta.to(-1.5), until="and it")
            line.on("and it", self.eta.to(first), until=line.END)

    def divide_by_the_total(self) -> None:
        plot, moved = self.plot, Knob(0)
        stack = plot.bars(
            lambda: OUTCOMES + (TOTAL_AT - OUTCOMES) * moved(),
            self.heights,
            base=lambda: np.array([0, self.heights()[0] * moved()]),
            color=palette.COST,
            opacity=0.7,
        )
        total = plot.pin(formula("@A[1 + e^eta]"), lambda: (TOTAL_AT, self.heights().sum()), UP)
        with self.say(
            "But chances must add up to one. So stack the weights, and divide by their total. "
            "That's all the leftover factor was doing."
        ) as line:
            line.on("But chances", Appear(stack))
            self.play(moved.to(1), run_time=1.4)
            line.on("the weights", Appear(total))
            line.on("divide by", Vanish(self.tags, total), run_time=0.3)
            self.play(self.stretch.to(0), self.steps.step(3), run_time=1.2)
            line.on("leftover", self.top.to(1.15))
        with self.say("Finally, move the total into the exponent, as a log.", pause=0.1) as line:
            line.on("move the", self.steps.step(4), until=line.END)

    def generalise(self) -> None:
        last = self.steps.steps[-1]
        upper, middle, lower = self.regions.full.inset(0.3).rows(1.2, 1.2, 1)
        general = middle.place(formula(TEMPLATE.replace("p(x)", "P(x)"), 0.95))
        name = lower.place(Label("the exponential family", Size.HUGE, palette.ESTIMATE))
        raised = upper.place(formula(last.source, 0.95))
        self.play(Vanish(self.everything(but=[last])), run_time=0.3)
        self.play(Morph(last, raised), run_time=0.6)
        with self.say(
            "The dial, times something from the data, minus the log of a total. "
            "Allow a starting weight in front, and that's the exponential family.",
            pause=0.9,
        ) as line:
            line.start("The dial", Morph(raised["eta"], general["eta"], copy=True))
            line.start("something", Morph(raised["T"], general["T"], copy=True))
            line.start("the log", Morph(raised["A"], general["A"], copy=True))
            named = [run for part in ("eta", "T", "A") for run in general[part].get_family()]
            line.on("Allow a", Appear([run for run in general if run not in named]))
            line.on("that's the", Draw(Highlight(general), name))
