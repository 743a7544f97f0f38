"""KL between two coins, as signed areas beside their chances."""

from collections.abc import Callable

import numpy as np
from manim import ORIGIN, RIGHT, UP
from pictures import colors, middles
from story import FAIR, Floats

from lecturekit.stage import Figure, Formula, Knob, Label, Math, Plot, Readout, palette
from lecturekit.stage.numerals import fixed
from lecturekit.stage.regions import Regions
from mathcore import kl

FACES = ("heads", "tails")
DEFINITION = (
    '@kl[op("KL")(@p[p] thin || thin @q[q]) =] @sum[sum_x] @weight[p(x)] '
    "@ratio[log (@p[p(x)]) / (@q[q(x)])]"
)

SLIVER = 0.04  # a block's width before it is weighted


class Ledger:
    def __init__(self, p: float, q: float, *, weighted: bool) -> None:
        self.p, self.q, self.weighted = Knob(p), Knob(q), Knob(weighted)
        self.reach = Knob(self.reach_for(p, FAIR))
        top, body = Regions.full.rows(1.3, 5, gap=0.2)
        self.left, right = body.columns(1, 1.5)
        self.formula = Formula(DEFINITION, colors(), size=0.58)
        self.total = Readout(self.kl, "=", decimals=4, size=0.7, color=palette.COST, bold=True)
        top.place(Figure(self.formula, self.total.next_to(self.formula, RIGHT, 0.3)))
        self._chances()
        self.plot = Plot(
            right, (0, 1.14), (lambda: -self.reach(), self.reach), None, "log-ratio", x_ticks=()
        )
        self.zero = self.plot.hline(0, 1, color=palette.TEXT, dashed=False, width=2.5)
        self.areas = [
            self.plot.bars(lambda: middles(self.truth()), heights, width=self.widths, color=color)
            for heights, color in (
                (lambda: self.ratios().clip(0), palette.COST),
                (lambda: self.ratios().clip(None, 0), palette.MUTED),
            )
        ]
        self.names = [self._name(face) for face in (0, 1)]
        self.parts = [self._part(face) for face in (0, 1)]

    @staticmethod
    def reach_for(p: float, *qs: float) -> float:
        """Half the height of a plot with room for these models' blocks and their labels."""
        return 1.45 * float(np.abs(kl.log_ratio(kl.coin_masses(p), kl.coin_masses(qs))).max())

    def truth(self) -> Floats:
        return kl.coin_masses(self.p())

    def model(self) -> Floats:
        return kl.coin_masses(self.q())

    def ratios(self) -> Floats:
        return np.asarray(kl.log_ratio(self.truth(), self.model()))

    def widths(self) -> Floats:
        return SLIVER + self.weighted() * (self.truth() - SLIVER)

    def kl(self) -> float:
        return float(kl.between_coins(self.p(), self.q()))

    def working(self, face: int) -> Formula:
        """A block's height, worked out from the two chances, beside the outcome's name."""
        p, q, ratio = (row[face] for row in (self.truth(), self.model(), self.ratios()))
        above, below, result = (fixed(float(value), 2) for value in (p, q, ratio))
        source = f"log (@p[{above}]) / (@q[{below}]) = {result}"
        at = (float(middles(self.truth())[face]), -0.6 * float(np.sign(ratio)) * self.reach())
        return self.plot.pin(Formula(source, colors(), size=0.42), at, ORIGIN)

    def _chances(self) -> None:
        ticks = dict(enumerate(FACES))
        self.chances = plot = Plot(
            self.left, (-0.55, 1.55), (0, 1.32), None, "chance",
            x_ticks={float(at): face for at, face in ticks.items()}, y_ticks=[0, 0.5, 1],
        )  # fmt: skip
        self.sides: list[Figure] = []
        for masses, shift, color, name, at in (
            (self.truth, -0.23, palette.DATA, ("truth ", Math("p")), -0.45),
            (self.model, 0.23, palette.MODEL, ("model ", Math("q")), 0.6),
        ):
            side = Figure(plot.bars(np.arange(2) + shift, masses, width=0.42, color=color))
            side.add(plot.label(name, (at, 1.27), RIGHT, size=0.44, color=color, gap=0))
            for face in (0, 1):

                def chance(face: int = face, masses: Callable[[], Floats] = masses) -> float:
                    return float(masses()[face])

                value = Readout(chance, size=0.32, color=color)
                side.add(plot.pin(value, (face + shift, chance), UP, gap=0.1))
            self.sides.append(side)

    def _spot(self, face: int, *, beyond: bool) -> tuple[float, float]:
        """Just past a block's end, or just across the zero line from it."""
        ratio, clear = self.ratios()[face], 0.14 * self.reach()
        outward = (1 if ratio > 0 else -1) if ratio else 2 * face - 1
        height = ratio + outward * clear if beyond else -outward * clear
        # A block too narrow for its name has it outside, clear of its neighbour.
        aside = 0 if beyond else 0.08 * max(1 - self.truth()[face] / 0.15, 0)
        return float(middles(self.truth())[face] + aside), float(height)

    def _name(self, face: int) -> Label:
        return self.plot.label(FACES[face], lambda: self._spot(face, beyond=False), ORIGIN)

    def _part(self, face: int) -> Readout:
        value = Readout(
            lambda: float(np.asarray(kl.terms(self.truth(), self.model()))[face]),
            format=lambda part: "+" * (part >= 0.00005) + fixed(part, 4),
            size=0.44,
        )
        return self.plot.pin(value, lambda: self._spot(face, beyond=True), ORIGIN)
