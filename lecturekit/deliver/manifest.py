"""lesson.json: all that the site, publishing and the next build need of a built lesson."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, Self

from pydantic import ValidationError

from lecturekit.course.settings import LessonId, Table
from lecturekit.course.study import Study
from lecturekit.deliver.programme import Chapter, Programme
from lecturekit.files import write_whole

MANIFEST_FILE = "lesson.json"
DESCRIPTION_FILE = "description.txt"
TRANSCRIPT_FILE = "transcript.md"
THUMBNAIL_FILE = "thumbnail.png"


class TimedLine(Table):
    text: str
    start: float
    end: float


class Manifest(Table):
    format: Literal[1] = 1
    lesson: LessonId
    quality: str
    stamp: str  # a key of everything that went into the build
    overrides: dict[str, str]  # from --set
    faults: list[str]
    video_key: str  # changes exactly when the video's pictures or sound do
    title: str
    summary: str
    tags: list[str]
    credits: list[str]
    duration: float
    chapters: list[Chapter]
    lines: list[TimedLine]
    study: Study | None

    @classmethod
    def of(
        cls,
        programme: Programme,
        *,
        quality: str,
        stamp: str,
        overrides: Mapping[str, str],
        faults: Sequence[str],
        video_key: str,
    ) -> Self:
        settings = programme.lesson.settings
        return cls(
            lesson=programme.lesson.id,
            quality=quality,
            stamp=stamp,
            # The output folder goes on the web, and `--set data=...` can name a home folder.
            overrides={key: _without_folders(value) for key, value in overrides.items()},
            faults=list(faults),
            video_key=video_key,
            title=settings.title,
            summary=settings.summary,
            tags=list(dict.fromkeys((*settings.tags, *programme.course.settings.tags))),
            credits=programme.credits,
            duration=programme.duration,
            chapters=programme.chapters,
            lines=[
                TimedLine(text=line.text, start=line.start, end=line.end)
                for line in programme.lines
            ],
            study=programme.study,
        )

    def save(self, folder: Path) -> None:
        write_whole(folder / MANIFEST_FILE, self.model_dump_json(indent=1) + "\n")

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        """None if missing or damaged: either way the lesson needs building."""
        try:
            return cls.model_validate_json((folder / MANIFEST_FILE).read_bytes())
        except (OSError, ValidationError):
            return None


def _without_folders(value: str) -> str:
    return Path(value).name if Path(value).is_absolute() else value
