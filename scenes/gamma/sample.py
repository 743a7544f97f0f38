"""The positive values of the data, their fit, and how to round what is said of them."""

import math
from dataclasses import dataclass, replace

from lecturekit.course.measurements import Measurements
from lecturekit.course.notices import notice
from mathcore import gamma, gaussian, samples
from mathcore.gamma_matching import Matching

FEWEST = 3  # two values are fixed by their two averages, so they have no twin
SHAPES = (0.03, 1e19)
SEATTLE = "5acc05fe48382c8e"  # the fingerprint of data/seattle_rain.csv
SEATTLE_CREDIT = "NOAA daily records for Seattle, 2012–2015"


@dataclass(frozen=True)
class Sample:
    data: Measurements
    zeros: int
    is_rain: bool
    match: Matching
    fit: gamma.Fit
    moments: gamma.Fit
    sd: float

    @property
    def n(self) -> int:
        return self.match.data.n

    @property
    def mean(self) -> float:
        return self.match.data.mean

    @property
    def gap(self) -> float:
        return self.match.data.gap

    def log_text(self, value: float) -> str:
        """A log, to the decimals that the spread of the logs deserves."""
        decimals = max(2, 1 + math.ceil(math.log10(self.fit.shape) / 2))
        return f"{value:z.{decimals}f}".replace("-", "−")

    def pick(self, rain: str, other: str) -> str:
        return rain if self.is_rain else other


def prepare(given: Measurements, file: str) -> Sample:
    """Raises ValueError for data that the lesson cannot teach with."""
    if (lowest := given.values.min()) < 0:
        raise ValueError(f"{file} holds {lowest:.15g}, and a gamma has no negative values")
    values = samples.without_zeros(given.values)
    if len(values) < FEWEST:
        raise ValueError(f"the lesson needs {FEWEST} values above 0, and {file} has {len(values)}")
    shape = gamma.fit(values).shape
    if not SHAPES[0] <= shape <= SHAPES[1]:
        why = "span too many powers of ten" if shape < 1 else "differ only in their last digits"
        raise ValueError(f"the values in {file} {why} to be drawn: their shape is {shape:.2g}")
    if zeros := len(given.values) - len(values):
        notice(f"{file}: left out {zeros:,} zero{'s' * (zeros > 1)}, which a gamma cannot fit")
    is_rain = given.fingerprint == SEATTLE
    if is_rain:
        given = replace(given, label="rain in a day", credit=given.credit or SEATTLE_CREDIT)
    # Skewed data are mostly far smaller than their standard deviation.
    spread = min(gaussian.fit(values).sd, samples.mean(values))
    data = replace(given, values=values).readable(spread)
    return Sample(
        data,
        zeros,
        is_rain,
        Matching.of(data.values),
        gamma.fit(data.values),
        gamma.method_of_moments(data.values),
        gaussian.fit(data.values).sd,
    )
