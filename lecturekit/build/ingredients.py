"""Keys for everything that a recording can depend on. Contents count; times and places do not."""

import os
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

from lecturekit.course.context import LessonContext
from lecturekit.course.folder import (
    COURSE_FILE,
    SCENE_FILE,
    TAKES_FOLDER,
    UPLOADS_FILE,
    Course,
    bundled_course,
)
from lecturekit.files import digest, file_digest

Ingredients = dict[str, str | None]
STUDY_FILE = "study.py"
THUMBNAIL_SCENE = "thumbnail.py"
NOTEBOOK_FILE = "notebook.ipynb"
IN_WORKING_FOLDER = "./"


class Files:
    """Content keys, each worked out once.

    A name is absolute, or relative to `root`, or to the working folder if it starts with "./".
    """

    def __init__(self) -> None:
        self._keys: dict[Path, str | None] = {}
        self._courses: dict[Path, list[Path]] = {}

    def key(self, path: Path) -> str | None:
        if path not in self._keys:
            self._keys[path] = content_key(path)
        return self._keys[path]

    def changed(self, opened: Ingredients, root: Path) -> list[str]:
        def locate(name: str) -> Path:
            return Path(name).absolute() if name.startswith(IN_WORKING_FOLDER) else root / name

        return [name for name, key in opened.items() if self.key(locate(name)) != key]

    def of_lesson(self, course: Course, lesson: LessonContext) -> Ingredients:
        """What every scene of a lesson shares."""
        settings = lesson.model_dump(mode="json")
        overrides = settings.pop("overrides")
        ingredients: Ingredients = {f"{COURSE_FILE} ({k})": digest(v) for k, v in settings.items()}
        # A file named with --set is looked for in the working folder.
        ingredients["--set"] = digest(overrides, Path.cwd() if overrides else None)
        if course.root not in self._courses:
            self._courses[course.root] = list(_course_files(course))
        for path in self._courses[course.root]:
            relative = path.relative_to(course.root)
            top = relative.parts[0]
            # Python always shows the audit hook what it imports from another lesson.
            if path.suffix != ".py" or top == lesson.id or top not in course.settings.lessons:
                ingredients[relative.as_posix()] = self.key(path)
        return ingredients | self.of_machine

    @cached_property
    def of_machine(self) -> Ingredients:
        settings = (Path("manim.cfg").absolute(), Path.home() / ".config/manim/manim.cfg")
        manim = digest([self.key(path) for path in settings])
        return _preloaded() | {"mathcore": _package_key("mathcore"), "manim.cfg": manim}


def content_key(path: Path) -> str | None:
    """A file's content, a folder's names, or None if neither can be read."""
    try:
        if path.is_dir():
            return digest(sorted(entry.name for entry in path.iterdir() if _matters(entry.name)))
        return file_digest(path)
    except OSError:
        return None


@cache
def own_packages() -> dict[str, Path]:
    specs = (find_spec(name) for name in ("lecturekit", "mathcore"))
    return {spec.name: Path(spec.origin).parent for spec in specs if spec and spec.origin}


def package_files(name: str) -> list[Path]:
    folder = own_packages().get(name)
    return list(_walk(folder, skip={bundled_course()})) if folder else []


def _package_key(name: str) -> str:
    files = package_files(name)
    return digest([(path.relative_to(own_packages()[name]), file_digest(path)) for path in files])


@cache
def _preloaded() -> Ingredients:
    """Once a process, because workers keep the code that they started with."""
    # Such a folder's name holds the library's version, which is quicker than reading metadata.
    libraries = {
        entry.name
        for folder in map(Path, sys.path)
        if folder.is_dir()
        for entry in folder.iterdir()
        if entry.name.endswith(".dist-info")
    }
    return {
        "lecturekit": _package_key("lecturekit"),
        "a library's version": digest(sys.version, sorted(libraries)),
    }


def every_file(course: Course) -> Iterator[Path]:
    return _walk(course.root, skip={course.root / "media"})


def _course_files(course: Course) -> Iterator[Path]:
    """Sources and data, but for those that are tracked on their own or that no scene reads."""
    apart = (COURSE_FILE, TAKES_FOLDER, UPLOADS_FILE, NOTEBOOK_FILE, "media")
    skip = {course.root / name for name in (*apart, course.settings.voice.folder or COURSE_FILE)}
    for path in _walk(course.root, skip):
        if not SCENE_FILE.fullmatch(path.name) and path.name not in (STUDY_FILE, THUMBNAIL_SCENE):
            yield path


def _walk(root: Path, skip: set[Path]) -> Iterator[Path]:
    seen: set[Path] = set()
    for name, folders, files in os.walk(root, followlinks=True):
        folder = Path(name)
        is_output_or_venv = folder != root and (".cache" in folders or "pyvenv.cfg" in files)
        if is_output_or_venv or folder.resolve() in seen:
            folders.clear()
            continue
        seen.add(folder.resolve())
        folders[:] = sorted(n for n in folders if _matters(n) and folder / n not in skip)
        yield from (folder / n for n in sorted(files) if _matters(n) and folder / n not in skip)


def _matters(name: str) -> bool:
    return not (name.startswith((".", "~$")) or name.endswith("~") or name == "__pycache__")
