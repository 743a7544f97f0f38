"""Coins that flip and land."""

import math
from typing import Any

import numpy as np
from manim import ManimColor, linear
from numpy.typing import ArrayLike

from lecturekit.errors import LectureError
from lecturekit.stage.animations import Change
from lecturekit.stage.geometry import CIRCLE, Array, Box, pairs
from lecturekit.stage.live import keep_drawn
from lecturekit.stage.numerals import CAP_HEIGHT, compose
from lecturekit.stage.regions import Region
from lecturekit.stage.shapes import Anchor, Figure, Shape
from lecturekit.stage.text import Glyphs
from lecturekit.stage.theme import Size, palette

MOST_COINS = 60
PITCH = 2.3  # from centre to centre, in radii, as are the next two
LETTER_SIZE, HOP = 1.15, 0.55
HALF_TURNS = 3


class Side(Figure):
    """All the coins that now show one face."""

    def __init__(self, letter: str, face: ManimColor, trim: ManimColor, ink: ManimColor) -> None:
        self.letter = compose(letter, bold=True)
        self.faces, self.rims, self.letters = Shape(face, fill=1), Shape(trim, fill=1), Glyphs(ink)
        super().__init__(self.faces, self.rims, self.letters)

    def draw(self, centers: Array, stretch: Array, radius: float) -> None:
        def stamp(outline: Array) -> Array:
            return (centers[:, None] + outline * stretch[:, None] * radius).reshape(-1, 2)

        letter = (self.letter.points - [self.letter.advance / 2, CAP_HEIGHT / 2]) * LETTER_SIZE
        self.faces.outline(stamp(CIRCLE))
        self.rims.outline(stamp(np.concatenate([CIRCLE * 0.88, CIRCLE[::-1] * 0.81])))
        em = radius * LETTER_SIZE
        self.letters.outline(stamp(letter)).tag(self.letter.content * len(centers), em, em)


class Coins(Figure):
    """One coin for each of `flips` (true for heads), as large as `region` allows.

    `below` is room kept under each coin, for a label of your own.
    """

    def __init__(
        self, flips: ArrayLike, region: Region, *, radius: float = 0.48, below: float = 0
    ) -> None:
        self.flips = np.asarray(flips, bool).ravel()
        count = len(self.flips)
        if not 0 < count <= MOST_COINS:
            raise LectureError(f"from 1 to {MOST_COINS} coins can be drawn, not {count}")

        def fit(rows: int) -> float:
            across = region.width / (math.ceil(count / rows) * PITCH - (PITCH - 2))
            return min(radius, across, (region.height - rows * below) / (rows * PITCH - PITCH + 2))

        rows = max(range(1, count + 1), key=fit)
        radius, columns = fit(rows), math.ceil(count / rows)
        if radius * LETTER_SIZE < 0.8 * Size.SMALL:
            raise LectureError(f"{count} coins would be too small to read; give them more room")
        row, column = np.divmod(np.arange(count), columns)
        spots = pairs(column * PITCH * radius, -row * (PITCH * radius + below))
        (left, bottom), (right, top) = spots.min(axis=0) - radius, spots.max(axis=0) + radius
        self.anchor = Anchor((left, bottom - below, right, top))
        self.layout = (spots - (left, bottom - below)) / radius
        self.phases = np.ones(count)  # 0 before a coin's toss, 1 once it has landed
        ground, tails = palette.BACKGROUND, palette.DATA_ALT
        self.heads = Side("H", palette.DATA, palette.tint(palette.DATA, 0.6), ground)
        self.tails = Side("T", palette.tint(tails, 0.17), tails, tails)
        super().__init__(self.anchor, self.heads, self.tails)
        self.shift(region.center - self.anchor.get_center())
        keep_drawn(self, lambda coins: (coins.anchor.box, coins.phases), Coins._draw)

    @property
    def radius(self) -> float:
        left, _, right, _ = self.anchor.box
        return float((right - left) / (self.layout[:, 0].max() + 1))

    @property
    def centers(self) -> Array:
        """Where each coin lands, as rows of (x, y, 0)."""
        xy = self.layout * self.radius + self.anchor.box[:2]
        return np.column_stack([xy, np.zeros(len(xy))])

    def toss(self, start: int = 0, stop: int | None = None, **kwargs: Any) -> "Toss":
        """An animation of the coins `start:stop`. Earlier ones lie still; later ones are unseen."""
        return Toss(self, range(len(self.flips))[start:stop], **kwargs)

    def _draw(self, box: Box, phases: Array) -> None:
        facing = np.cos(np.pi * HALF_TURNS * (1 - phases) ** 1.4)
        size = np.minimum(phases * 6, 1)
        stretch = pairs(size, size * np.maximum(np.abs(facing), 0.07))
        centers = self.centers[:, :2] + pairs(0, 4 * phases * (1 - phases) * HOP * self.radius)
        shows_heads = self.flips == (facing > 0)
        for side, chosen in ((self.heads, shows_heads), (self.tails, ~shows_heads)):
            shown = chosen & (phases > 0)
            side.draw(centers[shown], stretch[shown], self.radius)


class Toss(Change):
    introduces = True
    FLIGHT = 0.8  # seconds for one coin

    def __init__(self, coins: Coins, tossed: range, **kwargs: Any) -> None:
        if not tossed:
            raise LectureError(f"none of the {len(coins.flips)} coins is in the range to toss")
        kwargs.setdefault("run_time", min(self.FLIGHT + 0.2 * (len(tossed) - 1), 3))
        super().__init__(coins, **{"rate_func": linear, **kwargs})
        self.coins, self.tossed = coins, tossed

    def show(self, progress: float) -> None:
        count = len(self.tossed)
        flight = 1 if count == 1 else min(self.FLIGHT / self.run_time, 0.8)
        phases = np.zeros(len(self.coins.flips))
        phases[: self.tossed.start] = 1
        own = (progress - np.linspace(0, 1 - flight, count)) / flight
        phases[self.tossed] = 1 if progress == 1 else own.clip(0, 1)
        self.coins.phases = phases
