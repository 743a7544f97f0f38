import math
import textwrap

import numpy as np
from inputs import Inputs
from manim import RIGHT, UL, UR, linear
from pictures import face_colors
from story import MANY, Story

from lecturekit.stage import (
    Appear,
    Formula,
    Knob,
    LectureScene,
    Morph,
    Number,
    Plot,
    Readout,
    Region,
    Size,
    Vanish,
    keep_drawn,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.numerals import compose, power_of_ten, scientific
from lecturekit.stage.text import Glyphs
from mathcore.underflow import LOG_SMALLEST

BEYOND = 1.4  # how far the plot runs ahead of the product
LEADING = 1.15
DECADE = math.log(10)


def zeros_in(value: float) -> int:
    """Between the decimal point and the first digit that counts."""
    return -int(f"{value:.1e}".partition("e")[2]) - 1


def write_out(digits: Glyphs, value: float, region: Region) -> None:
    """A tiny number in full, as large as the region allows."""
    text = f"{value:.{zeros_in(value) + 2}f}" if value else "0"
    advance = compose("0").advance

    def size(rows: int) -> float:
        across = region.width / (math.ceil(len(text) / rows) * advance)
        return min(across, region.height / (rows * LEADING), 1.1)

    rows = max(range(1, 5), key=size)
    lines = textwrap.wrap(text, math.ceil(len(text) / rows))
    baselines = region.center[1] + (rows / 2 - 0.8 - np.arange(len(lines))) * LEADING * size(rows)
    origins = [(region.left, y) for y in baselines]
    digits.write_many([compose(line) for line in lines], size(rows), origins)


class Underflow(LectureScene[Inputs]):
    """The product falls through the floor of float64, and the sum of logs walks on."""

    chapter = "Why we take logs"

    def construct(self) -> None:
        self.run = Story(self.inputs).product
        assert self.run.zero_at is not None
        self.zero_at, self.last = self.run.zero_at, round(BEYOND * self.run.zero_at)
        self.flips, self.reach = Knob(1, log=True), Knob(14, log=True)
        self.ribbon, self.floor = self.regions.full.rows(1.25, 5.1, gap=0.15)
        self.multiply()
        self.hit_the_floor()
        self.take_logs()
        self.add_up()

    def level(self, flips: Array | float) -> Array:
        """The log of the product."""
        logs = self.run.log_sums[: self.last]
        return np.asarray(np.interp(flips, np.arange(self.last + 1), np.r_[0, logs]))

    def decades(self, flips: Array | float) -> Array:
        return self.level(flips) / DECADE

    def product(self) -> float:
        return float(self.run.products[self.flips.whole() - 1])

    def multiply(self) -> None:
        flips, reach = self.flips, self.reach
        self.plot = plot = Plot(
            self.floor,
            (0, reach),
            (lambda: min(1.04 * float(self.decades(reach())), -2), 0),
            "flips",
            "likelihood",
            y_ticks="integer",
            y_format=lambda power: power_of_ten(round(power)) if power else "1",
            gutter=1.3,
        )
        self.digits = keep_drawn(
            Glyphs(palette.MODEL), lambda _: (self.product(), self.ribbon), write_out
        )
        readout = Readout(
            self.product,
            "product =",
            format=lambda value: scientific(value, 1),
            widest=1e-300,
            size=Size.LARGE,
            color=palette.MODEL,
        )
        self.board = plot.inner.inset(left=6.2, bottom=2.1).rows(2, gap=0.1)
        self.dot = plot.marker(
            (flips, lambda: float(self.decades(flips()))), color=palette.MODEL, radius=0.14
        ).set_z_index(1)
        trail = plot.curve(self.decades, (0, flips), width=7)
        zeros = zeros_in(float(self.run.products[MANY - 1]))
        with self.say(
            "But dividing by the peak hides something. Here's the best coin's raw likelihood, "
            "as a computer multiplies it out. Every flip shrinks it, until after "
            f"{Number(MANY)}, there are {zeros} zeros after the point."
        ) as line:
            self.start(Appear(plot, trail, self.dot, self.digits, self.board[0].place(readout, UL)))
            line.on("But dividing", flips.to(10, rate_func=linear), until="as a computer")
            line.on("as a computer", flips.to(MANY), reach.to(self.last), until="there are")

    def hit_the_floor(self) -> None:
        plot, bottom, least = self.plot, self.plot.view().y[0], LOG_SMALLEST / DECADE
        floor = [
            plot.area(lambda _: least, base=bottom, color=palette.COST, opacity=0.14),
            plot.hline(least, color=palette.COST),
            plot.label(
                "product too small to store",
                (0, (least + bottom) / 2),
                RIGHT,
                color=palette.COST,
                size=Size.LARGE,
            ),
        ]
        at = (self.zero_at, least)
        crash = [
            plot.marker(at, color=palette.COST, radius=0.18).set_z_index(1),
            plot.label(f"0 at flip {Number(self.zero_at)}", at, UR, color=palette.COST, size=0.46),
        ]
        with self.say(
            "A computer's usual 64-bit numbers only go so small. "
            f"At flip {Number(self.zero_at)}, the product becomes exactly zero. That's underflow.",
            pause=0.6,
        ) as line:
            line.on("numbers", Appear(floor))
            line.on("At flip", self.flips.to(self.zero_at - 1, rate_func=linear), until="exactly")
            self.flips.set_value(self.zero_at)
            self.play(Appear(crash))
            self.remove(self.dot)

    def take_logs(self) -> None:
        sources = (
            'L = @heads[p^"heads"] times @tails[(1 - p)^"tails"]',
            'log L = @heads["heads" dot log p] + @tails["tails" dot log(1 - p)]',
        )
        product, total = (
            self.ribbon.place(Formula(source, face_colors(), size=0.72)) for source in sources
        )
        view = self.plot.view()
        self.logs = Plot(
            self.floor, view.x, (view.y[0] * DECADE, 0), "flips", "log-likelihood", gutter=1.3
        )
        self.logs.anchor.span(self.plot.anchor.box)
        with self.say(
            "The cure is the logarithm, which turns a product into a sum. "
            "We call it the log-likelihood."
        ) as line:
            line.on("The cure", Vanish(self.digits), Appear(product))
            line.on("turns", Morph(product, total), until="We call")
            line.on("We call", Vanish(self.plot.y_numbers, self.plot.y_label), run_time=0.3)
            self.play(Appear(self.logs), run_time=0.4)
            self.remove(*self.plot.get_family())

    def add_up(self) -> None:
        flips, color = Knob(1), palette.TEXT
        total = Readout(
            lambda: float(self.level(flips.whole())),
            "sum of logs =",
            decimals=1,
            widest=-1000.0,
            size=Size.LARGE,
        )
        marks = [
            self.logs.curve(self.level, (0, flips), color=color, width=9),
            self.logs.marker((flips, lambda: float(self.level(flips()))), color=color, radius=0.14),
        ]
        with self.say(
            "Now each flip just adds a small negative number, "
            "and the total walks straight through the floor.",
            pause=1.1,
        ) as line:
            self.start(Appear(self.board[1].place(total, UL), marks))
            line.on("Now each", flips.to(self.zero_at, rate_func=linear), until="through")
            line.on("through", flips.to(self.last, rate_func=linear), run_time=1.5)
