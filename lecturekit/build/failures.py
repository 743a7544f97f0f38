"""An exception in a course's code, as a short message that points at the author's line."""

import os
import traceback
from pathlib import Path

from lecturekit.build.audit import is_library
from lecturekit.build.cache import WriteError
from lecturekit.errors import LectureError

TRACEBACK_VARIABLE = "LECTURE_TRACEBACK"
TEX_PROGRAMS = ("latex", "pdflatex", "xelatex", "lualatex", "dvisvgm")
TEX_ADVICE = (
    "this needs TeX, which is not installed. Use Label, Formula, Readout and Plot from "
    "lecturekit.stage, or Manim's MathTypst; or install TeX Live with dvisvgm"
)


def describe(error: BaseException, file: Path, root: Path) -> str:
    if os.environ.get(TRACEBACK_VARIABLE):
        return "".join(traceback.format_exception(error)).rstrip()
    if isinstance(error, WriteError):
        return str(error)
    places = [
        (Path(frame.filename), frame.lineno, frame.line)
        for frame in traceback.extract_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((Path(error.filename), error.lineno, error.text))
    own = [
        (f"{_short(path, root)}:{number}", (text or "").strip())
        for path, number, text in places
        if path.is_file() and path.suffix == ".py" and not is_library(path, root)
    ]
    message = _message(error)
    if isinstance(error, LectureError) and (not own or ".py:" in message):
        return message
    if not own:
        return f"{_short(file, root)}: {message}"
    (place, source), callers = own[-1], own[-2::-1][:2]
    return "\n".join(
        [f"{place}: {message}", f"    {source}", *(f"  called from {at}" for at, _ in callers)]
    )


def _message(error: BaseException) -> str:
    if isinstance(error, LectureError):
        return str(error)
    if isinstance(error, FileNotFoundError) and error.filename in TEX_PROGRAMS:
        return TEX_ADVICE
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _short(path: Path, root: Path) -> Path:
    return path.relative_to(root) if path.is_relative_to(root) else path
