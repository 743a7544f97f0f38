"""Read one of our lessons without a voice or a picture."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from lecturekit.build import review
from lecturekit.build.engine import Options, running
from lecturekit.build.plans import Request
from lecturekit.course.folder import bundled_course
from lecturekit.errors import LectureError
from lecturekit.quality import DRAFT


def script(lesson, **inputs):
    overrides = {key: str(value) for key, value in inputs.items()}
    with TemporaryDirectory() as out, running(Options(Path(out))) as engine:
        return review.script(Request.of(bundled_course(), [lesson], DRAFT, overrides), engine)


def refusal(lesson, **inputs):
    """The message with which these inputs are refused."""
    with pytest.raises(LectureError, match=f"^inputs of {lesson}") as refused:
        script(lesson, **inputs)
    return str(refused.value)
