from board import BOARD, CONST, PICTURE, ROWS, write
from inputs import Inputs
from manim import DR, UP, UR
from pictures import colors, rings, weight_space
from story import TWO_WEIGHTS

from lecturekit.stage import (
    Appear,
    Brace,
    Draw,
    Formula,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Morph,
    Size,
    Vanish,
    on_top,
    palette,
)

SHAPE = "@bowl[C] = (@like[X^top X{}] + @prior[tau I])^(-1)"
CENTRE = "@mean[m] = @bowl[C] thin @tilt[X^top y{}]"


class Matrices(LectureScene[Inputs]):
    """The same algebra for two weights, beside the same bowl seen from above."""

    def construct(self) -> None:
        self.reach = Knob(2.2)
        self.plot = weight_space(PICTURE, lambda: self.window(0.5), lambda: self.window(0.3))
        self.two_bowls()
        self.slide()
        self.read_it_off()

    def window(self, middle: float) -> tuple[float, float]:
        return middle - self.reach(), middle + self.reach()

    def two_bowls(self) -> None:
        plot, example = self.plot, TWO_WEIGHTS
        data = rings(plot, example.likelihood, palette.MODEL)
        prior = rings(plot, example.prior, palette.PRIOR)
        names = [
            on_top(plot.label(words, at, side, color=color, size=Size.LARGE, gap=0.1))
            for words, at, side, color in (
                ("data", (1.5, 1.3), UP, palette.MODEL),
                ("prior", (1.2, -1.1), DR, palette.PRIOR),
            )
        ]
        single = write(0, "Q = @like[(y - x w)^2] + @prior[tau w^2]")
        self.cost = write(0, "Q = @like[norm(y - X w)^2] + @prior[tau norm(w)^2]")
        rows = "; ".join(", ".join(f"{value:g}" for value in row) for row in example.design)
        outputs = ", ".join(f"{value:g}" for value in example.y)
        table = BOARD.inset(top=ROWS[0].height, bottom=0.6).place(
            Formula(
                f"@like[X] = @noise[mat({rows})] quad @like[y] = @noise[vec({outputs})]",
                colors(),
                size=0.7,
            )
        )
        with self.say(
            "With more weights and more points, the steps are the same. Big X holds the inputs, "
            "a row for each point. Seen from above, the data make one bowl, and the prior another."
        ) as line:
            line.on("With more", Appear(plot, single), Draw(data[1::2], prior[1::2]))
            line.on("the steps", Morph(single, self.cost), run_time=1.2)
            line.on("Big X", Draw(table), run_time=1.2)
            line.on("the data", Appear(data[::2], names[0]))
            line.on("the prior", Appear(prior[::2], names[1]))
        self.passing = [*data, *prior, *names, table]

    def slide(self) -> None:
        plot, tilt, belief = self.plot, Knob(0), TWO_WEIGHTS.posterior
        bowl = rings(plot, belief, palette.POSTERIOR, lambda: tilt() * belief.mean)
        dot = plot.marker(lambda: tilt() * belief.mean, radius=0.13).set_z_index(2)
        arrow = plot.arrow((0, 0), lambda: tilt() * belief.mean, color=palette.COST, width=7)
        name = plot.label(Math("m"), belief.mean, UR, color=palette.ESTIMATE, size=0.6, gap=0.15)
        squared = write(1, "= @bowl[w^top (@like[X^top X] + @prior[tau I]) w]", indent=0.7)
        ramp = write(2, f"@tilt[- 2 w^top X^top y] {CONST}", indent=1.4)
        braces = [
            Brace(squared["bowl"], "bowl", color=palette.POSTERIOR, size=0.44),
            Brace(ramp["tilt"], "ramp", color=palette.COST, size=0.44, gap=0.06),
        ]
        square = write(0, f"Q = &(w - @mean[m])^top @bowl[C]^(-1) (w - @mean[m]) \\ &{CONST}")
        self.shape, self.centre = write(1, SHAPE.format("")), write(2, CENTRE.format(""))
        with self.say(
            "Their squared terms add up to a single bowl. The ramp slides it to a new centre. "
            "The bowl gives us C, the ramp gives us m, and the square is complete again.",
            pause=0.9,
        ) as line:
            line.on("Their squared", Vanish(self.passing), Appear(bowl, dot), run_time=0.5)
            self.play(Morph(self.cost, squared, copy=True), self.reach.to(1.5), run_time=1.1)
            line.on("single bowl", Appear(braces[0]))
            self.add(arrow.set_z_index(1))
            line.start("The ramp slides", Appear(ramp, braces[1]))
            line.on("slides it", tilt.to(1), until="The bowl gives")
            line.start(
                "The bowl gives", Vanish(braces[0], run_time=0.3), Morph(squared, self.shape)
            )
            line.start(
                "the ramp gives",
                Vanish(braces[1], arrow, run_time=0.3),
                Morph(ramp, self.centre),
                Appear(on_top(name)),
            )
            line.on("the square is", Morph(self.cost, square), run_time=1.2)
        self.cost = square

    def read_it_off(self) -> None:
        plot, belief = self.plot, TWO_WEIGHTS.posterior
        bell = write(0, '@post["posterior"] = cal(N)(@mean[m], @bowl[C])')
        rim = plot.ring(
            belief.mean, 1.5, covariance=belief.covariance, color=palette.POSTERIOR, width=11
        )
        halo = plot.ring(belief.mean, 0.16, color=palette.ESTIMATE, width=6)
        with self.say(
            "So the posterior is exactly Gaussian. Its centre is m. And C, now a covariance "
            "matrix, is the shape of our ellipse."
        ) as line:
            line.on("exactly", Morph(self.cost, bell), until="Its centre")
            box = Highlight(self.centre, palette.ESTIMATE)
            line.on("Its centre", Draw(box, halo))
            frame = Highlight(self.shape, palette.POSTERIOR)
            line.on("And C", Vanish(box, halo), Draw(frame))
            line.on("the shape", Draw(rim), run_time=1.5)
        divided = " @noise[slash v]"
        with self.say(
            "If the noise has some other variance, v, just divide the data's terms by it.",
            pause=0.9,
        ) as line:
            line.on("If the", Vanish(frame))
            line.on(
                "just divide",
                Morph(self.shape, write(1, SHAPE.format(divided))),
                Morph(self.centre, write(2, CENTRE.format(divided))),
            )
