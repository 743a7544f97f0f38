import numpy as np
from inputs import Inputs
from manim import UP, Animation, Mobject
from pictures import COUNTS, FACES, colors, count_plot, formula, hump, poisson_bars

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Figure,
    Knob,
    Label,
    LectureScene,
    Math,
    Morph,
    Plot,
    Shape,
    Size,
    Vanish,
    geometry,
    palette,
)
from mathcore.natural import BERNOULLI, EXPONENTIAL, GAMMA, GAUSSIAN

SLOTS = {"h": "h(x)", "eta": "eta", "T": "T(x)", "A": "A(eta)"}
# For each family: its usual formula, the same in the template's form, and what fills the slots.
FORMS = {
    "Bernoulli": (
        "p^x (1 - p)^(1 - x)",
        "exp(@eta[eta] @T[x] - @A[log(1 + e^eta)])",
        ("1", "log p/(1 - p)", "x", "log(1 + e^eta)"),
    ),
    "Poisson": (
        "@h[1/x!] thin @eta[lambda]^@T[x] e^(-@A[lambda])",
        "@h[1/x!] exp(@eta[log lambda] dot @T[x] - @A[lambda])",
        ("1/x!", "log lambda", "x", "e^eta"),
    ),
    "exponential": (
        "@A[lambda] e^(@eta[-lambda] @T[x])",
        "exp(@eta[-lambda] @T[x] + @A[log lambda])",
        ("1", "-lambda", "x", "-log(-eta)"),
    ),
    "Gaussian": (
        "@h[1/sqrt(2 pi)] @A[1/sigma] exp(-(@T[x] - @eta[mu])^2/(2 sigma^2))",
        "@h[1/sqrt(2 pi)] exp(@eta[mu/sigma^2] @T[x] @eta[- 1/(2 sigma^2)] @T[x^2] - @A[A])",
        (
            "1/sqrt(2 pi)",
            "(mu/sigma^2, -1/(2 sigma^2))",
            "(x, x^2)",
            "mu^2/(2 sigma^2) + log sigma",
        ),
    ),
    "gamma": (
        "@A[beta^alpha/Gamma(alpha)] thin @T[x]^@eta[alpha - 1] e^(@eta[-beta] @T[x])",
        "exp(@eta[(alpha - 1)] @T[log x] @eta[- beta] @T[x] - @A[A])",
        ("1", "(alpha - 1, -beta)", "(log x, x)", "log Gamma(alpha) - alpha log beta"),
    ),
}


class Slots(LectureScene[Inputs]):
    """Five families drop into the template, and one that cannot."""

    chapter = "Five families, four slots"

    def construct(self) -> None:
        upper, lower = self.regions.full.rows(4.4, 2, gap=0.15)
        self.stage, board = upper.columns(1, 1.35, gap=0.3)
        self.title, self.board = board.rows(1, 4, gap=0.1)
        self.frames: list[Mobject] = []
        self.cells = {}
        for part, cell in zip(SLOTS, lower.columns(1, 1.7, 1.3, 2.1, gap=0.2), strict=True):
            head, self.cells[part] = cell.inset(0.14, left=0.08, right=0.08).rows(1, 2.4, gap=0.05)
            box = geometry.rounded((cell.left, cell.bottom, cell.right, cell.top), 0.15)
            self.frames.append(Shape(colors()[part], stroke=4).outline(box))
            self.frames.append(head.place(formula(f"@{part}[{SLOTS[part]}]", 0.48)))
        self.one_dial()
        self.two_dials()
        self.outsider()

    def enter(self, name: str, *picture: Mobject) -> None:
        """Swap the family on show for this one, in its usual form."""
        if leaving := self.everything(but=self.frames):
            self.play(Vanish(leaving), run_time=0.25)
        usual, natural, fillings = FORMS[name]
        self.steps = Derivation(f"= {usual}", f"= {natural}", colors=colors(), size=0.54)
        self.board.place(self.steps)
        self.fillings = {
            part: self.cells[part].place(formula(f"@{part}[{source}]", 0.54))
            for part, source in zip(SLOTS, fillings, strict=True)
        }
        symbol = "P(x)" if name == "Bernoulli" else "p(x)"  # the coin's p is its chance of heads
        title = self.title.place(Label([f"{name}  ", Math(symbol)], Size.TITLE, bold=True))
        self.play(Appear(title, self.steps.steps[0], *picture), run_time=0.4)

    def drop(self) -> list[Animation]:
        source = self.steps.steps[1]
        return [
            Morph(source[part], filling, copy=True)
            if f"@{part}[" in source.source
            else Appear(filling)
            for part, filling in self.fillings.items()
        ]

    def density_plot(self, span: tuple[float, float], top: float) -> Plot:
        return Plot(self.stage, span, (0, top), Math("x"), "density")

    def one_dial(self) -> None:
        eta, faces = Knob(-1), np.array([0.0, 1.0])
        plot = Plot(self.stage, (-0.7, 1.7), (0, 1), Math("x"), "chance", x_ticks=FACES)
        bars = plot.bars(faces, lambda: BERNOULLI.density(faces, eta()), color=palette.MODEL)
        with self.say(
            "So the template has four slots, and the coin drops straight in.", pause=0.9
        ) as line:
            self.start(Appear(self.frames))
            self.enter("Bernoulli", plot, bars)
            line.on("four slots", self.steps.step(1))
            line.on("drops", *self.drop(), eta.to(1), run_time=1.2)

        log_rate, plot = Knob(0.5), count_plot(self.stage, 0.35, "chance", int(COUNTS[-1]))
        with self.say("So does the Poisson. Its dial is the log of its rate.", pause=1.2) as line:
            self.enter("Poisson", plot, poisson_bars(plot, log_rate))
            self.play(self.steps.step(1))
            line.on("the log", *self.drop(), log_rate.to(1.6), run_time=1.3)

        rate, plot = Knob(0.4), self.density_plot((0, 4), 1.6)
        decay = hump(plot, lambda x: np.asarray(EXPONENTIAL.density(x, EXPONENTIAL.eta(rate()))))
        with self.say(
            "For waiting times, tilt a flat base downwards. The dial is minus the rate.", pause=1.2
        ) as line:
            self.enter("exponential", plot, decay)
            line.on("tilt a", self.steps.step(1), rate.to(1.5), until="The dial")
            line.on("The dial", *self.drop(), run_time=1.2)

    def two_dials(self) -> None:
        first, second, plot = Knob(0), Knob(-0.5), self.density_plot((-4, 4), 0.85)
        bell = hump(plot, lambda x: np.asarray(GAUSSIAN.density(x, [first(), second()])))
        with self.say(
            "For the bell curve, expand the square. Now there are two statistics, "
            "x and x squared, each with its own dial. One slides the bell. "
            "The other squeezes it towards zero.",
            pause=0.7,
        ) as line:
            self.enter("Gaussian", plot, bell)
            line.on("expand", self.steps.step(1), run_time=1.4)
            line.on("x and x", *self.drop(), run_time=1.3)
            line.on("One slides", first.to(1.8), until="The other")
            line.on("The other", second.to(-2), until=line.END)

        shape, plot = Knob(1), self.density_plot((0, 12), 0.52)
        skew = hump(plot, lambda x: np.asarray(GAMMA.density(x, GAMMA.eta(shape(), 0.5))), 1e-6)
        with self.say(
            "And the gamma is a waiting time with one more statistic, log x. It can raise a hump.",
            pause=1.2,
        ) as line:
            self.enter("gamma", plot, skew)
            line.on("waiting", self.steps.step(1), run_time=1.2)
            line.start("log x", *self.drop(), run_time=1.2)
            line.on("It can", shape.to(2.2), until=line.END)

    def outsider(self) -> None:
        edge = Knob(2)
        plot = Plot(self.regions.full, (0, 5), (0, 0.62), Math("x"), "density")
        block = Figure(
            plot.bars(lambda: edge() / 2, lambda: 1 / edge(), width=edge, color=palette.MODEL),
            plot.label("uniform", lambda: (1, 1 / edge()), UP, size=Size.TITLE),
        )
        was = plot.bars(1, 0.5, width=2, color=palette.MUTED, hollow=True)
        gained = plot.bars(3.25, 1 / 4.5, width=2.5, color=palette.COST)
        note = plot.label(
            "was impossible", (3.25, 1 / 4.5), UP, color=palette.COST, size=Size.TITLE
        )
        with self.say(
            "Not everything fits. A uniform with a moving edge makes impossible values possible. "
            "No tilt can do that: zero times anything is zero.",
            pause=0.6,
        ) as line:
            line.on("Not everything", Vanish(self.everything()), run_time=0.3)
            self.play(Appear(plot, block))
            line.on("moving edge", Appear(was), edge.to(4.5), until="possible.")
            line.on("No tilt", Draw(gained), Appear(note))
