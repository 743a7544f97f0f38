import mpmath as mp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mathcore import losses
from tests.mathcore.helpers import close, printed, rng


@pytest.mark.parametrize("y", [0, 1])
@pytest.mark.parametrize("z", [-800, -50, -1, 0, 2, 50, 800])
def test_binary_cross_entropy_matches_mpmath(z, y):
    with mp.workdps(400):
        chance = 1 / (1 + mp.exp(-z))
        assert losses.binary_cross_entropy(z, y) == close(-mp.log(chance if y else 1 - chance))
        assert losses.binary_cross_entropy_slope(z, y) == close(chance - y)


@given(st.lists(st.integers(-40, 40), min_size=3, max_size=6), st.sampled_from([0, 1e4, -1e4]))
def test_cross_entropy_matches_mpmath(scores, shift):
    logits = np.add(scores, shift)
    with mp.workdps(70):
        total = mp.fsum(map(mp.exp, scores))
        assert losses.cross_entropy(logits, 1) == close(mp.log(total) - scores[1])
        expected = [mp.exp(z) / total - (i == 1) for i, z in enumerate(scores)]
    assert losses.cross_entropy_gradient(logits, 1) == close(expected)


def test_huge_logits_and_bad_labels():
    assert losses.cross_entropy([1e4, -1e4], [0, 1]).tolist() == [0, 2e4]
    assert losses.softmax([1e4, -1e4, 1e4]).tolist() == [0.5, 0, 0.5]
    with pytest.raises(ValueError, match="below 2, got 2"):
        losses.cross_entropy([0, 0], 2)


def test_descent_ends_at_the_shares_of_the_rolls():
    rolls = losses.sample_labels([0.2, 0.3, 0.5], size=200, rng=rng())
    path = losses.cross_entropy_descent(np.zeros(3), rolls, steps=100)
    assert losses.softmax(path[-1]) == close([(rolls == face).mean() for face in range(3)], 1e-6)


def test_perplexity():
    assert losses.perplexity([0.7] * 7 + [0.3] * 3) == printed("1.84202")
    assert losses.perplexity(np.full(5000, 1 / 50_000)) == close(50_000)
    assert losses.perplexity([0.5, 0]) == np.inf


def test_other_losses():
    assert losses.laplace_density([-2, 4], 1, 2) == close(stats.laplace.pdf([-2, 4], 1, 2))
    assert (losses.squared(-3), losses.absolute(-3)) == (9, 3)
    assert losses.hinge([-1, 0.5, 2], 1).tolist() == [2, 0.5, 0]
    assert losses.zero_one([-1, 2], 0).tolist() == [0, 1]
