import numpy as np
import pytest
from scipy import optimize, stats

from mathcore import NoMaximum, failures, gaussian, glm, mixture, regression
from mathcore.mixture import Mixture
from tests.mathcore.helpers import close, rng

TRUTH = Mixture((-2, 2), (0.5, 1))
DATA = TRUTH.sample(size=40, rng=rng())


def test_mixture_density_and_swapped_labels():
    expected = (stats.norm.pdf(DATA, -2, 0.5**0.5) + stats.norm.pdf(DATA, 2, 1)) / 2
    assert TRUTH.density(DATA) == close(expected)
    assert TRUTH.parts(DATA).sum(axis=1) == close(expected)
    assert Mixture((2, -2), (1, 0.5)).log_likelihood(DATA) == close(TRUTH.log_likelihood(DATA))
    assert TRUTH.log_density(1000) == close(stats.norm.logpdf(998) - np.log(2))
    with pytest.raises(ValueError, match="weights must be 1"):
        Mixture((0, 1), (1, 1), (0.5, 0.6))


def test_em_climbs_to_where_an_optimiser_does():
    path = mixture.em_iterates(DATA, floor=1e-3)
    assert (np.diff([step.log_likelihood(DATA) for step in path]) > -1e-12).all()

    def cost(t):
        return -Mixture(t[:2], np.exp(t[2:4]), (t[4], 1 - t[4])).log_likelihood(DATA)

    best = optimize.minimize(cost, [-2, 2, 0, 0, 0.5], bounds=[(-5, 5)] * 4 + [(0.1, 0.9)])
    assert path[-1].log_likelihood(DATA) == close(-best.fun, rel=1e-8)
    assert mixture.em_iterates(DATA, floor=1e-3, fixed_weights=True)[-1].weights == (0.5, 0.5)


def test_em_collapses_without_a_floor():
    start = mixture.spike(DATA, at=DATA.max(), sd=1e-3)
    with pytest.raises(NoMaximum, match="collapsed"):
        mixture.em_iterates(DATA, start=start, floor=0)
    assert min(mixture.em_iterates(DATA, start=start, floor=1e-4)[-1].variances) == 1e-4
    assert mixture.em_iterates([3, 3, 3], floor=0.1)[-1] == Mixture((3, 3), (0.1, 0.1))


@pytest.mark.parametrize("size", [6, 40, 2000])
def test_the_spike_passes_the_sensible_fit(size):
    data = TRUTH.sample(size=size, rng=rng())
    log_sd = mixture.spike_overtakes(data, at=data[0], rival=TRUTH)
    scores = mixture.spike_log_likelihood(data, at=data[0], log_sd=log_sd - np.array([0, 50, 51]))
    assert scores[0] == close(TRUTH.log_likelihood(data))
    assert scores[2] - scores[1] == close(1, rel=1e-9)
    direct = mixture.spike(data, at=data[0], sd=0.01).log_likelihood(data)
    assert mixture.spike_log_likelihood(data, at=data[0], log_sd=np.log(0.01)) == close(direct)


def test_a_ridge_and_its_repair():
    a = np.linspace(-3, 3, 5)
    heights = failures.tied_log_likelihood([1, 2, 6], a, failures.tied_ridge([1, 2, 6], a))
    assert heights == close([gaussian.log_likelihood([1, 2, 6], 3, 1)] * 5)
    given = {"penalty": 2, "variance": 3}
    best = optimize.minimize(
        lambda t: -failures.tied_log_likelihood([1, 2, 6], *t, **given), [0, 2]
    )
    assert failures.tied_best([1, 2, 6], **given) == close(best.x, rel=1e-5)


def test_separable_classes_have_no_fit():
    x, y = failures.separable_classes(each=5, gap=1, spread=2, rng=rng())
    with pytest.raises(NoMaximum):
        glm.LOGISTIC.fit(regression.design(x), y)


def test_a_floor_repairs_constant_data():
    assert failures.floored_fit([3, 3], floor=0.1) == gaussian.Fit(3, 0.1)
    assert failures.floored_fit([1, 2, 6], floor=0.1) == gaussian.fit([1, 2, 6])
