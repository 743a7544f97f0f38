import pytest

from lecturekit.errors import LectureError
from lecturekit.speech.take_script import hold_to_script
from tests.speech.helpers import lines_of

SCRIPT = ["We saw 15 heads.", "The curve peaks at 0.7."]


@pytest.fixture
def take(tmp_path):
    path = tmp_path / "flips.wav"
    path.write_bytes(b"first reading")
    hold_to_script(path, lines_of(SCRIPT))
    return path


@pytest.mark.parametrize(
    ("script", "named"),
    [
        (["We saw 50 heads.", SCRIPT[1]], "We saw 50 heads."),
        ([SCRIPT[0], "The curve peaks at 0.07."], "0.07"),
        ([SCRIPT[0], "The curve dips at 0.7."], "dips"),
        ([*SCRIPT, "Good."], "Good"),
        (SCRIPT[:1], "We saw 15 heads."),
    ],
)
def test_any_change_of_words_is_refused_by_line(take, script, named):
    with pytest.raises(LectureError, match=f'this line: ".*({named})'):
        hold_to_script(take, lines_of(script))


def test_punctuation_and_line_breaks_may_change(take):
    note = take.with_name("flips.wav.txt")
    note.write_bytes(before := note.read_bytes().replace(b"\n", b"\r\n"))
    hold_to_script(take, lines_of(["We saw fifteen heads; the curve", "peaks at 0.7!"]))
    assert note.read_bytes() == before


def test_a_new_recording_starts_afresh(take):
    take.write_bytes(b"second reading")
    hold_to_script(take, lines_of(["We saw 50 heads."]))
    with pytest.raises(LectureError, match='recorded for "we saw fifty heads"'):
        hold_to_script(take, lines_of(["We saw 15 heads."]))
