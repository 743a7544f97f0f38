"""Ways to go over a lesson without painting its video: script, checks and storyboard."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from lecturekit.build.engine import Batch, Engine
from lecturekit.build.jobs import Film, Job, Task
from lecturekit.build.lessons import Outcome
from lecturekit.build.plans import Plan, Request
from lecturekit.course.folder import TAKES_FOLDER, Lesson, scene_name
from lecturekit.errors import LectureError
from lecturekit.speech.text import written


class _Reading:
    """A lesson's scenes, being run."""

    def __init__(self, request: Request, lesson: Lesson, task: Task, engine: Engine) -> None:
        plan = Plan(request, lesson, engine.files)
        self.lesson = lesson
        self._jobs = plan.scenes(task)
        self._batch: Batch = engine.start([plan.study(), *self._jobs])

    def films(self) -> list[tuple[Job, Film]]:
        scenes = self._batch.results()[1:]
        return [(job, scene.film) for job, scene in zip(self._jobs, scenes, strict=True)]

    def outcome(self) -> Outcome:
        films = [film for _, film in self.films()]
        notices = (notice for result in self._batch.results() for notice in result.notices)
        return Outcome(
            self.lesson.id,
            seconds=sum(film.seconds for film in films),
            faults=[str(finding) for film in films for finding in film.findings],
            notices=list(dict.fromkeys(notices)),
        )


def script(request: Request, engine: Engine) -> str:
    """The narration to read aloud, under the name that each scene's take should have."""
    (lesson,) = request.lessons
    paragraphs = [f"# {lesson.settings.title}"]
    for job, film in _Reading(request, lesson, Task.SCRIPT, engine).films():
        take = f"{TAKES_FOLDER}/{lesson.id}/{scene_name(job.file)}.wav"
        paragraphs.append(f"## {job.file.stem} ({take})")
        paragraphs += [written(line.source) for line in film.narration.lines]
    return "\n\n".join(paragraphs)


def check(request: Request, engine: Engine) -> Iterator[Outcome]:
    readings: list[_Reading | Outcome] = []
    for lesson in request.lessons:
        try:
            readings.append(_Reading(request, lesson, Task.INSPECT, engine))
        except LectureError as error:
            readings.append(Outcome(lesson.id, error=str(error)))
    for lesson, reading in zip(request.lessons, readings, strict=True):
        try:
            yield reading if isinstance(reading, Outcome) else reading.outcome()
        except LectureError as error:
            yield Outcome(lesson.id, error=str(error))


def storyboard(request: Request, engine: Engine) -> tuple[list[Path], Outcome]:
    (lesson,) = request.lessons
    reading = _Reading(request, lesson, Task.INSPECT, engine)
    from lecturekit.deliver.storyboard import write_storyboard

    panels, start = [], 0.0
    for _, film in reading.films():
        assert film.panels
        panels += [replace(p, time=start + p.time) for p in engine.cache.get(film.panels)]
        start += film.seconds
    sheets = write_storyboard(panels, engine.options.out / "storyboard" / lesson.id)
    return sheets, reading.outcome()
