"""The parts of the picture that several scenes share."""

import numpy as np
from coins import Seating, seats
from manim import LEFT, RIGHT, UP, ManimColor
from story import Sample, Story

from lecturekit.stage import Math, Plot, Region, palette
from lecturekit.stage.geometry import Array
from lecturekit.stage.regions import Regions

P_AXIS: list[str | Math] = [Math("p"), ", the chance of heads"]
RELATIVE = "likelihood / peak"
HEADROOM = 1.2  # a plot's top, in peaks
FINE = 600  # samples enough for the spike of a thousand flips
BARE, SMALL, LARGE = 0, 1, 2  # the opening's seating plans


def face_colors() -> dict[str, ManimColor]:
    return {"heads": palette.DATA, "tails": palette.DATA_ALT, "score": palette.MODEL}


def flank(sample: Sample, level: float, side: Array) -> float:
    """Where the curve passes `level` times its peak, to the LEFT or RIGHT of the peak."""
    p = np.linspace(sample.best, float(side[0] > 0), FINE)
    return float(p[np.argmin(np.abs(sample.relative(p) - level))])


def label_sides(story: Story) -> tuple[Array, Array]:
    """For the best coin and the claim: away from each other, and from the walls."""
    best = story.first.best
    outward = RIGHT if best > story.claim else LEFT
    return UP + (outward if 0.22 < best < 0.78 else -outward), UP - outward


class Layout:
    """The opening's coins, over the axis that becomes the likelihood's plot."""

    def __init__(self, story: Story, start: int) -> None:
        full = Regions.full
        shelf_height = 1.45 if story.flips <= 14 else 2.15
        self.shelf = full.inset(bottom=full.height - shelf_height)
        self.floor = full.inset(top=shelf_height + 0.22)
        self.seating = Seating(
            seats(full.inset(bottom=2.15), story.flips),
            seats(self.shelf, story.flips, ringed=True),
            seats(full.inset(bottom=2.15), story.flips, ringed=True),
            start=start,
        )
        self.plot = likelihood_plot(self.floor, story)
        gutter = self.plot.inner.left - full.left
        self.axis = Plot(full.rows(1, 0.3)[1], (0, 1), x_label=P_AXIS, gutter=gutter)


def likelihood_plot(region: Region, story: Story) -> Plot:
    return Plot(region, (0, 1), (0, HEADROOM * story.first.peak), P_AXIS, "likelihood")
