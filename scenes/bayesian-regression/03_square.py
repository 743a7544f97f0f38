import numpy as np
from board import CONST, PICTURE, ROWS, write
from inputs import Inputs
from manim import DOWN, LEFT, RIGHT, UP, ManimColor, Mobject
from pictures import colors
from story import ONE_WEIGHT

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Morph,
    Plot,
    Size,
    Vanish,
    on_top,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore import regression
from mathcore.bayesian_regression import Belief

ACROSS, COSTS, DENSITIES = (-2, 4), (-4, 10), (0, 0.65)
SORTED = r"Q = &@bowl[(x^2 + tau) w^2] \ &@tilt[- 2 x y w]"
FRACTION = 0.55  # the size at which the longest of the three fractions fits
# Each line's row on the board, its source, and perhaps its size.
LINES: dict[str, tuple[int, str] | tuple[int, str, float]] = {
    "product": (
        0,
        r'@post["posterior"] prop &@like[e^(-(y - x w)^2 \/ 2)] \ '
        r"&times @prior[e^(-tau w^2 \/ 2)]",
    ),
    "exponent": (0, '@post["posterior"] prop e^(-Q \\/ 2)'),
    "sum": (1, "Q = @like[(y - x w)^2] + @prior[tau w^2]"),
    "expanded": (2, r"Q = &@like[x^2 w^2 - 2 x y w + y^2] \ &+ @prior[tau w^2]"),
    "sorted": (2, f"{SORTED} @lift[+ y^2]"),
    "dropped": (2, f"{SORTED} {CONST}"),
    "raised": (1, f"{SORTED} {CONST}"),
    "names": (2, "@bowl[C] = 1 / (x^2 + tau), quad @mean[m] = C x y"),
    "renamed": (1, f"Q = (@bowl[w^2] @tilt[- 2 m w]) / C {CONST}", FRACTION),
    "completed": (1, f"Q = (@bowl[w^2] @tilt[- 2 m w] @mean[+ m^2]) / C {CONST}", FRACTION),
    "square": (1, f"Q = (@bowl[w] - @mean[m])^2 / C {CONST}", FRACTION),
    "bell": (0, '@post["posterior"] = cal(N)(@mean[m], @bowl[C])'),
}


def misfit(w: Array) -> Array:
    return np.asarray(regression.squared_error(ONE_WEIGHT.design, ONE_WEIGHT.y, w[:, None]))


def penalty(w: Array) -> Array:
    return ONE_WEIGHT.precision * w**2


class Square(LectureScene[Inputs]):
    """Completing the square for one weight. Each line of algebra moves the parabola."""

    chapter = "Completing the square"

    def construct(self) -> None:
        self.lines = {name: write(*line) for name, line in LINES.items()}
        bend, pull, self.depth = ONE_WEIGHT.posterior.square()
        self.bend, self.pull = bend.item(), pull.item()
        self.mean = ONE_WEIGHT.posterior.mean.item()
        self.tilt, self.lift = Knob(1), Knob(misfit(np.zeros(1)).item())
        self.bells = Plot(self.regions.full, ACROSS, DENSITIES, Math("w"), "density")
        self.plot = Plot(PICTURE, ACROSS, COSTS, Math("w"), "cost")
        self.two_bells()
        self.two_bowls()
        self.sort_the_terms()
        self.tilt_the_bowl()
        self.complete_it()
        self.back_to_a_bell()

    def step(self, old: str, new: str, *, copy: bool = False) -> Morph:
        return Morph(self.lines[old], self.lines[new], copy=copy, run_time=1.3)

    def bell(self, belief: Belief, color: ManimColor, name: str, side: Array) -> list[Mobject]:
        def height(w: Array) -> Array:
            return np.asarray(belief.density(w[:, None]))

        top = (belief.mean.item(), height(belief.mean).item())
        return [
            self.bells.area(height, color=color, opacity=0.22),
            self.bells.curve(height, color=color, width=7),
            on_top(self.bells.label(name, top, UP + 0.6 * side, color=color, gap=0.15)),
        ]

    def cost(self, w: Array) -> Array:
        return self.bend * w**2 - 2 * self.tilt() * self.pull * w + self.lift()

    def two_bells(self) -> None:
        self.prior = self.bell(ONE_WEIGHT.prior, palette.PRIOR, "prior", LEFT)
        self.like = self.bell(ONE_WEIGHT.likelihood, palette.MODEL, "likelihood", RIGHT)
        product = self.lines["product"]
        model, precision = (
            row.place(Formula(source, colors(), size=Size.TITLE), LEFT)
            for row, source in zip(
                ROWS[1:],
                ('y = x w + @noise["noise"]', '@prior[tau] = 1 / "prior variance"'),
                strict=True,
            )
        )
        factors = [*product["like"].get_family(), *product["prior"].get_family()]
        self.notes = [model, precision]
        with self.say(
            "Take the smallest case: one data point, and one weight, a slope, w. "
            "The noise has variance one. The likelihood is a bell. So is the prior, around zero. "
            "Its precision, tau, is one over its variance. "
            "The posterior is proportional to their product."
        ) as line:
            line.on("Take the", Appear(self.bells), Draw(self.like[1], self.prior[1], run_time=2))
            line.on("one weight", self.bells.move_into(PICTURE), until="a slope")
            line.on("a slope", Draw(model))
            line.on("The likelihood", Appear(self.like[::2]), Draw(product["like"]))
            line.on("the prior", Appear(self.prior[::2]), Draw(product["prior"]))
            line.on("Its precision", Draw(precision))
            line.on("The posterior", Appear([run for run in product if run not in factors]))

    def two_bowls(self) -> None:
        plot = self.plot
        self.parts = [
            plot.curve(misfit, color=palette.MODEL, width=7),
            plot.curve(penalty, color=palette.PRIOR, width=7),
        ]
        self.floor, added = plot.hline(0, color=palette.GRID, dashed=False), Knob(0)
        growing = plot.curve(
            lambda w: misfit(w) + added() * penalty(w), color=palette.POSTERIOR, width=9
        )
        self.curve = plot.curve(self.cost, color=palette.POSTERIOR, width=9).set_z_index(1)
        with self.say(
            "Multiplying bells adds their exponents. "
            "Apart from a factor of minus a half, the total is a cost, Q. "
            "It's one parabola for missing the data, plus one for having a big weight."
        ) as line:
            line.on("Multiplying", Vanish(self.notes), run_time=0.4)
            line.on(
                "adds their",
                Morph(self.lines["product"], self.lines["sum"], copy=True),
                run_time=1.3,
            )
            line.on("Apart from", self.step("product", "exponent"))
            line.on("a cost", Vanish(self.bells, self.prior, self.like), run_time=0.4)
            self.start(Appear(plot, self.floor))
            line.on("one parabola", Draw(self.parts[0]))
            line.on("plus one", Draw(self.parts[1]))
            self.add(growing)
            self.play(added.to(1), run_time=1.5)
        self.remove(growing)
        self.add(self.curve)

    def sort_the_terms(self) -> None:
        with self.say(
            "Expand the bracket, and you have four terms. Now group them by powers of w. "
            "The last piece has no w in it. "
            "It only lifts the curve, and rescaling will cancel that. So let it go."
        ) as line:
            line.on("Expand", self.step("sum", "expanded", copy=True))
            line.on("group them", self.step("expanded", "sorted"), Vanish(self.parts))
            box = Highlight(self.lines["sorted"]["lift"], gap=0.08)
            line.on("last piece", Draw(box))
            line.on("only lifts", self.lift.to(self.lift() + 2.5), until="will cancel")
            line.on("So let", self.step("sorted", "dropped"), self.lift.to(0), Vanish(box))

    def tilt_the_bowl(self) -> None:
        plot, terms = self.plot, self.lines["dropped"]
        self.ghost = plot.curve(
            lambda w: self.bend * w**2, color=palette.POSTERIOR, dashed=True, width=3
        )
        self.ramp = plot.curve(lambda w: -2 * self.pull * w, color=palette.COST, width=7)
        marks = [
            Highlight(terms[n], c, gap=0.07)
            for n, c in (("bowl", palette.POSTERIOR), ("tilt", palette.COST))
        ]

        def bottom() -> tuple[float, float]:
            w = self.tilt() * self.mean
            return w, self.cost(np.array([w])).item()

        self.dot = plot.marker(bottom, radius=0.15).set_z_index(2)
        self.name = on_top(
            plot.label(Math("m"), bottom, DOWN, color=palette.ESTIMATE, size=0.6, gap=0.25)
        )
        with self.say(
            "The squared term alone is a bowl, centred on zero. The other term is a straight ramp. "
            "Now watch. Adding a ramp doesn't bend the bowl at all. It just slides it.",
            pause=0.6,
        ) as line:
            line.on("The squared", Draw(marks[0]), self.tilt.to(0), until="centred")
            self.play(Appear(self.ghost, self.dot))
            line.on("The other", Draw(marks[1]), Draw(self.ramp))
            line.on("Adding a", self.tilt.to(1), until=line.END)
        self.marks = marks

    def complete_it(self) -> None:
        with self.say(
            "The algebra agrees. Write C for how wide the bowl is, and m for its new centre. "
            "Put those in, and it's almost a perfect square. It only lacks m squared."
        ) as line:
            line.on(
                "The algebra",
                Vanish(self.marks, self.ramp, self.ghost, self.lines["sum"]),
                run_time=0.3,
            )
            self.play(self.step("dropped", "raised"), run_time=0.7)
            line.on("Write C", Draw(self.lines["names"]), until="for its")
            line.on("for its", Appear(self.name))
            line.on("Put those", self.step("raised", "renamed"))
            gap = self.plot.arrow(
                (self.mean, self.cost(np.array([self.mean])).item()),
                (self.mean, 0),
                color=palette.ESTIMATE,
            )
            line.on("only lacks", Draw(gap))
        with self.say(
            "So add that in, and let the constant pay for it. The bowl rises to rest on zero, "
            "and the square is complete."
        ) as line:
            line.on("add that", self.step("renamed", "completed"))
            line.on("The bowl", self.lift.to(2 * self.depth), Vanish(gap), until="and the square")
            line.on("the square", self.step("completed", "square"))

    def back_to_a_bell(self) -> None:
        posterior = self.bell(ONE_WEIGHT.posterior, palette.POSTERIOR, "posterior", 0 * UP)
        turned, top = Knob(0), ONE_WEIGHT.posterior.density([self.mean]).item()

        def height(w: Array) -> Array:
            bowl = (self.cost(w) - COSTS[0]) * DENSITIES[1] / (COSTS[1] - COSTS[0])
            # The bowl first turns over, and then its arms ease out into the bell's tails.
            flipped, stiff = min(2 * turned(), 1), min(max(2 - 2 * turned(), 1e-4), 1)
            cap = 1 - stiff * self.cost(w) / 2
            bell = top * (cap if stiff == 1 else cap.clip(0) ** (1 / stiff))
            return np.asarray((bowl + (bell - bowl) * flipped).clip(0))

        turning = self.bells.curve(height, color=palette.POSTERIOR, width=9)
        centre = self.bells.vline(self.mean, top, color=palette.ESTIMATE, width=5)
        with self.say(
            "Put that back in the exponent, and it's a bell again, with mean m and variance C. "
            "It lies between the prior and the likelihood, and it's narrower than either.",
            pause=0.7,
        ) as line:
            self.remove(self.curve)
            self.add(turning)
            line.on("Put that", Vanish(self.plot, self.floor, self.dot, self.name), run_time=0.3)
            self.start(Appear(self.bells))
            self.play(turned.to(1), run_time=line.time_of("with mean") - self.time)
            line.on("with mean", self.step("exponent", "bell"), Appear(posterior, centre))
            line.on("lies between", Appear(self.prior[1], self.like[1]))
