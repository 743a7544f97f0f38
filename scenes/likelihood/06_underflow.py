import math

import numpy as np
from inputs import Inputs
from manim import LEFT, RIGHT, UR, linear
from pictures import face_colors
from story import MANY, Story

from lecturekit.speech.numbers import Number
from lecturekit.stage import (
    Appear,
    Formula,
    Knob,
    LectureScene,
    Morph,
    Plot,
    Readout,
    Size,
    Vanish,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.numerals import power_of_ten, scientific
from lecturekit.stage.ticks import Ticks
from mathcore.underflow import LOG_SMALLEST

BEYOND = 1.4  # how far the plot runs, in lifetimes of the product


class Underflow(LectureScene[Inputs]):
    """The product falls through the floor of float64, and the sum of logs walks on."""

    chapter = "Why we take logs"

    def construct(self) -> None:
        self.run = Story(self.inputs).product
        assert self.run.zero_at is not None
        self.zero_at, self.last = self.run.zero_at, round(BEYOND * self.run.zero_at)
        self.flips = Knob(1)
        self.multiply()
        self.hit_the_floor()
        self.take_logs()
        self.add_up()

    def axes(self, name: str, ticks: Ticks) -> Plot:
        depth = 1.04 * float(self.run.log_sums[self.last - 1])
        return Plot(
            self.regions.body,
            (0, 1.02 * self.last),
            (depth, 0),
            "flips",
            name,
            y_ticks=ticks,
            gutter=1.3,
        )

    def level(self, flips: Array | float) -> Array:
        logs = self.run.log_sums[: self.last]
        return np.asarray(np.interp(flips, np.arange(1, self.last + 1), logs))

    def multiply(self) -> None:
        flips = self.flips
        powers = {n * math.log(10): power_of_ten(n) if n else "1" for n in range(0, -500, -100)}
        self.plot = plot = self.axes("likelihood", powers)
        self.product = Readout(
            lambda: self.run.products[flips.whole() - 1],
            "product =",
            format=lambda value: scientific(value, 1),
            widest=1e-300,
            size=0.56,
            color=palette.MODEL,
        )
        self.regions.header.place(self.product, LEFT)
        self.dot = plot.marker(
            (flips, lambda: float(self.level(flips()))), color=palette.MODEL, radius=0.14
        ).set_z_index(1)
        trail = plot.curve(self.level, (0, flips), width=7)
        with self.say(
            "But dividing by the peak hides something. Here's the best coin's raw likelihood, "
            "as a computer multiplies it out. Every factor shrinks it, and each tick down "
            "this axis is a hundred more zeros."
        ) as line:
            line.on("But dividing", Appear(plot, trail, self.dot, self.product))
            line.on("Here's the best", flips.to(12, rate_func=linear), until="as a computer")
            line.on("as a computer", flips.to(MANY), until=line.END)

    def hit_the_floor(self) -> None:
        plot, bottom = self.plot, self.plot.view().y[0]
        floor = [
            plot.area(lambda _: LOG_SMALLEST, base=bottom, color=palette.COST, opacity=0.14),
            plot.hline(LOG_SMALLEST, color=palette.COST),
        ]
        self.floor_name = plot.label(
            "too small for a 64-bit float",
            (0.02 * self.last, (LOG_SMALLEST + bottom) / 2),
            RIGHT,
            color=palette.COST,
            size=Size.LARGE,
        )
        at = (self.zero_at, LOG_SMALLEST)
        self.crash = [
            plot.marker(at, color=palette.COST, radius=0.18).set_z_index(1),
            plot.label(
                f"0 at flip {Number(self.zero_at)}", at, UR, color=palette.COST, size=Size.LARGE
            ),
        ]
        with self.say(
            "A computer's numbers only go so small. "
            f"At flip {Number(self.zero_at)}, the product becomes exactly zero. That's underflow.",
            pause=0.6,
        ) as line:
            line.on("numbers", Appear(floor, self.floor_name))
            line.on("At flip", self.flips.to(self.zero_at, rate_func=linear), until="the product")
            line.on("the product", Appear(self.crash))
            self.remove(self.dot)

    def take_logs(self) -> None:
        corner = self.plot.inner.inset(left=3.4, bottom=2.7)
        sources = (
            '@score[L] = @heads[p^"heads"] times @tails[(1 - p)^"tails"]',
            '@log[log L] = @heads["heads" dot log p] + @tails["tails" dot log(1 - p)]',
        )
        colors = face_colors() | {"log": palette.TEXT}
        product, total = (
            corner.place(Formula(source, colors, size=0.54), UR) for source in sources
        )
        self.logs = self.axes("log-likelihood", "auto")
        with self.say(
            "The cure is the logarithm, which turns a product into a sum. "
            "We call it the log-likelihood."
        ) as line:
            line.on("The cure", Appear(product))
            line.on("turns", Morph(product, total), run_time=1.5)
            line.on("We call", Vanish(self.plot), run_time=0.3)
            self.play(Appear(self.logs), run_time=0.4)

    def add_up(self) -> None:
        flips, color = Knob(1), palette.TEXT
        total = Readout(
            lambda: float(self.run.log_sums[flips.whole() - 1]),
            "sum of logs =",
            decimals=1,
            widest=-1000.0,
            size=0.56,
            color=color,
        )
        marks = [
            self.logs.curve(self.level, (0, flips), color=color, width=9),
            self.logs.marker((flips, lambda: float(self.level(flips()))), color=color, radius=0.14),
        ]
        with self.say(
            "Now each flip just adds a small negative number, "
            "and the total walks straight through the floor.",
            pause=0.9,
        ) as line:
            self.start(Appear(self.regions.header.place(total, RIGHT), marks))
            line.on("Now each", flips.to(self.zero_at, rate_func=linear), until="through")
            line.on("through", flips.to(self.last, rate_func=linear), run_time=1.5)
