"""Plain descriptions of data: tables, histograms and running summaries."""

from bisect import insort
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mathcore._domain import Floats, Ints, as_sample, at_least, checked_mean, finite, whole


def mean(x: ArrayLike) -> float:
    return checked_mean(as_sample(x))


def median(x: ArrayLike) -> float:
    return quantile(x, 0.5)


def quantile(x: ArrayLike, share: float) -> float:
    return float(np.quantile(finite("data", as_sample(x)), share))


def lag_correlation(x: ArrayLike) -> float:
    """The correlation of each value with the next, which independent data lack."""
    data = finite("data", as_sample(x))
    if data.min() == data.max():
        raise ValueError(f"data that are all {data[0]:g} have no correlation")
    deviations = data - data.mean()
    return float(deviations[:-1] @ deviations[1:] / (deviations @ deviations))


def without_zeros(x: ArrayLike) -> Floats:
    """The positive values of non-negative data, such as the wet days of a rain record."""
    data = at_least("data", as_sample(x))
    return data[data > 0]


def from_frequencies(values: ArrayLike, counts: ArrayLike) -> Floats:
    """The data that a frequency table stands for."""
    return np.repeat(finite("values", values), whole("counts", counts).astype(np.int64))


def shares(x: ArrayLike, *, up_to: int = 0) -> Floats:
    """The empirical distribution of counts: the shares of 0, 1, ..., padded to reach `up_to`."""
    data = whole("data", as_sample(x))
    return np.bincount(data.astype(np.int64), minlength=up_to + 1) / data.size


@dataclass(frozen=True)
class Histogram:
    edges: Floats
    counts: Ints
    density: Floats
    """Scaled by all the data, outside the edges too, so it compares with a model's density."""
    outside: int


def histogram(x: ArrayLike, edges: ArrayLike) -> Histogram:
    data, bounds = finite("data", as_sample(x)), finite("edges", edges)
    if bounds.ndim != 1 or bounds.size < 2 or (np.diff(bounds) <= 0).any():
        raise ValueError(f"edges must be two or more increasing numbers, got {bounds}")
    counts = np.histogram(data, bounds)[0]
    density = counts / (data.size * np.diff(bounds))
    return Histogram(bounds, counts, density, data.size - int(counts.sum()))


def running_mean(x: ArrayLike) -> Floats:
    """The mean of the first 1, 2, ... values along the last axis."""
    data = finite("data", x)
    first = data[..., :1]
    return first + np.cumsum(data - first, axis=-1) / np.arange(1, data.shape[-1] + 1)


def running_median(x: ArrayLike) -> Floats:
    """The median of the first 1, 2, ... values along the last axis."""

    def along(row: Floats) -> Floats:
        seen: list[float] = []
        medians = np.empty_like(row)
        for index, value in enumerate(row.tolist()):
            insort(seen, value)
            medians[index] = (seen[index // 2] + seen[(index + 1) // 2]) / 2
        return medians

    return np.apply_along_axis(along, -1, finite("data", x))
