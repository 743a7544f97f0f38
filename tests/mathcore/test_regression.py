import itertools

import mpmath as mp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from mathcore import NoMaximum, glm, regression
from tests.mathcore.helpers import close, printed, rng, table

X, Y = regression.design([0, 1, 2]), [1, 2, 2]
MODELS = [glm.LINEAR, glm.LOGISTIC, glm.POISSON]
SIX, LABELS = np.arange(6.0), [0, 1, 0, 0, 1, 1]


def test_three_points():
    assert regression.least_squares(X, Y) == close([7 / 6, 1 / 2])
    assert regression.least_squares(X, Y, penalty=1) == close([0.8, 0.6])
    assert glm.LINEAR.fit(X, Y, penalty=1) == close([0.8, 0.6])
    mse = regression.mean_squared_error(X, Y, [0, 1])
    cost = 3 * np.log(2) + 1.5 * np.log(2 * np.pi) + 3 * mse / 8
    assert regression.log_likelihood(X, Y, [0, 1], noise_variance=4) == close(-cost)


def test_ill_conditioned_columns():
    design = regression.design(np.linspace(1, 2, 40), degree=7)
    y = rng().normal(size=40)
    with mp.workdps(60):
        exact = list(mp.qr_solve(mp.matrix(design.tolist()), mp.matrix(y.tolist()))[0])
    assert np.linalg.cond(design) ** 2 > 1e16
    assert regression.least_squares(design, y) == close(exact, rel=1e-6)
    assert glm.LINEAR.fit(design, y) == close(exact, rel=1e-6)


@pytest.mark.parametrize("fit", [regression.least_squares, *(model.fit for model in MODELS)])
def test_duplicate_shifted_and_rescaled_columns(fit):
    intercept, slope = fit(regression.design(SIX), LABELS)
    doubled = np.column_stack([np.ones(6), SIX, SIX, np.zeros(6)])
    assert fit(doubled, LABELS) == close([intercept, slope / 2, slope / 2, 0], rel=1e-10, abs=1e-14)
    assert fit(regression.design(SIX * 1e-20), LABELS) == close([intercept, slope * 1e20], 1e-10)
    assert fit(regression.design(SIX + 1e9), LABELS)[1] == close(slope, rel=1e-5)


@pytest.mark.parametrize("unit", [1e-12, 1, 1e12])
def test_least_absolute_is_the_best_line_through_two_points(unit):
    design = regression.design(np.arange(11))
    y = unit * regression.simulate_laplace(design, [1, 2], scale=1, rng=rng())
    y[9] += 1e6 * unit
    pairs = map(list, itertools.combinations(range(11), 2))
    lines = [np.linalg.solve(design[pair], y[pair]) for pair in pairs]
    found = regression.least_absolute(design, y)
    least = regression.absolute_error(design, y, lines).min()
    assert regression.absolute_error(design, y, found) == close(least)
    assert found[1] == close(2 * unit, rel=0.2)


def test_a_band_learns_its_width():
    design = regression.design(np.linspace(0, 2, 400))
    truth = regression.Band(np.array([1.0, 2]), np.array([-3.0, 2]), 0.01)
    y = regression.simulate(design, truth.weights, noise_variance=truth.variance(design), rng=rng())
    path = regression.band_iterates(design, y, floor=0.01)
    assert (np.diff([band.total_cost(design, y) for band in path]) < 0).all()

    def cost(w):
        return -stats.norm.logpdf(y, design @ w[:2], np.sqrt(0.01 + np.exp(design @ w[2:]))).sum()

    best = optimize.minimize(cost, [1, 2, -3, 2]).x
    assert [*path[-1].weights, *path[-1].width_weights] == close(best, rel=1e-5)


def test_a_band_on_a_perfect_line_stops_at_its_floor():
    assert regression.band_iterates(X, [1, 2, 3], floor=0.01)[-1].sd(X) == close([0.1] * 3, 1e-6)


def test_the_o_rings():
    flights = table("challenger_orings")
    weights = glm.LOGISTIC.fit(regression.design(flights["temperature_f"]), flights["any_damage"])
    assert list(weights) == [printed("15.042902"), printed("-0.232163")]
    assert glm.LOGISTIC.predict(regression.design(31), weights)[0] == printed("0.9996")


@pytest.mark.parametrize(
    ("model", "oracle"),
    list(
        zip(MODELS, [stats.norm.logpdf, stats.bernoulli.logpmf, stats.poisson.logpmf], strict=True)
    ),
)
def test_cost_and_gradient(model, oracle):
    design, weights = regression.design(SIX), np.array([0.3, -0.2])
    expected = oracle(LABELS, model.predict(design, weights)).sum()
    assert model.log_likelihood(design, LABELS, weights) == close(expected)
    up, down = (
        model.total_cost(design, LABELS, weights + h * np.eye(2), penalty=2) for h in (1e-6, -1e-6)
    )
    assert model.gradient(design, LABELS, weights, penalty=2) == close((up - down) / 2e-6, 1e-7)


@pytest.mark.parametrize("scale", [1, 1e4, 1e9])
def test_poisson_regression_on_two_groups_gives_their_means(scale):
    design = regression.design([0, 0, 1, 1])
    weights = glm.POISSON.fit(design, scale * np.array([0, 4, 5, 9]))
    assert glm.POISSON.predict(design, weights) == close(scale * np.array([2, 2, 7, 7]))


@given(st.lists(st.tuples(st.integers(-4, 4), st.booleans()), min_size=2, max_size=10))
def test_a_logistic_fit_exists_exactly_when_the_classes_overlap(points):
    x, y = np.array([(-5, points[0][1]), *points, (5, points[1][1])], dtype=float).T
    zeros, ones, design = x[y == 0], x[y == 1], regression.design(x)
    if zeros.size and ones.size and zeros.max() > ones.min() and ones.max() > zeros.min():
        weights = glm.LOGISTIC.fit(design, y)
        assert glm.LOGISTIC.gradient(design, y, weights) == close([0, 0], abs=1e-11)
    else:
        with pytest.raises(NoMaximum, match="separates the classes"):
            glm.LOGISTIC.fit(design, y)


@pytest.mark.parametrize(
    ("model", "x", "y"),
    [
        (glm.LOGISTIC, [0, 1, 1, 2], [0, 0, 1, 1]),
        (glm.LOGISTIC, np.add([0, 1, 1, 2], 1e9), [0, 0, 1, 1]),
        (glm.POISSON, [0, 0, 1, 1], [0, 0, 3, 4]),
        (glm.POISSON, [0, 1], [0, 0]),
    ],
)
def test_quasi_complete_separation(model, x, y):
    with pytest.raises(NoMaximum, match="separates"):
        model.fit(regression.design(x), y)


def test_a_slight_overlap_or_a_far_point_is_not_separation():
    design, y = regression.design([0, 1 + 1e-6, 1, 2, 800]), [0, 0, 1, 1, 1]
    weights = glm.LOGISTIC.fit(design, y)
    assert glm.LOGISTIC.gradient(design, y, weights) == close([0, 0], abs=1e-12)


def test_a_penalty_stops_the_steepening():
    design = regression.design([-1, 1], intercept=False)
    assert (np.diff(glm.LOGISTIC.newton_iterates(design, [0, 1], steps=50)[:, 0]) > 0.9).all()
    assert glm.LOGISTIC.fit(design, [0, 1], penalty=1)[0] == printed("0.674832")
    faint = mp.findroot(lambda w: mp.log(2 / (1 + mp.exp(w)) / (1e-30 * w)), 60)
    assert glm.LOGISTIC.fit(design, [0, 1], penalty=1e-30)[0] == close(faint)


@pytest.mark.parametrize(
    ("design", "y", "cause"),
    [(X, [0, 1], "3 rows"), ([0, 1], [0, 1], "matrix"), (X, [0, 1, 2], "got 2"), (X, [], "none")],
)
def test_bad_examples_are_named(design, y, cause):
    with pytest.raises(ValueError, match=cause):
        glm.LOGISTIC.fit(design, y)
