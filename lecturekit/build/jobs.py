"""One run of a course's code in a process of its own, and what comes back."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from lecturekit.checks.finding import Finding
from lecturekit.course.context import LessonContext
from lecturekit.files import digest
from lecturekit.quality import Quality
from lecturekit.render.footage import Footage
from lecturekit.timeline import Line, Narration


class Task(StrEnum):
    FILM = "film"  # record, check, paint and encode; gives a Film
    INSPECT = "inspect"  # record and check, and keep storyboard panels; gives a Film
    SCRIPT = "script"  # skip the animations, with no voice; gives a Film
    STILL = "still"  # the last picture only; gives a Film
    STUDY = "study"  # validate a lesson's inputs; gives its Study or None
    LIST = "list"  # gives the names of a file's scenes


@dataclass(frozen=True)
class Job:
    task: Task
    name: str  # as messages call it
    file: Path
    root: Path  # the course, or the folder of a file that is in none
    quality: Quality
    ingredients: dict[str, str | None]  # a key for each thing known to affect the result
    lesson: LessonContext | None = None
    scene: str | None = None  # None: the file's only scene
    standalone: bool = False  # a video of its own, rather than part of a lesson
    take: Path | None = None
    # Learnt by a first attempt, which then asks to be run again.
    take_lines: tuple[Line, ...] | None = None
    needs_pixels: bool = False

    @cached_property
    def slot(self) -> str:
        """The same from build to build, whatever is edited."""
        return digest(self.task, self.name, self.scene, self.quality, self.standalone)

    @cached_property
    def key(self) -> str:
        return digest(self.slot, self.ingredients)


@dataclass(frozen=True)
class Film:
    seconds: float
    narration: Narration
    findings: list[Finding] = field(default_factory=list)
    footage: Footage | None = None
    picture: str | None = None  # the cache key of a PNG, if nothing was played
    panels: str | None = None  # the cache key of storyboard panels
    subtitles: str = ""  # Manim's own `add_subcaption`, as SRT


@dataclass(frozen=True)
class Result:
    value: Any
    opened: dict[str, str | None]  # see ingredients.Files
    notices: list[str]

    @property
    def film(self) -> Film:
        assert isinstance(self.value, Film)
        return self.value

    @property
    def entries(self) -> list[str]:
        """The cache keys that the value refers to."""
        if not isinstance(film := self.value, Film):
            return []
        keys = [film.picture, film.panels]
        if footage := film.footage:
            keys += [clip.key for clip in footage.clips]
            keys += [footage.track.key] if footage.track else []
        return [key for key in keys if key]
