"""Measurements that disagree, and the bells that might explain them."""

import math

import numpy as np
from bell import GUTTER, START, Bell
from inputs import Inputs
from manim import LEFT, UL, UR, linear

from lecturekit.speech.text import plain
from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Knob,
    Label,
    LectureScene,
    Number,
    Plot,
    Readout,
    Region,
    Shape,
    Size,
    Vanish,
    counted,
    data_credit,
    on_top,
    palette,
)
from lecturekit.stage.geometry import polygons, rounded

TRUE_GRAMS = 1000


class WhichBell(LectureScene[Inputs]):
    chapter = "Which bell?"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.bell = Bell(self.sample)
        picture, self.side = self.regions.full.columns(2.2, 1)
        self.plot = self.bell.draw_on(picture if self.sample.is_scale else self.regions.full)
        if self.sample.is_scale:
            self.weigh(picture)
        else:
            self.pour(picture)
        self.try_bells()

    def falling(self, plot: Plot, landed: Knob) -> Shape:
        x, top = self.sample.shown, plot.view().y[1]
        return plot.dots(
            x,
            lambda: 1.01 * top * (np.arange(1, len(x) + 1) - landed()).clip(0) ** 0.5,
            radius=0.13,
        )

    def weigh(self, picture: Region) -> None:
        errors, landed = self.sample.shown, Knob(0)

        def reading() -> float:
            return float(TRUE_GRAMS + errors[max(math.ceil(landed()) - 1, 0)])

        body = Shape(palette.MUTED, stroke=5).outline(rounded((-1.9, -1.5, 1.9, 0), 0.25))
        pan = Shape(palette.MUTED, fill=1).outline(rounded((-1.6, 0.1, 1.6, 0.28), 0.08))
        corners = np.array([(-1, 0.33), (1, 0.33), (0.7, 1.7), (-0.7, 1.7)])
        weight = Shape(palette.tint(palette.MUTED, 0.4), fill=1).outline(polygons(corners))
        handle = Shape(palette.tint(palette.MUTED, 0.4), stroke=12).outline(
            rounded((-0.3, 1.65, 0.3, 2.15), 0.25)
        )
        stamp = Label("1 kg", Size.LARGE, bold=True).move_to(weight)
        display = Readout(reading, decimals=1, unit=" g", size=0.62, color=palette.DATA, bold=True)
        self.machine = self.side.place(
            Figure(body, pan, weight, handle, stamp, display.move_to(body))
        )
        ruler = Plot(picture, self.bell.span, None, self.sample.data.axis_label, gutter=GUTTER)
        drops = self.falling(ruler, landed)
        heights = 0.7 - 0.18 * errors.argsort().argsort()
        readings = [
            Figure(
                ruler.vline(error, height, color=palette.DATA, dashed=False),
                on_top(
                    ruler.label(
                        f"{Number(TRUE_GRAMS + error, 1)}",
                        (error, height),
                        UR if error > 0 else UL,
                        gap=0.08,
                        color=palette.DATA,
                        size=Size.LARGE,
                    )
                ),
            )
            for error, height in zip(errors, heights, strict=True)
        ]
        with self.say(
            f"Say you put a one kilo weight on your kitchen scale, {len(errors)} times. "
            f"And you get {len(errors)} different answers. Each dot is one reading's error."
        ) as line:
            self.start(Appear(ruler, self.machine, drops))
            for count, shown in enumerate(readings, 1):
                self.play(
                    landed.to(count, rate_func=linear),
                    run_time=line.speech.duration / len(errors),
                )
                self.start(Appear(shown))
        with self.say("So is this scale off? And how far can you trust any one reading?") as line:
            self.play(Draw(ruler.vline(0)))
            name = ruler.label("no error", (0, 0.93), LEFT, color=palette.TRUTH)
            line.start("how far", Appear(name))
        self.start(Vanish(self.everything()), Appear(self.plot, self.bell.points))

    def pour(self, picture: Region) -> None:
        sample, data, landed = self.sample, self.sample.data, Knob(0)
        drops = self.falling(self.plot, landed)
        empty = f"We've left out {counted(data.empty, 'empty cell')}." if data.empty else ""
        with self.say(f"Here are {plain(data.description)}. {empty} {data.rescaling}") as line:
            self.start(Appear(self.plot, drops, data_credit(self, data.credit)))
            if histogram := self.bell.points.submobjects[1:]:
                self.start(Draw(histogram), run_time=line.speech.duration)
            self.play(landed.to(len(sample.shown), rate_func=linear), run_time=line.speech.duration)
        beyond = f", including {self.bell.outside:,} off the chart" if self.bell.outside else ""
        some = (
            f"We'll draw {len(sample.shown)} as dots, but count them all{beyond}. "
            if sample.n > len(sample.shown)
            else ""
        )
        with self.say(
            f"{some}Where's their centre? And how far can you trust any one of them?"
        ) as line:
            self.start(Appear(self.bell.dots), Vanish(drops))
            line.on("their centre", self.plot.move_into(picture))

    def try_bells(self) -> None:
        sample, bell = self.sample, self.bell
        cells = self.side.inset(top=1, bottom=1.6).rows(2)
        sliders = [cell.place(slider) for cell, slider in zip(cells, bell.sliders(), strict=True)]
        with self.say(
            "To answer both, we'll model them with a bell curve, or Gaussian. It has two knobs. "
            "Mu slides its centre. And sigma sets its width."
        ) as line:
            line.start("model them", Draw(bell.curve), run_time=1.5)
            line.start("two knobs", Appear(sliders))
            line.on("Mu slides", bell.mean.to(sample.at(1.3)), until="sigma sets")
            line.start("sigma sets", bell.sd.to(0.78 * sample.fit.sd), run_time=1.5)
        with self.say(
            "But which bell is best? This one? Or this one? Let's make the data decide."
        ) as line:
            line.start("best", bell.mean.to(sample.at(0.2)), bell.sd.to(2.2 * sample.fit.sd))
            line.start(
                "Or this", bell.mean.to(sample.at(START[0])), bell.sd.to(START[1] * sample.fit.sd)
            )
            line.start("the data", Draw(bell.stems))
