import pytest

from tests.lessons.reading import refusal, script


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [({"heads": 10}, "heads from 1 to 9"), ({"visits": 500}, "few enough to draw")],
)
def test_inputs_that_the_story_cannot_carry_are_refused(inputs, reason):
    assert reason in refusal("bayes", **inputs)


def test_the_words_follow_the_inputs():
    said = script("bayes", visits=12, flips=8, heads=4, true_p=0.3)
    assert "the next visitor buys is 1 in 14" in said
    assert "loaded towards heads" in said
    assert "The vote agrees this time" in said
