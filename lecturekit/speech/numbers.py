"""One value, as a caption writes it, a formula sets it and the voice says it."""

import math
from abc import ABC, abstractmethod
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from numbers import Integral
from typing import Self

from lecturekit.speech.numerals import LOWER, MINUS, RAISE
from lecturekit.speech.text import spoken

DEFAULT_DIGITS = 3
PLAIN_EXPONENTS = range(-4, 9)  # from 0.0001 to 999,999,999, no power of ten is needed
LONGEST_WHOLE = 15
# Halves round away from zero, as a viewer checking by hand expects: 62.5% is 63%.
ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP, Emin=MIN_EMIN, Emax=MAX_EMAX)


class Value(ABC):
    """In an f-string it is its written form, from which narration derives the same words."""

    value: float

    @property
    @abstractmethod
    def written(self) -> str: ...

    @property
    def spoken(self) -> str:
        return spoken(self.written)

    @property
    def math(self) -> str:
        """Typst maths source."""
        amount, times, exponent = self.written.partition(" × 10")
        sign, amount = ("-", amount[1:]) if amount.startswith(MINUS) else ("", amount)
        # A bare comma would be spaced as punctuation, and would split a function's arguments.
        amount = f'"{amount}"' if "," in amount else amount.replace("∞", "infinity")
        return sign + amount + (f" times 10^({exponent.translate(LOWER)})" if times else "")

    def __str__(self) -> str:
        return self.written

    def __format__(self, spec: str) -> str:
        return format(self.written, spec)

    def __float__(self) -> float:
        return float(self.value)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.written}>"


class Number(Value):
    """To `places` decimals, or to `digits` significant figures without trailing zeros.

    Given neither, it has three figures but keeps every whole digit: 1879 is "1,879".
    """

    def __init__(
        self, value: float, places: int | None = None, *, digits: int | None = None
    ) -> None:
        if places is not None and digits is not None:
            raise ValueError("give places or digits, not both")
        self.value = value
        self.places = places
        self.digits = digits

    @property
    def written(self) -> str:
        exact = _exact(self.value)
        if exact.is_infinite():
            return _signed(exact, "∞")
        if self.places is not None and exact.adjusted() < LONGEST_WHOLE:
            return _fixed(_to_places(exact, self.places))
        rounded = _to_digits(exact, DEFAULT_DIGITS if self.digits is None else self.digits)
        is_count = isinstance(self.value, Integral) and exact.adjusted() < LONGEST_WHOLE
        is_plain = not exact or exact.adjusted() in PLAIN_EXPONENTS
        if self.digits is None and (is_count or (is_plain and abs(exact) >= 100)):
            return _fixed(_to_places(exact, 0))
        return _fixed(rounded) if is_plain else _with_power(rounded)


class Percent(Value):
    """A proportion: 0.7 is "70%"."""

    def __init__(self, value: float, places: int = 0) -> None:
        self.value = value
        self.places = places

    @property
    def written(self) -> str:
        return _fixed(_to_places(_finite(self.value).scaleb(2), self.places)) + "%"


class Ratio(Value):
    """A fraction, never reduced: 6 heads in 10 stay "6/10"."""

    def __init__(self, numerator: int, denominator: int) -> None:
        if denominator == 0 or numerator % 1 or denominator % 1:
            raise ValueError(f"{numerator}/{denominator} is not a ratio of whole numbers")
        self.numerator = int(numerator)
        self.denominator = int(denominator)
        self.value = self.numerator / self.denominator

    @property
    def written(self) -> str:
        return f"{MINUS * (self.value < 0)}{abs(self.numerator):,}/{abs(self.denominator):,}"

    @property
    def math(self) -> str:
        top, bottom = Number(abs(self.numerator), 0), Number(abs(self.denominator), 0)
        return f"{'-' * (self.value < 0)}frac({top.math}, {bottom.math})"


class Scientific(Value):
    """Always with a power of ten: "5.07 × 10⁻²⁶⁶"."""

    def __init__(self, value: float, digits: int = DEFAULT_DIGITS) -> None:
        self.value = value
        self.digits = digits
        self._exact = _finite(value)

    @classmethod
    def from_parts(cls, mantissa: float, exponent: int, digits: int = DEFAULT_DIGITS) -> Self:
        """For values beyond float64, whose `.value` is then 0 or infinite."""
        number = cls(mantissa, digits)
        number._exact = number._exact.scaleb(int(exponent), ROUNDING)
        number.value = float(number._exact)
        return number

    @property
    def written(self) -> str:
        return _with_power(_to_digits(self._exact, self.digits)) if self._exact else "0"


def counted(n: int, noun: str, plural: str | None = None) -> str:
    """A count with its noun: "1 head", "7 heads", "1,000 tosses"."""
    if plural is None:
        if noun.endswith("y") and noun[-2:-1] not in "aeiou":
            plural = noun[:-1] + "ies"
        else:
            plural = noun + ("es" if noun.endswith(("s", "x", "z", "ch", "sh")) else "s")
    return f"{Number(n)} {noun if n == 1 else plural}"


def _exact(value: float) -> Decimal:
    if isinstance(value, Integral):
        return Decimal(int(value))
    if math.isnan(value):
        raise ValueError("NaN cannot be shown or spoken as a number")
    # The shortest decimal that gives this float, so that 2.675 rounds as it reads.
    return Decimal(repr(float(value)))


def _finite(value: float) -> Decimal:
    exact = _exact(value)
    if exact.is_infinite():
        raise ValueError(f"{value} is not a finite number")
    return exact


def _to_places(exact: Decimal, places: int) -> Decimal:
    return exact.quantize(Decimal(1).scaleb(-places, ROUNDING), context=ROUNDING)


def _to_digits(exact: Decimal, digits: int) -> Decimal:
    if digits < 1:
        raise ValueError(f"digits must be at least 1, not {digits}")
    return _to_places(exact, digits - 1 - exact.adjusted()).normalize(ROUNDING)


def _signed(number: Decimal, magnitude: str) -> str:
    return MINUS + magnitude if number < 0 else magnitude


def _fixed(number: Decimal) -> str:
    return _signed(number, f"{number.copy_abs():,f}")


def _with_power(number: Decimal) -> str:
    exponent = number.adjusted()
    return f"{_fixed(number.scaleb(-exponent, ROUNDING))} × 10{str(exponent).translate(RAISE)}"
