"""Join filmed scenes into a video with its captions, description and transcript."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from pathlib import Path

from lecturekit.build.cache import Cache
from lecturekit.build.jobs import Film
from lecturekit.build.plans import Plan
from lecturekit.course.study import Study
from lecturekit.deliver.companions import write_companions
from lecturekit.deliver.programme import PlayedScene, Programme
from lecturekit.errors import LectureError
from lecturekit.render.mux import write_mp4


def assemble(
    plan: Plan, films: Sequence[Film], study: Study | None, cache: Cache, folder: Path
) -> tuple[Programme, list[str]]:
    """Write the files into `folder`; returns how the lesson plays, and its faults."""
    footage = [film.footage for film in films if film.footage]
    if len({scene.format for scene in footage}) > 1:
        raise LectureError(f"the scenes of {plan.lesson.id} differ in size or frame rate")
    starts = accumulate((scene.frames / scene.format.fps for scene in footage), initial=Fraction())
    played = [
        PlayedScene(film.narration, float(start), film.seconds)
        for film, start in zip(films, starts, strict=False)
    ]
    programme = Programme(plan.course, plan.lesson, played, study)
    video, title = folder / f"{plan.lesson.id}.mp4", plan.lesson.settings.title
    write_mp4(video, footage, cache.get, title=title, chapters=programme.chapters)
    faults = [str(finding) for film in films for finding in film.findings]
    return programme, faults + write_companions(programme, folder)
