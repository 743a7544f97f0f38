import mpmath as mp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mathcore import gaussian, kl, poisson, samples
from tests.mathcore.helpers import close, printed, table

KICKS = samples.from_frequencies(*(table("horse_kicks")[c] for c in ["deaths", "corps_years"]))
MASSES = st.lists(st.integers(0, 50), min_size=4, max_size=4).filter(any)


def test_two_coins():
    assert kl.between_coins(0.7, 0.5) == printed("0.0822829")
    assert kl.between_coins(0.5, 0.7) == printed("0.0871767")
    assert kl.entropy([0.7, 0.3]) == printed("0.610864")
    assert kl.cross_entropy([0.7, 0.3], [0.5, 0.5]) == printed("0.693147")


@given(MASSES, MASSES)
def test_cross_entropy_is_entropy_plus_kl(a, b):
    p, q = np.divide(a, sum(a)), np.divide(b, sum(b))
    assert kl.divergence(p, q) == close(stats.entropy(a, b), abs=1e-15)
    assert kl.cross_entropy(p, q) == close(kl.entropy(p) + kl.divergence(p, q))
    assert kl.divergence(p, p) == 0 <= kl.divergence(p, q)


def test_zero_masses():
    assert kl.terms([0, 0, 0.5], [0, 0.5, 0]).tolist() == [0, 0, np.inf]
    assert kl.log_ratio([0, 0, 1, 1], [0, 1, 0, 0.5]) == close([0, -np.inf, np.inf, np.log(2)])
    assert kl.surprise([0, 1]).tolist() == [np.inf, 0]


@pytest.mark.parametrize(
    ("p", "q", "cause"),
    [
        ([0.5, 0.4], [0.5, 0.5], "p must be 1"),
        ([1, 0], [1, 1], "at most 1"),
        ([1, 0], [1], "lists"),
    ],
)
def test_what_is_no_distribution_is_refused(p, q, cause):
    with pytest.raises(ValueError, match=cause):
        kl.divergence(p, q)


def test_a_poisson_slides_onto_the_horse_kicks():
    best = kl.counts_to_poisson(KICKS, 0.61)
    assert (best.entropy, best.kl) == (printed("1.02836"), printed("0.00217"))
    path = kl.poisson_descent(KICKS, start=3)
    assert [path.rates[0], path.rates[-1]] == close([3, 0.61], rel=1e-5)
    assert (np.diff(path.kl) < 0).all()
    assert (np.diff(path.log_likelihood) > 0).all()
    models = poisson.mass(np.arange(9), path.rates[:, None])
    assert path.kl == close(kl.divergence(samples.shares(KICKS, up_to=8), models), rel=1e-11)


def test_a_wrong_family():
    assert kl.nearest_gaussian() == gaussian.Fit(1, 1)
    assert kl.gamma_to_gaussian(1, 1).kl == printed("0.418939")

    def by_quadrature(truth, ends):
        return mp.quad(lambda x: truth(x) * mp.log(truth(x) / mp.npdf(x, 1, 2)), ends)

    expected = by_quadrature(lambda x: 4 * x**2 * mp.exp(-2 * x), [0, 2, 50])
    assert kl.gamma_to_gaussian(1, 4, shape=3, rate=2).kl == close(expected)
    expected = by_quadrature(lambda x: mp.npdf(x, 3, 0.5), [-5, 3, 11])
    assert kl.gaussian_to_gaussian(1, 4, truth=gaussian.Fit(3, 0.25)).kl == close(expected)
