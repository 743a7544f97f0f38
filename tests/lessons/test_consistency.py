from tests.lessons.reading import refusal, script


def test_a_coin_for_which_the_constant_guess_loses_is_refused():
    assert "needs true_p from 0.36 to 0.64" in refusal("consistency", true_p=0.8)


def test_the_figures_follow_the_inputs():
    words = script("consistency", flips=20, true_p=0.45, offset=8)
    assert "adds 8 over n" in words
    assert "You score 0.012." in words
    assert "between 0.39 and 0.61" in words
