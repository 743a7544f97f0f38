"""A Gaussian belief about regression weights, under Gaussian noise of known variance.

Designs come from `regression.design`. Updates work on a square root of the covariance and never
form X'X, so duplicate or nearly duplicate columns are safe.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mathcore import gaussian
from mathcore._design import above_noise, examples, matrix
from mathcore._domain import Floats, Values, as_sample, at_least, finite, positive, whole
from mathcore.regression import predict


@dataclass(frozen=True)
class Belief:
    mean: Floats
    """Also the MAP estimate."""
    root: Floats
    """covariance = root @ root.T."""

    @property
    def covariance(self) -> Floats:
        return self.root @ self.root.T

    @property
    def sd(self) -> Floats:
        """Of each weight."""
        return np.asarray(np.linalg.norm(self.root, axis=1))

    @property
    def precision(self) -> Floats:
        inverse = np.linalg.inv(self.root)
        return np.asarray(inverse.T @ inverse)

    def square(self) -> tuple[Floats, Floats, float]:
        """(P, b, c) that complete the square: -w'Pw/2 + b'w = -(w - mean)'P(w - mean)/2 + c."""
        linear = self.precision @ self.mean
        return self.precision, linear, float(self.mean @ linear / 2)

    def update(
        self,
        design: ArrayLike,
        y: ArrayLike,
        *,
        noise_variance: float = 1,
        seen: float | None = None,
    ) -> "Belief":
        """The posterior after the first `seen` examples, by default all.

        A fractional `seen` counts the next example in part, so an animation can glide.
        """
        if np.size(y) == 0 and len(matrix(design)) == 0:
            return self
        rows, targets = examples(design, y)
        count = len(rows) if seen is None else at_least("seen", seen)
        parts = np.clip(count - np.arange(len(rows)), 0, 1)
        scale = np.sqrt(parts / positive("noise_variance", noise_variance))
        size = len(self.mean)
        # Rows of zeros give the decomposition every direction, however few the examples.
        whitened = np.vstack([scale[:, None] * (rows @ self.root), np.zeros((size, size))])
        left, values, right = np.linalg.svd(whitened, full_matrices=False)
        values = above_noise(values, whitened)
        surprises = (scale * (targets - rows @ self.mean)) @ left[: len(rows)]
        shrink = 1 / np.hypot(1, values)
        axes = self.root @ right.T * shrink
        # Turning back by `right` makes the root, and so each sampled line, move continuously.
        return Belief(self.mean + axes @ (values * shrink * surprises), axes @ right)

    def log_density(self, weights: ArrayLike) -> Values:
        """For weights along the last axis."""
        scores = (finite("weights", weights) - self.mean) @ np.linalg.inv(self.root).T
        return gaussian.log_density(scores, 0, 1).sum(axis=-1) - np.linalg.slogdet(self.root)[1]

    def density(self, weights: ArrayLike) -> Values:
        return np.exp(self.log_density(weights))

    def weights_from(self, scores: ArrayLike) -> Floats:
        """Turn standard normal scores into weights. Fixed scores give lines that gather."""
        return self.mean + finite("scores", scores) @ self.root.T

    def sample(self, *, size: int, rng: np.random.Generator) -> Floats:
        """One row of weights a draw."""
        return self.weights_from(rng.standard_normal((size, len(self.mean))))

    def ellipse(self, *, radius: float = 1, points: int = 100) -> Floats:
        """A closed contour of a belief about two weights, `radius` standard deviations out."""
        if len(self.mean) != 2:
            raise ValueError(f"an ellipse needs 2 weights, got {len(self.mean)}")
        angles = np.linspace(0, 2 * np.pi, points)
        circle = np.column_stack([np.cos(angles), np.sin(angles)])
        return self.weights_from(at_least("radius", radius) * circle)

    def predictive(self, design: ArrayLike, *, noise_variance: float = 1) -> tuple[Floats, Floats]:
        """The mean and variance of a new y at each row. Noise of 0 leaves the line's own doubt."""
        doubt = ((matrix(design) @ self.root) ** 2).sum(axis=1)
        return predict(design, self.mean), doubt + at_least("noise_variance", noise_variance)


def prior(*, precision: float, size: int = 2) -> Belief:
    """Centred on 0, with covariance I / precision."""
    count = int(whole("size", size, 1))
    return Belief(np.zeros(count), np.eye(count) / np.sqrt(positive("precision", precision)))


def belief(mean: ArrayLike, covariance: ArrayLike) -> Belief:
    centre, spread = finite("mean", as_sample(mean)), finite("covariance", covariance)
    if spread.shape != 2 * centre.shape or not np.allclose(spread, spread.T, rtol=1e-9, atol=0):
        raise ValueError(f"covariance must be symmetric, {len(centre)} by {len(centre)}")
    try:
        return Belief(centre, np.asarray(np.linalg.cholesky(spread)))
    except np.linalg.LinAlgError:
        raise ValueError("covariance must be positive definite") from None


def ellipse_radius(level: float) -> float:
    """The radius at which `Belief.ellipse` holds that share of the probability."""
    return float(np.sqrt(-2 * np.log(positive("1 - level", 1 - at_least("level", level)))))


def weight_decay(*, precision: float, noise_variance: float = 1, mean_over: int = 1) -> float:
    """The penalty on |w|^2 that gives the MAP: beside the summed squared error, or, with
    `mean_over` the number of examples, beside the mean squared error.
    """
    strength = at_least("precision", precision) * positive("noise_variance", noise_variance)
    return float(strength / whole("mean_over", mean_over, 1))
