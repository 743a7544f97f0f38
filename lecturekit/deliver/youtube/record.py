"""uploads.json: which video is which lesson, and what YouTube has been sent. It holds no secret."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lecturekit.course.problems import explain
from lecturekit.errors import LectureError
from lecturekit.files import write_whole


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Attempt(_Entry):
    """An upload that has begun, and for all we know has finished."""

    content: str
    text: str


class Video(_Entry):
    """Besides the id, content keys of what was last sent; None for never."""

    id: str
    content: str
    text: str | None = None
    captions: str | None = None
    thumbnail: str | None = None


class LessonRecord(_Entry):
    video: Video | None = None
    attempt: Attempt | None = None
    earlier: list[str] = Field(default_factory=list)  # ids of replaced videos, still on YouTube

    def take(self, video: Video) -> None:
        replaced = [*self.earlier, self.video.id] if self.video else self.earlier
        self.earlier = [old for old in replaced if old != video.id]
        self.video, self.attempt = video, None


class Playlist(_Entry):
    id: str
    text: str
    order: list[str] = Field(default_factory=list)  # video ids, as last arranged


class Record(_Entry):
    format: Literal[1] = 1
    channel: str | None = None
    playlist: Playlist | None = None
    lessons: dict[str, LessonRecord] = Field(default_factory=dict)

    def of(self, lesson: str) -> LessonRecord:
        return self.lessons.setdefault(lesson, LessonRecord())

    def video_ids(self, order: list[str]) -> list[str]:
        entries = (self.lessons[name] for name in order if name in self.lessons)
        return [entry.video.id for entry in entries if entry.video]

    def save(self, file: Path) -> None:
        write_whole(file, self.model_dump_json(indent=2, exclude_none=True) + "\n")


def load_record(file: Path) -> Record:
    """A damaged record is refused: taken for empty, it would lose track of every video."""
    try:
        return Record.model_validate_json(file.read_text("utf-8-sig"))
    except FileNotFoundError:
        return Record()
    except UnicodeDecodeError:
        raise LectureError(f"{file} is not UTF-8 text; save it as UTF-8") from None
    except ValidationError as error:
        first = error.errors()[0]
        if any(finding["loc"] == ("format",) for finding in error.errors()):
            raise LectureError(f"{file} is from a newer version; upgrade to publish") from None
        cause = first["msg"] if first["type"] == "json_invalid" else explain(error, Record)
        raise LectureError(f"{file} is damaged ({cause}); mend or restore it") from None
