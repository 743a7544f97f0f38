"""Every bell is a point of a landscape, and the fit is its bottom."""

import numpy as np
from bell import Bell
from inputs import Inputs
from manim import DOWN, UP, UR, linear

from lecturekit.stage import (
    Appear,
    Change,
    Draw,
    LectureScene,
    Math,
    Plot,
    Size,
    contours,
    on_top,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore import gaussian

RISES = (0.17 * np.arange(1, 8)) ** 2  # of the cost per point above its least


class Walk(Change):
    """Takes the bell along a path, at an even speed."""

    def __init__(self, bell: Bell, means: Array, sds: Array) -> None:
        super().__init__(bell.mean, bell.sd, rate_func=linear)
        self.bell, self.means, self.sds, self.step = bell, means, sds, 0.0
        self.lengths = np.cumsum([0, *np.hypot(np.diff(means), np.diff(sds))])

    def show(self, progress: float) -> None:
        length = progress * self.lengths[-1]
        self.step = float(np.interp(length, self.lengths, np.arange(len(self.lengths))))
        self.bell.mean.set_value(np.interp(length, self.lengths, self.means))
        self.bell.sd.set_value(np.interp(length, self.lengths, self.sds))


class Landscape(LectureScene[Inputs]):
    chapter = "The cost landscape"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.bell = Bell(self.sample, 0, 1.25)
        self.survey()
        self.descend()

    def survey(self) -> None:
        sample, bell, fit = self.sample, self.bell, self.sample.fit
        left, right = self.regions.full.columns(1.35, 1, gap=0.3)
        upper, lower = right.rows(2.3, 1)
        self.plot = plot = Plot(
            left,
            (sample.at(-2.6), sample.at(2.6)),
            (0, 3.2 * fit.sd),
            ["centre ", Math("mu")],
            ["width ", Math("sigma")],
        )

        def cost(mean: Array, sd: Array) -> Array:
            return sample.total_cost(mean, np.maximum(sd, 0.01 * fit.sd) ** 2)

        levels = sample.total_cost(fit.mean, fit.variance) + sample.n * RISES
        land = contours(plot, cost, levels, color=palette.COST, shade="below", samples=160)
        dot = plot.marker((bell.mean, bell.sd), color=palette.MODEL, radius=0.15).set_z_index(2)
        cliff, slope = (
            on_top(plot.label(words, (fit.mean, height * fit.sd), side, gap=0.1))
            for words, height, side in (("cliff", 0, UP), ("gentle slope", 3.2, DOWN))
        )
        small = bell.draw_on(upper)
        with self.say(
            "Let's see every bell at once. Put the centre across, and the width going up. "
            "Each point of this map is one bell, with its own total cost."
        ) as line:
            self.play(
                Appear(
                    plot,
                    dot,
                    small,
                    bell.points,
                    bell.curve,
                    bell.stems,
                    lower.place(bell.total_readout()),
                )
            )
            line.on("centre across", bell.mean.to(sample.at(1.5)), until="width going")
            line.start("width going", bell.sd.to(2.2 * fit.sd), run_time=1.5)
        with self.say(
            "Join up the bells that cost the same, and a landscape appears. There's a cliff "
            "where the bell gets narrow, a gentle slope where it's wide, and one basin."
        ) as line:
            self.start(Appear(land), run_time=2.5)
            line.start(
                "a cliff", bell.sd.to(0.5 * fit.sd), bell.mean.to(sample.at(0.9)), run_time=1.5
            )
            self.start(Appear(cliff))
            line.start("a gentle", Appear(slope))
            line.start(
                "a gentle", bell.sd.to(2.6 * fit.sd), bell.mean.to(sample.at(-0.6)), run_time=1.5
            )

    def descend(self) -> None:
        sample, bell, fit = self.sample, self.bell, self.sample.fit
        start = gaussian.Fit(sample.at(-2.2), (0.8 * fit.sd) ** 2)
        means, variances = gaussian.descent(start, fit, steps=200, pace=0.05)
        walk = Walk(bell, means, np.sqrt(variances))
        trail = self.plot.path(means, np.sqrt(variances), upto=lambda: walk.step, width=6)
        with self.say(
            "Start from a bad bell, and keep stepping downhill. It widens, to reach the points. "
            "It slides across. And then it tightens around them."
        ) as line:
            line.on("Start", bell.mean.to(start.mean), bell.sd.to(start.sd), until="keep stepping")
            self.add(trail)
            line.on("keep stepping", walk, until=line.END)
        bottom = self.plot.marker((fit.mean, fit.sd), radius=0.16).set_z_index(3)
        name = self.plot.label(
            "best fit", (fit.mean, fit.sd), UR, color=palette.ESTIMATE, size=Size.LARGE, gap=0.2
        )
        with self.say("The bottom of the basin is the maximum likelihood estimate.", pause=0.8):
            self.play(Draw(bottom), Appear(on_top(name)))
