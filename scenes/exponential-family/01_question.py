from dataclasses import dataclass

import numpy as np
from inputs import Inputs
from manim import UL
from pictures import FACES, hump

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Knob,
    Label,
    LectureScene,
    Plot,
    Region,
    Size,
    Vanish,
    footnote,
    histogram,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.ticks import Ticks
from mathcore import bernoulli, exponential, gamma, gaussian, natural, poisson, samples

SIZE = 200  # of each simulated sample


@dataclass
class Case:
    name: str
    family: natural.Family
    data: Array
    edges: Array
    top: float
    poor_eta: Array | float
    discrete: bool = False


def cases(rng: np.random.Generator) -> list[Case]:
    coin, count, wait, bell, rain = natural.FAMILIES
    flips, counts = bernoulli.sample(0.7, size=SIZE, rng=rng), poisson.sample(3, size=SIZE, rng=rng)
    waits = exponential.sample(1, size=SIZE, rng=rng)
    errors = gaussian.sample(0, 1, size=SIZE, rng=rng)
    amounts = gamma.sample(3, 1, size=SIZE, rng=rng)
    return [
        Case("Bernoulli: flips", coin, flips, np.arange(-0.5, 2), 0.9, coin.eta(0.2), True),
        Case("Poisson: clicks", count, counts, np.arange(-0.5, 11), 0.33, count.eta(6), True),
        Case("Exponential: waits", wait, waits, np.linspace(0, 5, 13), 1.25, wait.eta(0.35)),
        Case("Gaussian: errors", bell, errors, np.linspace(-4, 4, 17), 0.55, bell.eta(-2, 0.7)),
        Case("Gamma: rain", rain, amounts, np.linspace(0, 10, 15), 0.37, rain.eta(9, 1.4)),
    ]


class Panel:
    """A sample, and a model that slides from a poor start to its best fit."""

    def __init__(self, case: Case, region: Region, progress: Knob) -> None:
        family, best = case.family, case.family.fit(case.data)
        title, below = region.rows(1, 6, gap=0.03)
        span = (case.edges[0], case.edges[-1])
        ticks: Ticks = FACES if family is natural.BERNOULLI else "integer"
        plot = Plot(below, span, (0, case.top), x_ticks=ticks, gutter=0.65)

        def eta() -> Array:
            return np.asarray(case.poor_eta + (best - case.poor_eta) * progress())

        def mean() -> float:
            of_statistic = np.ravel(family.mean(eta()))
            return float(of_statistic[1 if family is natural.GAMMA else 0])

        self.frame = [plot, title.place(Label(case.name, 0.4, bold=True), UL)]
        self.data = histogram(plot, case.data, case.edges, density=True, opacity=0.5)
        if case.discrete:
            x = np.arange(2.0 if family is natural.BERNOULLI else 11.0)
            self.model = Figure(
                plot.bars(x, lambda: family.density(x, eta()), width=0.4, color=palette.MODEL)
            )
        else:
            start = None if family is natural.GAUSSIAN else 1e-6
            self.model = hump(plot, lambda x: np.asarray(family.density(x, eta())), start)
        self.average = plot.vline(
            samples.mean(case.data), color=palette.DATA_ALT, width=13, dashed=False
        )
        self.mean = Figure(
            plot.vline(mean, color=palette.ESTIMATE, width=6, dashed=False),
            plot.marker(lambda: (mean(), 0.95 * case.top), radius=0.15),
        )


class Question(LectureScene[Inputs]):
    """Five unlike models, and the one thing that all their best fits do."""

    chapter = "Five fits, one coincidence"

    def construct(self) -> None:
        *cells, self.corner = (
            cell for row in self.regions.full.rows(2, gap=0.25) for cell in row.columns(3, gap=0.2)
        )
        self.progress = [Knob(0) for _ in cells]
        five = cases(np.random.default_rng(self.inputs.seed))
        self.panels = [Panel(*each) for each in zip(five, cells, self.progress, strict=True)]
        self.meet()
        self.fit()

    def meet(self) -> None:
        note = footnote("Simulated data")
        with self.say(
            "A coin flip. A number of clicks. A waiting time. A measurement. A month of rain. "
            "Five simulated data sets, and five very different models."
        ) as line:
            cues = ("A coin", "A number", "A waiting", "A measurement", "A month")
            for cue, panel in zip(cues, self.panels, strict=True):
                line.start(cue, Appear(panel.frame), Draw(panel.data))
            line.start("Five simulated", Appear(note))
            line.on("very different", Draw([panel.model for panel in self.panels]))

    def fit(self) -> None:
        first, second, third = self.corner.inset(0.2).rows(1, 1, 1.6)
        key = (
            first.place(Label("data’s average", Size.LARGE, palette.DATA_ALT)),
            second.place(Label("model’s mean", Size.LARGE, palette.ESTIMATE)),
        )
        guess = third.place(Label("How many meet?", Size.LARGE, bold=True))
        with self.say(
            "Mark the data's average, and each model's mean. Now we'll fit by maximum likelihood. "
            "In how many will the two lines meet exactly?",
            pause=1.6,
        ) as line:
            line.start("Mark the", Draw([panel.average for panel in self.panels]), Appear(key[0]))
            line.start("each model's", Appear([panel.mean for panel in self.panels], key[1]))
            line.on("In how many", Appear(guess))
        with self.say(
            "Watch them slide into place. All five. That's no coincidence. "
            "Underneath, these are one formula, and a single curve does all the work."
        ) as line:
            line.on("Watch them", *(knob.to(1) for knob in self.progress), until="All five")
            self.play(Vanish(guess), run_time=0.2)
            answer = third.place(Label("All five", Size.HUGE, palette.ESTIMATE, bold=True))
            self.play(Appear(answer))
            line.on("Underneath", Vanish([panel.data for panel in self.panels]), run_time=1.5)
