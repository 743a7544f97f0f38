"""The parts of the picture that several scenes share."""

import math

import numpy as np
from manim import ManimColor

from lecturekit.stage import Knob, Math, Plot, Region, Shape, geometry, keep_drawn, palette
from lecturekit.stage.geometry import Array, pairs
from lecturekit.stage.regions import Regions

P_AXIS: list[str | Math] = [Math("p"), ", the chance of heads"]
SALE_AXIS: list[str | Math] = [Math("p"), ", the chance that a visitor buys"]
BELIEF = "belief (density)"
SHELF, FLOOR = Regions.full.rows(1.15, 5.2, gap=0.15)


def colors() -> dict[str, ManimColor]:
    return {
        "prior": palette.PRIOR,
        "like": palette.MODEL,
        "post": palette.POSTERIOR,
        "heads": palette.DATA,
        "tails": palette.DATA_ALT,
        "answer": palette.POSTERIOR,
    }


def corner(plot: Plot, side: Array, share: float = 0.36) -> Region:
    """The upper half of the plot, on one side."""
    top = plot.inner.inset(left=0.3).rows(2)[0]
    spare = top.width * (1 - share)
    return top.inset(right=spare) if side[0] < 0 else top.inset(left=spare)


class Crowd:
    """Visitors who walk in as `arrived` counts up, and one more who is still to come.

    `lifted` moves them from two big rows, at 0, to one small row on the shelf, at 1.
    """

    def __init__(self, visits: int, arrived: Knob, lifted: Knob) -> None:
        inside, door = Regions.full.inset(bottom=2).columns(7, 1, gap=0.2)
        big = _seats(inside, visits, 2)
        big = np.vstack([big, [*door.center[:2], big[0, 2]]])
        small = _seats(SHELF, visits + 1, 1)

        def draw(shape: Shape, seats: slice, count: float, lift: float) -> None:
            x, y, size = (big + (small - big) * lift).T
            grown = (count - np.arange(visits + 1)).clip(0, 1)
            people = np.column_stack([x - (1 - grown) * size, y, size * grown])[seats]
            outlines = [_person(*person) for person in people if person[2] > 0]
            shape.outline(np.concatenate([np.empty((0, 2)), *outlines]))

        self.past = keep_drawn(
            Shape(palette.DATA, fill=1), lambda _: (slice(visits), arrived(), lifted()), draw
        )
        self.next = keep_drawn(
            Shape(palette.ESTIMATE, stroke=5),
            lambda _: (slice(visits, None), visits + 1, lifted()),
            draw,
        )


def _seats(region: Region, count: int, rows: int) -> Array:
    """Rows of (x, y, size)."""
    columns = math.ceil(count / rows)
    across, down = region.width / columns, region.height / rows
    row, column = np.divmod(np.arange(count), columns)
    x, y = region.left + (column + 0.5) * across, region.top - (row + 0.5) * down
    return np.column_stack([x, y, np.full(count, min(across * 0.36, down * 0.22))])


def _person(x: float, y: float, size: float) -> Array:
    head = geometry.discs(pairs(x, y + 1.1 * size), 0.68 * size)
    body = geometry.rounded((x - size, y - 1.8 * size, x + size, y + 0.25 * size), 0.65 * size)
    return np.concatenate([head, body])
