import pytest

from lecturekit.stage import next_time


@pytest.mark.parametrize(("title", "end"), [("Darts", "Darts."), ("Why darts?", "Why darts?")])
def test_the_sentence_ends_with_one_stop(title, end):
    assert next_time(title) == f"Next time: {end}"
