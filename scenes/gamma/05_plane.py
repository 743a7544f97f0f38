"""Each match is a curve; they cross on the summit, and the method of moments lands elsewhere."""

import math

import numpy as np
from inputs import Inputs
from manim import DL, DOWN, DR, LEFT, UL, ManimColor
from parts import SIDE, STAGE, Candidate, gauges
from plane import Plane

from lecturekit.course.measurements import figure
from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Highlight,
    Label,
    LectureScene,
    Math,
    Region,
    Size,
    Vanish,
    on_top,
    palette,
)


class WhereTheyCross(LectureScene[Inputs]):
    chapter = "Where the two curves cross"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.match, self.best = self.sample.match, self.sample.fit.shape
        self.plane = Plane(self.sample, STAGE)
        self.model = Candidate(self.sample, 0.45 * self.best)
        self.trace_the_mean()
        self.trace_the_log()
        self.summit()
        self.method_of_moments()

    def trace_the_mean(self) -> None:
        plane, model, plot = self.plane, self.model, self.plane.plot
        self.gauges = gauges(self.sample, model)
        at = (model.shape, lambda: float(plane.up(model.shape(), model.lean())))
        self.dot = plot.marker(at, color=palette.MODEL, radius=0.15).set_z_index(3)
        side = "Going up raises the rate" if plane.shows_rate else "Going up raises its mean"
        # A step up and a step across. At a fixed rate, the mean grows with the shape.
        wide = 1.5 * self.best
        up = math.log(model.shape() / wide) if plane.shows_rate else self.sample.gap
        with self.say(
            f"Let's map that search. Every gamma is one point here. {side}, and going across "
            "raises the shape."
        ) as line:
            self.play(Appear(plot, self.gauges, self.dot))
            line.on("Going up", model.off.to(up), until="going across")
            level = model.off.to(0 if plane.shows_rate else up)
            line.on("going across", model.shape.to(wide), level, until=line.END)
        track = plane.mean_track()
        far, corner = (0.76 * plane.right, DR) if plane.shows_rate else (plane.right, UL)
        name = plot.label(
            [Math("overline(x)"), " matches"],
            (far, float(plane.up(far, 0))),
            corner,
            color=palette.DATA,
        )
        with self.say("Those with the right mean lie along a straight line.") as line:
            line.start("right mean", Draw(track), Appear(on_top(name)), run_time=1.2)
            self.play(model.off.to(0), run_time=0.4)
            self.play(model.shape.to(0.45 * self.best), run_time=2.6)

    def trace_the_log(self) -> None:
        plane, model = self.plane, self.model
        leans = self.match.lean_matching_log(plane.shapes)
        track = plane.log_track()
        shapes = plane.visible(leans)
        end = shapes[-1] if plane.shows_rate else plane.right
        name = plane.plot.label(
            [Math("overline(log x)"), " matches"],
            (end, float(plane.up(end, self.match.lean_matching_log(end)))),
            UL if plane.shows_rate else DL,
            color=palette.DATA_ALT,
        )
        with self.say(
            "Those with the right average log lie along a curve. Slide along it, and the second "
            "gauge holds still. So where do both agree? Only where the two cross.",
            pause=0.8,
        ) as line:
            self.start(model.shape.to(min(shapes[-1], 1.5 * self.best)))
            line.start(
                "average log", Draw(track), Appear(on_top(name)), model.on_log.to(1), run_time=1.5
            )
            line.on("Slide", model.shape.to(max(shapes[0], 0.5 * self.best)), until="So where")
            line.on("Only where", model.shape.to(self.best), until=line.END)

    def summit(self) -> None:
        plane, fit = self.plane, self.sample.fit
        top = plane.summit()
        hump = "Above one, so there's a hump." if fit.shape > 1 else "Below one, so it has no hump."
        upper, self.lower = SIDE.inset(bottom=0.4).rows(2)
        result = self.result(upper, "maximum likelihood", fit.shape, fit.rate, palette.ESTIMATE)
        with self.say(
            "Now shade the map by likelihood, like a hill. The crossing sits exactly on the "
            f"summit, at a shape of {figure(fit.shape)}. {hump}",
            pause=0.8,
        ) as line:
            self.play(plane.top.to(plane.whole), run_time=0.8)
            self.start(Appear(plane.hill().set_z_index(-1)), run_time=1.5)
            line.start("The crossing", Draw(top))
            line.on("summit", Vanish(self.gauges, self.dot), run_time=0.3)
            self.start(Appear(result))
            rule = plane.plot.vline(*plane.peak, color=palette.ESTIMATE)
            line.start("one, so", Draw(rule))

    def method_of_moments(self) -> None:
        plane, other = self.plane, self.sample.moments
        shapes = np.union1d(plane.shapes, other.shape * np.geomspace(0.5, 2, 41))
        heights = plane.up(shapes, self.match.lean_matching_variance(shapes, other))
        track = plane.plot.path(shapes, heights, color=palette.COST, width=5, dashed=True)
        name = on_top(
            plane.beside_variance_curve(Label("variance matches", color=palette.COST), other)
        )
        dot = plane.plot.marker((other.shape, float(plane.up(other.shape, 0))), color=palette.COST)
        result = self.result(self.lower, "method of moments", other.shape, other.rate, palette.COST)
        close = abs(other.shape / self.best - 1) < 0.05
        where = "very near the summit" if close else "somewhere else"
        verdict = "close this time, but a different rule" if close else "a different estimate"
        with self.say(
            "And if you'd kept the variance? Matching that gives a third curve, which meets the "
            f"line {where}. Confusingly, that's known as the method of moments: {verdict}.",
            pause=0.8,
        ) as line:
            line.start("Matching that", Draw(track), Appear(name), run_time=1.5)
            line.start("meets the line", Draw(dot.set_z_index(5)), Appear(result))
            line.start("known as", Draw(Highlight(result, palette.COST, gap=0.2)))

    def result(
        self, cell: Region, name: str, shape: float, rate: float, color: ManimColor
    ) -> Figure:
        rows = Figure(
            Label(name, color=color, bold=True),
            Label([Math("alpha ="), f" {figure(shape)}"], Size.LARGE, color),
            Label([Math("beta ="), f" {figure(rate)}"], Size.LARGE, color),
        )
        return cell.inset(0.2).place(rows.arrange(DOWN, aligned_edge=LEFT), LEFT)
