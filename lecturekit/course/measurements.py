"""One column of a team's measurements, with the unit, rounding and credit to show it in."""

import hashlib
import math
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, ValidationInfo, model_validator

from lecturekit.course.context import LessonContext
from lecturekit.course.inputs import DataFile, LessonInputs
from lecturekit.course.notices import notice
from lecturekit.course.table import read_column
from lecturekit.course.table.names import unit_in

LONGEST_LABEL, LONGEST_UNIT, LONGEST_CREDIT = 32, 16, 120
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# What a voice would spell out, or skip.
_UNIT_WORDS = {
    "g": "grams",
    "mg": "milligrams",
    "kg": "kilograms",
    "lb": "pounds",
    "m": "metres",
    "nm": "nanometres",
    "mm": "millimetres",
    "cm": "centimetres",
    "km": "kilometres",
    "ft": "feet",
    "ml": "millilitres",
    "ns": "nanoseconds",
    "µs": "microseconds",
    "ms": "milliseconds",
    "s": "seconds",
    "sec": "seconds",
    "min": "minutes",
    "h": "hours",
    "hr": "hours",
    "hrs": "hours",
    "yr": "years",
    "Hz": "hertz",
    "°C": "degrees Celsius",
    "°F": "degrees Fahrenheit",
}


def figure(value: float, digits: int = 3) -> str:
    """A number of any size to that many digits, as it is both shown and read aloud."""
    mantissa, power = f"{value:.{digits - 1}e}".split("e")
    if -4 < int(power) < 6:
        return _fixed(value, max(digits - 1 - int(power), 0) if value else 0)
    return f"{mantissa.replace('-', '−')}×{_power_of_ten(int(power))}"


def _fixed(value: float, decimals: int) -> str:
    return f"{value:z,.{decimals}f}".replace("-", "−")


def _power_of_ten(power: int) -> str:
    return "10" + str(power).translate(_RAISED)


def _shortened(text: str, longest: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


@dataclass(frozen=True, eq=False)
class Measurements:
    """A measurement in the file is `origin + value * 10**power`. Texts are the user's own."""

    values: NDArray[np.float64]
    label: str
    unit: str
    credit: str
    empty: int
    origin: float = 0
    power: int = 0
    decimals: int = 2

    @property
    def fingerprint(self) -> str:
        """Recognises a data set, whatever its file is called."""
        return hashlib.sha256(self.values.astype("<f8").tobytes()).hexdigest()[:16]

    def readable(self, spread: float, centre: float = 0) -> Self:
        """The same data in numbers short enough to show and say.

        A `centre` that dwarfs the spread is taken off. Give none if zero means something.
        """
        size = math.floor(math.log10(spread))
        origin = round(centre, -size - 2) if abs(centre) > 1000 * spread else 0
        power = 0 if -2 < size < 4 else 3 * (size // 3)
        shown = replace(
            self,
            values=(self.values - origin) / 10.0**power,
            origin=origin,
            power=power,
            decimals=max(power - size + 1, 0),
        )
        if origin:
            notice(f"{self.label}: shown as differences from {shown.origin_text}")
        if power:
            notice(f"{self.label}: shown in units of {shown.shown_unit}")
        return shown

    @property
    def origin_text(self) -> str:
        digits = len(f"{abs(self.origin):.14e}".split("e")[0].replace(".", "").rstrip("0"))
        if 1 <= abs(self.origin) < 1e15:
            return _fixed(self.origin, max(digits - len(str(int(abs(self.origin)))), 0))
        return figure(self.origin, max(digits, 1))

    @property
    def shown_unit(self) -> str:
        return f"{_power_of_ten(self.power)} {self.unit}".strip() if self.power else self.unit

    @property
    def unit_in_words(self) -> str:
        """The file's unit, for narration."""
        return _UNIT_WORDS.get(self.unit, self.unit)

    @property
    def axis_label(self) -> str:
        name = self.label
        if self.origin:
            name += f" {'−' if self.origin > 0 else '+'} {self.origin_text.lstrip('−')}"
        return name if self.shown_unit in ("", self.label) else f"{name} ({self.shown_unit})"

    def number(self, value: float, extra: int | None = 0) -> str:
        """A value rounded to suit the spread, or to `extra` more decimals; None for a round one."""
        if extra is None:
            return _fixed(value, self.decimals + 2).rstrip("0").rstrip(".")
        return _fixed(value, self.decimals + extra)

    def amount(self, value: float, extra: int | None = 0) -> str:
        """The same with its unit, in words."""
        scale = f"×{_power_of_ten(self.power)}" if self.power else ""
        return f"{self.number(value, extra)}{scale} {self.unit_in_words}".strip()

    @property
    def description(self) -> str:
        """As in "40 measurements of repair time, in hours"."""
        count = f"{len(self.values):,} measurements"
        named = count if self.label == self.unit else f"{count} of {self.label}"
        return f"{named}, in {self.unit_in_words}" if self.unit else named

    @property
    def rescaling(self) -> str:
        """A sentence on what `readable` did, if it did anything."""
        steps = [f"subtract {self.origin_text}"] if self.origin else []
        if self.power:
            steps.append(f"count in units of {_power_of_ten(self.power)}")
        return f"To keep the numbers short, we {' and '.join(steps)}." if steps else ""


class MeasuredInputs(LessonInputs):
    """The inputs of a lesson that teaches with one column of a table."""

    data: DataFile
    column: str = ""
    unit: Annotated[str, Field(max_length=LONGEST_UNIT)] = ""
    credit: Annotated[str, Field(max_length=LONGEST_CREDIT)] = ""

    @model_validator(mode="before")
    @classmethod
    def _forget_what_described_other_data(cls, given: dict[str, Any], info: ValidationInfo) -> Any:
        """A column, unit or credit in course.toml belongs to the data named beside it."""
        typed = info.context.overrides if isinstance(info.context, LessonContext) else {}
        stale = {"unit"} if "column" in typed else set()
        if "data" in typed:
            stale = {"column", "unit", "credit"}
        return {key: value for key, value in given.items() if key in typed or key not in stale}

    def measurements(self) -> Measurements:
        column = read_column(self.data, self.column or None)
        unit = self.unit.strip() or column.unit or unit_in(column.label) or ""
        return Measurements(
            column.values,
            _shortened(column.label, LONGEST_LABEL),
            _shortened(unit, LONGEST_UNIT),
            " ".join(self.credit.split()),
            column.empty,
        )
