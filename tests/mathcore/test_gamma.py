import mpmath as mp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mathcore import gamma, samples
from tests.mathcore.helpers import close, printed, rng, table

RAIN = samples.without_zeros(table("seattle_rain")["precipitation_mm"])
SHAPES = [1e-3, 0.05, 0.8, 2, 15.9, 16.1, 300, 4000, 1e4, 1e6]


def exact_shape(data):
    with mp.workdps(90):
        gap = mp.log(mp.fsum(data) / len(data)) - mp.fsum(map(mp.log, data)) / len(data)
        bracket = (0.5 / gap, 1 / gap)
        return mp.findroot(lambda k: (mp.log(k) - mp.digamma(k)) / gap - 1, bracket, "anderson")


def test_seattle():
    fit = gamma.fit(RAIN)
    assert (len(RAIN), fit.shape, fit.rate) == (623, printed("0.798003"), printed("0.112326"))
    assert fit.shape == close(stats.gamma.fit(RAIN, floc=0)[0], rel=1e-10)
    assert gamma.rate_matching_mean(RAIN, fit.shape) == close(fit.rate)
    assert gamma.rate_matching_mean_log(RAIN, fit.shape) == close(fit.rate)
    other = gamma.method_of_moments(RAIN)
    assert other.shape == printed("0.667")
    assert gamma.variance(other.shape, other.rate) == close(RAIN.var())
    assert gamma.rate_matching_variance(RAIN, other.shape) == close(other.rate)


def test_worked_examples():
    assert gamma.statistics([1, 2, 6]).gap == printed("0.270310")
    steps = gamma.newton_iterates([1, 2, 6], steps=2)
    assert [step.shape for step in steps] == [*map(printed, ["1.992508", "2.000331", "2.000364"])]
    assert gamma.fit([1, 2, 6]).rate == printed("0.666788")
    assert (gamma.mean(2, 0.5), gamma.mean_log(2, 0.5)) == (4, printed("1.11593"))
    assert gamma.mode([0.5, 2], 0.5).tolist() == [0, 2]


def test_poor_starts():
    guess = gamma.shape_guess(RAIN)
    shapes = [step.shape for step in gamma.newton_iterates(RAIN, start=guess / 4)]
    assert (np.diff(shapes[:6]) > 0).all()
    assert shapes[-1] == close(gamma.fit(RAIN).shape)
    assert gamma.newton_step(RAIN, 4 * guess) < 0
    with pytest.raises(ValueError, match="start lower"):
        gamma.newton_iterates(RAIN, start=4 * guess)


@pytest.mark.parametrize("shape", SHAPES[1:])
def test_fit_matches_mpmath(shape):
    data = gamma.sample(shape, 3, size=40, rng=rng())
    assert gamma.fit(data).shape == close(exact_shape(data), rel=1e-11)


@pytest.mark.parametrize(
    "data",
    [
        [1e-300] * 9 + [1e200],
        [1, 1 + 2**-52],
        [0.1] * 30 + [np.nextafter(0.1, 1)],
        1e9 + rng().normal(size=40),
        1e-200 * (1 + 1e-7 * rng().normal(size=40)),
    ],
)
def test_fit_of_extreme_samples(data):
    assert gamma.fit(data).shape == close(exact_shape(data), rel=1e-11)


@pytest.mark.parametrize("shape", SHAPES)
def test_formulas_match_mpmath(shape):
    x = (shape + shape**0.5) / 3
    with mp.workdps(50):
        k = mp.mpf(shape)
        log_density = k * mp.log(3) + (k - 1) * mp.log(x) - 3 * mp.mpf(x) - mp.loggamma(k)
        assert gamma.log_density(x, shape, 3) == close(log_density, abs=1e-12)
        assert gamma.shape_gap(shape) == close(mp.log(k) - mp.digamma(k), rel=1e-13)
        assert gamma.shape_gap_slope(shape) == close(1 / k - mp.psi(1, k), rel=1e-13)
        entropy = k - mp.log(3) + mp.loggamma(k) + (1 - k) * mp.digamma(k)
        assert gamma.entropy(shape, 3) == close(entropy)


@given(st.floats(-3, 6))
def test_the_fit_recovers_any_shape(power):
    shape = 10**power
    data = gamma.Statistics(10, 1.0, -gamma.shape_gap(shape), gamma.shape_gap(shape))
    assert gamma.fit(data).shape == close(shape)
    assert gamma.shape_guess(data) == close(shape, rel=0.015)


def test_the_density_at_and_below_zero():
    assert gamma.density(0, [0.5, 1, 2], 3) == close([np.inf, 3, 0])
    assert gamma.density(-1, [0.5, 1, 2], 3).tolist() == [0, 0, 0]


def test_tails_and_the_precipitation_index():
    assert gamma.cdf(gamma.quantile(0.3, 2, 5), 2, 5) == close(0.3)
    assert gamma.survival(100, 2, 5) == close(501 * mp.exp(-500))
    index = gamma.precipitation_index([0, 1, 200], 1, 1, zero_share=0.2)
    assert index == close(stats.norm.isf(0.8 * np.exp([0, -1, -200])))


@pytest.mark.parametrize("data", [RAIN, [1, 2, 6], [1, 1.001]])
def test_a_twin_has_the_same_sums_and_fit(data):
    twin = gamma.twin(data, rng=rng())
    assert len(twin) == len(data)
    assert [twin.sum(), np.log(twin).sum()] == close([np.sum(data), np.log(data).sum()], abs=1e-13)
    assert gamma.fit(twin).shape == close(gamma.fit(data).shape, rel=1e-9)


def test_the_twin_of_the_rain_looks_unlike_it():
    assert stats.ks_2samp(gamma.twin(RAIN, rng=rng()), RAIN).statistic > 0.2
