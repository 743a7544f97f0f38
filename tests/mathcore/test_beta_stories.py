import numpy as np
import pytest

from mathcore.beta import FLAT, Beta


@pytest.mark.parametrize(("low", "high"), [(0, 0.45), (0.5, 0.7), (0.8, 1)])
def test_a_confined_belief_has_area_one_even_far_in_a_tail(low, high):
    belief, p = Beta(301, 201), np.linspace(low, high, 20001)
    assert np.trapezoid(belief.confined(p, low=low, high=high), p) == pytest.approx(1, rel=1e-4)


def test_what_the_prior_rules_out_stays_out():
    assert Beta(301, 201).confined(0.6, low=0, high=0.45) == 0
    with pytest.raises(ValueError, match="mass from low to high"):
        FLAT.confined(0.5, low=0.6, high=0.4)


def test_simulated_coins_that_match_the_data_follow_the_posterior():
    p, heads = FLAT.simulate(coins=200_000, flips=10, rng=np.random.default_rng(1))
    kept, posterior = p[heads == 7], FLAT.update(heads=7, flips=10)
    assert len(kept) / len(p) == pytest.approx(1 / 11, abs=0.003)
    assert (kept.mean(), kept.std()) == pytest.approx((posterior.mean, posterior.sd), abs=0.004)
