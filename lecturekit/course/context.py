"""All that a scene may know of its course. A recording's key holds it whole."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import Field, JsonValue

from lecturekit.course.folder import Course, Lesson
from lecturekit.course.settings import ColorSettings, Table, VoiceSettings


class LessonContext(Table):
    root: Path = Field(exclude=True)  # left out of keys, so that a course can move
    course_title: str
    id: str
    title: str
    next_title: str | None
    logo: str | None
    colors: ColorSettings
    voice: VoiceSettings
    lexicon: dict[str, str]
    inputs: dict[str, JsonValue]  # from course.toml
    overrides: dict[str, str]  # from --set

    @property
    def folder(self) -> Path:
        return self.root / self.id


def lesson_context(
    course: Course, lesson: Lesson, overrides: Mapping[str, str] | None = None
) -> LessonContext:
    following = course.after(lesson)
    return LessonContext(
        root=course.root,
        course_title=course.settings.title,
        id=lesson.id,
        title=lesson.settings.title,
        next_title=following.settings.title if following else None,
        logo=course.settings.logo,
        colors=course.settings.colors,
        voice=course.settings.voice,
        lexicon=course.settings.lexicon,
        inputs=lesson.settings.inputs,
        overrides=dict(overrides or {}),
    )
