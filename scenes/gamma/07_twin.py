"""Other data with the same two sums get the same fit: sufficiency."""

import numpy as np
from inputs import Inputs
from manim import DOWN, LEFT
from parts import colors
from pile import Pile, bin_edges, tally

from lecturekit.course.measurements import figure
from lecturekit.stage import (
    Appear,
    Brace,
    Draw,
    Figure,
    Formula,
    Label,
    LectureScene,
    Math,
    Size,
    Vanish,
    palette,
)
from mathcore import gamma


class Twins(LectureScene[Inputs]):
    chapter = "Same two averages, same fit"

    def construct(self) -> None:
        sample = self.sample = self.inputs.sample
        twin = gamma.twin(sample.match.data, rng=np.random.default_rng(self.inputs.seed))
        self.sets = [sample.data.values, twin]
        edges = bin_edges(sample, twin)
        plots, self.aside = self.regions.full.columns(1.9, 1)
        upper, lower = plots.rows(1, 1.15, gap=0.05)
        top = 1.1 * max(tally(values, edges).density.max() for values in self.sets)
        self.piles = [
            Pile(sample, upper, edges=edges, x_label=False, top=top),
            Pile(sample, lower, edges=edges, values=twin, color=palette.DATA_ALT, top=top),
        ]
        self.upper = upper
        self.cells = self.aside.inset(bottom=0.4).rows(2)
        self.compare()
        self.factorise()

    def summary(self, side: int) -> list[Label]:
        sample, data, color = self.sample, gamma.statistics(self.sets[side]), self.piles[side].color
        fit = gamma.fit(data)
        rows = [
            Label(("real data", "made-up data")[side], color=color, bold=True),
            Label([Math("overline(x) ="), f" {sample.data.number(data.mean, 1)}"], color=color),
            Label([Math("overline(log x) ="), f" {sample.log_text(data.mean_log)}"], color=color),
            Label([Math("alpha ="), f" {figure(fit.shape)}"], color=palette.ESTIMATE),
            Label([Math("beta ="), f" {figure(fit.rate)}"], color=palette.ESTIMATE),
        ]
        self.cells[side].place(Figure(*rows).arrange(DOWN, aligned_edge=LEFT, buff=0.17), LEFT)
        return rows

    def compare(self) -> None:
        real, made_up = self.piles
        first, second = self.summaries = self.summary(0), self.summary(1)
        fits = map(gamma.fit, self.sets)
        curves = self.curves = [
            pile.model(fit.shape, fit.rate, palette.ESTIMATE)
            for pile, fit in zip(self.piles, fits, strict=True)
        ]
        with self.say(
            "Here's a test. On top, the real data. Below, numbers I made up, in two clumps, "
            "chosen to have the same average, and the same average log. What will their best "
            "gamma be?",
            pause=2,
        ) as line:
            self.play(Appear(real.plot, real.bars, first[:3]))
            line.start("real data", Draw(curves[0]), Appear(first[3:]))
            line.start("Below", Appear(made_up.plot, second[0]), Draw(made_up.bars))
            line.start("the same average, and", Appear(second[1]))
            line.start("the same average log", Appear(second[2]))
        with self.say("Exactly the same one. The likelihood can't tell these two apart.") as line:
            self.play(Draw(curves[1]), Appear(second[3:]), run_time=1.5)

    def factorise(self) -> None:
        upper, lower = self.aside.inset(top=1.6, bottom=2.2).rows(2)
        name = upper.place(Label("sufficient\nstatistics", Size.LARGE, palette.DATA, bold=True))
        sums = lower.place(Formula("@x[T] = (@x[sum x], @log[sum log x])", colors(), size=0.42))
        split = self.upper.inset(bottom=1).place(
            Formula(
                "L = @g[@c[c^n] thin e^((@a[alpha] - 1) @log[sum log x] - @b[beta] @x[sum x])]"
                " dot @h[1]",
                colors(),
                size=Size.TITLE,
            )
        )
        braces = [
            Brace(split[part], Math(factor), DOWN, color=palette.TEXT)
            for part, factor in (("g", "g(T, alpha, beta)"), ("h", "h(x)"))
        ]
        real = [self.piles[0].plot, self.piles[0].bars, self.curves[0]]
        with self.say(
            "With the count, the sums behind these averages are called sufficient statistics. "
            "Once you know them, the data say nothing more about shape or rate."
        ) as line:
            self.play(Vanish(*self.summaries), run_time=0.4)
            self.play(Appear(sums))
            line.start("sufficient", Appear(name))
        with self.say(
            "You spot them by factorising the likelihood. One factor sees the data only through "
            "the sums. The other has no knobs in it. Here, it's just one."
        ) as line:
            line.on("spot them", Vanish(real), run_time=0.3)
            self.start(Draw(split), run_time=1.5)
            line.start("One factor", Appear(braces[0]))
            line.start("The other", Appear(braces[1]))
        made_up = self.piles[1]
        misfit = made_up.plot.bars(
            made_up.centres, made_up.tally.density, width=0.92 * made_up.step, color=palette.COST
        )
        with self.say(
            "But that assumes a gamma is right. The sums would never warn you about those "
            "clumps. So do look at your data."
        ) as line:
            self.play(Vanish(split, braces), run_time=0.3)
            self.start(Appear(real))
            line.start("never warn", Draw(misfit))
