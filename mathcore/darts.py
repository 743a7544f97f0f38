"""Estimates of the centre of a round two-dimensional Gaussian, as darts on a board."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mathcore._domain import Floats, finite, positive, probability, whole


def _point(name: str, value: ArrayLike) -> Floats:
    point = finite(name, value)
    if point.shape != (2,):
        raise ValueError(f"{name} must be one (x, y) pair, got shape {point.shape}")
    return point


@dataclass(frozen=True)
class Score:
    centre: Floats
    """Where the darts land on average."""
    bias: Floats
    """The arrow from the target to the centre."""
    variance: float
    """The mean squared distance from the centre: the trace of the covariance."""

    @property
    def bias_squared(self) -> float:
        return float(self.bias @ self.bias)

    @property
    def bias_length(self) -> float:
        return float(np.hypot(*self.bias))

    @property
    def radius(self) -> float:
        """Of the ring that shows the spread."""
        return float(np.sqrt(self.variance))

    @property
    def mse(self) -> float:
        return self.bias_squared + self.variance


@dataclass(frozen=True)
class Thrower:
    """Averages the first `uses` points of a sample, then goes `shrink` of the way to `guess`."""

    uses: int
    shrink: float = 0.0
    guess: tuple[float, float] = (0.0, 0.0)

    def __post_init__(self) -> None:
        whole("uses", self.uses, 1)
        probability("shrink", self.shrink)
        _point("guess", self.guess)

    def _shrunk(self, points: Floats) -> Floats:
        return (1 - self.shrink) * points + self.shrink * np.asarray(self.guess, dtype=np.float64)

    def throw(self, samples: ArrayLike) -> Floats:
        """One dart for each sample: shape (..., n, 2) gives (..., 2)."""
        points = finite("samples", samples)
        if points.ndim < 2 or points.shape[-1] != 2 or points.shape[-2] < self.uses:
            raise ValueError(f"a sample needs {self.uses} (x, y) points, got shape {points.shape}")
        return self._shrunk(points[..., : self.uses, :].mean(axis=-2))

    def exact(self, *, target: ArrayLike, sd: float) -> Score:
        """What `score` tends to as the darts pile up."""
        truth = _point("target", target)
        centre = self._shrunk(truth)
        spread = (1 - self.shrink) * float(positive("sd", sd))
        return Score(centre, centre - truth, 2 * spread**2 / self.uses)


def four_throwers(n: int, *, shrink: float, guess: tuple[float, float]) -> dict[str, Thrower]:
    return {
        "mean": Thrower(n),
        "first": Thrower(1),
        "shrunk mean": Thrower(n, shrink, guess),
        "shrunk first": Thrower(1, shrink, guess),
    }


def draw_samples(
    *, target: ArrayLike, sd: float, n: int, darts: int, rng: np.random.Generator
) -> Floats:
    """A fresh sample of n points for each dart: shape (darts, n, 2). `sd` is per coordinate."""
    size = int(whole("darts", darts, 1)), int(whole("n", n, 1)), 2
    return rng.normal(_point("target", target), positive("sd", sd), size)


def squared_misses(darts: ArrayLike, *, target: ArrayLike) -> Floats:
    return np.asarray(((finite("darts", darts) - _point("target", target)) ** 2).sum(axis=-1))


def score(darts: ArrayLike, *, target: ArrayLike) -> Score:
    """Of the darts thrown. The variance has divisor N, so the mean squared miss splits exactly."""
    points = finite("darts", darts)
    if points.shape[1:] != (2,) or len(points) == 0:
        raise ValueError(f"darts must be one or more (x, y) pairs, got shape {points.shape}")
    centre = points.mean(axis=0)
    return Score(centre, centre - _point("target", target), float(points.var(axis=0).sum()))
