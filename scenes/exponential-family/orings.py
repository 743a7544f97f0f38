"""The shuttle flights before Challenger's last, and their logistic fit."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from lecturekit.course.table import read_columns
from lecturekit.stage.geometry import Array
from mathcore import regression
from mathcore.glm import LOGISTIC

CREDIT = "O-ring data: Presidential Commission (1986); Dalal, Fowlkes and Hoadley (1989)"
LAUNCH_F = 31  # the forecast for the launch, from the same sources
FILE = Path(__file__).parents[1] / "data" / "challenger_orings.csv"


class Flights:
    def __init__(self) -> None:
        columns = read_columns(FILE, "temperature_f", "any_damage")
        self.temperature, self.damaged = (column.values for column in columns)
        self.best = LOGISTIC.fit(regression.design(self.temperature), self.damaged)

    def chance(self, temperature: ArrayLike, progress: float = 1) -> Array:
        """Of damage, with the weights that share of the way from zero to the fit."""
        return LOGISTIC.predict(regression.design(temperature), progress * self.best)

    def repeats(self) -> Array:
        """For each flight, how many earlier ones its dot would hide."""
        spots = list(zip(self.temperature, self.damaged, strict=True))
        return np.array([spots[:i].count(spot) for i, spot in enumerate(spots)], float)
