import pytest
from manim import tempconfig

from lecturekit.course.context import lesson_context
from lecturekit.course.folder import load_course
from lecturekit.speech.estimate import EstimatedSpeaker
from lecturekit.stage import session

COURSE = """
title = "Course"
[lessons.coins]
title = "Coins"
inputs = { flips = 10, heads = 7 }
"""


@pytest.fixture(autouse=True)
def lesson(tmp_path):
    """A session in which scenes run at 15 fps, paint tiny frames and write nothing."""
    (tmp_path / "course.toml").write_text(COURSE)
    (tmp_path / "coins").mkdir()
    course = load_course(tmp_path)
    context = lesson_context(course, course.lesson("coins"))
    session.begin(session.Session(context, EstimatedSpeaker()))
    settings = {"dry_run": True, "frame_rate": 15, "pixel_width": 64, "pixel_height": 36}
    with tempconfig(settings | {"media_dir": tmp_path, "progress_bar": "none"}):
        yield context
    session.begin(None)
