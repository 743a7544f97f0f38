"""Four formulas from one recipe."""

import numpy as np
from bell import Bell, colors
from examples import particle_counts
from inputs import Inputs
from manim import DOWN
from sample import FLIPS, GAPS, HEADS

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Plot,
    Region,
    Shape,
    Size,
    Vanish,
    next_time,
    next_up,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore import bernoulli, exponential, poisson, samples

CARDS = (
    ("Gaussian", "@hat[hat(mu)] = @x[overline(x)] \\ @hat[hat(v)] = @cost[D] slash n"),
    ("Poisson", "@hat[hat(lambda)] = @x[overline(x)]"),
    ("exponential", "@hat[hat(lambda)] = 1 slash @x[overline(x)]"),
    ("coin", "@hat[hat(p)] = @x[overline(x)]"),
)


class FourFormulas(LectureScene[Inputs]):
    chapter = "Four formulas, one recipe"

    def construct(self) -> None:
        self.off = Knob(0)  # how far every model is from its fit
        self.bell = Bell(self.inputs.sample, 0, 1)
        cells = [
            cell for row in self.regions.full.rows(2, gap=0.6) for cell in row.columns(2, gap=0.7)
        ]
        pictures = (self.gaussian, self.poisson, self.exponential, self.coin)
        cards = []
        for cell, picture, (name, source) in zip(cells, pictures, CARDS, strict=True):
            left, right = cell.inset(0.15).columns(1.25, 1, gap=0.35)
            words = Figure(Label(name, 0.42, bold=True), Formula(source, colors(), size=0.56))
            cards.append(Figure(picture(left), right.place(words.arrange(DOWN, buff=0.35))))
        with self.say(
            "So: a bell, counts, and waits. And for a coin, the same recipe gives the share of "
            "heads. That's four famous formulas, and you don't have to memorise any of them."
        ) as line:
            self.start(Appear(cards[0]))
            for phrase, card in zip(("counts", "waits", "a coin"), cards[1:], strict=True):
                line.start(phrase, Appear(card))
            rules = [Highlight(card[1], underline=True, gap=0.22) for card in cards]
            line.start("four famous", Draw(rules), run_time=1.5)
        sample = self.inputs.sample
        with self.say(
            "Here's the idea to keep. Every point charges the model for its surprise. "
            "And fitting means turning the knobs, until the bill is as small as it gets.",
            pause=0.8,
        ) as line:
            self.start(Vanish(rules))
            line.on("Here's", self.off.to(1), self.bell.mean.to(sample.at(1.6)), until="charges")
            line.on("turning", self.off.to(0), self.bell.mean.to(sample.at(0)), until=line.END)
        if title := self.lesson.next_title:
            with self.say(
                "Of course, fresh data would move every one of these answers. By how much?"
            ) as line:
                boxes = [Highlight(card[1], gap=0.18) for card in cards]
                line.start("every one", Draw(boxes), run_time=1.5)
            with self.say(next_time(title), pause=1.5):
                self.play(Vanish(cards[2:], boxes))
                self.play(Appear(next_up(title, self.regions.full.rows(2)[1])))

    def gaussian(self, region: Region) -> Figure:
        plot = self.bell.draw_on(region, axes=False)
        return Figure(self.ground(plot), self.bell.curve, self.bell.stems, self.bell.points)

    def poisson(self, region: Region) -> Figure:
        counts = particle_counts(self.lesson.root)
        shares, best = samples.shares(counts), poisson.fit(counts).rate
        k = np.arange(len(shares))
        plot = Plot(region, (-0.6, 11.5), (0, 1.2 * shares.max()), axes=False)
        model = plot.dots(
            k,
            lambda: poisson.mass(k, best * (1 + 0.7 * self.off())),
            color=palette.MODEL,
            radius=0.09,
        )
        return Figure(self.ground(plot), plot.bars(k, shares), model)

    def exponential(self, region: Region) -> Figure:
        best, gaps = exponential.fit(GAPS).rate, np.array(GAPS)

        def height(x: Array) -> Array:
            return np.asarray(exponential.density(x, best * (1 + 1.5 * self.off())))

        plot = Plot(region, (0, 1.5 * gaps.max()), (0, 1.2 * best), axes=False)
        stems = plot.segments(gaps, 0, gaps, lambda: height(gaps), color=palette.DATA, width=6)
        return Figure(
            self.ground(plot),
            plot.area(height, opacity=0.2),
            plot.curve(height, width=7),
            stems,
            plot.dots(gaps, radius=0.13),
        )

    def coin(self, region: Region) -> Figure:
        flips = [1] * HEADS + [0] * (FLIPS - HEADS)
        best, sides = bernoulli.fit(flips).p, np.arange(2)
        plot = Plot(region.inset(bottom=0.4), (-0.7, 1.7), (0, 0.9), axes=False)
        model = plot.dots(
            sides,
            lambda: bernoulli.mass(sides, best - 0.4 * self.off()),
            color=palette.MODEL,
            radius=0.14,
        )
        names = [
            plot.label(name, (side, 0), DOWN, size=Size.SMALL, gap=0.12)
            for side, name in enumerate(("tails", "heads"))
        ]
        return Figure(self.ground(plot), plot.bars(sides, samples.shares(flips)), model, *names)

    def ground(self, plot: Plot) -> Shape:
        return plot.hline(0, color=palette.MUTED, width=2.5, dashed=False)
