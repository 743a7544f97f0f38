"""The horse kicks, and the simulations that follow from the inputs."""

from functools import cached_property
from pathlib import Path

import numpy as np
from inputs import Inputs
from numpy.typing import ArrayLike, NDArray

from lecturekit.course.table import read_columns
from mathcore import exponential, gaussian, kl, poisson, samples

Floats = NDArray[np.float64]

KICKS = Path(__file__).parent.parent / "data" / "horse_kicks.csv"
CREDIT = "Horse kicks: von Bortkiewicz (1898), Das Gesetz der kleinen Zahlen"
ARMIES = 300  # simulated sets of records, each as large as the real one
FAIR, SURE = 0.5, 0.99  # two coins' chances of heads


class Counts:
    """A sample of counts, against every Poisson."""

    def __init__(self, values: Floats) -> None:
        self.values, self.size = values, len(values)
        self.shares = samples.shares(values)
        self.outcomes = np.arange(len(self.shares))
        self.best = poisson.fit(values).rate
        self.entropy = float(kl.entropy(self.shares))

    def masses(self, rate: ArrayLike) -> Floats:
        return np.asarray(poisson.mass(self.outcomes, np.asarray(rate)[..., None]))

    def kl(self, rate: ArrayLike) -> Floats:
        return np.asarray(kl.divergence(self.shares, self.masses(rate)))

    def cross_entropy(self, rate: ArrayLike) -> Floats:
        return np.asarray(kl.cross_entropy(self.shares, self.masses(rate)))

    def log_likelihood(self, rate: ArrayLike) -> Floats:
        return np.asarray(poisson.log_likelihood(self.values, rate))

    @property
    def least_kl(self) -> float:
        return float(self.kl(self.best))


def horse_kicks() -> Counts:
    deaths, years = read_columns(KICKS, "deaths", "corps_years")
    return Counts(samples.from_frequencies(deaths.values, years.values))


class Simulation:
    """Records from a true Poisson, at the rate fitted to the real ones."""

    def __init__(self, inputs: Inputs) -> None:
        self.real, rng = horse_kicks(), np.random.default_rng(inputs.seed)
        self.rate = self.real.best
        self.long_run = poisson.sample(self.rate, size=inputs.records, rng=rng)
        others = poisson.sample(self.rate, size=(ARMIES - 1, self.real.size), rng=rng)
        self.armies = [Counts(values) for values in (self.long_run[: self.real.size], *others)]

    @cached_property
    def gaps(self) -> Floats:
        return np.array([army.least_kl for army in self.armies])

    @property
    def worse_than_real(self) -> int:
        return int(np.count_nonzero(self.gaps > self.real.least_kl))


class Waits:
    """An exponential truth, against every bell."""

    def __init__(self, inputs: Inputs) -> None:
        self.mean, self.rate = inputs.mean_wait, 1 / inputs.mean_wait
        self.nearest = kl.nearest_gaussian(rate=self.rate)
        self.least_kl = float(self.kl(self.nearest.mean, self.nearest.sd))
        rng = np.random.default_rng(inputs.seed)
        self.values = exponential.sample(self.rate, size=inputs.records, rng=rng)

    def density(self, x: ArrayLike) -> Floats:
        return np.asarray(exponential.density(x, self.rate))

    def kl(self, mean: ArrayLike, sd: ArrayLike) -> Floats:
        return np.asarray(kl.gamma_to_gaussian(mean, np.square(sd), rate=self.rate).kl)

    def fitted(self, size: int) -> gaussian.Fit:
        return gaussian.fit(self.values[:size])
