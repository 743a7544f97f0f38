import numpy as np
from boards import colors
from inputs import Inputs
from manim import LEFT, UP
from numpy.typing import ArrayLike, NDArray

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    LectureScene,
    Math,
    Plot,
    Readout,
    Size,
    Vanish,
    palette,
)
from mathcore import estimators


class BestDivisor(LectureScene[Inputs]):
    chapter = "Unbiased is not best"

    def construct(self) -> None:
        self.n = n = self.inputs.points
        self.divisor = Knob(n - 1)
        self.last = n + 5
        left, right = self.regions.full.columns(1.9, 1)
        top = 1.25 * float(np.max(self.errors([n - 1.5, self.last]).mse))
        ticks: dict[float, Math] = {
            c: Math(f"n {c - n:+}" if c != n else "n") for c in (n - 1, n, n + 1, n + 3, n + 5)
        }
        self.plot = Plot(
            left,
            (n - 1.5, self.last + 0.3),
            (0, top),
            f"divisor, for n = {n}",
            "mean squared error",
            x_ticks=ticks,
        )
        self.figures, self.picture = right.rows(1, 1.5)
        self.ask()
        self.sweep()

    def errors(self, divisor: ArrayLike) -> estimators.Errors:
        return estimators.variance_errors(self.n, divisor)

    def ask(self) -> None:
        n, plot, divisor = self.n, self.plot, self.divisor

        def density(x: ArrayLike) -> NDArray[np.float64]:
            return np.asarray(estimators.variance_estimate_density(x, n, divisor()))

        tallest = np.max(estimators.variance_estimate_density(np.linspace(0, 2, 99), n, self.last))
        small = Plot(self.picture, (0, 2.5), None, "estimate", x_ticks=[0, 1, 2])
        self.cloud = [
            small,
            small.area(lambda x: 0.98 * density(x) / tallest, color=palette.ESTIMATE, opacity=0.55),
            small.vline(1),
            small.label("truth", (1, 0.92), -LEFT, color=palette.TRUTH),
            small.vline(
                lambda: self.errors(divisor()).mean,
                0.6,
                color=colors()["bias"],
                width=7,
                dashed=False,
            ),
        ]
        self.marks = [
            plot.label("?", (c, 0), UP, size=Size.HUGE, color=palette.COST, gap=2)
            for c in (n - 1, n, n + 1)
        ]
        with self.say(
            "So which divisor has the smallest mean squared error? Take your pick.", pause=2
        ) as line:
            line.on("So which", Appear(plot, self.cloud))
            self.play(Draw(self.marks), run_time=1.5)

    def sweep(self) -> None:
        n, plot, divisor, color, reached = (
            self.n,
            self.plot,
            self.divisor,
            colors(),
            Knob(self.n - 1),
        )
        swept, best = (n - 1, reached), estimators.best_divisor(n)

        def mse(c: ArrayLike) -> NDArray[np.float64]:
            return np.asarray(self.errors(c).mse)

        def variance(c: ArrayLike) -> NDArray[np.float64]:
            return np.asarray(self.errors(c).variance)

        self.add(
            plot.area(variance, swept, color=color["spread"], opacity=0.3),
            plot.area(mse, swept, base=variance, color=color["bias"], opacity=0.4),
            plot.curve(mse, swept, color=color["miss"], width=7),
        )
        column = [
            plot.bars(
                divisor, lambda: variance(divisor()), width=0.22, color=color["spread"], opacity=1
            ),
            plot.bars(
                divisor,
                lambda: self.errors(divisor()).bias_squared,
                base=lambda: variance(divisor()),
                width=0.22,
                color=color["bias"],
                opacity=1,
            ),
            plot.marker((divisor, lambda: float(mse(divisor()))), color=color["miss"], radius=0.14),
        ]
        readouts = [
            Readout(
                lambda: float(mse(divisor())), "MSE", decimals=3, color=color["miss"], size=0.46
            ),
            Readout(
                lambda: float(self.errors(divisor()).bias_squared),
                "bias²",
                decimals=3,
                color=color["bias"],
                size=0.46,
            ),
            Readout(
                lambda: float(variance(divisor())),
                "variance",
                decimals=3,
                color=color["spread"],
                size=0.46,
            ),
        ]
        for readout, row in zip(readouts, self.figures.rows(3), strict=True):
            row.place(readout, -LEFT)
        with self.say(
            "Start with the unbiased one. Its error is all variance. Now raise the divisor. "
            "The variance drops at once, while the squared bias only creeps in. "
            "Go too far, and the bias takes over."
        ) as line:
            line.on("Start", Vanish(self.marks), Appear(column, readouts))
            line.on("Now raise", divisor.to(best), reached.to(best), until="Go too")
            line.on("Go too", divisor.to(self.last), reached.to(self.last), until=line.END)
        lowest = plot.label(
            "lowest", (best, float(mse(best))), UP, color=color["miss"], size=Size.LARGE, gap=0.35
        )
        with self.say(
            "For bell curve data, the lowest point is at [n + 1|en plus one].", pause=0.7
        ) as line:
            line.on("For bell", divisor.to(best), until="is at")
            line.on("is at", Appear(lowest))
        level, reach = float(mse(n - 1)), self.last
        rule = plot.segments(n - 1, level, reach, level, color=palette.TEXT, dashed=True)
        name = plot.label("unbiased", (n - 1, level), UP - LEFT, gap=0.15)
        with self.say(
            "The unbiased answer loses. A little bias has bought a bigger drop in variance. "
            "Machine learning makes this trade whenever it shrinks a model's weights."
        ) as line:
            line.on("The unbiased", Vanish(lowest), Draw(rule), Appear(name))
            line.on("A little", divisor.to(n - 1), until="bought")
            line.on("bought", divisor.to(best), until="Machine")
