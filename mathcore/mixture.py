"""Mixtures of Gaussians: their likelihood, the spike that makes it unbounded, and EM."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mathcore import gaussian
from mathcore._domain import Floats, Values, as_sample, at_least, finite, positive, require, whole
from mathcore._errors import NoMaximum


@dataclass(frozen=True)
class Mixture:
    means: tuple[float, ...]
    variances: tuple[float, ...]
    weights: tuple[float, ...] = (0.5, 0.5)

    def __post_init__(self) -> None:
        sizes = [len(self.means), len(self.variances), len(self.weights)]
        if len(set(sizes)) != 1:
            raise ValueError(f"means, variances and weights must be equally many, got {sizes}")
        finite("means", self.means)
        positive("variances", self.variances)
        total = np.asarray(at_least("weights", self.weights).sum())
        require("the total of the weights", total, np.abs(total - 1) < 1e-9, "1")

    def _log_parts(self, x: ArrayLike) -> Values:
        with np.errstate(divide="ignore", over="ignore"):
            each = gaussian.log_density(finite("x", x)[..., None], self.means, self.variances)
            return each + np.log(self.weights)

    def parts(self, x: ArrayLike) -> Values:
        """Each component's density times its weight, along a new last axis."""
        return np.exp(self._log_parts(x))

    def log_density(self, x: ArrayLike) -> Values:
        return np.logaddexp.reduce(self._log_parts(x), axis=-1)

    def density(self, x: ArrayLike) -> Values:
        return np.exp(self.log_density(x))

    def log_likelihood(self, x: ArrayLike) -> float:
        return float(self.log_density(as_sample(x)).sum())

    def responsibilities(self, x: ArrayLike) -> Values:
        """The chance that each point came from each component, along a new last axis."""
        return np.exp(self._log_parts(x) - self.log_density(x)[..., None])

    def sample(self, *, size: int, rng: np.random.Generator) -> Floats:
        which = rng.choice(len(self.weights), size=size, p=self.weights)
        means, variances = np.take(self.means, which), np.take(self.variances, which)
        return gaussian.sample(means, variances, size=size, rng=rng)


def _em_step(data: Floats, old: Mixture, floor: float, fixed_weights: bool) -> Mixture:
    claims = old.responsibilities(data)
    totals = claims.sum(axis=0)
    # A component that claims no point has nothing to learn from, and stays as it was.
    active = totals > 0
    shares = claims / np.where(active, totals, 1)
    anchors = data[shares.argmax(axis=0)]
    offsets = data[:, None] - anchors
    shift = (shares * offsets).sum(axis=0)
    spreads = (shares * (offsets - shift) ** 2).sum(axis=0)
    means = np.where(active, anchors + shift, old.means)
    variances = np.maximum(np.where(active, spreads, old.variances), floor)
    if (variances == 0).any():
        raise NoMaximum(
            f"a component collapsed onto {means[variances.argmin()]:g}, "
            "where the likelihood grows without limit: give the variance a floor"
        )
    weights = old.weights if fixed_weights else tuple((totals / data.size).tolist())
    return Mixture(tuple(means.tolist()), tuple(variances.tolist()), weights)


def em_iterates(
    x: ArrayLike,
    *,
    floor: float,
    start: Mixture | None = None,
    steps: int = 500,
    fixed_weights: bool = False,
) -> list[Mixture]:
    """The start and each EM step, until the likelihood settles or the steps run out.

    No step leaves a variance below `floor`. The maximum approached is a local one. By default
    two components start at the quartiles.
    """
    data, least = finite("data", as_sample(x)), float(at_least("floor", floor))
    if start is None:
        spread = max(float(data.var()), least) if least else gaussian.fit(data).variance
        low, high = np.quantile(data, [0.25, 0.75]).tolist()
        # Two components that start alike would stay alike.
        means = (low, high) if low < high else (float(data.min()), float(data.max()))
        start = Mixture(means, (spread, spread))
    path, score = [start], -np.inf
    for _ in range(int(whole("steps", steps))):
        path.append(_em_step(data, path[-1], least, fixed_weights))
        previous, score = score, path[-1].log_likelihood(data)
        if score - previous < 1e-12 * data.size:
            break
    return path


def spike(x: ArrayLike, *, at: float, sd: float) -> Mixture:
    """An equal mixture of a narrow bell at `at` and the single Gaussian fitted to all the data."""
    rest = gaussian.fit(x)
    return Mixture((at, rest.mean), (float(positive("sd", sd)) ** 2, rest.variance))


def spike_log_likelihood(x: ArrayLike, *, at: float, log_sd: ArrayLike) -> Values:
    """Of `spike`, at each natural log of its sd, which may be far too small for a float."""
    data, rest = as_sample(x), gaussian.fit(x)
    log_width = finite("log_sd", log_sd)[..., None]
    with np.errstate(divide="ignore", over="ignore"):
        squares = np.exp(2 * (np.log(np.abs(data - finite("at", at))) - log_width))
    narrow = -gaussian.width_cost(1) - log_width - squares / 2
    broad = gaussian.log_density(data, rest.mean, rest.variance)
    return (np.logaddexp(narrow, broad) - np.log(2)).sum(axis=-1)


def spike_overtakes(x: ArrayLike, *, at: float, rival: Mixture) -> float:
    """The log sd below which the spike, on the data point `at`, always beats the rival."""
    from scipy.optimize import brentq

    data, target = as_sample(x), rival.log_likelihood(x)
    if at not in data:
        raise ValueError(f"the spike must sit exactly on a data point, got {at!r}")

    def lead(log_sd: ArrayLike) -> Values:
        return spike_log_likelihood(data, at=at, log_sd=log_sd) - target

    widest = np.log(gaussian.fit(data).sd)
    # Narrower than this, the spike has let go of its neighbours and only gains.
    alone = min(np.log(np.abs(data - at)[data != at].min()), widest) - 3
    if lead(alone) < 0:
        narrow = alone - 1
        while lead(narrow) < 0:
            narrow -= alone - narrow
        return float(brentq(lead, narrow, alone))
    grid = np.linspace(alone, widest, 400)
    behind = np.flatnonzero(lead(grid) < 0)
    return float(brentq(lead, grid[behind[0] - 1], grid[behind[0]]) if behind.size else widest)
