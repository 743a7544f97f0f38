import re

from tests.lessons.reading import refusal, script


def test_noise_that_hides_the_outlier_is_refused():
    assert "outlier" in refusal("losses", noise=20)


def test_the_script_follows_the_simulation():
    first, second = script("losses"), script("losses", seed=2, sentences=120)
    assert "train on 120 simulated" in second
    moves = [re.search(r"moves by ([\d.]+) minutes", text)[1] for text in (first, second)]
    assert moves[0] != moves[1]
