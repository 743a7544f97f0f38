"""What float64 really does to a long product of probabilities, and the logs that survive it."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mathcore._domain import Floats, finite, observations, probability

SMALLEST = math.ulp(0.0)
LOG_SMALLEST = math.log(SMALLEST)


@dataclass(frozen=True)
class RunningProduct:
    """Entry i of each array is the state after i + 1 factors."""

    products: Floats
    log_sums: Floats
    fails_at: int | None
    """How many factors it takes to reach 0 or the smallest float; None if it never does."""
    zero_at: int | None
    """How many it takes to reach 0. Factors above a half leave the smallest float stuck."""


def running_product(factors: ArrayLike) -> RunningProduct:
    """Multiply the probabilities one by one in float64, beside the sum of their logs."""
    values = observations(probability("a factor", factors))
    with np.errstate(under="ignore", divide="ignore"):
        products, log_sums = np.cumprod(values, dtype=np.float64), np.cumsum(np.log(values))

    def first_at_most(level: float) -> int | None:
        return int(np.argmax(products <= level)) + 1 if products[-1] <= level else None

    return RunningProduct(products, log_sums, first_at_most(SMALLEST), first_at_most(0.0))


def scientific(log_value: float, *, digits: int = 3) -> tuple[float, int]:
    """(mantissa, power of ten) of exp(log_value), even where that is too small for a float.

    The mantissa is rounded to `digits` significant figures, and lies in [1, 10).
    """
    power, fraction = divmod(float(finite("log_value", log_value)) / math.log(10), 1)
    mantissa = round(math.pow(10, fraction), digits - 1)
    return (1.0, int(power) + 1) if mantissa >= 10 else (mantissa, int(power))
