import numpy as np
from inputs import Inputs
from manim import UP, Animation, Mobject
from pictures import COUNTS, FACES, TEMPLATE, colors, count_plot, formula, hump, poisson_bars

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
    Slider,
    Vanish,
    geometry,
    palette,
)
from mathcore.natural import BERNOULLI, EXPONENTIAL, GAMMA, GAUSSIAN

SLOTS = {"h": "h(x)", "eta": "eta", "T": "T(x)", "A": "A(eta)"}
# For each family: its usual formula, the same in the template's form, and what fills the slots.
# Those with two dials leave out their constant factors, to keep the type large.
FORMS = {
    "Bernoulli": (
        "p^x (1 - p)^(1 - x)",
        "exp(@eta[eta] @T[x] - @A[log(1 + e^eta)])",
        ("1", "log p/(1 - p)", "x", "log(1 + e^eta)"),
    ),
    "Poisson": (
        "@h[1/x!] thin @eta[lambda]^@T[x] e^(-@A[lambda])",
        "@h[1/x!] exp(@eta[log lambda] dot @T[x] - @A[lambda])",
        ("1 slash x!", "log lambda", "x", "e^eta"),
    ),
    "Exponential": (
        "@A[lambda] e^(@eta[-lambda] @T[x])",
        "exp(@eta[-lambda] @T[x] + @A[log lambda])",
        ("1", "-lambda", "x", "-log(-eta)"),
    ),
    "Gaussian": (
        "exp(-(@T[x] - @eta[mu])^2/(2 @eta[sigma^2]))",
        "exp(@eta[mu/sigma^2] thin @T[x] @eta[- 1/(2 sigma^2)] thin @T[x^2])",
        (
            "1 slash sqrt(2 pi)",
            "(mu/sigma^2, -1/(2 sigma^2))",
            "(x, x^2)",
            "mu^2/(2 sigma^2) + log sigma",
        ),
    ),
    "Gamma": (
        "@T[x]^@eta[alpha - 1] thin e^(@eta[-beta] @T[x])",
        "exp(@eta[(alpha - 1)] @T[log x] @eta[- beta] @T[x])",
        ("1", "(alpha - 1, -beta)", "(log x, x)", "log Gamma(alpha) - alpha log beta"),
    ),
}


class Slots(LectureScene[Inputs]):
    """Five families drop into the template, and one that cannot."""

    chapter = "Five families, four slots"

    def construct(self) -> None:
        upper, lower = self.regions.full.rows(4.3, 2.1, gap=0.15)
        self.stage, board = upper.columns(1, 1.35, gap=0.3)
        self.title, self.board = board.rows(1, 4, gap=0.1)
        self.slate, self.shelf = self.board.rows(2.1, 1.1, gap=0.1)
        self.frames: list[Mobject] = []
        self.cells = {}
        for part, cell in zip(SLOTS, lower.columns(1, 1.7, 1.3, 2.1, gap=0.2), strict=True):
            head, self.cells[part] = cell.inset(0.14, left=0.08, right=0.08).rows(1, 2.5, gap=0.12)
            box = geometry.rounded((cell.left, cell.bottom, cell.right, cell.top), 0.15)
            self.frames.append(Shape(colors()[part], stroke=4).outline(box))
            self.frames.append(head.place(formula(f"@{part}[{SLOTS[part]}]", 0.48)))
        self.one_dial()
        self.two_dials()
        self.outsider()

    def enter(self, name: str, *picture: Mobject, in_place: bool = False) -> None:
        """Swap the family on show for this one, in its usual form."""
        if leaving := self.everything(but=self.frames):
            self.play(Vanish(leaving), run_time=0.25)
        usual, natural, fillings = FORMS[name]
        sign, size, room = ("prop", 0.72, self.slate) if in_place else ("=", 0.56, self.board)
        forms = f"{sign} {usual}", f"{sign} {natural}"
        self.steps = room.place(Derivation(*forms, colors=colors(), size=size, in_place=in_place))
        self.fillings = {
            part: self.cells[part].place(formula(f"@{part}[{source}]", 0.54))
            for part, source in zip(SLOTS, fillings, strict=True)
        }
        symbol = "P(x)" if name == "Bernoulli" else "p(x)"  # the coin's p is its chance of heads
        title = self.title.place(Label([f"{name}  ", Math(symbol)], Size.TITLE, bold=True))
        self.play(Appear(title, self.steps.steps[0], *picture), run_time=0.4)

    def drop(self, *parts: str) -> list[Animation]:
        """Fill these slots, or all four."""
        source = self.steps.steps[1]
        return [
            Morph(source[part], self.fillings[part], copy=True)
            if f"@{part}[" in source.source
            else Appear(self.fillings[part])
            for part in parts or SLOTS
        ]

    def dials(self, first: Knob, second: Knob) -> list[Slider]:
        """A slider under each term of the exponent."""
        left, right = self.shelf.inset(left=0.6).columns(2)
        return [
            cell.place(Slider(knob, Math(name), span, width=2.8, decimals=1, size=Size.LARGE))
            for cell, knob, name, span in (
                (left, first, "eta_1", (-1, 2.5)),
                (right, second, "eta_2", (-2.5, 0)),
            )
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
            self.enter("Exponential", plot, decay)
            line.on("tilt a", self.steps.step(1), rate.to(1.5), until="The dial")
            line.on("The dial", *self.drop(), run_time=1.2)

    def two_dials(self) -> None:
        first, second, plot = Knob(0), Knob(-0.5), self.density_plot((-4, 4), 0.85)
        bell = hump(plot, lambda x: np.asarray(GAUSSIAN.density(x, [first(), second()])))
        dials = self.dials(first, second)
        with self.say(
            "The bell curve holds a square. Expand it, and you find two statistics, "
            "x and x squared, each with its own dial. One slides the bell. "
            "The other squeezes it towards zero."
        ) as line:
            self.enter("Gaussian", plot, bell, in_place=True)
            line.on("Expand", self.steps.step(1), run_time=1.4)
            line.on("x and x", *self.drop("T"), run_time=1.1)
            line.on("its own", *self.drop("eta"), Appear(dials), until="One slides")
            line.on("One slides", first.to(1.8), until="The other")
            line.on("The other", second.to(-2), until=line.END)
        with self.say("The missing factors fill the other two slots.", pause=0.8) as line:
            line.on("The missing", Vanish(self.steps.steps[1], dials))
            template = self.board.place(formula(TEMPLATE.removeprefix("p(x) "), 0.66))
            self.play(Appear(template))
            rest = (Morph(template[part], self.fillings[part], copy=True) for part in ("h", "A"))
            line.on("the other", *rest, run_time=1.2)

        first, second, plot = Knob(0), Knob(-0.5), self.density_plot((0, 12), 0.52)
        skew = hump(plot, lambda x: np.asarray(GAMMA.density(x, [first(), second()])), 1e-6)
        with self.say(
            "And the gamma is a waiting time with one more statistic, log x. "
            "Its dial can raise a hump.",
            pause=1,
        ) as line:
            self.enter("Gamma", plot, skew, in_place=True)
            line.on("with one", self.steps.step(1), run_time=1.1)
            line.start("log x", *self.drop(), run_time=1.2)
            line.on("Its dial", Appear(self.dials(first, second)), run_time=0.3)
            line.on("can raise", first.to(1.2), run_time=1.6)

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
