"""A lecturer's take, through `lecture build`."""

from pathlib import Path

import numpy as np
import pysubs2
import pytest

from lecturekit.speech.speaker import SAMPLE_RATE
from lecturekit.speech.synthetic import SyntheticSpeaker
from lecturekit.speech.takes import TakeSpeaker
from tests import media
from tests.build.small_course import contents, edit
from tests.speech.helpers import lesson_in, lines_of, read_aloud, samples_of, save_sound

LESSON = Path("media/draft/dots")
SCENE = """\
from inputs import Inputs
from manim import FadeIn, Square

from lecturekit.stage import LectureScene


class Row(LectureScene[Inputs]):
    def construct(self):
        with self.say("Watch the middle of the picture."):
            pass
        with self.say(f"After {self.inputs.count} tries we finally get a box.") as line:
            line.on("box", FadeIn(Square(3, fill_opacity=1)), run_time=0.2)
"""


def onset(samples, after):
    return after + np.argmax(np.abs(samples[after * SAMPLE_RATE :]) > 0.02) / SAMPLE_RATE


@pytest.mark.slow
def test_a_take_leads_cues_and_captions_until_its_number_changes(build, lecture, tmp_path):
    Path("scenes/dots/01_row.py").write_text(SCENE)
    script = lecture("script", "dots").text.split("takes/dots/row.wav)")[1].split("##")[0]
    reader = SyntheticSpeaker(lesson_in(tmp_path, pace=0.7), tmp_path / "reader")
    samples, starts = read_aloud(reader, script.strip().split("\n\n"), pauses=(1.5, 7.0))
    take = save_sound(Path("scenes/takes/dots/row.mp3"), samples)
    recorded = take.read_bytes()

    told = build("dots").text
    assert "the synthetic voice speaks: 02_square\n" in told
    assert "fault" not in told  # the long pause is the lecturer's own

    sound = media.samples(LESSON / "dots.mp4").ravel()
    first, second = onset(sound, 0), onset(sound, 6)
    assert first < 0.6
    assert second - first == pytest.approx(onset(samples, 6) - onset(samples, 0), abs=0.1)
    captions = [cue.start / 1000 for cue in pysubs2.load(LESSON / "dots.srt")[:2]]
    assert captions == pytest.approx([first, second], abs=0.2)
    shift = second - onset(samples, 6)
    lit = [frame[240, 427, 0] > 60 for frame in media.frames(LESSON / "dots.mp4")]
    assert np.argmax(lit) / 15 == pytest.approx(starts[1][-1] + shift, abs=0.25)

    good = contents(LESSON)
    edit("scenes/course.toml", "count = 3", "count = 8")
    refusal = build("dots", succeeds=False).text
    assert "dots/01_row.py:11: takes/dots/row.mp3 does not match" in refusal
    assert '"After 8 tries we finally get a box."' in refusal
    edit("scenes/course.toml", "count = 8", "count = 3")
    edit("scenes/dots/01_row.py", "of the picture", "of a picture")  # too small a change to hear
    assert "dots/01_row.py:9: row.mp3 does not match" in build("dots", succeeds=False).text
    assert contents(LESSON) == good
    assert take.read_bytes() == recorded


@pytest.mark.slow
def test_a_line_that_opens_on_a_slow_vowel_is_not_cut_into(tmp_path):
    texts = ["Watch the middle of the picture.", "After 3 tries we finally get a box."]
    lesson = lesson_in(tmp_path, pace=0.7)
    samples, _ = read_aloud(SyntheticSpeaker(lesson, tmp_path), texts, pauses=(1.5, 7.0))
    take = save_sound(tmp_path / "take.mp3", samples)
    speaker = TakeSpeaker(take, lines_of(texts), lesson, tmp_path)
    for text in texts:
        assert onset(samples_of(speaker.speak(text)), 0) > 0.1
