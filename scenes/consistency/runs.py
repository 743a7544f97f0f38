"""Simulated runs of an estimator as the sample grows, and the plot that shows them."""

import numpy as np
from inputs import Inputs
from manim import ManimColor
from numpy.typing import NDArray

from lecturekit.stage import Knob, Math, Percent, Plot, Readout, Region, Shape, Size, palette
from lecturekit.stage.live import Live, read
from mathcore import consistency, gaussian

Floats = NDArray[np.float64]

RUNS, DRAWN, LONGEST = 400, 30, 1000
SIZES = np.unique(np.geomspace(1, LONGEST, 130).round().astype(int))  # where a path has corners
SIZE_AXIS: list[str | Math] = ["sample size, ", Math("n")]


def bell_draws(inputs: Inputs) -> Floats:
    rng = np.random.default_rng(inputs.seed)
    return gaussian.sample(inputs.truth, 1, size=(RUNS, LONGEST), rng=rng)


def cauchy_draws(inputs: Inputs) -> Floats:
    rng = np.random.default_rng(inputs.seed)
    return consistency.cauchy_sample(inputs.truth, size=(RUNS, LONGEST), rng=rng)


def one_by_one(time: float) -> float:
    """A rate function that takes a logarithmic knob from 1 to 10 in even steps."""
    return float(np.log10(1 + 9 * time))


def colors() -> dict[str, ManimColor]:
    return {
        "estimate": palette.ESTIMATE,
        "truth": palette.TRUTH,
        "miss": palette.COST,
        "bias": palette.MODEL,
        "spread": palette.DATA_ALT,
        "allowed": palette.TEXT,
    }


class Race:
    """Estimates against the sample size, traced as far as the knob `n`."""

    def __init__(
        self,
        region: Region,
        truth: float,
        reach: Live[float] = 3,
        title: str = "estimate",
        headroom: float = 0,
        n: Knob | None = None,
    ) -> None:
        self.truth, self.n = truth, Knob(1, log=True) if n is None else n
        self.plot = Plot(
            region,
            (1, LONGEST),
            lambda: (truth - read(reach), truth + read(reach) + headroom),
            SIZE_AXIS,
            title,
            x_log=True,
            x_ticks=[1, 10, 100, 1000],
        )
        self.rule = self.plot.hline(truth, width=4)

    def one(self, estimates: Floats, color: ManimColor | None = None) -> Shape:
        sizes = np.arange(1, LONGEST + 1)
        return self.plot.path(sizes, estimates, upto=lambda: self.n() - 1, width=6, color=color)

    def many(self, estimates: Floats) -> Shape:
        def corner() -> float:
            return float(np.interp(self.n(), SIZES, np.arange(len(SIZES))))

        return self.plot.path(
            SIZES, estimates[:DRAWN, SIZES - 1], upto=corner, width=2.4, opacity=0.7
        )

    def finished(self, estimates: Floats, color: ManimColor | None = None) -> Shape:
        """The drawn runs from end to end, faint enough to stand behind something else."""
        return self.plot.path(
            SIZES, estimates[:DRAWN, SIZES - 1], color=color, width=2.4, opacity=0.45
        )

    def front(self, estimates: Floats) -> Shape:
        """Where each drawn run has got to."""
        return self.plot.dots(
            self.n,
            lambda: estimates[:DRAWN, self.n.whole() - 1],
            color=palette.ESTIMATE,
            radius=0.055,
        )

    def strip(self, tolerance: Live[float]) -> Shape:
        return self.plot.area(
            lambda n: self.truth + read(tolerance),
            base=lambda n: self.truth - read(tolerance),
            color=palette.TRUTH,
            opacity=0.25,
            samples=4,
        )

    def outside(self, estimates: Floats, tolerance: Live[float]) -> Readout:
        def share() -> Percent:
            now = estimates[:, self.n.whole() - 1]
            return Percent(
                float(consistency.share_outside(now, truth=self.truth, tolerance=read(tolerance)))
            )

        return Readout(share, "outside", widest=Percent(1), size=Size.LARGE, color=palette.COST)
