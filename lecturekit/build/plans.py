"""The jobs that make up a lesson."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from lecturekit.build.ingredients import STUDY_FILE, THUMBNAIL_SCENE, Files, Ingredients
from lecturekit.build.jobs import Job, Task
from lecturekit.course.context import lesson_context
from lecturekit.course.folder import Course, Lesson, find_course
from lecturekit.errors import LectureError
from lecturekit.quality import Quality
from lecturekit.speech.takes import find_take, stray_takes
from lecturekit.speech.voices import ensure_recogniser, ensure_voice

THUMBNAIL = Quality("thumbnail", 1280, 720, 15)
TITLE_CARD = Path(__file__).parents[1] / "stage" / "title_card.py"


@dataclass(frozen=True)
class Request:
    """Which lessons, and how. `overrides` are the inputs given with --set."""

    course: Course
    lessons: list[Lesson]
    quality: Quality
    overrides: Mapping[str, str]

    @classmethod
    def of(
        cls, root: Path | None, names: Sequence[str], quality: Quality, overrides: Mapping[str, str]
    ) -> Self:
        course = find_course(root)
        lessons = course.lessons(names)
        if overrides and len(lessons) > 1:
            raise LectureError("--set changes the inputs of one lesson: name just that lesson")
        return cls(course, lessons, quality, overrides)


class Plan:
    def __init__(self, request: Request, lesson: Lesson, files: Files) -> None:
        self.course = request.course
        self.lesson = lesson
        self.quality = request.quality
        self.context = lesson_context(request.course, lesson, request.overrides)
        self._files = files
        self._shared = files.of_lesson(request.course, self.context)

    def study(self) -> Job:
        """Goes first, since it also refuses bad inputs."""
        return self._job(Task.STUDY, self.lesson.folder / STUDY_FILE, THUMBNAIL, {})

    def thumbnail(self) -> Job:
        own = self.lesson.folder / THUMBNAIL_SCENE
        return self._job(Task.STILL, own if own.is_file() else TITLE_CARD, THUMBNAIL, {})

    def scenes(self, task: Task, only: Path | None = None) -> list[Job]:
        files = [only] if only else self.lesson.scene_files()
        if task is Task.SCRIPT:
            return [self._job(task, file, self.quality, {}) for file in files]
        if strays := stray_takes(self.context):
            raise LectureError(
                f"{strays[0]} matches no scene of {self.lesson.id}; rename it or move it away"
            )
        voice = ensure_voice(self.context)
        jobs = []
        for file in files:
            take = find_take(self.context, file)
            if take:
                ensure_recogniser()  # here, so that workers do not each download it
            speech = {"the voice": voice, "the take": self._files.key(take) if take else None}
            jobs.append(self._job(task, file, self.quality, speech, take))
        return jobs

    def _job(
        self, task: Task, file: Path, quality: Quality, more: Ingredients, take: Path | None = None
    ) -> Job:
        name = f"{self.lesson.id}/{file.stem}"
        ingredients = {f"{name}.py": self._files.key(file)} | self._shared | more
        return Job(
            task, name, file, self.course.root, quality, ingredients, self.context, take=take
        )
