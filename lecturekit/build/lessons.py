"""`lecture build`: from a course to its finished lessons."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lecturekit.build import stamps, swap
from lecturekit.build.engine import Batch, Engine
from lecturekit.build.ingredients import NOTEBOOK_FILE
from lecturekit.build.jobs import Job, Result
from lecturekit.build.plans import Plan, Request
from lecturekit.course.folder import TAKES_FOLDER
from lecturekit.deliver.manifest import MANIFEST_FILE, THUMBNAIL_FILE, Manifest
from lecturekit.errors import LectureError
from lecturekit.files import digest


@dataclass(frozen=True)
class Outcome:
    """What became of one lesson. With an `error`, its earlier output is as it was."""

    lesson: str
    error: str | None = None
    folder: Path | None = None
    was_current: bool = False
    seconds: float = 0.0
    faults: Sequence[str] = ()
    notices: Sequence[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Started:
    plan: Plan
    jobs: list[Job]
    batch: Batch


def build_lessons(request: Request, engine: Engine) -> Iterator[Outcome]:
    """All lessons are started at once, and finished in order; one that fails stops no other."""
    steps: list[Outcome | _Started] = []
    for lesson in request.lessons:
        try:
            steps.append(_start(Plan(request, lesson, engine.files), engine))
        except LectureError as error:
            steps.append(Outcome(lesson.id, error=str(error)))
    for lesson, step in zip(request.lessons, steps, strict=True):
        try:
            yield step if isinstance(step, Outcome) else _finish(step, engine)
        except LectureError as error:
            yield Outcome(lesson.id, error=str(error))


def build_site(request: Request, engine: Engine) -> Path | None:
    """The site's index, written anew if a lesson or the course has changed."""
    course, folder = request.course, engine.options.out / request.quality.name
    manifests = [
        engine.files.key(folder / name / MANIFEST_FILE) for name in course.settings.lessons
    ]
    if not any(manifests):
        return None
    notebook = course.root / NOTEBOOK_FILE
    logo = course.settings.logo and engine.files.key(course.root / course.settings.logo)
    parts = course.settings.model_dump(), engine.files.key(notebook), engine.files.of_machine
    slot, stamp = digest("site", request.quality), digest(manifests, logo, *parts)
    index = folder / "index.html"
    if engine.cache.get(slot) != stamp or not index.is_file():
        from lecturekit.deliver.site import write_site

        write_site(course, folder, notebook if notebook.is_file() else None)
        engine.cache.put(slot, stamp)
    return index


def _start(plan: Plan, engine: Engine) -> Outcome | _Started:
    folder = stamps.lesson_folder(engine.options.out, plan.quality, plan.lesson)
    swap.recover(folder)
    jobs = stamps.lesson_jobs(plan)
    if current := stamps.current(plan, jobs, engine):
        engine.tally.scenes_reused += len(jobs) - 2
        return _outcome(plan, jobs, *current, folder, was_current=True)
    return _Started(plan, jobs, engine.start(jobs))


def _finish(started: _Started, engine: Engine) -> Outcome:
    # Imported while the workers are busy, and not at all when nothing has changed.
    from lecturekit.build.assemble import assemble

    plan, jobs, results = started.plan, started.jobs, started.batch.results()
    study, *scenes, thumbnail = results
    films = [scene.film for scene in scenes]
    folder = stamps.lesson_folder(engine.options.out, plan.quality, plan.lesson)
    with swap.swapping(folder) as new:
        programme, faults = assemble(plan, films, study.value, engine.cache, new)
        assert thumbnail.film.picture
        (new / THUMBNAIL_FILE).write_bytes(engine.cache.get(thumbnail.film.picture))
        manifest = Manifest.of(
            programme,
            quality=plan.quality.name,
            stamp=stamps.stamp(plan, jobs, results),
            overrides=plan.context.overrides,
            faults=faults,
            video_key=digest([film.footage for film in films]),
        )
        manifest.save(new)
    return _outcome(plan, jobs, manifest, results, folder, was_current=False)


def _outcome(
    plan: Plan,
    jobs: list[Job],
    manifest: Manifest,
    results: list[Result],
    folder: Path,
    was_current: bool,
) -> Outcome:
    notices = list(dict.fromkeys(notice for result in results for notice in result.notices))
    synthetic = [job.file.stem for job in jobs[1:-1] if not job.take]
    if synthetic and (plan.course.root / TAKES_FOLDER).is_dir():
        notices.append(f"no take, so the synthetic voice speaks: {', '.join(synthetic)}")
    return Outcome(
        plan.lesson.id, None, folder, was_current, manifest.duration, manifest.faults, notices
    )
