"""Linear, logistic and Poisson regression: the natural parameter is design @ weights.

A penalty adds penalty |w|^2 / 2 to the cost, over all the weights. Linear noise has variance 1.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln

from mathcore import gaussian, losses, natural
from mathcore._design import examples, whitener, with_penalty
from mathcore._domain import Floats, Values, at_least, binary, finite, whole
from mathcore._errors import NoMaximum
from mathcore.regression import predict

_MOST_STEPS = 1000


def _can_run_off(columns: Floats, free_way: Floats) -> bool:
    """Whether some direction moves examples only their free way (+1 or -1; 0 for neither)."""
    from scipy.optimize import linprog

    free = free_way != 0
    if not free.any() or columns.size == 0:
        return False
    gains = columns[free] * free_way[free, None]
    best = linprog(
        -gains.sum(axis=0),
        A_ub=-gains,
        b_ub=np.zeros(len(gains)),
        A_eq=columns[~free],
        b_eq=np.zeros(len(columns) - len(gains)),
        bounds=(-1, 1),
        options={"primal_feasibility_tolerance": 1e-10},
    )
    if not best.success:
        raise ArithmeticError(f"the test for separation failed: {best.message}")
    # The columns are orthonormal, so the total gain is either 0 or at least 1.
    return bool(-best.fun > 0.5)


@dataclass(frozen=True)
class Model:
    name: str
    mean: Callable[[Floats], Values]
    """A'(eta)."""
    variance: Callable[[Floats], Values]
    """A''(eta)."""
    cost: Callable[[Floats, Floats], Values]
    """The negative log-likelihood of each (eta, y)."""
    slope: Callable[[Floats, Floats], Values]
    """Its derivative in eta: prediction minus target."""
    free_way: Callable[[Floats], Values]
    """For each y, the way that eta can run for ever while its cost falls."""
    runaway: str = ""

    def predict(self, design: ArrayLike, weights: ArrayLike) -> Floats:
        """The mean of y: for the logistic model, the chance of a 1."""
        return np.asarray(self.mean(predict(design, weights)))

    def total_cost(
        self, design: ArrayLike, y: ArrayLike, weights: ArrayLike, *, penalty: float = 0
    ) -> Values:
        """The negative log-likelihood plus the penalty, for weights along the last axis."""
        rows, targets = examples(design, y)
        decay = at_least("penalty", penalty) * (finite("weights", weights) ** 2).sum(axis=-1) / 2
        return self.cost(predict(rows, weights), targets).sum(axis=-1) + decay

    def log_likelihood(self, design: ArrayLike, y: ArrayLike, weights: ArrayLike) -> Values:
        return -self.total_cost(design, y, weights)

    def gradient(
        self, design: ArrayLike, y: ArrayLike, weights: ArrayLike, *, penalty: float = 0
    ) -> Floats:
        """Of `total_cost`."""
        rows, targets = examples(design, y)
        decay = at_least("penalty", penalty) * finite("weights", weights)
        return np.asarray(self.slope(predict(rows, weights), targets) @ rows + decay)

    def _newton_step(self, rows: Floats, y: Floats, weights: Floats, penalty: float) -> Floats:
        eta = rows @ weights
        root = whitener(with_penalty(rows * np.sqrt(self.variance(eta))[:, None], penalty))
        # Whitening before summing keeps the digits that ill-conditioned columns would lose.
        return np.asarray(-root @ (self.slope(eta, y) @ (rows @ root) + penalty * weights @ root))

    def newton_iterates(
        self, design: ArrayLike, y: ArrayLike, *, penalty: float = 0, steps: int | None = None
    ) -> Floats:
        """The weights from 0 onward, one row a step, each step halved until it lowers the cost.

        Given `steps`, takes that many, even on data with no maximum. Else runs to the fit.
        """
        rows, targets = examples(design, y)
        decay, free_way = float(at_least("penalty", penalty)), self.free_way(targets)
        if steps is None and decay == 0 and _can_run_off(rows @ whitener(rows), free_way):
            raise NoMaximum(f"{self.runaway}, so larger weights always fit better: add a penalty")

        def cost(weights: Floats) -> float:
            with np.errstate(over="ignore"):
                return float(self.total_cost(rows, targets, weights, penalty=decay))

        path = [np.zeros(rows.shape[1])]
        for _ in range(_MOST_STEPS if steps is None else int(whole("steps", steps))):
            weights = path[-1]
            step = self._newton_step(rows, targets, weights, decay)
            rounding = 16 * np.finfo(np.float64).eps * (np.abs(rows) @ np.abs(weights)).max()
            settled = np.abs(rows @ step).max() <= 1e-9 + rounding
            eta = rows @ weights
            # Within rounding the cost cannot judge a step, and Newton's is then the one to trust.
            slack = rounding * np.abs(self.slope(eta, targets)).sum()
            ceiling = cost(weights) * (1 + 1e-12) + slack
            while cost(weights + step) > ceiling:
                step /= 2
            path.append(weights + step)
            if steps is None and settled:
                return np.array(path)
        if steps is None:
            raise ArithmeticError(f"the {self.name} fit did not settle in {_MOST_STEPS} steps")
        return np.array(path)

    def fit(self, design: ArrayLike, y: ArrayLike, *, penalty: float = 0) -> Floats:
        """The best weights; duplicate columns share theirs equally."""
        return np.asarray(self.newton_iterates(design, y, penalty=penalty)[-1])


def _poisson_cost(eta: Floats, y: Floats) -> Values:
    # Measured from eta = log y, the part that varies is not drowned by a large count's constant.
    counts = np.maximum(whole("y", y), 1)
    excess = eta - np.log(counts)
    least = gammaln(counts + 1) + counts - counts * np.log(counts)
    return np.where(y > 0, counts * (np.expm1(excess) - excess) + least, np.exp(eta))


LINEAR = Model(
    name="linear",
    mean=lambda eta: eta,
    variance=np.ones_like,
    cost=lambda eta, y: gaussian.cost(y, eta, 1),
    slope=lambda eta, y: eta - y,
    free_way=np.zeros_like,
)
LOGISTIC = Model(
    name="logistic",
    mean=natural.BERNOULLI.mean,
    variance=natural.BERNOULLI.variance,
    cost=losses.binary_cross_entropy,
    slope=losses.binary_cross_entropy_slope,
    free_way=lambda y: 2 * binary("y", y) - 1,
    runaway="a boundary separates the classes, with no example on its wrong side",
)
POISSON = Model(
    name="Poisson",
    mean=natural.POISSON.mean,
    variance=natural.POISSON.variance,
    cost=_poisson_cost,
    slope=lambda eta, y: np.exp(eta) - whole("y", y),
    free_way=lambda y: -1.0 * (whole("y", y) == 0),
    runaway="a boundary separates some zero counts from all the other counts",
)
