"""What follows from the inputs: the flips, the coins that we compare, and words for both."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from inputs import Inputs
from numpy.typing import ArrayLike, NDArray

from lecturekit.speech.numbers import Number, Ratio, Scientific, Value
from mathcore import coin, underflow

TRIAL_P = 0.4  # the first candidate that we try
BATCH, SOME, MANY = 10, 100, 1000  # the stops as flips pour in
LONGEST_RUN = 8000  # enough for the product to underflow at any true_p that is allowed
STRONG_RATIO = 8  # a usual benchmark for fairly strong evidence
MILLION, BILLION = 1e6, 1e9


@dataclass(frozen=True)
class Sample:
    """Counts, which are fractional while a flip is landing."""

    heads: float
    flips: float

    @property
    def best(self) -> float:
        return float(coin.estimate(heads=self.heads, flips=self.flips))

    @property
    def peak(self) -> float:
        return float(self.likelihood(self.best))

    @property
    def curvature(self) -> float:
        return float(coin.curvature(heads=self.heads, flips=self.flips))

    @property
    def error_bar(self) -> float:
        return float(coin.error_bar(heads=self.heads, flips=self.flips))

    def likelihood(self, p: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(coin.likelihood(p, heads=self.heads, flips=self.flips))

    def relative(self, p: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(coin.relative_likelihood(p, heads=self.heads, flips=self.flips))

    def relative_log(self, p: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(coin.relative_log_likelihood(p, heads=self.heads, flips=self.flips))

    def parabola(self, p: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(coin.parabola(p, heads=self.heads, flips=self.flips))

    def slope(self, p: float) -> float:
        return float(coin.slope(p, heads=self.heads, flips=self.flips))

    def lead_over(self, p: float) -> float:
        """How many times likelier the best coin is than `p`."""
        return float(coin.likelihood_ratio(self.best, p, heads=self.heads, flips=self.flips))


class Story:
    def __init__(self, inputs: Inputs) -> None:
        self.flips, self.heads, self.true_p = inputs.flips, inputs.heads, inputs.true_p
        self.tails = self.flips - self.heads
        self.first = Sample(self.heads, self.flips)
        rng = np.random.default_rng(inputs.seed)
        self.opening = coin.arrange(heads=self.heads, flips=self.flips, rng=rng)
        later = coin.simulate(self.true_p, flips=LONGEST_RUN - self.flips, rng=rng)
        self.sequence = np.concatenate([self.opening, later])
        self._samples: dict[float, Sample] = {}

    def after(self, flips: float) -> Sample:
        if flips not in self._samples:  # every mark of a frame asks for the same one
            heads = coin.heads_after(flips, self.sequence[: math.ceil(flips)])
            self._samples = {flips: Sample(float(heads), flips)}
        return self._samples[flips]

    @property
    def claim(self) -> float:
        """The owner's p: fair, unless the flips look fair too and would leave no dispute."""
        if abs(2 * self.heads - self.flips) * 5 >= self.flips:
            return coin.FAIR
        return 0.25 if self.heads >= self.tails else 0.75

    @property
    def best(self) -> Number:
        return Number(self.first.best, digits=2)

    @property
    def best_in_words(self) -> str:
        return (
            f"{self.best}" if float(self.best.written) == self.first.best else f"about {self.best}"
        )

    @property
    def opening_pulls(self) -> bool:
        """Whether the given flips hold the last estimate over an error bar from the truth."""
        last = self.after(MANY)
        simulated = Sample(last.heads - self.heads, MANY - self.flips)
        return abs(last.best - self.true_p) - abs(simulated.best - self.true_p) > last.error_bar

    @cached_property
    def area(self) -> Value:
        area = float(coin.area(heads=self.heads, flips=self.flips))
        return Ratio(1, round(1 / area)) if area > 1e-4 else Scientific(area, 2)

    @cached_property
    def product(self) -> underflow.RunningProduct:
        """The whole run, multiplied out at the best p of its first thousand flips."""
        return underflow.running_product(coin.factors(self.after(MANY).best, self.sequence))


def rounded(ratio: float) -> str:
    """A ratio as a person would round it."""
    if ratio >= BILLION:
        return "over a billion"
    if ratio >= MILLION:
        return f"{Number(ratio / MILLION, digits=2)} million"
    return f"{Number(ratio, digits=2)}"


def times(ratio: float) -> str:
    """To go before "as high": "about 2.3 times", or just "about" for a tie."""
    if rounded(ratio) == "1":
        return "about"
    return f"{'' if ratio >= BILLION else 'about '}{rounded(ratio)} times"
