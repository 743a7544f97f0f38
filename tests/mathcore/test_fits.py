import mpmath as mp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mathcore import NoMaximum, bernoulli, exponential, gamma, gaussian, poisson, samples
from tests.mathcore.helpers import close, printed, rng, table

FAMILIES = [bernoulli, poisson, exponential, gaussian, gamma]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    ("data", "named"),
    [([], "none"), ([1, np.nan], "nan"), ([1, np.inf], "inf"), ([[1], [1]], r"\(2, 1\)")],
)
def test_bad_data_are_named(family, data, named):
    with pytest.raises(ValueError, match=f"got.* {named}") as refusal:
        family.fit(data)
    assert not isinstance(refusal.value, NoMaximum)


@pytest.mark.parametrize(
    ("family", "value"),
    [(bernoulli, 2), (poisson, -1), (poisson, 1.5), (exponential, -0.25), (gamma, 0), (gamma, -3)],
)
def test_values_outside_the_support_are_named(family, value):
    with pytest.raises(ValueError, match=f"got {value}$"):
        family.fit([1, value, 1])


@pytest.mark.parametrize("family", [gaussian, gamma])
@given(value=st.floats(1e-300, 1e300), n=st.integers(1, 300))
def test_constant_data_have_no_maximum(family, value, n):
    with pytest.raises(NoMaximum, match="every value is"):
        family.fit([value] * n)


def test_all_zeros():
    assert poisson.fit([0, 0]).rate == 0
    assert poisson.log_likelihood([0, 0], [0, 1]).tolist() == [0, -2]
    assert poisson.mass([0, 1], 0).tolist() == [1, 0]
    with pytest.raises(NoMaximum, match="every wait is 0"):
        exponential.fit([0, 0])


@pytest.mark.parametrize("data", [[1e200, -1e200], [1e-200, 2e-200], [1.7e308, 1.6e308]])
def test_spreads_past_the_range_of_floats_are_refused(data):
    with pytest.raises(ValueError, match="change their unit"):
        gaussian.fit(data)


def test_small_worked_examples():
    assert gaussian.fit([1, 2, 6]) == gaussian.Fit(3, 14 / 3)
    assert gaussian.total_cost([1, 2, 6], 3, 14 / 3) == printed("6.56748")
    scale = [2.1, -0.3, 3.0, 0.4]
    fit = gaussian.fit(scale)
    assert [fit.mean, fit.variance, gaussian.unbiased_variance(scale)] == close([1.3, 1.725, 2.3])
    assert fit.sd == printed("1.31339")
    gaps = [1, 3, 0.5, 3.5, 2]
    assert (exponential.fit(gaps).rate, exponential.fit(gaps).mean) == (0.5, 2)
    assert exponential.unbiased_rate(gaps) == 0.4
    assert (exponential.slope(gaps, 0.25), exponential.curvature(gaps, 0.5)) == (10, 20)
    hours = [5, 7, 4, 6, 3]
    assert poisson.fit(hours).rate == 5
    assert (poisson.slope(hours, 2.5), poisson.curvature(hours, 5)) == (5, 1)
    assert poisson.mass(0, 5) == printed("0.00673795")


def test_published_fits():
    kicks, decays = table("horse_kicks"), table("rutherford_geiger")
    assert poisson.fit(samples.from_frequencies(kicks["deaths"], kicks["corps_years"])).rate == 0.61
    particles = samples.from_frequencies(decays["particles"], decays["intervals"])
    assert poisson.fit(particles).rate == printed("3.871549")
    speeds = table("michelson_1879")["speed_minus_299000_km_s"]
    assert gaussian.fit(speeds).mean == printed("852.4")
    assert gaussian.fit(speeds).variance == printed("6180.24")
    assert gaussian.unbiased_variance(speeds) ** 0.5 == printed("79.01055")
    assert samples.lag_correlation(speeds) == printed("0.54")


@pytest.mark.parametrize(("centre", "spread"), [(1e9, 1), (1, 2e-16), (-1e15, 1), (0, 1e-100)])
def test_gaussian_keeps_its_digits(centre, spread):
    data = centre + spread * rng().normal(size=200)
    fit = gaussian.fit(data)
    with mp.workdps(60):
        mean = mp.fsum(data) / 200
        assert fit.mean == close(mean)
        assert fit.variance == close(mp.fsum((x - mean) ** 2 for x in map(mp.mpf, data)) / 200)
        sd = mp.sqrt(fit.variance)
        expected = mp.fsum(mp.log(mp.npdf(x, fit.mean, sd)) for x in data)
    assert gaussian.log_likelihood(data, fit.mean, fit.variance) == close(expected)


@pytest.mark.parametrize(
    ("family", "oracle", "rest"),
    [
        (bernoulli, stats.bernoulli.logpmf, ()),
        (poisson, stats.poisson.logpmf, ()),
        (exponential, lambda x, rate: stats.expon.logpdf(x, scale=1 / rate), ()),
        (gaussian, lambda x, mean: stats.norm.logpdf(x, mean, 2), (4,)),
        (gamma, lambda x, shape: stats.gamma.logpdf(x, shape, scale=1 / 4), (4,)),
    ],
)
def test_samples_densities_and_likelihoods_agree_with_scipy(family, oracle, rest):
    data = family.sample(0.6, *rest, size=20_000, rng=rng())
    assert list(vars(family.fit(data)).values()) == close([0.6, *rest], rel=0.06)
    grid = np.linspace(0.1, 0.9, 5)
    expected = oracle(data[:50, None], grid)
    each = family.mass if hasattr(family, "mass") else family.density
    assert each(data[:50, None], grid, *rest) == close(np.exp(expected))
    assert family.log_likelihood(data[:50], grid, *rest) == close(expected.sum(axis=0))


@pytest.mark.parametrize("family", [poisson, exponential, gaussian, gamma])
@given(data=st.lists(st.integers(1, 1000), min_size=2, max_size=20, unique=True))
def test_every_nudge_lowers_the_likelihood(family, data):
    best = np.array(list(vars(family.fit(data)).values()))
    nudged = best * (1 + 0.01 * np.vstack([np.eye(len(best)), -np.eye(len(best))]))
    assert (family.log_likelihood(data, *nudged.T) < family.log_likelihood(data, *best)).all()


@pytest.mark.parametrize("family", FAMILIES)
def test_information_is_the_curvature_per_point_at_the_fit(family):
    data = [1, 0, 1] if family is bernoulli else [1, 2, 6]
    best = np.array(list(vars(family.fit(data)).values()))
    steps = 1e-4 * np.eye(len(best))

    def bend(a, b):
        corners = best + np.array([a + b, a - b, b - a, -a - b])
        return family.log_likelihood(data, *corners.T) @ [-1, 1, 1, -1] / 4e-8 / 3

    information = family.information(*(best[1:] if family is gaussian else best))
    expected = [[bend(a, b) for a in steps] for b in steps]
    assert np.atleast_2d(information) == close(expected, rel=1e-6, abs=1e-7)


def test_the_gaussian_descent_goes_downhill_to_the_fit():
    data = [1, 2, 6]
    means, variances = gaussian.descent(gaussian.Fit(-4, 0.5), gaussian.fit(data))
    assert (means[0], variances[0]) == (-4, 0.5)
    assert [means[-1], variances[-1]] == close([3, 14 / 3], rel=1e-4)
    assert (np.diff(gaussian.total_cost(data, means, variances)) < 0).all()


def test_gaussian_tails():
    assert gaussian.cdf(-59, 1, 4) == close(mp.ncdf(-30))
    assert gaussian.half_width(4) == close(2 * stats.norm.ppf(0.975))


def test_aki():
    assert exponential.aki_b_value([3.5, 4.5], complete_from=3) == printed("0.434294")
    rounded = np.round(2.95 + rng().exponential(1 / np.log(10), 10**5), 1)
    assert exponential.aki_b_value(rounded, complete_from=3, bin_width=0.1) == close(1, rel=0.015)
    with pytest.raises(ValueError, match="at least 3, got 2"):
        exponential.aki_b_value([2, 4], complete_from=3)


def test_summaries():
    assert samples.shares([0, 2, 2, 0], up_to=3).tolist() == [0.5, 0, 0.5, 0]
    bars = samples.histogram([0.5, 1.5, 2.5, 9], [0, 1, 3])
    assert (bars.counts.tolist(), bars.density.tolist(), bars.outside) == ([1, 2], [0.25, 0.25], 1)
    paths = rng().normal(size=(3, 20))
    for running, summary in [(samples.running_mean, np.mean), (samples.running_median, np.median)]:
        expected = [summary(paths[:, :n], axis=1) for n in range(1, 21)]
        assert np.transpose(running(paths)) == close(expected, abs=1e-14)
    assert (samples.mean([1, 2, 6]), samples.median([1, 2, 6])) == (3, 2)


def test_long_samples_agree_with_scipy():
    data = gamma.sample(2, 0.5, size=100_003, rng=rng())
    assert [gaussian.fit(data).mean, gaussian.fit(data).sd] == close(stats.norm.fit(data))
    assert gamma.fit(data).shape == close(stats.gamma.fit(data, floc=0)[0], rel=1e-10)
