import itertools
import math

import mpmath as mp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mathcore import bernoulli, coin, underflow
from tests.mathcore.helpers import close, printed, rng

SEVEN = {"heads": 7, "flips": 10}


def test_seven_heads_in_ten():
    assert coin.estimate(**SEVEN) == 0.7
    assert coin.likelihood(0.7, **SEVEN) == printed("0.00222357")
    assert coin.likelihood(0.5, **SEVEN) == printed("0.000976563")
    assert coin.likelihood_ratio(0.7, 0.5, **SEVEN) == printed("2.27693")
    assert coin.curvature(**SEVEN) == printed("47.6190")
    assert coin.error_bar(**SEVEN) == printed("0.144914")
    assert coin.area(**SEVEN) == close(1 / 1320)


def test_three_heads_in_four():
    assert bernoulli.fit([1, 1, 0, 1]).p == 0.75
    assert np.exp(bernoulli.log_likelihood([1, 1, 0, 1], 0.75)) == close(27 / 256)
    assert coin.area(heads=3, flips=4) == close(1 / 20)


def test_all_sequences_total_one():
    sequences = list(itertools.product([0, 1], repeat=10))
    assert coin.factors(0.3, sequences).prod(axis=1).sum() == close(1)


def test_the_table_is_binomial():
    p = np.linspace(0, 1, 11)
    expected = stats.binom.pmf(np.arange(11), 10, p[:, None])
    assert coin.count_probabilities(p, flips=10) == close(expected)


@pytest.mark.parametrize(("k", "n"), [(7, 10), (2.5, 3.25), (600, 1000)])
def test_derivatives_and_area_match_mpmath(k, n):
    def log_l(p):
        return k * mp.log(p) + (n - k) * mp.log(1 - p)

    counts = {"heads": k, "flips": n}
    assert coin.slope(0.4, **counts) == close(mp.diff(log_l, 0.4))
    assert coin.curvature_at(0.4, **counts) == close(-mp.diff(log_l, 0.4, 2))
    assert coin.curvature(**counts) == close(-mp.diff(log_l, k / n, 2))
    assert coin.area(**counts) == close(mp.beta(k + 1, n - k + 1), rel=1e-11)
    near = k / n + 1e-4
    assert coin.parabola(near, **counts) == close(log_l(near) - log_l(k / n), rel=1e-3)


@given(st.floats(0, 1), st.floats(0, 1), st.integers(1, 10**6))
def test_nothing_beats_the_estimate(p, share, n):
    counts = {"heads": round(share * n), "flips": n}
    peak = coin.max_log_likelihood(**counts)
    assert coin.log_likelihood(p, **counts) <= peak + 1e-9
    assert coin.relative_likelihood(coin.estimate(**counts), **counts) == close(1, rel=1e-9)


def test_walls():
    assert coin.likelihood([0, 1], heads=0, flips=20).tolist() == [1, 0]
    assert coin.likelihood(0.05, heads=0, flips=20) == printed("0.358486")
    assert coin.slope([0, 1], heads=0, flips=20).tolist() == [-20, -np.inf]
    assert coin.relative_likelihood(0.3, heads=0, flips=0) == 1
    assert bernoulli.log_odds(bernoulli.fit(np.zeros(20)).p) == -np.inf
    with pytest.raises(ValueError, match="above 0 and below"):
        coin.error_bar(heads=0, flips=20)
    with pytest.raises(ValueError, match="no ratio"):
        coin.likelihood_ratio(0, 1, **SEVEN)
    with pytest.raises(ValueError, match="flips, got 11"):
        coin.likelihood(0.5, heads=11, flips=10)


def test_figures_too_small_for_a_float():
    peak = coin.max_log_likelihood(heads=[700, 1400], flips=[1000, 2000])
    assert underflow.scientific(peak[0], digits=6) == (5.06996, -266)
    assert underflow.scientific(peak[1], digits=6) == (2.57045, -531)
    assert peak[1] == printed("-1221.73")
    assert underflow.scientific(1000 * math.log(0.5), digits=6) == (9.33264, -302)
    assert underflow.scientific(math.log(0.09999)) == (1.0, -1)


def test_the_product_fails_where_a_plain_loop_does():
    factors = coin.factors(0.7, np.tile(coin.arrange(**SEVEN, rng=rng()), 200))
    run = underflow.running_product(factors)
    assert math.prod(factors[: run.zero_at - 1]) > 0 == math.prod(factors[: run.zero_at])
    assert 1210 < run.fails_at <= run.zero_at < 1230
    assert run.log_sums[-1] == printed("-1221.73")


def test_the_product_can_stick_or_survive():
    stuck = underflow.running_product(np.full(3000, 0.7))
    assert stuck.zero_at is None
    assert stuck.products[stuck.fails_at - 2] > stuck.products[stuck.fails_at - 1] == 5e-324
    assert underflow.running_product(np.full(1000, 0.5)).fails_at is None


def test_flips():
    assert sorted(coin.arrange(**SEVEN, rng=rng())) == [0] * 3 + [1] * 7
    long = coin.simulate(0.6, flips=10**5, rng=rng())
    assert long.mean() == pytest.approx(0.6, abs=0.006)
    assert (coin.simulate(0.6, flips=50, rng=rng()) == long[:50]).all()
    assert coin.heads_after([0, 1, 2, 2.5, 3], [1, 0, 1]).tolist() == [0, 1, 1, 1.5, 2]
