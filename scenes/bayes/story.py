"""What follows from the inputs: the flips, and the beliefs that they lead to."""

import numpy as np
from inputs import Inputs

from lecturekit.speech.numbers import Ratio, counted
from mathcore import coin
from mathcore.beta import FLAT, Beta

MANY = 500  # flips that bring two priors together
TRUSTING = Beta(20, 20)
MODEST_RATE = 0.05  # of a shop that is doing fine
SEASONED = Beta(1, 49)  # a shopkeeper who expects few sales


class Story:
    def __init__(self, inputs: Inputs) -> None:
        self.flips, self.heads, self.true_p = inputs.flips, inputs.heads, inputs.true_p
        self.tails, self.visits, self.seed = self.flips - self.heads, inputs.visits, inputs.seed
        rng = np.random.default_rng(inputs.seed)
        self.opening = coin.arrange(heads=self.heads, flips=self.flips, rng=rng)
        later = coin.simulate(self.true_p, flips=MANY - self.flips, rng=rng)
        self.sequence = np.concatenate([self.opening, later])
        self.best = float(coin.estimate(heads=self.heads, flips=self.flips))
        self.posterior = FLAT.update(heads=self.heads, flips=self.flips)
        self.shop = FLAT.update(heads=0, flips=self.visits)
        self.tally = f"{counted(self.heads, 'head')} in {self.flips}"
        # The suspicious friend backs the wrong face, so that the data have work to do.
        self.suspects, self.suspicious = (
            ("tails", Beta(3, 15)) if self.true_p >= coin.FAIR else ("heads", Beta(15, 3))
        )

    def after(self, prior: Beta, flips: float) -> Beta:
        """A fractional count takes in part of the next flip."""
        flips = min(max(flips, 0), MANY)
        heads = float(coin.heads_after(flips, self.sequence))
        return prior.update(heads=min(heads, flips), flips=flips)


def next_chance(belief: Beta) -> Ratio:
    """The predictive chance of a success, for a belief with whole counts."""
    return Ratio(round(belief.a), round(belief.a + belief.b))


def one_in(belief: Beta) -> str:
    return f"1 in {round(1 / belief.mean)}"


def peak(belief: Beta) -> float:
    return 1.0 if belief == FLAT else float(belief.density(belief.mode))
