from dataclasses import dataclass

import numpy as np
from inputs import Inputs
from manim import UP, Animation, Mobject, linear
from manim.utils.rate_functions import ease_in_quad
from pictures import band, data_space, lines, measurements
from story import Story

from lecturekit.stage import (
    Appear,
    Dartboard,
    Dim,
    Draw,
    Knob,
    Label,
    LectureScene,
    Plot,
    Region,
    Undim,
    Vanish,
    hill,
    histogram,
    next_time,
    palette,
)
from lecturekit.stage.line import SpokenLine
from mathcore import coin, gamma, gaussian, poisson
from mathcore.beta import Beta

SHARE, DARTS = 0.7, 40  # of heads in the sketches, and of darts on the board


@dataclass
class Sketch:
    picture: list[Mobject]
    name: Label
    moves: list[Animation]


class Close(LectureScene[Inputs]):
    """The whole course as six moving sketches, and the one question behind them all."""

    chapter = "The whole course"

    def construct(self) -> None:
        self.story = Story(self.inputs)
        self.rng = np.random.default_rng(self.inputs.seed)
        self.cells = [cell for row in self.regions.full.rows(2) for cell in row.columns(3)]
        sketches = [self.likelihood(), self.darts(), self.divergence()]
        sketches += [self.averages(), self.failure(), self.belief()]
        with self.say(
            "And that completes our course. We began with a coin, and a curve that sharpened. "
            "We threw estimates like darts, and split their error into bias and variance. "
            "We saw that fitting closes a gap between distributions, "
            "and that it's where our losses come from.",
            pause=0.2,
        ) as line:
            pictures = [sketch.picture for sketch in sketches]
            line.on("And that completes", Appear(*pictures), until="our course")
            line.on("our course", Dim(*pictures, to=0.3), until="We began")
            self.recall(line, sketches[0], "We began", "We threw")
            self.recall(line, sketches[1], "We threw", "We saw")
            self.recall(line, sketches[2], "We saw", "where our")
        with self.say(
            "For a whole family of models, it came down to matching averages. "
            "Then we watched the peak fail us, and learned to keep the whole curve."
        ) as line:
            self.recall(line, sketches[3], "For a", "Then we")
            self.recall(line, sketches[4], "Then we", "and learned")
            self.recall(line, sketches[5], "and learned", line.END)
        self.sign_off()

    def cell(self, index: int, name: str) -> tuple[Region, Label]:
        picture, caption = self.cells[index].rows(5, 1, gap=0.1)
        return picture, caption.place(Label(name, 0.42, bold=True), UP)

    def axes(self, index: int, name: str, x: tuple[float, float], top: float) -> tuple[Plot, Label]:
        picture, caption = self.cell(index, name)
        plot = Plot(picture, x, (0, top), x_ticks="integer", y_ticks=())
        return plot, caption

    def recall(self, line: SpokenLine, sketch: Sketch, phrase: str, until: object) -> None:
        line.start(phrase, Undim(sketch.picture), Appear(sketch.name))
        line.on(phrase, *sketch.moves, until=until)

    def likelihood(self) -> Sketch:
        (plot, name), n = self.axes(0, "likelihood", (0, 1), 1.05), Knob(3, log=True)
        curve = hill(
            plot,
            lambda p: coin.relative_likelihood(p, heads=SHARE * n(), flips=n()),
            color=palette.MODEL,
        )
        return Sketch([plot, *curve], name, [n.to(100)])

    def darts(self) -> Sketch:
        (picture, caption), count = self.cell(1, "bias and variance"), Knob(0)
        board = Dartboard(picture, (0, 0), 1)
        x, y = gaussian.sample(0.25, 0.04, size=(2, DARTS), rng=self.rng)
        darts = board.dots(x, y, count=count, color=palette.ESTIMATE, radius=0.05)
        return Sketch([board, darts], caption, [count.to(DARTS, rate_func=linear)])

    def divergence(self) -> Sketch:
        (plot, name), rate = self.axes(2, "KL and losses", (-0.6, 10.6), 0.3), Knob(7)
        counts, target = np.arange(11), 3
        bars = plot.bars(counts, poisson.mass(counts, target))
        model = [
            plot.path(counts, lambda: poisson.mass(counts, rate()), color=palette.MODEL),
            plot.dots(
                counts, lambda: poisson.mass(counts, rate()), color=palette.MODEL, radius=0.09
            ),
        ]
        return Sketch([plot, bars, *model], name, [rate.to(target)])

    def averages(self) -> Sketch:
        plot, name = self.axes(3, "matching averages", (0, 10), 0.36)
        data = gamma.sample(3, 1, size=600, rng=self.rng)
        fit = gamma.fit(data)
        shape, rate = Knob(4 * fit.shape), Knob(2 * fit.rate)
        bars = histogram(plot, data, np.linspace(0, 10, 15), density=True)
        curve = plot.curve(lambda x: gamma.density(x, shape(), rate()), width=7)
        return Sketch([plot, bars, curve], name, [shape.to(fit.shape), rate.to(fit.rate)])

    def failure(self) -> Sketch:
        (plot, name), n = self.axes(4, "when the peak fails", (0, 1), 1.05), Knob(1, log=True)
        curve = hill(plot, lambda p: coin.likelihood(p, heads=0, flips=n()), color=palette.MODEL)
        return Sketch([plot, *curve, plot.marker((0, 1), radius=0.14)], name, [n.to(12)])

    def belief(self) -> Sketch:
        (plot, name), n, prior = self.axes(5, "belief", (0, 1), 5.2), Knob(0), Beta(2, 4)
        before = hill(plot, prior.density, color=palette.PRIOR)
        after = hill(
            plot,
            lambda p: prior.update(heads=SHARE * n(), flips=n()).density(p),
            color=palette.POSTERIOR,
        )
        return Sketch([plot, *before, *after], name, [n.to(28)])

    def sign_off(self) -> None:
        story, seen = self.story, Knob(0)
        shelf, floor = self.regions.full.rows(1, 5.4, gap=0.1)
        plot = data_space(floor, story)
        fan = lines(
            plot, lambda: story.after(seen()).weights_from(story.scores), palette.POSTERIOR, 3, 0.6
        )
        first = shelf.place(Label("How probable are the data?", 0.8, palette.MODEL, bold=True))
        second = shelf.place(Label("And how sure am I?", 0.8, palette.POSTERIOR, bold=True))
        farewell = "Thanks for watching."
        if title := self.lesson.next_title:
            farewell = next_time(title)
        with self.say(
            "It all grew from one question. How probable does this model make the data I saw? "
            "Ask it of every model you meet. Then ask one more. How sure am I?",
            pause=0.8,
        ) as line:
            line.on("one question", Vanish(self.everything()), run_time=0.4)
            self.play(Appear(plot, fan, measurements(plot, story, seen)), run_time=0.4)
            line.start("How probable", Draw(first))
            self.start(seen.to(story.points, rate_func=ease_in_quad), run_time=7)
            line.start("Then ask", Vanish(first))
            doubt = band(plot, story, lambda: story.after(seen()), palette.POSTERIOR, noise=1)
            line.start("How sure", Appear(second), Draw(doubt))
        with self.say(farewell, pause=1.5):
            best = lines(plot, story.after(story.points).mean, palette.ESTIMATE)
            self.play(Vanish(fan), Draw(best))
