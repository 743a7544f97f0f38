"""A course on disk: its settings, its lessons and their scene files."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from lecturekit.course.problems import explain, explain_syntax
from lecturekit.course.settings import CourseSettings, LessonSettings
from lecturekit.errors import LectureError, unknown

COURSE_FILE = "course.toml"
TAKES_FOLDER = "takes"
UPLOADS_FILE = "uploads.json"
SCENE_FILE = re.compile(r"(\d+)_(.+)\.py")


@dataclass(frozen=True)
class Lesson:
    id: str
    folder: Path
    settings: LessonSettings

    def scene_files(self) -> list[Path]:
        """Files named like `03_sliding.py`, by number. Other files are helpers."""
        numbered = sorted(
            (int(match[1]), path)
            for path in self.folder.glob("*.py")
            if (match := SCENE_FILE.fullmatch(path.name))
        )
        if not numbered:
            raise LectureError(
                f"lesson {self.id!r} has no scenes: {self.folder} holds no file like 01_intro.py"
            )
        return [path for _, path in numbered]

    def scene_file(self, name: str) -> Path:
        """The scene called `sliding`, `03_sliding` or `03_sliding.py`."""
        files = self.scene_files()
        for path in files:
            if name in (scene_name(path), path.stem, path.name):
                return path
        raise LectureError(unknown(f"scene of {self.id}", name, map(scene_name, files)))


@dataclass(frozen=True)
class Course:
    root: Path
    settings: CourseSettings

    def lesson(self, name: str) -> Lesson:
        if name not in self.settings.lessons:
            raise LectureError(unknown("lesson", name, self.settings.lessons))
        return Lesson(name, self.root / name, self.settings.lessons[name])

    def lessons(self, names: Sequence[str] = ()) -> list[Lesson]:
        """The lessons named, or all of them, in teaching order."""
        chosen = {name: self.lesson(name) for name in names or self.settings.lessons}
        return [chosen[name] for name in self.settings.lessons if name in chosen]

    def require_own(self) -> None:
        """What is stored inside the installed package would be lost at its next upgrade."""
        if self.root.is_relative_to(Path(__file__).resolve().parents[1]):
            raise LectureError(
                "there is no course here: make one with `lecture new course DIR`, "
                "then work in that folder or name it with --course"
            )

    def after(self, lesson: Lesson) -> Lesson | None:
        order = list(self.settings.lessons)
        later = order[order.index(lesson.id) + 1 :]
        return self.lesson(later[0]) if later else None


def scene_name(path: Path) -> str:
    match = SCENE_FILE.fullmatch(path.name)
    return match[2] if match else path.stem


def load_course(root: Path) -> Course:
    if root.name == COURSE_FILE and root.is_file():
        root = root.parent
    file = root / COURSE_FILE
    try:
        text = file.read_text("utf-8-sig")
        settings = CourseSettings.model_validate(tomllib.loads(text))
    except (FileNotFoundError, NotADirectoryError):
        raise LectureError(f"{root} is not a course: it holds no {COURSE_FILE}") from None
    except OSError as error:
        raise LectureError(f"{file} cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise LectureError(f"{file} is not UTF-8 text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise LectureError(f"{file}: {explain_syntax(error, text)}") from None
    except ValidationError as error:
        raise LectureError(f"{file}: {explain(error, CourseSettings)}") from None
    return Course(root.resolve(), settings)


def enclosing_course(path: Path) -> Path | None:
    path = path.resolve()
    return next((p for p in (path, *path.parents) if (p / COURSE_FILE).is_file()), None)


def bundled_course() -> Path:
    """Our own course: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "bundled_course"
    return installed if installed.is_dir() else package.parent / "scenes"


def find_course(root: Path | None = None) -> Course:
    """The course named, else the one around here, else ./scenes, else our own."""
    nearby = root or enclosing_course(Path.cwd()) or enclosing_course(Path("scenes"))
    return load_course(nearby or bundled_course())
