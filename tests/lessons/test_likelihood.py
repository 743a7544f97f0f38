import re

import pytest

from tests.lessons.reading import refusal, script


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [
        ({"heads": 11}, "heads (11) cannot be more than flips (10)"),
        ({"heads": 0}, "no heads"),
        ({"heads": 10}, "no tails"),
        ({"flips": 31}, "too many to draw"),
        ({"true_p": 1}, "from 0.05 to 0.95"),
    ],
)
def test_what_the_story_cannot_carry_is_refused(inputs, reason):
    assert reason in refusal("likelihood", **inputs)


def test_other_flips_leave_nothing_of_seven_in_ten():
    text = script("likelihood", flips=20, heads=13)
    # 0.65^13 0.35^7 / 0.5^20 = 2.49, and 13! 7! / 21! = 6.1e-7.
    for figure in ("13 heads, and 7 tails", "estimate: 0.65", "2.5 times", "6.1 × 10⁻⁷"):
        assert figure in text
    assert not re.search(r"\b(7 heads|3 tails|10 flips|0\.7|2\.3|1,320)\b", text)


def test_an_even_split_is_set_against_a_claim_that_is_not_fair():
    text = script("likelihood", heads=5)
    assert "25% of the time" in text
    assert "4.2 times" in text  # (4/3)^5


def test_the_verdicts_follow_the_evidence():
    text = script("likelihood", flips=30, heads=1, true_p=0.95)
    assert "1 head, and 29 tails" in text
    assert "real evidence against the owner" in text
    assert "Our first 30 flips still pull" in text
    assert "weak evidence" not in text
