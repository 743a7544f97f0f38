import pytest

from tests.lessons.reading import refusal, script


@pytest.mark.parametrize(("name", "value"), [("readings", 1), ("points", 2), ("gaps", 2)])
def test_samples_too_small_for_the_story_are_refused(name, value):
    assert name in refusal("darts", **{name: value})


def test_the_figures_follow_the_inputs():
    words = script("darts", readings=8, points=5, gaps=6)
    assert "So it takes 8," in words
    assert "it holds 4 variances, not 5" in words
    assert "you average 20% low" in words
    assert "the rate is 20% too high" in words


def test_michelsons_runs_in_air_are_not_passed_off_as_speeds_in_a_vacuum():
    words = script("darts")
    assert "the speed in a vacuum. He is 60 above it. And he measured in air" in words
