"""The pictures that several scenes share."""

from collections.abc import Callable

import numpy as np
from manim import ManimColor
from story import Deliveries, Floats, along, on_line

from lecturekit.stage import Knob, Plot, Region, Shape, geometry, palette
from lecturekit.stage.regions import Regions
from lecturekit.stage.view import View
from mathcore import gaussian, losses

BELL_WIDTH, COST_WIDTH = 0.8, 0.25  # in kilometres: a bell's peak, and one unit of cost
ROAD, ROAD_AXES = (0, 11.2), ("distance, in kilometres", "minutes")
MISS = "@y[y] - @model[hat(y)]"
BELL_REACH = 2.6  # standard deviations
UNIT_LAPLACE = 0.5**0.5  # the scale of Laplace noise with variance 1


def colors() -> dict[str, ManimColor]:
    return {"y": palette.DATA, "model": palette.MODEL, "cost": palette.COST, "rest": palette.MUTED}


def road_plot(region: Region, times: Floats, top: float) -> Plot:
    heights = (min(0, times.min() - 2), max(top, times.max() + 2))
    return Plot(region, ROAD, heights, *ROAD_AXES)


def _with_sky(times: Floats) -> Floats:
    """A range that holds these times, with room above for a formula."""
    return np.asarray(times.min() + np.ptp(times) * np.array([-0.07, 1.36]))


def bell(miss: Floats) -> Floats:
    return np.asarray(gaussian.density(miss, 0, 1))


def peak(miss: Floats) -> Floats:
    return np.asarray(losses.laplace_density(miss, 0, UNIT_LAPLACE))


def bell_cost(miss: Floats) -> Floats:
    return np.asarray(gaussian.miss_cost(miss, 0, 1))


def peak_cost(miss: Floats) -> Floats:
    """Without its constant, as for the bell."""
    cost, constant = (losses.laplace_cost(at, 0, UNIT_LAPLACE) for at in (miss, 0))
    return np.asarray(cost - constant)


class Fitting:
    """The deliveries and a line, which `fitted` turns from a poor one into the best."""

    def __init__(self, trips: Deliveries, plot: Plot | None = None) -> None:
        self.trips, self.fitted, self.zoomed = trips, Knob(0), Knob(1)
        lines = on_line([trips.poor, trips.best], trips.x)
        reach = BELL_REACH * trips.sd
        wide, tight = (
            _with_sky(np.vstack([trips.y, lines - margin, lines + margin])) for margin in (reach, 0)
        )
        self.plot = plot = plot or Plot(
            Regions.full, ROAD, lambda: wide + self.zoomed() * (tight - wide), *ROAD_AXES
        )
        self.line = plot.curve(lambda x: on_line(self.weights(), x), width=8, samples=3)
        self.dots = plot.dots(trips.x, trips.y, radius=0.13).set_z_index(2)
        self.stems = plot.segments(
            trips.x, self.predicted, trips.x, trips.y, color=palette.COST, width=7
        )

    def weights(self) -> Floats:
        return along(np.array([self.trips.poor, self.trips.best]), self.fitted())

    def predicted(self) -> Floats:
        return on_line(self.weights(), self.trips.x)

    def squares(self, grown: Callable[[], float]) -> Shape:
        def build(view: View, predicted: Floats, share: float) -> Floats:
            x, ends = view.across(self.trips.x), (view.up(predicted), view.up(self.trips.y))
            low, high = np.minimum(*ends), np.maximum(*ends)
            fits = x + high - low < Regions.full.right  # otherwise it opens to the left
            far = x + np.where(fits, share, -share) * (high - low)
            return geometry.rectangles(np.minimum(x, far), low, np.maximum(x, far), high)

        return self.plot.mark(Shape(palette.COST, fill=0.5, stroke=3), build, self.predicted, grown)

    def sideways(self, shape: Shape, depth: Callable[[Floats], Floats], *knobs: Knob) -> Shape:
        """At each distance, a profile on its side: `depth` of the miss in standard deviations."""
        x, sd = self.trips.x[:, None], self.trips.sd

        def build(view: View, predicted: Floats, *_: float) -> Floats:
            reach = np.maximum(BELL_REACH, np.abs(self.trips.y - predicted) / sd)
            misses = reach[:, None] * np.linspace(-1, 1, 41)
            across = np.hstack([x, x + depth(misses), x])
            up = predicted[:, None] + sd * misses[:, [0, *range(41), -1]]
            xy = np.stack([view.across(across), view.up(up)], axis=-1)
            return geometry.polygons(xy.clip(view.box[:2], view.box[2:]))

        return self.plot.mark(shape, build, self.predicted, *knobs)
