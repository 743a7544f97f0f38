"""New courses, lessons and scenes. Each is made whole or not at all, and overwrites nothing."""

import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from string import Template

import tomlkit
from tomlkit.items import InlineTable

from lecturekit.course.folder import (
    COURSE_FILE,
    SCENE_FILE,
    TAKES_FOLDER,
    UPLOADS_FILE,
    Course,
    bundled_course,
    scene_name,
)
from lecturekit.errors import LectureError
from lecturekit.files import PARTIAL, replacing

TEMPLATES = Path(__file__).with_name("templates")
FIRST_LESSON = "welcome"
_OURS_ALONE = frozenset({TAKES_FOLDER, UPLOADS_FILE, "media"})
_NOT_LESSONS = frozenset({TAKES_FOLDER, "data", "media"})
_IGNORED_BY_GIT = b"media/\n__pycache__/\n.publish.lock\n"

Files = dict[str, bytes]  # by path within the folder that they go to


def new_course(folder: Path, empty: bool = False) -> Path:
    """An editable copy of our course, or a course of one scene."""
    if folder.exists() and (
        not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())
    ):
        raise LectureError(f"{folder} exists and is not an empty folder; choose another name")
    files = _empty_course(folder.resolve().name) if empty else dict(_sources(bundled_course()))
    if not (folder / ".gitignore").exists():
        files[".gitignore"] = _IGNORED_BY_GIT
    with _adding(folder, files):
        return folder


def new_lesson(course: Course, name: str) -> Path:
    """A lesson of one scene, last in the teaching order."""
    course.require_own()
    if not re.fullmatch(r"\w[\w-]*", name):
        raise LectureError(f"a lesson's name holds only letters, digits, _ and -, not {name!r}")
    if name.casefold() in _NOT_LESSONS:
        raise LectureError(f"a course keeps the folder {name!r} for other things; choose another")
    if name.casefold() in map(str.casefold, course.settings.lessons):
        raise LectureError(f"the course has a lesson {name!r} already")
    settings = (course.root / COURSE_FILE).resolve()
    with _adding(course.root, _lesson_files(name)), replacing(settings) as scratch:
        scratch.write_bytes(_with_lesson(settings.read_bytes().decode("utf-8-sig"), name).encode())
        shutil.copymode(settings, scratch)
    return course.root / name


def new_scene(course: Course, address: str) -> Path:
    """The scene LESSON/NAME, after the lesson's last."""
    course.require_own()
    lesson_name, _, typed = address.partition("/")
    name = re.sub(r"[ -]+", "_", typed.strip().removesuffix(".py"))
    if not (name.isidentifier() and name[0].isalpha()):
        raise LectureError(
            f"name the scene as LESSON/NAME, not {address!r}: "
            "NAME starts with a letter, and its number is added for you"
        )
    lesson = course.lesson(lesson_name)
    numbers = [0]
    for path in lesson.folder.glob("*.py"):
        if match := SCENE_FILE.fullmatch(path.name):
            if scene_name(path).casefold() == name.casefold():
                raise LectureError(f"the scene {name!r} exists already: {path}")
            numbers.append(int(match[1]))
    file = f"{max(numbers) + 1:02}_{name}.py"
    with _adding(lesson.folder, {file: _scene(name)}):
        return lesson.folder / file


def _sources(folder: Path, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.iterdir()):
        is_cache = path.name.startswith(".") or path.name == "__pycache__"
        is_output = path.name == "media" or (path / ".cache").is_dir()
        if is_cache or is_output or prefix + path.name in _OURS_ALONE:
            continue
        if path.is_dir():
            yield from _sources(path, f"{prefix}{path.name}/")
        else:
            yield prefix + path.name, path.read_bytes()


def _empty_course(name: str) -> Files:
    settings = _filled(COURSE_FILE, title=tomlkit.string(_title(name) or "Course").as_string())
    settings_with_lesson = _with_lesson(settings.decode(), FIRST_LESSON).encode()
    return {COURSE_FILE: settings_with_lesson, **_lesson_files(FIRST_LESSON)}


def _lesson_files(name: str) -> Files:
    return {f"{name}/01_intro.py": _scene("intro"), f"{name}/thumbnail.py": _filled("thumbnail.py")}


def _scene(name: str) -> bytes:
    # The suffix keeps a scene called `plot` from hiding the Plot that it imports.
    class_name = "".join(word.capitalize() for word in name.split("_")) + "Scene"
    return _filled("scene.py", name=class_name, title=_title(name))


def _filled(template: str, **values: str) -> bytes:
    text = (TEMPLATES / f"{template}.template").read_text("utf-8")
    return Template(text).safe_substitute(values).encode()


def _title(name: str) -> str:
    words = re.sub(r"[\s_-]+", " ", name).strip()
    return words[:1].upper() + words[1:]


def _with_lesson(settings: str, name: str) -> str:
    document = tomlkit.parse(settings.replace("\r\n", "\n"))
    entry = {"title": _title(name) or name, "summary": ""}
    if isinstance(lessons := document.get("lessons"), InlineTable):
        lessons[name] = entry
        text = document.as_string()
    else:
        # Appended as text, it is last however the earlier lessons are spread through the file.
        text = f"{document.as_string().rstrip()}\n\n{tomlkit.dumps({'lessons': {name: entry}})}"
    return text.replace("\n", "\r\n") if "\r\n" in settings else text


@contextmanager
def _adding(folder: Path, files: Files) -> Iterator[None]:
    """Put the files in the folder, and take them out again if the block fails."""
    # course.toml comes last, since it is what makes a folder a course.
    entries = sorted({name.split("/")[0] for name in files}, key=lambda name: name == COURSE_FILE)
    for entry in entries:
        if (folder / entry).exists() or (folder / entry).is_symlink():
            raise LectureError(f"{folder / entry} exists already; choose another name")
    scratch = folder / f".{uuid.uuid4().hex}{PARTIAL}"
    try:
        with ExitStack() as undo:
            for parent in reversed([folder, *folder.parents]):
                if not parent.exists():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            undo.callback(shutil.rmtree, scratch, ignore_errors=True)
            for name, content in files.items():
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / name).write_bytes(content)
            for entry in entries:
                (scratch / entry).rename(folder / entry)
                undo.callback((folder / entry).rename, scratch / entry)
            yield
            undo.pop_all()
        scratch.rmdir()
    except OSError as error:
        raise LectureError(f"cannot write in {folder}: {error.strerror}") from None
