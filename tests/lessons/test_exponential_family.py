from tests.lessons.reading import refusal, script

LESSON = "exponential-family"


def test_the_fitted_log_odds_follows_the_flips():
    text = script(LESSON, heads=1, flips=4)
    assert "1 head in 4 flips" in text
    assert "log-odds of about −1.1." in text


def test_a_coin_whose_fit_is_out_of_view_is_refused():
    assert "each face must come up" in refusal(LESSON, heads=0)
