import mpmath
import numpy as np
import pytest

from mathcore import gamma
from mathcore.gamma_matching import Matching

DATA = [1, 2, 6]


@pytest.mark.parametrize(("shape", "lean"), [(0.4, 0.3), (2, 0), (9, -0.004)])
def test_leans_agree_with_the_gamma_of_the_same_rate(shape, lean):
    match = Matching.of(DATA)
    rate = match.rate(shape, lean)

    assert match.mean_miss(lean) == pytest.approx(gamma.mean(shape, rate) - 3)
    assert match.log_miss(shape, lean) == pytest.approx(
        gamma.mean_log(shape, rate) - np.log(DATA).mean()
    )
    assert match.log_likelihood(shape, lean) == pytest.approx(
        gamma.log_density(DATA, shape, rate).mean()
    )


def test_the_variance_curve_has_the_variance_of_the_data():
    match, shapes = Matching.of(DATA), np.array([0.5, 3])
    leans = match.lean_matching_variance(shapes, gamma.method_of_moments(DATA))

    assert gamma.variance(shapes, match.rate(shapes, leans)) == pytest.approx(np.var(DATA))


def test_the_shortfall_survives_a_mean_that_dwarfs_the_spread():
    data = [1e9 + offset for offset in DATA]
    match = Matching.of(data)

    def per_point(shape, lean):
        shape = mpmath.mpf(shape)
        rate = shape / (match.data.mean * mpmath.exp(lean))
        terms = [(shape - 1) * mpmath.log(x) - rate * x for x in data]
        return shape * mpmath.log(rate) - mpmath.loggamma(shape) + sum(terms) / len(data)

    shape, lean = 2 * match.best_shape, 1e-9
    with mpmath.workdps(60):
        expected = float(per_point(match.best_shape, 0) - per_point(shape, lean))

    assert match.shortfall(shape, lean) == pytest.approx(expected, rel=1e-6)
