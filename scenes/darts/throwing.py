"""Samples that turn into darts, all following one knob."""

import numpy as np
from boards import holes
from numpy.typing import NDArray
from throwers import THROWS, Throwers

from lecturekit.stage import Dartboard, Knob, Plot, Shape, palette, rimmed
from lecturekit.stage.dartboard import dart_outlines
from lecturekit.stage.view import View

Floats = NDArray[np.float64]

SLOW = 5  # throws that are shown stage by stage
DRAWN, AVERAGED = 0.3, 0.55  # how far through a throw each stage ends
HOLD = 1.15  # a quick sample stays on show until the clock has grown by this factor
_INDEX = np.arange(THROWS)
LAUNCHES = _INDEX + AVERAGED
# The clock speeds up in proportion to its reading, so later flights take more of it.
LANDINGS = _INDEX + 1 + 0.25 * (_INDEX - SLOW + 1).clip(0)


class Throwing:
    """Throw i, counted from 0, draws its sample when `clock` reads i."""

    def __init__(self, field: Plot, board: Dartboard, throwers: Throwers) -> None:
        self.clock = Knob(0)
        self.field, self.samples, self.darts = field, throwers.samples, throwers.mean.darts
        n = self.samples.shape[1]
        self.readings = field.dots(
            lambda: self.sample()[:, 0],
            lambda: self.sample()[:, 1],
            count=lambda: n * self.through(0, DRAWN),
            radius=0.13,
        )
        self.spokes = field.segments(
            lambda: self.sample()[:, 0],
            lambda: self.sample()[:, 1],
            lambda: self.spoke_ends()[:, 0],
            lambda: self.spoke_ends()[:, 1],
            color=palette.DATA,
            opacity=0.6,
        )
        self.average = field.dots(
            lambda: self.darts[self.index(), 0],
            lambda: self.darts[self.index(), 1],
            count=lambda: self.through(AVERAGED - 0.08, AVERAGED),
            color=palette.ESTIMATE,
            radius=0.16,
        )
        self.holes = holes(board, self.darts[:, 0], self.darts[:, 1], count=self.landed)
        shape = rimmed(Shape(palette.ESTIMATE, fill=1), 5)
        self.flying = board.mark(shape, self.flights, self.clock)

    def index(self) -> int:
        """The sample on show. At speed some are skipped, since showing them all would strobe."""
        latest = max(np.ceil(self.clock()) - 1, 0)
        if latest > SLOW:
            latest = SLOW * HOLD ** np.floor(np.log(latest / SLOW) / np.log(HOLD))
        return min(round(latest), THROWS - 1)

    def landed(self) -> int:
        return int(np.searchsorted(LANDINGS, self.clock(), side="right"))

    def sample(self) -> Floats:
        return np.asarray(self.samples[self.index()])

    def through(self, start: float, end: float) -> float:
        """How much of a stage of this throw is done. Quick throws show their samples whole."""
        if self.index() >= SLOW:
            return 1
        return float(np.clip((self.clock() - self.index() - start) / (end - start), 0, 1))

    def spoke_ends(self) -> Floats:
        reach = self.through(DRAWN, AVERAGED - 0.05)
        if reach < 1e-6:
            return self.sample() * np.nan  # draws nothing
        return np.asarray(self.sample() + (self.darts[self.index()] - self.sample()) * reach)

    def flights(self, view: View, clock: float) -> Floats:
        flown = ((clock - LAUNCHES) / (LANDINGS - LAUNCHES)).clip(0, 1)
        # The slow throws keep their tails until the crowd arrives.
        stuck = np.where(_INDEX < SLOW, np.clip((4 * SLOW - clock) / (2 * SLOW), 0, 1), 0)
        size = np.where(_INDEX < SLOW, 1.1, 0.5) * np.where(
            flown < 1, (5 * flown).clip(0, 1), stuck
        )
        shown = size > 1e-3
        along = flown[shown]
        start, end = (
            self.field.view().screen(*self.darts[shown].T),
            view.screen(*self.darts[shown].T),
        )
        points = start + (end - start) * along[:, None]
        points[:, 1] += 6 * along * (1 - along)
        tail = np.arctan2(6 * (2 * along - 1) + (start - end)[:, 1], (start - end)[:, 0])
        return dart_outlines(points, size[shown], tail)
