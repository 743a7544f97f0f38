import subprocess
import sys
from pathlib import Path

import av
import numpy as np
import pysubs2
import pytest
from PIL import Image

from tests import media
from tests.build.small_course import edit


def test_a_lesson_is_written_whole_with_its_voice(build):
    folder = Path("media/draft/dots")
    assert {path.name for path in folder.iterdir()} == {
        "dots.mp4", "dots.srt", "dots.vtt", "description.txt", "transcript.md", "thumbnail.png",
        "lesson.json",
    }  # fmt: skip
    with Image.open(folder / "thumbnail.png") as thumbnail:
        assert thumbnail.size == (1280, 720)
    assert b"moov" in (folder / "dots.mp4").read_bytes()[:256]
    with av.open(folder / "dots.mp4") as container:
        picture, sound = container.streams.video[0], container.streams.audio[0]
        assert (sound.codec_context.name, sound.sample_rate) == ("aac", 48000)
        lengths = [float(stream.duration * stream.time_base) for stream in (picture, sound)]
        assert lengths[0] == pytest.approx(lengths[1], abs=0.025)
        assert [chapter["metadata"]["title"] for chapter in container.chapters()] == ["Dots"]
    loud = np.flatnonzero(abs(media.samples(folder / "dots.mp4")) > 0.03) / 48000
    captions = pysubs2.load(str(folder / "dots.srt"))
    assert [caption.text for caption in captions] == ["Here are 3 dots.", "Now a square."]
    for caption in captions:
        assert min(abs(loud - caption.start / 1000)) < 0.12


def test_script_needs_no_voice(build, lecture):
    edit("scenes/course.toml", "[lexicon]", '[voice]\nfolder = "absent"')
    text = lecture("script", "dots", "--set", "count=8").text
    assert text.index("Here are 8 dots.") < text.index("takes/dots/square.wav")


def test_storyboard_writes_a_sheet(build, lecture):
    lecture("storyboard", "dots")
    (sheet,) = Path("media/storyboard/dots").iterdir()
    assert len(Image.open(sheet).getcolors(1 << 24)) > 100


def test_a_lessons_scene_renders_alone_and_under_plain_manim(build, lecture):
    lecture("render", "scenes/dots/01_row.py", "--quality", "draft")
    ours = media.samples("media/Row.mp4")
    # Twice, because stock loses sounds once its cache is warm.
    for _ in range(2):
        command = [sys.executable, "-m", "manim", "-ql", "--silent", "scenes/dots/01_row.py"]
        subprocess.run(command, check=True, capture_output=True)
        theirs = "media/videos/01_row/480p15/Row.mp4"
        assert len(media.frame_keys(theirs)) == len(media.frame_keys("media/Row.mp4"))
        # Stock spreads the voice over two channels, at half the power in each.
        assert 2 * np.sum(media.samples(theirs) ** 2) == pytest.approx(np.sum(ours**2), rel=0.1)
