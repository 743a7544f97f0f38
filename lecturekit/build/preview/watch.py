"""Rebuild a draft whenever something that it depends on is saved."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from lecturekit.build.assemble import assemble
from lecturekit.build.engine import Engine, Options, running
from lecturekit.build.ingredients import every_file, package_files
from lecturekit.build.jobs import Task
from lecturekit.build.plans import Plan, Request
from lecturekit.build.preview.state import Board, Draft
from lecturekit.course.folder import load_course
from lecturekit.errors import LectureError
from lecturekit.files import digest

LOOK_SECONDS = 0.025
Marks = dict[Path, tuple[int, int] | None]


@dataclass(frozen=True)
class Subject:
    request: Request
    scene: str | None


def follow(subject: Subject, options: Options, board: Board, tell: Callable[[str], None]) -> None:
    """Returns only when lecturekit itself is edited, which takes a new process."""
    course = subject.request.course
    pipeline, statistics = package_files("lecturekit"), package_files("mathcore")
    pipeline_marks = _marks(pipeline)
    outside: set[Path] = set()
    built: Marks | None = None
    while _marks(pipeline) == pipeline_marks:
        marks = _marks([*every_file(course), *statistics, *outside])
        if marks == built:
            time.sleep(LOOK_SECONDS)
            continue
        board.post(building=True)
        try:
            with running(options, tell) as engine:
                draft, opened = _build(subject, engine)
                board.post(building=False, error=None, draft=draft)
            outside |= opened
            tell("\n".join([*(text for text, _ in draft.findings), "Up to date."]))
        except (LectureError, OSError) as error:
            tell(f"error: {error}")
            board.post(building=False, error=str(error))
        built = _marks(outside) | marks


def _build(subject: Subject, engine: Engine) -> tuple[Draft, set[Path]]:
    asked = subject.request
    course = load_course(asked.course.root)
    lesson = course.lesson(asked.lessons[0].id)
    plan = Plan(Request(course, [lesson], asked.quality, asked.overrides), lesson, engine.files)
    only = lesson.scene_file(subject.scene) if subject.scene else None
    results = engine.start(plan.scenes(Task.FILM, only)).results()
    films = [result.film for result in results]
    with TemporaryDirectory() as scratch:
        _, faults = assemble(plan, films, None, engine.cache, Path(scratch))
        video, captions = (Path(scratch, f"{lesson.id}.{x}").read_bytes() for x in ("mp4", "vtt"))
    starts = accumulate((film.seconds for film in films), initial=0.0)
    times = {
        str(finding): start + finding.time
        for film, start in zip(films, starts, strict=False)
        for finding in film.findings
    }
    notices = dict.fromkeys(notice for result in results for notice in result.notices)
    findings = [(text, times.get(text)) for text in (*faults, *notices)]
    key = digest([film.footage for film in films], captions.decode())
    opened = {Path(name) for result in results for name in result.opened if name.startswith("/")}
    return Draft(key, video, captions, findings), opened


def _marks(paths: Iterable[Path]) -> Marks:
    return {path: _mark(path) for path in paths}


def _mark(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
