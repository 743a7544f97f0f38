"""The same recipe fits a Poisson to Rutherford's counts."""

import numpy as np
from bell import colors
from examples import COUNTS_CREDIT, particle_counts
from inputs import Inputs
from valley import Valley

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Figure,
    Formula,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Morph,
    Number,
    Plot,
    data_credit,
    palette,
)
from mathcore import poisson, samples


class Counts(LectureScene[Inputs]):
    chapter = "Counts: Rutherford's particles"

    def construct(self) -> None:
        counts = particle_counts(self.lesson.root)
        best, shares = poisson.fit(counts).rate, samples.shares(counts)
        k, rate = np.arange(len(shares)), Knob(2)
        left, right = self.regions.body.columns(1.15, 1, gap=0.3)
        plot = Plot(
            self.regions.full,
            (-0.7, k[-1] + 0.7),
            (0, 0.3),
            "particles counted",
            "share",
            x_ticks="integer",
        )
        model = Figure(
            plot.path(k, lambda: poisson.mass(k, rate()), color=palette.MODEL, width=3),
            plot.dots(k, lambda: poisson.mass(k, rate()), color=palette.MODEL, radius=0.1),
        )
        valley = Valley(
            right,
            lambda r: -poisson.log_likelihood(counts, r),
            rate,
            (1.5, 7.5),
            ["rate ", Math("lambda")],
        )
        first, second = self.regions.header.columns(1.6, 1)
        height = first.place(
            Formula('"height" = @m[lambda]^@x[x] e^(-@m[lambda]) slash @x[x]!', colors())
        )
        steps = first.place(
            Derivation(
                '@cost["cost"] = n (@m[lambda] - @x[overline(x)] log @m[lambda]) + "const"',
                '"slope" = n (1 - @x[overline(x)] slash @m[lambda])',
                colors=colors(),
                in_place=True,
            )
        )
        answer = second.place(
            Formula(f"@hat[hat(lambda)] = @x[overline(x)] = {Number(best, 2).math}", colors())
        )
        with self.say(
            "That recipe isn't just for bells. In [1910|nineteen ten], Rutherford and Geiger "
            f"counted the particles from a radioactive source, over {len(counts):,} short "
            "intervals."
        ) as line:
            self.play(Appear(plot, data_credit(self, COUNTS_CREDIT)))
            self.play(Draw(plot.bars(k, shares)), run_time=line.speech.duration - 3)
        with self.say(
            "The Poisson is the usual model for such counts, from photons to earthquakes. "
            "It has one knob: its rate, lambda. Take minus the log of the height at every count, "
            "and add them up. That's the cost.",
            pause=1,
        ) as line:
            line.start("the Poisson", Appear(model))
            line.start("one knob", rate.to(6.5), plot.move_into(left), run_time=2)
            line.start("lambda", Draw(height))
            line.start("Take minus", Appear(valley.plot))
            line.start("add them", Morph(height, steps.steps[0]), run_time=1.4)
            line.start("That's the", Appear(valley.ball), Draw(valley.curve))
        with self.say("Then take its slope, and roll to where it's flat.") as line:
            line.start("its slope", Appear(valley.tangent), steps.step(1))
            line.start("roll", rate.to(best), run_time=2.5)
        with self.say(
            f"The best rate is just the average count, {Number(best, 2)}. "
            "One number, and look how well it fits.",
            pause=1,
        ) as line:
            line.start("best rate", Draw(valley.drop, answer))
            line.start("One number", Draw(Highlight(answer)))
