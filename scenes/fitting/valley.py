"""A cost against one knob, with a ball that rolls to where the tangent is flat."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lecturekit.stage import Plot, Region, palette, tangent
from lecturekit.stage.geometry import Array
from lecturekit.stage.typesetting import Words


class Valley:
    def __init__(
        self,
        region: Region,
        cost: Callable[[Array], ArrayLike],
        at: Callable[[], float],
        span: tuple[float, float],
        name: Words,
        levels: tuple[float, float] | None = None,
    ) -> None:
        def height(x: ArrayLike) -> Array:
            return np.asarray(cost(np.asarray(x, float)))

        def slope() -> float:
            step = 1e-5 * (span[1] - span[0])
            return float(height(at() + step) - height(at() - step)) / (2 * step)

        heights = height(np.linspace(*span, 100))
        low, high = levels or (heights.min(), heights.max())
        reach = 0.17 * (span[1] - span[0])
        self.plot = Plot(region, span, (low - 0.18 * (high - low), high), name, "total cost")
        self.curve = self.plot.curve(height, color=palette.COST, width=7)
        self.tangent = tangent(
            self.plot, at, lambda: float(height(at())), slope, reach, color=palette.TEXT, width=4
        ).set_z_index(1)
        self.ball = self.plot.marker(
            lambda: (at(), float(height(at()))), color=palette.MODEL, radius=0.15
        )
        self.ball.set_z_index(2)
        self.drop = self.plot.vline(at, lambda: height(at()), color=palette.ESTIMATE)
