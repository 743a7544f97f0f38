import mpmath as mp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mathcore import darts, estimators
from tests.mathcore.helpers import close, printed, rng


def test_three_divisors_at_ten_points():
    exact = estimators.variance_errors(10, [9, 10, 11])
    assert exact.bias == close([0, -0.1, -0.181818], abs=5e-7)
    assert exact.variance == close([0.222222, 0.18, 0.148760], abs=5e-7)
    assert exact.mse == close([0.222222, 0.19, 0.181818], abs=5e-7)
    assert estimators.variance_errors(10, 10, variance=0.0004).mean == close(0.00036)
    assert estimators.variance_errors([3, 4], [3, 4]).mean == close([2 / 3, 0.75])


@given(st.integers(2, 500))
def test_the_best_divisor_beats_its_neighbours(n):
    mse = estimators.variance_errors(n, estimators.best_divisor(n) + np.array([-0.1, 0, 0.1])).mse
    assert mse.argmin() == 1


def test_variance_estimates_follow_the_chi_squared():
    rows = estimators.simulate_variance_estimates(5, [4, 6], repeats=10**5, variance=3, rng=rng())
    oracle = stats.chi2(4, scale=3 / 6)
    exact = estimators.variance_errors(5, 6, variance=3)
    assert [exact.mean, exact.variance] == close([oracle.mean(), oracle.var()])
    assert estimators.variance_estimate_density(2, 5, 6, variance=3) == close(oracle.pdf(2))
    assert stats.kstest(rows[1], oracle.cdf).statistic < 0.006
    assert 4 * rows[0] == close(6 * rows[1])


def test_the_rate_leans_up():
    exact = estimators.rate_errors(10)
    assert exact.mean == printed("1.11111")
    assert (exact.variance, exact.mse) == (printed("0.154321"), printed("0.166667"))
    assert estimators.rate_errors(5, rate=2).mean == 2.5
    assert estimators.rate_errors(2).variance == np.inf
    oracle = stats.invgamma(10, scale=20)
    assert estimators.rate_estimate_density([0, 1, 3], 10, rate=2) == close(oracle.pdf([0, 1, 3]))
    _, rates = estimators.simulate_rate_estimates(10, repeats=10**5, rate=2, rng=rng())
    assert stats.kstest(rates, oracle.cdf).statistic < 0.006


@pytest.mark.parametrize("n", [2, 5, 32, 1000])
def test_s_runs_low(n):
    with mp.workdps(40):
        share = mp.sqrt(mp.mpf(2) / (n - 1)) * mp.gamma(n / 2) / mp.gamma((n - 1) / 2)
    exact = estimators.sd_errors(n, sd=2)
    assert [exact.mean, exact.variance] == close([2 * share, 4 * (1 - share**2)], rel=1e-10)
    assert estimators.sd_errors(5).mean == printed("0.939986")


@given(st.lists(st.integers(-1000, 1000), min_size=1, max_size=30), st.integers(-1000, 1000))
def test_the_split_is_exact(values, truth):
    squares = sum((value - truth) ** 2 for value in values)
    assert estimators.measure(values, truth=truth).mse == close(squares / len(values))
    assert estimators.squares_about(values, truth) == close(squares)


@pytest.mark.parametrize("thrower", darts.four_throwers(5, shrink=0.4, guess=(3, 1)).values())
def test_darts_settle_on_their_exact_score(thrower):
    target = (1, -1)
    thrown = thrower.throw(darts.draw_samples(target=target, sd=2, n=5, darts=50_000, rng=rng()))
    seen, exact = darts.score(thrown, target=target), thrower.exact(target=target, sd=2)
    assert seen.mse == close(darts.squared_misses(thrown, target=target).mean())
    assert seen.bias == close(exact.bias, abs=0.03)
    assert seen.radius == close(exact.radius, rel=0.01)
    assert exact.bias_length == close(thrower.shrink * 8**0.5)


def test_too_few_points_for_a_dart():
    with pytest.raises(ValueError, match="needs 5"):
        darts.Thrower(5).throw(np.zeros((3, 2)))
