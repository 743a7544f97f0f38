"""Arguments become float arrays here, or are refused with the offending value named."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
# What a broadcasting function returns: a float for numbers, an array for arrays.
Values: TypeAlias = Any

_BLOCK = 2**15


def require(name: str, values: Floats, valid: Any, rule: str) -> Floats:
    # Scenes check a few numbers on every frame, and `all` is slow for one.
    if not (valid.all() if valid.ndim else valid):
        culprit = np.broadcast_to(values, valid.shape)[~valid].flat[0]
        raise ValueError(f"{name} must be {rule}, got {culprit:.15g}")
    return values


def finite(name: str, value: ArrayLike) -> Floats:
    values = np.asarray(value, dtype=np.float64)
    return require(name, values, np.isfinite(values), "finite")


def positive(name: str, value: ArrayLike) -> Floats:
    if isinstance(value, float | int) and 0 < value < np.inf:
        return np.asarray(value, dtype=np.float64)
    values = finite(name, value)
    return require(name, values, values > 0, "above 0")


def at_least(name: str, value: ArrayLike, low: float = 0) -> Floats:
    if isinstance(value, float | int) and low <= value < np.inf:
        return np.asarray(value, dtype=np.float64)
    values = finite(name, value)
    return require(name, values, values >= low, f"at least {low:g}")


def whole(name: str, value: ArrayLike, low: int = 0) -> Floats:
    values = at_least(name, value, low)
    return require(name, values, values == np.floor(values), "a whole number")


def probability(name: str, value: ArrayLike) -> Floats:
    values = np.asarray(value, dtype=np.float64)
    return require(name, values, (values >= 0) & (values <= 1), "between 0 and 1")


def binary(name: str, value: ArrayLike) -> Floats:
    values = np.asarray(value, dtype=np.float64)
    return require(name, values, (values == 0) | (values == 1), "0 or 1")


def observations(values: Floats) -> Floats:
    """Checked values that also make one non-empty sample."""
    if values.ndim != 1:
        raise ValueError(f"data must be one list of numbers, got shape {values.shape}")
    if values.size == 0:
        raise ValueError("data must hold at least one value, got none")
    return values


def as_sample(x: ArrayLike) -> Floats:
    return observations(np.asarray(x, dtype=np.float64))


def checked_mean(data: Floats) -> float:
    """The mean, refusing NaN and infinity. They spoil the sum, so clean data cost one pass."""
    with np.errstate(over="ignore", invalid="ignore"):
        mean = float(data.mean())
    if not np.isfinite(mean):
        largest = np.abs(finite("data", data)).max()
        raise ValueError(f"data are too large to add up, got {largest:g}: change their unit")
    return mean


def blocks(data: Floats) -> list[Floats]:
    """Slices short enough that what is computed from each stays in the processor's cache."""
    return [data[start : start + _BLOCK] for start in range(0, data.size, _BLOCK)]


def ratio_or_zero(top: Floats, bottom: Floats) -> Values:
    """top / bottom, where a count of 0 contributes 0 even over 0."""
    with np.errstate(divide="ignore", over="ignore"):
        return top / np.where(top == 0, 1.0, bottom)
