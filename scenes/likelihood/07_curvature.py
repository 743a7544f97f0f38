import numpy as np
from coins import face_color
from inputs import Inputs
from manim import DOWN, UP, linear
from pictures import FINE, P_AXIS, RELATIVE, face_colors, flank
from story import MANY, Sample, Story

from lecturekit.speech.numbers import Number, Ratio
from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Plot,
    Readout,
    Size,
    Vanish,
    hill,
    palette,
)
from lecturekit.stage.geometry import Array, strokes
from lecturekit.stage.hills import roomy_side
from lecturekit.stage.shapes import Shape
from lecturekit.stage.view import View

SHARES = 1, 1.6  # of the height, for the likelihood and its log
DEPTH = 5  # of the log plot
REACH = 4.5  # of the close-up, in error bars


class Curvature(LectureScene[Inputs]):
    """On the log curve, the slope finds the estimate and the bend gives its error bar."""

    chapter = "The peak and its error bar"

    def construct(self) -> None:
        self.story = Story(self.inputs)
        self.flips, self.zoom = Knob(self.story.flips, log=True), Knob(0)
        last = self.story.after(MANY)
        reach = max(REACH * last.error_bar, 1.3 * abs(last.best - self.story.true_p))
        self.close_up = (last.best + np.array([-reach, reach])).clip(0, 1)
        self.plots, self.aside = self.regions.full.columns(2.3, 1, gap=0.3)
        self.stack()
        self.find_the_top()
        self.hug()
        self.read_the_error_bar()

    def now(self) -> Sample:
        return self.story.after(self.flips())

    def window(self) -> Array:
        return np.asarray([0, 1] + (self.close_up - [0, 1]) * self.zoom())

    def stack(self) -> None:
        above, below = self.regions.full.rows(*SHARES, gap=0.1)
        self.upper = upper = Plot(
            above, self.window, (0, 1.08), None, RELATIVE, x_ticks=(), y_ticks=[0, 1]
        )
        self.lower = lower = Plot(
            below, self.window, (-DEPTH, 0.7), P_AXIS, "its log", y_ticks=[-4, -2, 0]
        )
        log = lower.curve(lambda p: self.now().relative_log(p), width=9, samples=FINE)

        def best() -> float:
            return self.now().best

        peaks = [
            upper.vline(best, 1, color=palette.ESTIMATE, dashed=False),
            lower.vline(best, 0, color=palette.ESTIMATE, dashed=False),
            upper.marker((best, 1)).set_z_index(1),
            lower.marker((best, 0)).set_z_index(1),
        ]
        self.count = Readout(
            self.flips.whole, unit=" flips", widest=MANY, size=0.62, color=palette.DATA, bold=True
        )
        with self.say(
            f"Go back to our first {self.story.flips} flips. Underneath, draw the curve's "
            "logarithm. Higher is still higher, so both curves peak at the same p."
        ) as line:
            wash, curve = hill(upper, lambda p: self.now().relative(p), (0, 1))
            line.on("Go back", Appear(upper, wash, curve, lower))
            line.on("Underneath", Draw(log), until="both curves")
            line.on("both curves", Draw(peaks))

    def pull(self, face: int, p: Knob) -> Shape:
        """An arrow as long as one face's term of the slope."""
        story, best = self.story, self.story.first.best
        own = Sample(story.heads, story.heads) if face else Sample(0, story.tails)
        scale, level = min(0.13, best, 1 - best) / story.flips, -0.75 * DEPTH
        tip = (lambda: p() + scale * own.slope(p()), level)
        return self.lower.arrow((p, level), tip, color=face_color(face), width=9)

    def find_the_top(self) -> None:
        story, first = self.story, self.story.first
        p = Knob(flank(first, 0.15, roomy_side(first.best)))

        def tangent(view: View, at: float) -> Array:
            height = float(first.relative_log(at))
            here, ahead = view.screen([at, at + 1], [height, height + first.slope(at)])
            step = (ahead - here) / np.hypot(*(ahead - here))
            return strokes(np.array([here - 0.8 * step]), np.array([here + 0.8 * step]), view.box)

        marks = [
            self.lower.mark(Shape(palette.TEXT, stroke=6), tangent, p),
            self.lower.marker((p, lambda: float(first.relative_log(p()))), color=palette.TEXT),
        ]
        pulls = [self.pull(face, p) for face in (0, 1)]
        marks.append(self.lower.vline(p, lambda: first.relative_log(p()), color=palette.TEXT))
        regions = self.aside.inset(top=0.15).rows(0.6, 0.5, 1.4, 0.6, 1.7, gap=0.35)
        total = Formula(
            f"@heads[{story.heads} log p] + @tails[{story.tails} log(1 - p)]", face_colors()
        )
        name = regions[1].place(Label("has slope", Size.LARGE))
        slope = Formula(
            f"@heads[frac({story.heads}, p)] - @tails[frac({story.tails}, 1 - p)]",
            face_colors(),
            size=0.62,
        )
        regions[2].place(slope)
        value = regions[3].place(
            Readout(lambda: first.slope(p()), "=", decimals=1, widest=-10.0, size=0.62)
        )
        answer = Formula(
            f"p = {Ratio(story.heads, story.flips).math}", size=0.66, color=palette.ESTIMATE
        )
        with self.say(
            "And a sum is easy to differentiate. The slope has two parts: "
            "heads pulling right, and tails pulling left."
        ) as line:
            above, below = self.plots.rows(*SHARES, gap=0.1)
            line.on("And a sum", self.upper.move_into(above), self.lower.move_into(below))
            self.play(Appear(regions[0].place(total)))
            line.on("The slope", Appear(marks, name))
            line.on("heads pulling", Appear(slope["heads"]), Draw(pulls[1]), run_time=0.6)
            line.on(
                "tails pulling",
                Appear((part for part in slope if part is not slope["heads"]), value),
                Draw(pulls[0]),
            )
        with self.say(
            "As long as you've seen both faces, the pulls balance at the top, "
            "where the slope is zero. Solve that, and you get heads over flips.",
            pause=0.7,
        ) as line:
            line.on("As long", p.to(first.best), until="is zero")
            line.on("Solve", Draw(regions[4].place(answer)))
        self.passing = [*marks, *pulls, total, name, slope, value, answer]

    def hug(self) -> None:
        story, lower = self.story, self.lower
        self.rows = self.aside.inset(top=1.0, bottom=0.1).rows(0.6, 0.9, 0.9, 0.7, 0.9, 1, gap=0.1)
        parabola = lower.curve(
            lambda p: self.now().parabola(p), color=palette.TEXT, dashed=True, width=5, samples=FINE
        )
        name = self.rows[0].place(Label("curvature", Size.LARGE))
        value = Readout(
            lambda: self.now().curvature, decimals=0, widest=10_000, size=0.9, bold=True
        )
        with self.say(
            "Near the top, a parabola hugs the lower curve. How sharply it bends is called "
            "the curvature. It's minus the second derivative.",
            pause=0.6,
        ) as line:
            line.on("Near the", Vanish(self.passing))
            self.start(Appear(self.aside.place(self.count, UP)))
            line.on("parabola", Draw(parabola), run_time=1.6)
            line.on("How sharply", Appear(name, self.rows[1].place(value)))
            meaning = self.rows[2].place(Formula("= -(log L)''", size=Size.LARGE))
            line.on("minus the", Draw(meaning))
        truth = [plot.vline(story.true_p) for plot in (self.upper, lower)]
        label = self.upper.label("true", (story.true_p, 0), DOWN, color=palette.TRUTH, gap=0.08)
        with self.say(
            "Now pour the flips in again. In the long run, the curvature grows in step "
            "with the number of flips. Zoom in, and see how closely the parabola fits."
        ) as line:
            self.start(Appear(truth, label))
            line.on("Now pour", self.flips.to(MANY, rate_func=linear), until="Zoom in")
            line.on("Zoom in", self.zoom.to(1), run_time=2.2)

    def read_the_error_bar(self) -> None:
        last, color = self.now(), palette.ESTIMATE
        span = (last.best - last.error_bar, last.best + last.error_bar)
        bands = [
            self.upper.area(last.relative, span, color=color, opacity=0.4),
            self.lower.area(last.relative_log, span, base=-DEPTH, color=color, opacity=0.25),
        ]
        name = self.rows[3].place(Label("error bar", Size.LARGE, color))
        rule = self.rows[4].place(Formula('1 slash sqrt("curvature")', color=color))
        best, error = Number(last.best, 3), Number(last.error_bar, 3)
        result = Label(f"{best} ± {error}", 0.52, color, bold=True)
        caveat = " That assumes one coin made every flip." if self.story.opening_pulls else ""
        with self.say(
            "One over the square root of the curvature gives an error bar, "
            f"the size of a typical miss. So we'd report {best}, give or take {error}.{caveat}",
            pause=0.8,
        ) as line:
            line.on("One over", Draw(rule))
            line.on("error bar", Appear(name, bands))
            line.on("So we'd", Draw(self.rows[5].place(result)))
            line.on("give or take", Draw(Highlight(result)))
