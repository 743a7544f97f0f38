"""What a job's process does. Importing this loads Manim, so only workers do."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from manim import config

from lecturekit.build.audit import Audit
from lecturekit.build.cache import Cache
from lecturekit.build.filming import film
from lecturekit.build.ingredients import STUDY_FILE
from lecturekit.build.jobs import Job, Result, Task
from lecturekit.build.loading import import_from, load_module, scene_class, scene_classes
from lecturekit.course import notices
from lecturekit.course.context import LessonContext
from lecturekit.course.inputs import LessonInputs, read_inputs
from lecturekit.course.study import Study
from lecturekit.errors import LectureError
from lecturekit.files import scratch_beside
from lecturekit.render.capture import NeedsPixels
from lecturekit.speech.estimate import EstimatedSpeaker
from lecturekit.speech.speaker import Speaker
from lecturekit.speech.synthetic import SyntheticSpeaker
from lecturekit.speech.take_script import hold_to_script
from lecturekit.speech.takes import TakeSpeaker
from lecturekit.speech.voices import voices_folder
from lecturekit.stage import session

Emit = Callable[[str, bytes], None]


def perform(job: Job, cache: Cache, emit: Emit) -> Result | Job:
    """The job's result, or the job to run in a fresh process instead."""
    needs_script = job.take is not None and job.take_lines is None
    step = replace(job, task=Task.SCRIPT) if needs_script else job
    if job.lesson:
        session.begin(session.Session(job.lesson, _speaker(step, job.lesson, cache)))
    import_from(job.lesson.folder if job.lesson else job.file.parent, job.root)
    audit = Audit(job.root, (cache.root, voices_folder()), in_course=job.lesson is not None)
    try:
        with _manim_folder(cache.manim / job.slot) as folder:
            _configure(job, folder)
            result = Result(_run(step, cache, emit), audit.opened, notices.drain())
    except (NeedsPixels, AttributeError) as error:
        reads_pixels = getattr(error, "name", "pixel_array") == "pixel_array"
        if job.needs_pixels or not reads_pixels:
            raise
        return replace(job, needs_pixels=True)
    return replace(job, take_lines=tuple(result.film.narration.lines)) if needs_script else result


def _run(job: Job, cache: Cache, emit: Emit) -> object:
    if job.task is Task.STUDY:
        assert job.lesson
        return _study(job.lesson)
    module = load_module(job.file)
    if job.task is Task.LIST:
        return list(scene_classes(module))
    file = job.file.name if job.standalone else f"{job.name}.py"
    return film(scene_class(module, job.scene, file)(), job, cache, emit)


def _speaker(job: Job, lesson: LessonContext, cache: Cache) -> Speaker:
    if job.task not in (Task.FILM, Task.INSPECT):
        return EstimatedSpeaker(lesson.voice.pace)
    if job.take and job.take_lines is not None:
        speaker = TakeSpeaker(job.take, job.take_lines, lesson, cache.speech)
        hold_to_script(job.take, job.take_lines)
        return speaker
    return SyntheticSpeaker(lesson, cache.speech)


def _study(lesson: LessonContext) -> Study | None:
    model = LessonInputs
    if (file := lesson.folder / "inputs.py").is_file():
        model = vars(load_module(file, "inputs")).get("Inputs", object)
        if not issubclass(model, LessonInputs):
            raise LectureError(f"{lesson.id}/inputs.py must define class Inputs(LessonInputs)")
    inputs = read_inputs(model, lesson)
    if not (file := lesson.folder / STUDY_FILE).is_file():
        return None
    if not callable(study := vars(load_module(file, "study")).get("study")):
        raise LectureError(f"{lesson.id}/{STUDY_FILE} must define study(inputs)")
    return Study.model_validate(study(inputs))


def _configure(job: Job, media: Path) -> None:
    config.pixel_width, config.pixel_height = job.quality.width, job.quality.height
    config.frame_rate = job.quality.fps
    config.input_file = job.file
    config.media_dir = media
    config.disable_caching = True
    config.progress_bar = "none"
    config.verbosity = "ERROR"


@contextmanager
def _manim_folder(home: Path) -> Iterator[Path]:
    """Manim trusts any file that it finds here, so the folder is kept only after a clean run."""
    working = scratch_beside(home)
    working.parent.mkdir(parents=True, exist_ok=True)
    home.rename(working) if home.is_dir() else working.mkdir()
    yield working
    if any(working.iterdir()):
        working.rename(home)
