"""Losses for one example each, most of them the negative log-likelihood of some noise.

`gaussian.cost` is the one behind the squared error.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from mathcore._domain import Floats, Values, as_sample, binary, finite, positive, require, whole
from mathcore.kl import surprise


def squared(residual: ArrayLike) -> Values:
    return finite("residual", residual) ** 2


def absolute(residual: ArrayLike) -> Values:
    return np.abs(finite("residual", residual))


def laplace_cost(x: ArrayLike, centre: ArrayLike, scale: ArrayLike) -> Values:
    """The negative log density of Laplace noise: the absolute error, scaled and shifted."""
    width = positive("scale", scale)
    return np.log(2 * width) + np.abs(finite("x", x) - finite("centre", centre)) / width


def laplace_density(x: ArrayLike, centre: ArrayLike, scale: ArrayLike) -> Values:
    return np.exp(-laplace_cost(x, centre, scale))


def _sign(y: ArrayLike) -> Floats:
    return 2 * binary("y", y) - 1


def binary_cross_entropy(logit: ArrayLike, y: ArrayLike) -> Values:
    """log(1 + e^logit) - y logit, for y of 0 or 1."""
    return np.logaddexp(0, -_sign(y) * finite("logit", logit))


def binary_cross_entropy_slope(logit: ArrayLike, y: ArrayLike) -> Values:
    """Prediction minus target, keeping its digits where the two nearly agree."""
    sign = _sign(y)
    return -sign * special.expit(-sign * finite("logit", logit))


def hinge(logit: ArrayLike, y: ArrayLike) -> Values:
    """Not a negative log-likelihood."""
    return np.maximum(1 - _sign(y) * finite("logit", logit), 0)


def zero_one(logit: ArrayLike, y: ArrayLike) -> Values:
    """1 unless the logit is on the right side of 0. Not a negative log-likelihood."""
    return 1.0 * (_sign(y) * finite("logit", logit) <= 0)


def softmax(logits: ArrayLike) -> Floats:
    """Probabilities along the last axis."""
    return np.asarray(special.softmax(finite("logits", logits), axis=-1))


def one_hot(label: ArrayLike, *, classes: int) -> Floats:
    """Labels count from 0."""
    index = whole("label", label)
    require("label", index, index < classes, f"below {classes}")
    return np.asarray(index[..., None] == np.arange(classes), dtype=np.float64)


def cross_entropy(logits: ArrayLike, label: ArrayLike) -> Values:
    """logsumexp(logits) - logits[label], along the last axis."""
    scores = finite("logits", logits)
    chosen = (scores * one_hot(label, classes=scores.shape[-1])).sum(axis=-1, keepdims=True)
    return np.logaddexp.reduce(scores - chosen, axis=-1)


def cross_entropy_gradient(logits: ArrayLike, label: ArrayLike) -> Floats:
    """Softmax minus one-hot."""
    chances = softmax(logits)
    target = one_hot(label, classes=chances.shape[-1])
    others = chances * (1 - target)
    # The label's entry as minus the rest, since (almost 1) - 1 would round to 0.
    return np.asarray(others - target * others.sum(axis=-1, keepdims=True))


def cross_entropy_descent(
    logits: ArrayLike, labels: ArrayLike, *, steps: int = 60, pace: float = 1
) -> Floats:
    """The logits after 0..steps of gradient descent on the mean loss over one or more labels."""
    path, size = [finite("logits", logits)], positive("pace", pace)
    seen = as_sample(np.atleast_1d(labels))
    for _ in range(int(whole("steps", steps))):
        path.append(path[-1] - size * cross_entropy_gradient(path[-1], seen).mean(axis=0))
    return np.array(path)


def sample_labels(chances: ArrayLike, *, size: int, rng: np.random.Generator) -> Floats:
    """Rolls of a die with these chances, its faces counted from 0."""
    masses = finite("chances", chances)
    return rng.choice(len(masses), size=size, p=masses).astype(np.float64)


def mean_surprise(chances: ArrayLike) -> float:
    """The mean negative log-likelihood, from the chance given to each thing that happened."""
    return float(surprise(as_sample(chances)).mean())


def perplexity(chances: ArrayLike) -> float:
    """exp(mean surprise): the number of sides of a fair die that is as hard to predict."""
    with np.errstate(over="ignore"):
        return float(np.exp(mean_surprise(chances)))
