import numpy as np
import pytest
from scipy import integrate, stats

from mathcore import NoMaximum, natural
from tests.mathcore.helpers import close, printed

CASES = [
    (natural.BERNOULLI, (0.7,), stats.bernoulli(0.7)),
    (natural.POISSON, (2.5,), stats.poisson(2.5)),
    (natural.EXPONENTIAL, (2.5,), stats.expon(scale=0.4)),
    (natural.GAUSSIAN, (1.5, 4), stats.norm(1.5, 2)),
    (natural.GAMMA, (3, 0.5), stats.gamma(3, scale=2)),
]


@pytest.mark.parametrize(("family", "usual", "oracle"), CASES)
def test_slope_and_bend_of_a_are_the_moments_of_t(family, usual, oracle):
    eta = family.eta(*usual)
    discrete = hasattr(oracle, "pmf")

    def expect(f):
        if discrete:
            return sum(f(x) * oracle.pmf(x) for x in range(int(min(oracle.support()[1], 50)) + 1))
        ends = oracle.ppf(1e-18), oracle.isf(1e-18)
        return integrate.quad_vec(lambda x: f(x) * oracle.pdf(x), *ends, epsrel=1e-10)[0]

    mean = family.mean(eta)
    assert mean == close(expect(family.statistic), rel=1e-9)
    second = expect(lambda x: np.multiply.outer(family.statistic(x), family.statistic(x)))
    assert family.variance(eta) == close(second - np.multiply.outer(mean, mean), rel=1e-9)

    x = oracle.ppf([0.1, 0.5, 0.9])
    expected = oracle.pmf(x) if discrete else oracle.pdf(x)
    assert family.density(x, eta) == close(expected)
    assert family.tilted(x, eta) / family.partition(eta) == close(expected)
    assert family.base(x) * family.tilt(x, eta) == close(family.tilted(x, eta))
    assert family.log_likelihood(x, eta) == close(np.log(expected).sum())
    assert family.mean(family.fit(x)) == close(family.average(x))
    assert 0 < family.log_partition(eta + 1e-5) - family.tangent(eta + 1e-5, at=eta) < 1e-8


def test_the_coin():
    eta = natural.BERNOULLI.fit([1] * 7 + [0] * 3)
    assert eta == printed("0.847298")
    assert 10 * natural.BERNOULLI.variance(eta) == close(2.1)
    assert natural.BERNOULLI.log_partition([-800, 800]).tolist() == [0, 800]
    assert natural.BERNOULLI.variance(50) == close(np.exp(-50))


@pytest.mark.parametrize("family", [natural.BERNOULLI, natural.POISSON])
def test_all_zeros_have_no_finite_eta(family):
    with pytest.raises(NoMaximum, match="-inf"):
        family.fit(np.zeros(20))


def test_eta_outside_its_domain_is_refused():
    with pytest.raises(ValueError, match="above 0"):
        natural.EXPONENTIAL.log_partition(1)
    with pytest.raises(ValueError, match="pair"):
        natural.GAMMA.mean([1, -1, 1])
