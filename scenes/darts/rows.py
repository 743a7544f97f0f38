"""Simulated estimates of a variance of 1, as rows of dots under their exact curves."""

from collections.abc import Callable

import numpy as np
from boards import colors
from inputs import Inputs
from manim import RIGHT, UP, ManimColor, Mobject
from numpy.typing import ArrayLike, NDArray

from lecturekit.stage import Formula, Knob, Label, Plot, Readout, Region, Size, palette
from mathcore import estimators, gaussian

Floats = NDArray[np.float64]

REPEATS = 500
FEW, MANY = 3, 40
ROW = 1 / 3  # of the plot's height
DIVISORS = {-1: "n - 1", 0: "n", 1: "n + 1"}
_GRID = np.linspace(0.001, 3, 150)


class VarianceTrials:
    """Each sample is drawn once at its largest, so that dots glide as n changes."""

    def __init__(self, inputs: Inputs) -> None:
        rng = np.random.default_rng(inputs.seed)
        self.samples = gaussian.sample(0, 1, size=(REPEATS, MANY), rng=rng)
        self.heights = rng.random(REPEATS)
        self.table = {
            (n, extra): np.asarray(estimators.variance_estimates(self.samples[:, :n], n + extra))
            for n in range(FEW, MANY + 1)
            for extra in DIVISORS
        }

    def estimates(self, n: float, extra: int) -> Floats:
        below = int(np.clip(n, FEW, MANY - 1))
        first, second = self.table[below, extra], self.table[below + 1, extra]
        return np.asarray(first + (second - first) * (n - below))


class Row:
    """D / (n + extra), with its name on the left and its figures on the right."""

    def __init__(
        self,
        plot: Plot,
        trials: VarianceTrials,
        size: Knob,
        extra: int,
        count: Knob,
        names: Region,
        table: Region,
    ) -> None:
        self.size, self.extra, self.floor = size, extra, (1 - extra) * ROW + 0.02
        self.columns, color = table.columns(1.45, 1.25, 1.6, gap=0.1), colors()
        self.middle = plot.point(0, self.floor + 0.4 * ROW)[1]

        def estimates() -> Floats:
            return trials.estimates(size(), extra)

        def simulated() -> estimators.Errors:
            return estimators.measure(trials.table[size.whole(), extra], truth=1)

        def exact() -> estimators.Errors:
            return estimators.variance_errors(size.whole(), size.whole() + extra)

        def mean() -> float:
            return float(estimators.measure(estimates(), truth=1).mean)

        self.name = names.place(Formula(f"D / ({DIVISORS[extra]})")).set_y(self.middle)
        self.outline = plot.curve(
            lambda x: self.floor + self.height(x), (0.001, 3), color=palette.MUTED, width=3
        )
        self.dots = plot.dots(
            estimates,
            lambda: self.floor + trials.heights * self.height(estimates()),
            count=count,
            color=palette.ESTIMATE,
            radius=0.028,
            opacity=0.8,
        )
        self.bias_marks: list[Mobject] = [
            plot.segments(
                mean, self.floor, mean, self.floor + 0.85 * ROW, color=color["bias"], width=8
            ),
            self.cell(Label("simulated", Size.SMALL, palette.MUTED), 0, 1),
            self.cell(Label("exact", Size.SMALL, palette.MUTED), 0, -1),
            self.figure(lambda: float(simulated().bias), 1, 1, color["bias"]),
            self.figure(lambda: float(exact().bias), 1, -1, color["bias"]),
        ]
        self.variances = [
            self.figure(lambda: float(simulated().variance), 2, 1, color["spread"]),
            self.figure(lambda: float(exact().variance), 2, -1, color["spread"]),
        ]

    def height(self, x: ArrayLike) -> Floats:
        """The exact density, on a scale that lets the tallest row fit."""
        n = self.size()
        tallest = np.max(estimators.variance_estimate_density(_GRID, n, n + 1))
        density = estimators.variance_estimate_density(x, n, n + self.extra)
        return np.asarray(0.88 * ROW * density / tallest)

    def cell(self, content: Mobject, column: int, line: int) -> Mobject:
        return self.columns[column].place(content, RIGHT).set_y(self.middle + 0.27 * line)

    def figure(
        self, value: Callable[[], float], column: int, line: int, color: ManimColor
    ) -> Mobject:
        return self.cell(Readout(value, widest=-0.55, align="right", color=color), column, line)

    def headings(self) -> list[Mobject]:
        return [
            self.columns[column].place(Label(name, 0.35, colors()[part]), UP + RIGHT)
            for column, name, part in ((1, "bias", "bias"), (2, "variance", "spread"))
        ]
