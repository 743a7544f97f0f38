"""Why the data enter the likelihood only through two averages."""

import numpy as np
from inputs import Inputs
from manim import UP, linear
from parts import colors
from pile import Pile, some

from lecturekit.stage import (
    Appear,
    Derivation,
    Dim,
    Draw,
    Formula,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Plot,
    Shape,
    Size,
    Vanish,
    keep_drawn,
    palette,
)
from lecturekit.stage.geometry import Array, discs
from mathcore import gamma

STEMS = 24


class TwoAverages(LectureScene[Inputs]):
    chapter = "The data shrink to two averages"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.pile = Pile(self.sample, self.regions.body)
        values = some(self.sample.data.values, self.inputs.seed)
        self.values = values[values <= self.pile.edges[-1]]
        self.steps = self.regions.header.place(
            Derivation(
                "p(x) = @c[c] thin @x[x]^(@a[alpha] - 1) thin e^(-@b[beta] @x[x])",
                "log p(x) = @c[log c] + (@a[alpha] - 1) @log[log x] - @b[beta] @x[x]",
                "ell slash n = @c[log c] + (@a[alpha] - 1) thin @log[overline(log x)]"
                " - @b[beta] thin @x[overline(x)]",
                colors=colors(),
                size=0.58,
                in_place=True,
            )
        )
        self.score()
        self.take_logs()
        self.average()

    def score(self) -> None:
        sample, pile = self.sample, self.pile
        shape = Knob(2.5 * sample.fit.shape, log=True)
        stems, grown = self.values[:STEMS], Knob(0)

        def rate() -> float:
            return float(sample.match.rate(shape()))

        def tops() -> Array:
            share = (grown() * len(stems) - np.arange(len(stems))).clip(0, 1)
            return np.asarray(share * gamma.density(stems, shape(), rate()))

        dots = pile.plot.dots(stems, color=palette.DATA_ALT, radius=0.1)
        lines = pile.plot.segments(stems, 0, stems, tops, color=palette.TEXT, width=4)
        with self.say(
            "How well does a curve fit? Take each value, measure the curve's height there, and "
            "multiply all those heights. That's the likelihood. The best fit makes it largest."
        ) as line:
            self.play(
                Appear(pile.plot, pile.bars), Draw(pile.model(shape, rate)), self.steps.step(0)
            )
            line.start("Take each", Dim(pile.bars, to=0.3), Appear(dots, lines))
            line.on("measure", grown.to(1, rate_func=linear), until="That's the")
            line.on("best fit", shape.to(1.4 * sample.fit.shape), until=line.END)

    def take_logs(self) -> None:
        sample, logs = self.sample, np.log(self.values)
        side, rest = self.regions.body.columns(1, 8.5, gap=0.1)
        upper, lower = rest.rows(2)
        margin = 0.06 * np.ptp(logs)
        edges = self.pile.edges
        self.strips = [
            Plot(
                upper,
                (edges[0], edges[-1]),
            ),
            Plot(lower, (logs.min() - margin, logs.max() + margin)),
        ]
        titles = [
            cell.place(Formula(symbol, size=Size.LARGE, color=color))
            for cell, symbol, color in zip(
                side.rows(2), ("x", "log x"), (palette.DATA, palette.DATA_ALT), strict=True
            )
        ]
        self.means = [sample.mean, sample.match.data.mean_log]
        self.dropped, self.gathered = Knob(0), Knob(0)
        heights = np.random.default_rng(self.inputs.seed).uniform(0.08, 0.5, len(logs))
        plain, logged = (
            strip.view().screen(x, heights)
            for strip, x in zip(self.strips, (self.values, logs), strict=True)
        )
        effect = "which spreads the small values out" if sample.fit.shape < 10 else "on a new ruler"
        self.ghosts = [self.cloud(0, plain, plain, 0.22), self.cloud(1, plain, logged, 0.22)]
        clouds = [self.cloud(0, plain, plain), self.cloud(1, plain, logged)]
        with self.say(
            "Products are awkward, so take the log, which turns multiplying into adding. Now "
            f"look where a value shows up. Once as plain x. And once as log x, {effect}."
        ) as line:
            line.on("take the log", self.steps.step(1), run_time=1.5)
            line.on("Now look", Vanish(self.everything(but=[self.steps])), run_time=0.3)
            self.start(Appear(self.strips[0], titles[0], clouds[0]))
            line.start("plain x", Draw(box := Highlight(self.steps.steps[1]["x"], underline=True)))
            line.start("And once", Vanish(box), Appear(self.strips[1], titles[1], clouds[1]))
            line.start("log x", self.dropped.to(1), run_time=2.5)

    def cloud(self, row: int, start: Array, end: Array, faint: float = 0) -> Shape:
        """Dots that drop from `start` to `end`, and gather at their average unless `faint`."""
        centre = self.strips[row].view().screen(self.means[row], 0.29)

        def draw(shape: Shape, dropped: float, gathered: float) -> None:
            xy = start + (end - start) * dropped
            radius = (0.055 if len(xy) > 40 else 0.11) + 0.09 * gathered**8
            shape.outline(discs(xy + (centre - xy) * gathered, radius))

        dots = Shape((palette.DATA, palette.DATA_ALT)[row], fill=faint or 0.9)
        return keep_drawn(dots, lambda _: (self.dropped(), 0 if faint else self.gathered()), draw)

    def average(self) -> None:
        sample, last = self.sample, self.steps.steps[2]
        mean, mean_log = sample.data.number(self.means[0], 1), sample.log_text(self.means[1])
        names = [
            strip.label(
                [Math(f"overline({symbol}) ="), f" {text}"],
                (at, 0.5),
                UP,
                color=color,
                size=Size.LARGE,
            )
            for strip, symbol, text, at, color in zip(
                self.strips,
                ("x", "log x"),
                (mean, mean_log),
                self.means,
                (palette.DATA, palette.DATA_ALT),
                strict=True,
            )
        ]
        with self.say(
            f"Average that over all {sample.n:,} values, and you have the log-likelihood per "
            "value. Each cloud collapses to a point: the average of x, and the average log."
        ) as line:
            self.add(*self.ghosts)
            line.start("Average that", self.steps.step(2), run_time=2)
            line.on("Each cloud", self.gathered.to(1), until="the average of")
            line.start("The average of", Appear(names[0]))
            line.start("The average log", Appear(names[1]))
        with self.say(
            "Nothing else about the data survives. These are the two numbers to keep. The "
            "variance never showed up.",
            pause=1,
        ) as line:
            line.start(
                "Nothing else",
                Draw([Highlight(last[part], underline=True) for part in ("x", "log")]),
            )
            line.start("two numbers", Draw([Highlight(name) for name in names]))
