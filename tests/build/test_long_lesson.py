"""An hour of short lines, in many scenes, ends in step."""

from pathlib import Path

import av
import numpy as np
import pysubs2
import pytest

SCENES, LINES = 7, 300
SCENE = f"""\
from manim import Square

from lecturekit.stage import LectureScene


class Ticks(LectureScene):
    def construct(self):
        for _ in range({LINES}):
            square = Square(3, fill_opacity=1)
            with self.say("Look, now.", pause=0.71) as line:
                line.on("now")
                self.add(square)
            self.remove(square)
"""


def last_seconds(video, kind, seconds):
    with av.open(video) as container:
        container.seek(container.duration - seconds * av.time_base)
        return [(frame.time, frame.to_ndarray()) for frame in container.decode(**{kind: 0})]


def first_seconds(video, kind, seconds):
    with av.open(video) as container:
        for frame in container.decode(**{kind: 0}):
            if frame.time > seconds:
                return
            yield frame.time, frame.to_ndarray()


def line_times(pictures, sounds, caption):
    """When the square appears and the sound peaks, counted from the caption's start."""
    start = caption.start / 1000
    lit = next(at for at, yuv in pictures if at > start + 0.1 and yuv[540, 960] > 200)
    heard = [(at, block[0]) for at, block in sounds if start - 0.05 <= at < start + 1.2]
    energy = np.cumsum(np.concatenate([block for _, block in heard]) ** 2)
    middle = heard[0][0] + np.searchsorted(energy, energy[-1] / 2) / 48000
    return lit - start, middle - start


@pytest.mark.slow
def test_sound_cues_and_captions_agree_after_an_hour(lecture):
    Path("scenes/ticks").mkdir(parents=True)
    Path("scenes/course.toml").write_text('title = "Long"\n[lessons.ticks]\ntitle = "Ticks"')
    for number in range(SCENES):
        Path(f"scenes/ticks/{number}_ticks.py").write_text(SCENE)
    lecture("build")
    video = "media/hd/ticks/ticks.mp4"
    captions = pysubs2.load("media/hd/ticks/ticks.srt")
    assert len(captions) == SCENES * LINES
    assert captions[-1].start > 3600_000
    kinds = ("video", "audio")
    early = line_times(*(first_seconds(video, kind, 5) for kind in kinds), captions[1])
    late = line_times(*(last_seconds(video, kind, 4) for kind in kinds), captions[-1])
    assert late == pytest.approx(early, abs=1 / 60)
