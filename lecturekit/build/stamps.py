"""Whether a lesson's output folder is what a build would write now."""

from collections.abc import Sequence
from pathlib import Path

from lecturekit.build.engine import Engine, Options
from lecturekit.build.jobs import Job, Result, Task
from lecturekit.build.plans import Plan, Request
from lecturekit.course.folder import Course, Lesson
from lecturekit.deliver.manifest import (
    DESCRIPTION_FILE,
    THUMBNAIL_FILE,
    TRANSCRIPT_FILE,
    Manifest,
)
from lecturekit.files import digest
from lecturekit.quality import Quality


def lesson_folder(out: Path, quality: Quality, lesson: Lesson) -> Path:
    return out / quality.name / lesson.id


def lesson_jobs(plan: Plan) -> list[Job]:
    return [plan.study(), *plan.scenes(Task.FILM), plan.thumbnail()]


def stamp(plan: Plan, jobs: Sequence[Job], results: Sequence[Result]) -> str:
    course = plan.course.settings
    made = [(job.key, r.opened, r.entries) for job, r in zip(jobs, results, strict=True)]
    return digest(plan.lesson.settings.model_dump(), course.credits, course.tags, made)


def current(
    plan: Plan, jobs: Sequence[Job], engine: Engine
) -> tuple[Manifest, list[Result]] | None:
    """The manifest and the results behind it, if the lesson's files are all there and fresh."""
    folder = lesson_folder(engine.options.out, plan.quality, plan.lesson)
    own = (f"{plan.lesson.id}.{kind}" for kind in ("mp4", "srt", "vtt"))
    names = (*own, DESCRIPTION_FILE, TRANSCRIPT_FILE, THUMBNAIL_FILE)
    manifest = Manifest.load(folder)
    if manifest is None or not all((folder / name).is_file() for name in names):
        return None
    results = [result for job in jobs if (result := engine.remembered(job))]
    fresh = len(results) == len(jobs) and manifest.stamp == stamp(plan, jobs, results)
    return (manifest, results) if fresh else None


def is_current(course: Course, lesson: Lesson, quality: Quality, out: Path) -> bool:
    """Against the course as it stands, so a lesson built with --set is not current."""
    engine = Engine(Options(out), tell=lambda text: None)
    plan = Plan(Request(course, [lesson], quality, {}), lesson, engine.files)
    return current(plan, lesson_jobs(plan), engine) is not None
