"""Round numbers along an axis."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from lecturekit.stage.geometry import Array
from lecturekit.stage.live import Shared
from lecturekit.stage.numerals import compose, fixed, power_of_ten, scientific
from lecturekit.stage.readout import Format
from lecturekit.stage.typesetting import Setting, Words, typeset

Ticks: TypeAlias = Literal["auto", "integer"] | Sequence[float] | Array | Mapping[float, Words]


def round_values(low: float, high: float, most: int, integer: bool = False) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten, with at most `most` steps over the range."""
    least = max((high - low) / most, 1 if integer else 0) * (1 - 1e-9)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)
    first, last = math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6)
    if first >= last and not (integer and step == 1):  # a lone tick gives no scale
        return round_values(low, high, most + 1, integer)
    return [index * step for index in range(first, last + 1)]


def log_values(low: float, high: float, most: int, integer: bool = False) -> list[float]:
    start, stop = math.log10(low), math.log10(high)
    if stop - start < 0.9:
        return round_values(low, high, min(most, 4), integer)
    if stop - start > most / 3:
        values = [10.0**power for power in round_values(start, stop, most, integer=True)]
    else:
        powers = range(math.floor(start), math.ceil(stop) + 1)
        values = [factor * 10.0**power for power in powers for factor in (1, 2, 5)]
    low = max(low, 1) if integer else low
    return [value for value in values if low * (1 - 1e-9) <= value <= high * (1 + 1e-9)]


def names(values: Sequence[float], log: bool = False) -> list[str]:
    """The fewest digits that state the values, in one style for all."""
    sizes = [abs(value) for value in values if value]
    if not sizes:
        return ["0"] * len(values)
    digits = [_digits(size) for size in sizes]
    extreme = max(sizes) >= 1e6 or (min(sizes) if log else max(sizes)) < 1e-3
    if extreme and max(count for count, _ in digits) <= 3:
        if log and all(f"{size:.2e}".startswith("1.00") for size in sizes):
            return [power_of_ten(round(math.log10(value))) for value in values]
        return [scientific(value, max(count for count, _ in digits) - 1) for value in values]
    decimals = [max(count - 1 - exponent, 0) for count, exponent in digits]
    if log:
        return [fixed(value, own) for value, own in zip(values, decimals, strict=True)]
    # Explicit ticks such as 1/3 never end, so stop a little past what tells them apart.
    gap = float(np.diff(sorted(set(values))).min()) if len(set(values)) > 1 else sizes[0]
    enough = min(max(decimals), max(1 - math.floor(math.log10(gap)), 0))
    return [fixed(value, enough if value else 0) for value in values]


def _digits(size: float) -> tuple[int, int]:
    mantissa, exponent = f"{size:.12e}".split("e")
    return len(mantissa.replace(".", "").rstrip("0")), int(exponent)


@dataclass(frozen=True, eq=False)
class Scale(Shared):
    """How one axis is marked."""

    ticks: Ticks
    log: bool
    format: Format | None

    def marks(self, low: float, high: float, most: int) -> tuple[list[float], list[Setting]]:
        low, high = sorted((low, high))
        if isinstance(self.ticks, str):
            choose = log_values if self.log else round_values
            values = choose(low, high, most, self.ticks == "integer")
        else:
            slack = 0 if self.log else 1e-9 * (high - low)
            values = [float(value) for value in self.ticks if low - slack <= value <= high + slack]
        if isinstance(self.ticks, Mapping):
            return values, [typeset(self.ticks[value]) for value in values]
        texts = map(self.format, values) if self.format else names(values, self.log)
        return values, [compose(str(text)) for text in texts]
