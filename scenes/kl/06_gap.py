import numpy as np
from inputs import Inputs
from manim import DL, LEFT, RIGHT, UP, UR, linear
from pictures import BAR, DEATHS, RATE_AXIS, credit, kicks_plot, poisson_marks
from story import ARMIES, Counts, Simulation

from lecturekit.stage import (
    Appear,
    Draw,
    Highlight,
    Knob,
    LectureScene,
    Number,
    Percent,
    Plot,
    Readout,
    Region,
    Vanish,
    dot_strip,
    palette,
)
from mathcore import kl, poisson

STAGES = 60  # sample sizes shown as the simulation grows
LISTED = np.arange(20)  # counts enough to hold all of a Poisson's mass at these rates


class Gap(LectureScene[Inputs]):
    """A sample leaves a gap even in the right family, and more data close it."""

    chapter = "Why the gap is not zero"

    def construct(self) -> None:
        self.simulation = simulation = Simulation(self.inputs)
        sizes = np.geomspace(simulation.real.size, self.inputs.records, STAGES).round().astype(int)
        growing = [Counts(simulation.long_run[:size]) for size in sizes]
        self.samples = [simulation.real, *simulation.armies, *growing]
        self.index = Knob(0)
        left, self.right = self.regions.full.columns(1, 1.05, gap=0.3)
        self.plot = kicks_plot(self.regions.full)
        self.doubt(left)
        self.many_armies()
        self.more_data()

    def now(self) -> Counts:
        return self.samples[self.index.whole()]

    def doubt(self, left: Region) -> None:
        plot = self.plot
        bars = plot.bars(lambda: self.now().outcomes, lambda: self.now().shares, width=BAR)
        self.source = credit()
        self.real, self.simulated = (
            plot.label(words, (DEATHS[-1] + 0.5, 0.76), DL, color=palette.DATA, gap=0)
            for words in ("real records", "simulated records")
        )
        least = Readout(
            lambda: self.now().least_kl, "least KL", decimals=5, size=0.46, color=palette.COST
        )
        plot.pin(least, (DEATHS[-1] + 0.5, 0.6), LEFT, gap=0)
        with self.say(
            "But the KL never reached zero. It stopped at "
            f"{Number(self.now().least_kl, digits=1)}. Does that mean the Poisson is wrong?",
            pause=0.8,
        ) as line:
            marks = poisson_marks(plot, lambda: self.now().best)
            line.on("But the", Appear(plot, bars, marks, self.real, self.source))
            line.on("It stopped", Draw(least))
        self.start(plot.move_into(left))

    def many_armies(self) -> None:
        simulation = self.simulation
        ours, gaps = simulation.real.least_kl, simulation.gaps
        strip = Plot(self.right, (0, 1.04 * gaps.max()), x_label="least KL of each simulated army")
        dots = dot_strip(
            strip, gaps, (0.04, 0.84), count=self.index, color=palette.COST, radius=0.07
        )
        mark = [
            strip.vline(ours, 0.97, color=palette.DATA, width=7, dashed=False),
            strip.label("real army", (ours, 0.93), RIGHT, color=palette.DATA, size=0.44),
        ]
        with self.say(
            "Let's simulate armies where it's exactly right, with "
            f"{simulation.real.size} records each, and fit every one. They all leave a gap, "
            "because a sample is lumpy."
        ) as line:
            line.on("armies", Appear(strip), Vanish(self.real), run_time=0.4)
            self.index.set_value(1)
            self.add(dots)
            self.play(Appear(self.simulated), run_time=0.4)
            line.on("records each", self.index.to(6, rate_func=linear), until="They all")
            line.on("They all", self.index.to(ARMIES, rate_func=linear), until=line.END)
        share = Percent(simulation.worse_than_real / ARMIES)
        beyond = strip.label(
            f"{share} are bigger", (1.04 * gaps.max(), 0.93), LEFT, color=palette.COST, gap=0
        )
        with self.say(
            f"In fact, {share} of them leave a bigger gap than the real army did. "
            "So the kicks do look like plain bad luck.",
            pause=0.7,
        ) as line:
            line.on("In fact", Draw(mark))
            line.on("bigger gap", Appear(beyond))
        self.play(Vanish(strip, strip.marks, beyond, self.source), run_time=0.4)

    def more_data(self) -> None:
        rate = self.simulation.rate
        self.index.set_value(ARMIES + 1)
        first = self.now()
        span = (0.6 * min(rate, first.best), 1.45 * max(rate, first.best))
        top = 0.04 + first.least_kl
        plot = Plot(self.right, span, (-0.06 * top, top), RATE_AXIS, "KL")
        truth = poisson.mass(LISTED, rate)
        limit = plot.curve(
            lambda rates: kl.divergence(truth, poisson.mass(LISTED, rates[:, None])),
            color=palette.TRUTH,
            dashed=True,
        )
        valley = plot.curve(lambda rates: self.now().kl(rates), color=palette.COST, width=8)
        bottom = plot.marker(lambda: (self.now().best, self.now().least_kl), radius=0.16)
        true_rate = [
            plot.vline(rate, 0.85 * top),
            plot.label("true rate", (rate, 0.85 * top), UP, color=palette.TRUTH),
        ]
        size = Readout(lambda: self.now().size, "records", widest=self.inputs.records, size=0.44)
        self.right.place(size, UR)
        with self.say(
            "Now give one army more and more records. Its shares settle on the true chances, so "
            "its valley settles on the dashed one, which touches zero only at the true rate."
        ) as line:
            line.on("Now give", Appear(plot, limit, valley, bottom, size))
            grow = self.index.to(len(self.samples) - 1, rate_func=linear)
            line.start("more and", grow, until=line.END)
            line.on("touches", Appear(true_rate))
        with self.say(
            "That's why maximum likelihood homes in on the truth, if the family of models is "
            "well behaved, and exactly one of them is right."
        ) as line:
            ring = Highlight(true_rate[1])
            line.on("homes in", Draw(ring))
            line.on("exactly one", Vanish(ring))
