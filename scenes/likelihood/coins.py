"""Coins that land, change seats, and wear their factors."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from manim import ManimColor
from numpy.typing import NDArray

from lecturekit.stage import Knob, Region, palette
from lecturekit.stage.coins import HALF_TURNS, LETTER_SIZE, Side
from lecturekit.stage.geometry import CIRCLE, Array, discs, lines, pairs
from lecturekit.stage.live import keep_drawn
from lecturekit.stage.numerals import CAP_HEIGHT, compose, fixed
from lecturekit.stage.shapes import Figure, Shape
from lecturekit.stage.text import Glyphs
from mathcore import coin

Faces = NDArray[np.int64]  # 1 for heads
SMALLEST_LETTER, HOP = 0.245, 0.4
NOTHING, HOLLOW = np.empty((0, 2)), np.concatenate([CIRCLE, 0.72 * CIRCLE[::-1]])
# In seats' widths: a coin's radius, alone or with its ring and factor, which make a taller seat.
BARE, RINGED, RING, FACTOR_SIZE, FACTOR_DROP, TALL = 0.44, 0.29, 0.36, 0.28, 0.59, 1.2


class Seats(NamedTuple):
    centers: Array
    width: float
    radius: float


def seats(region: Region, count: int, *, ringed: bool = False) -> Seats:
    """The roomiest rows for `count` coins, in reading order."""
    height = TALL if ringed else 1.0

    def room(rows: int) -> float:
        return min(region.width / math.ceil(count / rows), region.height / rows / height)

    rows = max(range(1, count + 1), key=room)
    width, columns = room(rows), math.ceil(count / rows)
    row, column = divmod(np.arange(count), columns)
    offsets = pairs(column - (columns - 1) / 2, ((rows - 1) / 2 - row) * height + ringed * 0.17)
    return Seats(region.center[:2] + offsets * width, width, width * (RINGED if ringed else BARE))


def pile(region: Region, count: int, total: int) -> Seats:
    """Seats for `total` coins from the floor up, of which the first `count` fill the region."""

    def room(columns: int) -> float:
        return min(region.width / columns, region.height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=room)
    width = room(columns)
    row, column = divmod(np.arange(total), columns)
    x = region.center[0] + (column - (columns - 1) / 2) * width
    return Seats(pairs(x, region.bottom + (row + 0.5) * width), width, width * BARE)


class Seating:
    """Several plans for the same coins: `plan.to(1)` moves them to the second."""

    def __init__(self, *plans: Seats, start: int = 0) -> None:
        self.plans, self.plan = plans, Knob(start)

    def __call__(self) -> Seats:
        index, share = int(self.plan()), self.plan() % 1
        here, there = self.plans[index], self.plans[min(index + 1, len(self.plans) - 1)]
        return Seats(
            here.centers + (there.centers - here.centers) * share,
            here.width + (there.width - here.width) * share,
            here.radius + (there.radius - here.radius) * share,
        )


def face_color(face: int) -> ManimColor:
    return palette.DATA if face else palette.DATA_ALT


def _write(glyphs: Glyphs, text: str, size: float, centers: Array) -> None:
    setting = compose(text)
    origins = centers - np.array([setting.advance, CAP_HEIGHT]) * size / 2
    glyphs.write_many([setting] * len(centers), size, origins)


class Flight(NamedTuple):
    """The values of `clock` at which each coin sets off and lands."""

    clock: Callable[[], float]
    starts: Array
    ends: Array
    drop_from: float | None = None  # a height on screen; without one, coins spin in place


def toss(clock: Knob, count: int) -> Flight:
    """One after another, as the clock runs from 0 to 1."""
    starts = np.linspace(0, 0.65, count)
    return Flight(clock, starts, starts + 0.35 if count > 1 else np.ones(1))


def pour(flips: Knob, stops: Sequence[int], top: float) -> Flight:
    """Each lands as `flips` counts it, and none is in the air when the count rests at a stop."""
    ends = np.arange(1.0, stops[-1] + 1)
    scatter = ends * 0.618 % 1  # so that they fall as a shower, not in ranks
    last_stop = np.array([0, *stops])[np.searchsorted(stops, ends)]
    starts = np.maximum(ends - 1.5 - ends * (0.06 + 0.1 * scatter), last_stop)
    return Flight(flips, starts, ends, top)


class Coins(Figure):
    """They look like the stage's coins, but can change seats and shrink to a crowd."""

    def __init__(
        self, faces: Faces, seating: Callable[[], Seats], flight: Flight | None = None
    ) -> None:
        count = len(faces)
        clock, starts, ends, top = flight or Flight(lambda: 1, np.zeros(count), np.ones(count))

        def draw(coins: Coins, centers: Array, _: float, radius: float, now: float) -> None:
            flown = ((now - starts) / (ends - starts)).clip(0, 1)
            size = np.minimum(6 * flown, 1)
            if top is None:
                facing = np.cos(HALF_TURNS * np.pi * (1 - flown) ** 1.4)
                at = centers + pairs(0, np.sin(np.pi * flown) * HOP)
            else:
                facing = np.ones(count)
                at = centers + pairs(0, (top - radius - centers[:, 1]).clip(0) * (1 - flown**2))
            stretch = pairs(size, size * np.maximum(np.abs(facing), 0.07))
            for face, side in enumerate(coins.sides):
                own = ((faces == face) == (facing > 0)) & (flown > 0)
                if radius * LETTER_SIZE >= SMALLEST_LETTER:
                    side.draw(at[own], stretch[own], radius)
                    continue
                # Too small for letters: heads are solid, and tails hollow.
                side.letters.outline(NOTHING)
                side.faces.outline(discs(at[own], radius * size[own]) if face else NOTHING)
                rings = at[own, None] + HOLLOW * radius * size[own, None, None]
                side.rims.outline(NOTHING if face else rings.reshape(-1, 2))

        tails = palette.DATA_ALT
        self.sides = [
            Side("T", palette.tint(tails, 0.17), tails, tails),
            Side("H", palette.DATA, palette.tint(palette.DATA, 0.6), palette.BACKGROUND),
        ]
        super().__init__(*self.sides)
        keep_drawn(self, lambda _: (*seating(), clock()), draw)


class Factors(Figure):
    """For the coins of one face: the chance that `p` gave them, as a ring and as a number."""

    def __init__(self, faces: Faces, face: int, seating: Seating, p: Callable[[], float]) -> None:
        def draw(factors: Factors, centers: Array, width: float, _: float, chance: float) -> None:
            at, share = centers[faces == face], float(coin.factors(chance, face))
            turn = np.linspace(0, 2 * np.pi * share, 33)
            arc = pairs(np.sin(turn), np.cos(turn)) * RING * width
            factors.track.outline(discs(at, RING * width))
            arcs = at[:, None] + lines(arc[:-1], arc[1:])
            factors.ring.outline(arcs.reshape(-1, 2) if share else NOTHING)
            for circle in (factors.track, factors.ring):
                circle.set_stroke(width=6.5 * width)
            below = at - [0, FACTOR_DROP * width]
            _write(factors.numbers, fixed(share, 2), FACTOR_SIZE * width, below)

        self.track, self.ring = Shape(palette.GRID, stroke=6), Shape(palette.MODEL, stroke=6)
        self.numbers = Glyphs(face_color(face))
        super().__init__(self.track, self.ring, self.numbers)
        keep_drawn(self, lambda _: (*seating(), p()), draw)


def times_signs(seating: Seating) -> Shape:
    """One after each factor but the last."""
    cross = lines(pairs(-1, [-1, 1]), pairs(1, [1, -1]))

    def draw(signs: Shape, centers: Array, width: float, _: float) -> None:
        at = centers[:-1] + np.array([0.5, -FACTOR_DROP]) * width
        signs.outline((at[:, None] + 0.055 * width * cross).reshape(-1, 2))

    return keep_drawn(Shape(palette.TEXT, stroke=2.5), lambda _: seating(), draw)
