import mpmath as mp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mathcore import NoMaximum, bayesian_regression, coin, regression
from mathcore.beta import FLAT, Beta
from tests.mathcore.helpers import close, printed, rng

X, Y = regression.design([0, 1, 2]), np.array([1, 2, 2])
PRIOR = bayesian_regression.prior(precision=1)


def test_a_flat_prior():
    after = FLAT.update(heads=7, flips=10)
    assert after == Beta(8, 4) == FLAT.history([1] * 7 + [0] * 3)[-1]
    assert (after.mean, after.mode, after.sd) == (close(2 / 3), 0.7, printed("0.130744"))
    assert FLAT.evidence(heads=7, flips=10) == close(1 / 1320)
    none = FLAT.update(heads=0, flips=20)
    assert (none.mean, none.mode, none.above(0.9)) == (close(1 / 22), 0, close(0.1**21))


@pytest.mark.parametrize("belief", [FLAT, Beta(0.5, 0.7)])
def test_some_beliefs_have_no_mode(belief):
    with pytest.raises(NoMaximum):
        _ = belief.mode


@given(st.floats(0.2, 500), st.floats(0.2, 500))
def test_beta_against_scipy_and_its_votes(a, b):
    belief, p = Beta(a, b), np.array([0.3, 0.6])
    assert belief.density(p) == close(stats.beta.pdf(p, a, b), rel=1e-10, abs=1e-300)
    assert belief.interval(0.9) == close(stats.beta.interval(0.9, a, b), rel=1e-10)
    assert belief.predictive(flips=4) == close(stats.betabinom.pmf(range(5), 4, a, b), rel=1e-10)
    product = belief.density(p) * coin.likelihood(p, heads=2, flips=5)
    assert belief.times_likelihood(p, heads=2, flips=5) == close(product, rel=1e-10, abs=1e-300)
    voters, weights = belief.votes(20)
    assert [weights.sum(), voters @ weights] == close([1, belief.mean])
    assert (np.floor(voters * 20) == np.arange(20)).all()


def test_three_points():
    after = PRIOR.update(X, Y)
    assert after.mean == close([0.8, 0.6])
    assert after.covariance == close(np.array([[6, -3], [-3, 4]]) / 15)
    assert np.ravel(after.predictive(regression.design(3))) == close([2.6, 2.6])
    precision, linear, constant = after.square()
    assert precision == close(X.T @ X + np.eye(2))
    assert [*linear, constant] == close([5, 6, 3.8])


@given(st.floats(1e-3, 1e3), st.floats(1e-3, 1e3))
def test_the_map_is_weight_decay(precision, noise):
    after = bayesian_regression.prior(precision=precision).update(X, Y, noise_variance=noise)
    penalty = bayesian_regression.weight_decay(precision=precision, noise_variance=noise)
    assert after.mean == close(regression.least_squares(X, Y, penalty=penalty), rel=1e-9)


def test_the_posterior_is_prior_times_likelihood_in_any_order():
    before = bayesian_regression.belief([1, -1], [[2, 0.5], [0.5, 1]])
    after, weights = before.update(X, Y, noise_variance=3), rng().normal(size=(5, 2))
    oracle = stats.multivariate_normal([1, -1], [[2, 0.5], [0.5, 1]]).logpdf(weights)
    oracle += regression.log_likelihood(X, Y, weights, noise_variance=3)
    evidence = stats.multivariate_normal.logpdf(
        Y, X @ [1, -1], X @ before.covariance @ X.T + 3 * np.eye(3)
    )
    assert after.log_density(weights) == close(oracle - evidence)
    stepwise = before.update(X, Y, noise_variance=3, seen=2).update(X[2:], Y[2:], noise_variance=3)
    assert stepwise.log_density(weights) == close(oracle - evidence)
    assert before.update(X[:0], Y[:0]) is before


def test_duplicate_columns_under_a_faint_prior():
    design = np.column_stack([X, X[:, 1]])
    after = bayesian_regression.prior(precision=1e-18, size=3).update(design, Y)
    with mp.workdps(60):
        rows = mp.matrix(design.tolist())
        covariance = (rows.T * rows + mp.mpf(1e-18) * mp.eye(3)) ** -1
        assert after.mean == close(list(covariance * rows.T * mp.matrix(Y.tolist())))
        doubt = [(rows * covariance * rows.T)[i, i] for i in range(3)]
    assert after.predictive(design, noise_variance=0)[1] == close(doubt, rel=1e-6)


def test_lines_glide_and_the_ellipse_holds_its_share():
    lines = [PRIOR.update(X, Y, seen=n).weights_from([1, -1]) for n in np.linspace(0, 3, 301)]
    assert lines[0] == close([1, -1])
    assert np.abs(np.diff(lines, axis=0)).max() < 0.05
    after = PRIOR.update(X, Y)
    edge = after.density(after.ellipse(radius=bayesian_regression.ellipse_radius(0.9)))
    assert edge == close(np.full(100, edge[0]))
    assert (after.density(after.sample(size=10**5, rng=rng())) > edge[0]).mean() == close(
        0.9, 0.004
    )


@pytest.mark.parametrize("covariance", [[[1, 2], [2, 1]], [[1, 0], [0.5, 1]], [[1]]])
def test_what_is_no_covariance_is_refused(covariance):
    with pytest.raises(ValueError, match="covariance must be"):
        bayesian_regression.belief([0, 0], covariance)
