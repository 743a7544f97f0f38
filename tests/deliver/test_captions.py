import html
from itertools import pairwise

import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lecturekit.deliver.captions.formats import srt, vtt
from lecturekit.deliver.captions.phrases import phrases
from lecturekit.deliver.captions.timing import Caption, timed
from lecturekit.timeline import Line, Place, Word
from tests.deliver.samples import AWKWARD, SCRIPT, spoken

PROSE = [text for texts in SCRIPT.values() for text in texts]


def captions_of(lines, tail=1.0):
    return timed(phrases(lines), lines[-1].end + tail)


def assert_within_limits(lines, duration):
    cues = pysubs2.SSAFile.from_string(srt(timed(phrases(lines), duration)), "srt")
    for cue in cues:
        rows = cue.plaintext.split("\n")
        seconds = cue.end / 1000 - cue.start / 1000
        assert len(rows) <= 2 and max(map(len, rows)) <= 42
        assert 0.83 <= round(seconds, 3) <= 7
        assert len(" ".join(rows)) <= 20 * seconds
    assert all(a.end <= b.start for a, b in pairwise(cues))
    assert cues[0].start >= 0 and cues[-1].end <= duration * 1000
    said = "".join(line.text for line in lines)
    assert "".join("".join(cue.plaintext for cue in cues).split()) == "".join(said.split())


words = st.builds(
    str.__add__,
    st.text("abe", min_size=1, max_size=12) | st.sampled_from(["the", "and", "0.7", "w" * 95]),
    st.sampled_from(["", "", "", ",", "."]),
)


@given(
    texts=st.lists(st.lists(words, min_size=1, max_size=30).map(" ".join), min_size=1, max_size=8),
    rate=st.floats(2, 19),
    pause=st.floats(0.3, 9),
)
def test_any_readable_narration_keeps_every_limit_and_every_word(texts, rate, pause):
    lines = spoken(texts, rate=rate, pause=pause)
    assert_within_limits(lines, lines[-1].end + 1)


def test_fast_speech_borrows_time_from_the_pauses():
    lines = spoken(PROSE * 3, rate=25, pause=1.1)
    assert_within_limits(lines, lines[-1].end + 0.5)
    assert not any(caption.rushed for caption in captions_of(lines))


def test_an_hour_of_lines_too_short_to_stand_alone():
    lines = spoken(["Heads.", "Tails."] * 3000, rate=18, pause=0.22)
    assert lines[-1].end > 3600
    assert_within_limits(lines, lines[-1].end)
    assert not any(caption.rushed for caption in captions_of(lines))


def test_speech_too_fast_to_read_keeps_its_words_and_its_time_and_is_flagged():
    lines = spoken(PROSE * 5, rate=30, pause=0.1)
    captions = captions_of(lines)
    assert [c.start_ms for c in captions] == [round(p.start * 1000) for p in phrases(lines)]
    assert all(a.start_ms < a.end_ms <= b.start_ms for a, b in pairwise(captions))
    assert any(caption.rushed for caption in captions)


def test_at_an_ordinary_pace_captions_start_with_their_first_word():
    lines = spoken(PROSE)
    starts = {(word.text, round(word.start * 1000)) for line in lines for word in line.words}
    assert {(c.rows[0].split()[0], c.start_ms) for c in captions_of(lines)} <= starts


def test_breaks_fall_at_phrases():
    assert [caption.rows for caption in captions_of(spoken([PROSE[1], PROSE[2], PROSE[5]]))] == [
        ("It lands heads 7 times.",),
        ("So which coin,",),
        ("out of all the coins it could have been,", "explains those flips best?"),
        ("Multiply a thousand small numbers", "and your computer gives up:"),
        ("it simply returns zero.",),
    ]


def test_a_caption_does_not_wait_on_screen_through_a_long_pause():
    first, second = captions_of(spoken(["Heads.", "Tails."], pause=4))
    assert second.start_ms - first.end_ms > 3000


def test_a_number_that_takes_long_to_say_is_shown_for_seven_seconds():
    line = Line("", (Word("5.07×10⁻²⁶⁶", 1, 10), Word(" ", 10, 10)), 1, 10, Place("a.py", 1))
    assert captions_of([line]) == [Caption(("5.07×10⁻²⁶⁶",), 1000, 8000)]


def test_webvtt_escapes_markup_reversibly():
    _, cue = vtt([Caption((AWKWARD,), 3_723_004, 3_725_000)]).strip().split("\n\n")
    times, text = cue.split("\n")
    assert times == "01:02:03.004 --> 01:02:05.000"
    assert not set("<>") & set(text) and html.unescape(text) == AWKWARD


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("p < 0.5 in R&D {1, 2}", "p < 0.5 in R&D {1, 2}"),
        ("<i>x</i> --> &amp;", "＜i>x＜/i> --＞ ＆amp;"),
        ("{\\an8} C:\\new", "｛\\an8} C:＼new"),
    ],
)
def test_srt_disarms_only_what_a_player_would_obey(text, shown):
    assert srt([Caption((text,), 0, 1000)]) == f"1\n00:00:00,000 --> 00:00:01,000\n{shown}\n\n"
