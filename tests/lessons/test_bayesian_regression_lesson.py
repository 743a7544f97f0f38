import pytest

from tests.lessons.reading import refusal, script

LESSON = "bayesian-regression"


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [({"slope": 0}, "nothing to shrink"), ({"noise": "nan"}, "noise"), ({"points": 2}, "from 6")],
)
def test_inputs_that_the_story_cannot_carry_are_refused(inputs, reason):
    assert reason in refusal(LESSON, **inputs)


def test_the_forecasts_doubt_follows_the_noise():
    # By hand: x'Cx + v at (1, 3.5), with C = inverse([[33, 32], [32, 41]]), is 0.735.
    said = script(LESSON, noise=0.25)
    assert "typically off by 0.25" in said
    assert "a miss of about 0.9. That's 3.4 times" in said
