"""`lecture render`: any Manim file's scenes, each as a file of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lecturekit.build.cache import WriteError
from lecturekit.build.engine import Engine
from lecturekit.build.jobs import Film, Job, Task
from lecturekit.build.plans import Plan, Request
from lecturekit.course.folder import enclosing_course, load_course
from lecturekit.errors import LectureError
from lecturekit.files import replacing, write_whole
from lecturekit.quality import Quality


def render_scenes(
    file: Path, names: Sequence[str], quality: Quality, engine: Engine
) -> Iterator[Path | LectureError]:
    """What was written for each scene named, or for all; one that fails stops no other."""
    template = _job(file.resolve(), quality, engine)
    if not names:
        (listing,) = engine.start([replace(template, task=Task.LIST, take=None)]).results()
        if not (names := listing.value):
            raise LectureError(f"{file} defines no scene")
    batches = {
        name: engine.start([replace(template, name=f"{file.name} {name}", scene=name)])
        for name in dict.fromkeys(names)
    }
    # Imported while the workers are busy.
    import lecturekit.render.mux  # noqa: F401

    for name, batch in batches.items():
        try:
            yield _write(name, batch.results()[0].film, engine)
        except LectureError as error:
            yield error
        except OSError as error:
            yield WriteError(engine.options.out, error)


def _job(file: Path, quality: Quality, engine: Engine) -> Job:
    root = enclosing_course(file)
    if root and file.parent.parent == root:
        course = load_course(root)
        if file.parent.name in course.settings.lessons:
            lesson = course.lesson(file.parent.name)
            plan = Plan(Request(course, [lesson], quality, {}), lesson, engine.files)
            return replace(plan.scenes(Task.FILM, only=file)[0], standalone=True)
    ingredients = {file.name: engine.files.key(file)} | engine.files.of_machine
    return Job(Task.FILM, file.name, file, file.parent, quality, ingredients, standalone=True)


def _write(name: str, film: Film, engine: Engine) -> Path:
    from lecturekit.render.mux import write_mp4

    if film.footage is None:
        assert film.picture
        write_whole(path := engine.options.out / f"{name}.png", engine.cache.get(film.picture))
        return path
    with replacing(path := engine.options.out / f"{name}.mp4") as scratch:
        write_mp4(scratch, [film.footage], engine.cache.get, title=name)
    if film.subtitles:
        write_whole(path.with_suffix(".srt"), film.subtitles)
    return path
