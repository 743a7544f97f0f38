"""An exponential for the help desk, and a peak that rides along with its axis."""

import numpy as np
from bell import colors
from inputs import Inputs
from manim import DOWN, UP, UR, linear
from numpy.typing import ArrayLike
from sample import GAPS
from valley import Valley

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Math,
    Morph,
    Plot,
    Size,
    Vanish,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore import exponential

RATES = (0.14, 1.5)
WAITS = (1, 2, 3, 4, 5, 6)


class Waits(LectureScene[Inputs]):
    chapter = "Waits, and changing the question"

    def construct(self) -> None:
        self.fit = exponential.fit(GAPS)
        self.help_desk()
        self.recipe()
        self.stretch()

    def help_desk(self) -> None:
        calls, now = np.cumsum([0, *GAPS]), Knob(0)
        clock = Plot(
            self.regions.full.inset(top=0.8, bottom=0.6), (-0.2, calls[-1] + 0.2), x_label="minutes"
        )
        rings = clock.dots(
            calls,
            0,
            count=lambda: np.interp(now(), calls, np.arange(1, len(calls) + 1)),
            radius=0.15,
        )

        def arches(time: Array) -> Array:
            gap = np.searchsorted(calls, time).clip(1, len(GAPS))
            return np.asarray(np.sqrt(((time - calls[gap - 1]) * (calls[gap] - time)).clip(0)) / 3)

        waiting = clock.area(arches, (0, now), color=palette.DATA, opacity=0.45, samples=401)
        gaps = [
            clock.label(
                f"{gap:g}", (end - gap / 2, gap / 6), UP, color=palette.DATA, size=0.4, gap=0.22
            )
            for gap, end in zip(GAPS, calls[1:], strict=True)
        ]
        with self.say(
            f"Or say you run a help desk. {len(calls)} calls come in, so there are {len(GAPS)} "
            f"gaps, adding up to {calls[-1]:g} minutes."
        ) as line:
            self.start(Appear(clock, rings, waiting))
            line.start("Or say", now.to(calls[-1], rate_func=linear), until="gaps")
            line.start("gaps", Appear(gaps))

    def recipe(self) -> None:
        gaps, rate = np.array(GAPS), Knob(1.25)

        def height(x: Array) -> Array:
            return np.asarray(exponential.density(x, rate()))

        left, right = self.regions.body.columns(1.15, 1, gap=0.3)
        plot = Plot(self.regions.full, (0, 1.25 * gaps.max()), (0, 1.3), "gap (minutes)", "density")
        model = [plot.area(height, opacity=0.2), plot.curve(height, width=7)]
        dots = plot.dots(gaps, radius=0.13).set_z_index(2)
        stems = plot.segments(gaps, 0, gaps, lambda: height(gaps), color=palette.DATA, width=6)
        valley = Valley(
            right,
            lambda r: -exponential.log_likelihood(GAPS, r),
            rate,
            RATES,
            ["calls a minute, ", Math("lambda")],
        )
        first, second = self.regions.header.columns(1.2, 1)
        rule = first.place(Formula('"height" = @m[lambda] e^(-@m[lambda] @x[x])', colors()))
        steps = first.place(
            Derivation(
                '@cost["cost"] = n (@m[lambda] @x[overline(x)] - log @m[lambda])',
                '"slope" = n (@x[overline(x)] - 1 slash @m[lambda])',
                colors=colors(),
                in_place=True,
            )
        )
        answer = second.place(
            Formula(f"@hat[hat(lambda)] = 1 slash @x[overline(x)] = {self.fit.rate:g}", colors())
        )
        with self.say(
            "The usual model for waits is the exponential: short gaps are common, and long ones "
            "are rare."
        ) as line:
            self.fade_out()
            self.start(Appear(plot, dots), Draw(model))
            line.start("short gaps", Draw(stems), run_time=2)
        with self.say(
            "It's the same recipe. Here's the height of each stem. Take minus the logs, and add "
            "them up to get the cost.",
            pause=1,
        ) as line:
            self.play(plot.move_into(left), run_time=0.8)
            line.start("the height", Draw(rule))
            line.start("Take minus", Appear(valley.plot))
            line.start("add them", Morph(rule, steps.steps[0]), run_time=1.4)
            line.start("to get", Appear(valley.ball), Draw(valley.curve))
        with self.say(
            "Take its slope, and find the zero. The best rate is one over the average gap: "
            f"{self.fit.rate:g} calls a minute.",
            pause=0.8,
        ) as line:
            line.start("its slope", Appear(valley.tangent), steps.step(1))
            line.on("and find", rate.to(self.fit.rate), until="one over")
            line.start("one over", Draw(answer, valley.drop))
            line.start("calls a minute", Draw(Highlight(answer)))

    def stretch(self) -> None:
        fit, bend, flip = self.fit, Knob(1), Knob(0)

        def across(rate: ArrayLike) -> Array:
            """From even in the rate at a bend of 1, to even in the wait at −1."""
            power = bend() or 1e-6
            low, high = np.power(RATES, power)
            share = (np.power(rate, power) - low) / (high - low)
            return np.asarray(share + flip() * (1 - 2 * share))

        rates = np.geomspace(*RATES, 200)
        heights = np.exp(
            exponential.log_likelihood(GAPS, rates) - exponential.log_likelihood(GAPS, fit.rate)
        )
        plot = Plot(
            self.regions.full.inset(bottom=1.05),
            (0, 1),
            (0, 1.3),
            None,
            "likelihood / peak",
            x_ticks=(),
            y_ticks=(0, 0.5, 1),
        )
        marked = 1 / np.array(WAITS)
        at_marks = np.interp(marked, rates, heights)
        threads = plot.segments(
            lambda: across(marked), 0, lambda: across(marked), at_marks, color=palette.MUTED
        )
        curve = plot.path(lambda: across(rates), heights, color=palette.MODEL, width=8)
        peak = (lambda: float(across(fit.rate)), 1)
        summit = [
            plot.vline(peak[0], 1, color=palette.ESTIMATE, width=6, dashed=False).set_z_index(1),
            plot.marker(peak, radius=0.16).set_z_index(2),
        ]

        def ruler(name: str, texts: dict[float, str], best: str) -> list[Label]:
            ticks = [
                plot.label(text, (lambda r=rate: float(across(r)), 0), DOWN, gap=0.25)  # type: ignore[misc]
                for rate, text in texts.items()
            ]
            title = plot.label(name, (0.5, 0), DOWN, gap=0.8)
            return [
                *ticks,
                title,
                plot.label(best, peak, UP, color=palette.ESTIMATE, size=Size.LARGE, gap=0.3),
            ]

        corner = plot.inner.inset(left=0.5 * plot.inner.width)
        rule = corner.place(Formula('"wait" = 1 / "rate"', size=0.56), UR)
        by_rate = ruler(
            "calls a minute",
            {1 / w: f"{1 / w:g}" for w in WAITS if w in (1, 2, 4)},
            f"rate {fit.rate:g}",
        )
        by_wait = ruler("mean wait (minutes)", {1 / w: str(w) for w in WAITS}, f"wait {fit.mean:g}")
        with self.say(
            "Here's the likelihood itself, peaking at that rate. But suppose your boss wants the "
            "mean wait instead, which is one over the rate. Do you have to fit again?",
            pause=1.5,
        ) as line:
            self.fade_out()
            self.play(Appear(plot, by_rate[:-1]), Draw(curve))
            line.start("that rate", Draw(summit), Appear(by_rate[-1]))
            line.start("mean wait", Draw(threads))
            line.start("one over", Draw(rule))
            line.start("fit again", Draw(box := Highlight(rule, palette.MUTED, gap=0.2)))
        with self.say(
            "Not at all. Each rate is just a wait by another name. Stretch the axis, and flip it "
            "round. The curve changes shape, but no height changes. So the peak rides along, "
            f"to a wait of {fit.mean:g} minutes."
        ) as line:
            line.start("another name", Vanish(box, rule))
            line.on("Stretch", bend.to(-1), run_time=2.2)
            self.play(Vanish(by_rate), run_time=0.3)
            self.play(flip.to(1), run_time=1.6)
            self.play(Appear(by_wait[:-1]))
            line.start("rides along", Appear(by_wait[-1]))
        best = Formula('"best wait" = 1 / "best rate"', size=0.56, color=palette.ESTIMATE)
        with self.say(
            "That's called invariance. Fit once, then convert to whatever you need.", pause=0.8
        ):
            self.play(Draw(corner.place(best, UR)))
