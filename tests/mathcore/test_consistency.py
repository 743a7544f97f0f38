import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mathcore import bernoulli, coin, consistency, estimators, gaussian, samples
from tests.mathcore.helpers import close, printed, rng


def test_the_constant_guess():
    assert consistency.constant_errors(0.6).mse == close(0.01)
    assert consistency.share_errors(0.6, flips=10).mse == close(0.024)
    assert consistency.constant_wins_between(flips=10)[1] - 0.5 == printed("0.150756")


@given(st.integers(1, 1000), st.floats(0.01, 0.99))
def test_the_two_tie_at_the_ends_of_the_range(n, guess):
    ends = consistency.constant_wins_between(flips=n, guess=guess)
    expected = consistency.share_errors(ends, flips=n).mse
    assert consistency.constant_errors(ends, guess=guess).mse == close(expected, rel=1e-9)


def test_the_share_of_heads_sits_on_the_floor():
    p = np.linspace(0, 1, 6)
    variances = coin.count_probabilities(p, flips=10) * (np.arange(11) / 10 - p[:, None]) ** 2
    assert consistency.cramer_rao(bernoulli.information(p), n=10) == close(variances.sum(axis=1))


def test_misses_thin_out_as_computed():
    draws, n = gaussian.sample(2, 4, size=(20_000, 30), rng=rng()), np.arange(1, 31)
    band = consistency.band(n, variance=4)
    outside = consistency.share_outside(samples.running_mean(draws), truth=2, tolerance=band)
    assert outside == close(np.full(30, 0.05), abs=0.006)
    errors = estimators.Errors(2, 5 / n, estimators.mean_errors(n, variance=4).variance)
    exact = consistency.chance_outside(errors, tolerance=1)
    biased = consistency.running_offset_mean(draws, offset=5)
    assert consistency.share_outside(biased, truth=2, tolerance=1) == close(exact, abs=0.012)
    assert (exact <= consistency.markov_bound(errors.mse, tolerance=1)).all()
    assert consistency.running_first([3, 1, 2]).tolist() == [3, 3, 3]


def test_the_cauchy_mean_never_settles_but_the_median_does():
    draws = consistency.cauchy_sample(1, 2, size=(400, 100), rng=rng())
    assert stats.kstest(draws.mean(axis=1), stats.cauchy(1, 2).cdf).statistic < 0.08
    assert np.abs(samples.running_median(draws)[:, -1] - 1).max() < 1.5
    assert consistency.cauchy_density(4, 1, 2) == close(stats.cauchy.pdf(4, 1, 2))


def test_the_uniform_maximum():
    errors, oracle = consistency.uniform_maximum_errors(7, top=3), stats.beta(7, 1, scale=3)
    assert [errors.mean, errors.variance] == close([oracle.mean(), oracle.var()])
    with pytest.raises(ValueError, match="got 0"):
        consistency.uniform_maximum_errors(0)
