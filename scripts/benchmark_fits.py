"""Time a million-point fit of each family beside SciPy's own, and check that they agree.

Exits with 1 if a fit is slower than SciPy's or gives another answer.
"""

import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import astuple
from functools import partial
from typing import Any

import numpy as np
from scipy import optimize, stats

from mathcore import bernoulli, exponential, gamma, gaussian, poisson

POINTS = 1_000_000
ROUNDS = 15
SECONDS_EACH = 2.0


def search(objective: Callable[..., float], bounds: Any, **_: Any) -> Any:
    """A one-dimensional optimiser for `stats.fit`, much quicker than its global default."""
    best = optimize.minimize_scalar(lambda value: objective([value, 0]), bounds=bounds[0])
    best.x = [best.x, 0]
    return best


def scipy_discrete(family: Any, highest: float, x: Any) -> Sequence[float]:
    """SciPy's discrete families have no `fit` of their own."""
    return [stats.fit(family, x, [(1e-6, highest)], optimizer=search).params[0]]


def scipy_exponential(x: Any) -> Sequence[float]:
    return [1 / stats.expon.fit(x, floc=0)[1]]


def scipy_gaussian(x: Any) -> Sequence[float]:
    mean, sd = stats.norm.fit(x)
    return [mean, sd**2]


def scipy_gamma(x: Any) -> Sequence[float]:
    shape, _, scale = stats.gamma.fit(x, floc=0)
    return [shape, 1 / scale]


def timed(fit: Callable[[Any], Any], x: Any) -> tuple[float, Any]:
    """The least CPU time of several rounds, and the answer."""
    times: list[float] = []
    while len(times) < ROUNDS and sum(times) < SECONDS_EACH:
        start = time.process_time()
        answer = fit(x)
        times.append(time.process_time() - start)
    return min(times), answer


def main() -> int:
    cases: list[tuple[Any, tuple[float, ...], Callable[[Any], Sequence[float]]]] = [
        (bernoulli, (0.6,), partial(scipy_discrete, stats.bernoulli, 1)),
        (poisson, (4,), partial(scipy_discrete, stats.poisson, 20)),
        (exponential, (0.5,), scipy_exponential),
        (gaussian, (3, 4), scipy_gaussian),
        (gamma, (2, 0.5), scipy_gamma),
    ]
    rng, passed = np.random.default_rng(0), True
    print(f"{'CPU ms':<22}{'ours':>9}{'SciPy':>9}{'speed-up':>10}")
    for family, truth, reference in cases:
        x = family.sample(*truth, size=POINTS, rng=rng)
        ours, fit = timed(family.fit, x)
        theirs, expected = timed(reference, x)
        # SciPy's search for a discrete family stops at about five digits.
        agrees = np.allclose(astuple(fit), expected, rtol=1e-4, atol=0)
        fault = "  ANSWERS DIFFER" if not agrees else "  SLOWER" if ours > theirs else ""
        passed = passed and not fault
        figures = f"{ours * 1e3:9.2f}{theirs * 1e3:9.2f}{theirs / ours:9.2f}x"
        print(f"{family.__name__:<22}{figures}{fault}")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
