import pytest

from tests.lessons.reading import refusal, script


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [({"start_rate": 0.61}, "plainly too high"), ({"coin_p": 0.5}, "favours heads")],
)
def test_inputs_that_leave_nothing_to_show_are_refused(inputs, reason):
    assert reason in refusal("kl", **inputs)


def test_the_script_follows_the_inputs_and_the_data():
    text = script("kl", coin_p=0.8, start_rate=2.5)
    for figure in ("80%", "about 0.19", "with rate 2.5", "rate of 0.61", "still 0.42"):
        assert figure in text
