"""Which lesson this process renders, and who speaks it."""

from dataclasses import dataclass
from pathlib import Path

from manim import config

from lecturekit.course.context import LessonContext, lesson_context
from lecturekit.course.folder import COURSE_FILE, enclosing_course, load_course
from lecturekit.errors import LectureError
from lecturekit.speech.speaker import Speaker


@dataclass(frozen=True)
class Session:
    lesson: LessonContext
    speaker: Speaker


_current: Session | None = None


def begin(session: Session | None) -> None:
    """Set the session before a scene's file is imported; None goes back to finding it."""
    global _current
    _current = session


def current(scene_file: Path | None = None) -> Session:
    """The session begun, or under plain `manim` the one for the course around the scene."""
    global _current
    if _current is None:
        _current = _around(scene_file or Path(config.input_file))
    return _current


def _around(scene_file: Path) -> Session:
    from lecturekit.speech.synthetic import SyntheticSpeaker

    root = enclosing_course(scene_file)
    if root is None:
        raise LectureError(f"{scene_file} is in no course: no folder above it holds {COURSE_FILE}")
    course = load_course(root)
    lesson = lesson_context(course, course.lesson(scene_file.resolve().parent.name))
    cache = Path(config.media_dir).absolute() / ".cache" / "speech"
    return Session(lesson, SyntheticSpeaker(lesson, cache))
