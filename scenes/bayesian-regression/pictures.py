"""The parts of the picture that several scenes share."""

from collections.abc import Callable

import numpy as np
from manim import ManimColor
from story import BAND, FAR, FEW, RADIUS, Story

from lecturekit.stage import Math, Plot, Region, Shape, palette, rimmed
from lecturekit.stage.geometry import Array
from lecturekit.stage.live import Live, Pair, read
from mathcore import regression
from mathcore.bayesian_regression import Belief

ACROSS = (-1, 4)
ENDS = regression.design(ACROSS)


def colors() -> dict[str, ManimColor]:
    return {
        "prior": palette.PRIOR,
        "like": palette.MODEL,
        "post": palette.POSTERIOR,
        "bowl": palette.POSTERIOR,
        "tilt": palette.COST,
        "lift": palette.MUTED,
        "mean": palette.ESTIMATE,
        "noise": palette.DATA,
    }


def data_space(region: Region, story: Story, name: str = "") -> Plot:
    """Tall enough for the truth, and for the forecast's band."""
    edges = [*regression.predict(ENDS, story.truth), *story.y]
    edges.append(regression.predict(regression.design(FAR), story.fit(FEW))[0])
    mean, variance = story.forecast(story.after(FEW), ACROSS)
    edges += [*(mean - BAND * variance**0.5), *(mean + BAND * variance**0.5)]
    tall = (min(edges) - 0.3, max(edges) + 0.3)
    return Plot(
        region, ACROSS, tall, Math("x"), [name, Math("y")], x_ticks="integer", y_ticks="integer"
    )


def weight_space(region: Region, across: Pair, up: Pair) -> Plot:
    return Plot(region, across, up, "intercept", "slope", equal=True, grid=True, gutter=0.8)


def measurements(plot: Plot, story: Story, count: Live[float], radius: float = 0.11) -> Shape:
    return rimmed(plot.dots(story.x, story.y, count=count, radius=radius)).set_z_index(3)


def lines(
    plot: Plot, weights: Live[Array], color: ManimColor, width: float = 8, opacity: float = 1
) -> Shape:
    """A line for each row of (intercept, slope)."""
    return plot.path(
        ACROSS,
        lambda: regression.predict(ENDS, read(weights)),
        color=color,
        width=width,
        opacity=opacity,
    )


def ellipse(plot: Plot, belief: Callable[[], Belief], color: ManimColor) -> list[Shape]:
    """A wash and its rim, around most of a belief."""
    return [
        plot.ring(
            lambda: belief().mean,
            RADIUS,
            covariance=lambda: belief().covariance,
            color=color,
            width=width,
            fill=fill,
        )
        for width, fill in ((0, 0.2), (7, 0))
    ]


def rings(
    plot: Plot, belief: Live[Belief], color: ManimColor, center: Pair | None = None
) -> list[Shape]:
    """Evenly spaced contours of a belief's bowl: washes at even places, and rims at odd ones."""
    return [
        plot.ring(
            (lambda: read(belief).mean) if center is None else center,
            radius,
            covariance=lambda: read(belief).covariance,
            color=color,
            width=width,
            fill=fill,
        )
        for radius in (0.5, 1, 1.5)
        for width, fill in ((0, 0.11), (4, 0))
    ]


def band(
    plot: Plot,
    story: Story,
    belief: Callable[[], Belief],
    color: ManimColor,
    *,
    noise: Live[float] = 0,
    opacity: float = 0.35,
) -> Shape:
    """Around the mean line: its own doubt, and that share of the noise."""

    def edge(x: Array, side: int) -> Array:
        share = story.variance * read(noise)
        mean, variance = belief().predictive(regression.design(x), noise_variance=share)
        return np.asarray(mean + side * BAND * np.sqrt(variance))

    return plot.area(
        lambda x: edge(x, 1), base=lambda x: edge(x, -1), color=color, opacity=opacity, samples=80
    )
