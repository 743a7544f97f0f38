"""Cells as numbers, with a decimal point or a decimal comma.

A column is worked on as one text, a cell to a line, so that a million cells stay quick.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lecturekit.course.table.sheets import Cell, text_of
from lecturekit.errors import LectureError

_OTHER = {".": ",", ",": "."}
_LOOKALIKES = str.maketrans("−–\u00a0\u202f\u2009’．，", "--   '.,")
_THOUSANDS = r"[+-]?[1-9]\d{0,2}"
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+|\d{1,3}([., ']\d{3})+([.,]\d+)?)([eE][+-]?\d+)?")
_EITHER_WAY = re.compile(rf"(?m)^{_THOUSANDS}[.,]\d{{3}}$")
_GROUPED = {
    mark: re.compile(rf"(?m)^{_THOUSANDS}(?:[{other} ']\d{{3}})+(?=[{mark}]|$)")
    for mark, other in _OTHER.items()
}
_PROOF = {
    mark: re.compile(
        rf"(?m)^(?!{_THOUSANDS}[{mark}]\d{{3}}$)[+-]?[\d{other} ']*[{mark}]\d+(?:[eE][+-]?\d+)?$"
        rf"|^{_THOUSANDS}(?:[{other}]\d{{3}}){{2,}}$"
    )
    for mark, other in _OTHER.items()
}


class Habit(NamedTuple):
    """How the table as a whole writes its decimals."""

    mark: str | None  # the one mark that its cells prove
    expects_points: bool  # nothing suggests decimal commas


class BadCell(LectureError):
    def __init__(self, index: int, problem: str) -> None:
        super().__init__(problem)
        self.index = index


def is_number(cell: Cell) -> bool:
    return not isinstance(cell, str) or bool(_NUMBER.fullmatch(cell.translate(_LOOKALIKES).strip()))


def marks_shown(cells: Sequence[str]) -> set[str]:
    """The decimal marks that these cells prove: 12,5 proves a comma, and 1,250 nothing."""
    return set(_proofs(_as_lines(cells)))


def to_numbers(cells: Sequence[Cell], habit: Habit) -> NDArray[np.float64]:
    """NaN for an empty cell. `habit` decides only where the column itself does not."""
    if set(map(type, cells)) == {str}:
        return _parse(cells, habit)  # type: ignore[arg-type]
    written = _parse([cell if isinstance(cell, str) else "" for cell in cells], habit)
    stored = np.array([math.nan if isinstance(cell, str) else cell for cell in cells])
    return np.where(np.isnan(stored), written, stored)


def _as_lines(cells: Sequence[str]) -> str:
    text = "\n".join(map(str.strip, cells))
    if text.count("\n") >= len(cells):
        text = "\n".join(map(text_of, cells))
    return text if text.isascii() else text.translate(_LOOKALIKES)


def _proofs(text: str) -> dict[str, re.Match[str]]:
    present = {mark for mark in _OTHER if mark in text}
    # Without its mark, only a number like 1.234.567 is proof, and that search is slow to fail.
    grouped = re.search(r"[.,]\d{3}[.,]", text)
    searches = {m: _PROOF[m].search(text) for m in _OTHER if m in present or grouped}
    return {mark: match for mark, match in searches.items() if match}


def _decimal_mark(text: str, habit: Habit) -> str:
    def line(match: re.Match[str]) -> int:
        return text.count("\n", 0, match.start())

    proofs = _proofs(text)
    if len(proofs) > 1:
        first, second = sorted(proofs.values(), key=line)
        raise BadCell(
            line(second),
            f"{second[0]!r} has another decimal mark than {first[0]!r} above it; use one of them",
        )
    if proofs:
        return next(iter(proofs))
    if not (unclear := _EITHER_WAY.search(text)):
        return "."
    if habit.mark or (habit.expects_points and "," not in text):
        return habit.mark or "."
    whole = re.sub("[.,]", "", unclear[0])
    raise BadCell(
        line(unclear),
        f"{unclear[0]!r} could be {whole} or {int(whole) / 1000:g}; write it as {unclear[0]}0 "
        "if it is a decimal, or save the column without thousands separators",
    )


def _parse(cells: Sequence[str], habit: Habit) -> NDArray[np.float64]:
    text = _as_lines(cells)
    mark = _decimal_mark(text, habit)
    if any(separator in text for separator in f"{_OTHER[mark]} '"):
        text = _GROUPED[mark].sub(lambda match: re.sub("[., ']", "", match[0]), text)
    # Python would read 1_000, and a point that is left among commas is no decimal point.
    text = text.replace("_", "?")
    lines = (text if mark == "." else text.replace(".", "?").replace(",", ".")).split("\n")
    try:
        values = np.array([float(line) if line else math.nan for line in lines])
    except ValueError:
        values = np.array([_float_or_nan(line) for line in lines])
    for index in np.flatnonzero(~np.isfinite(values)).tolist():
        if lines[index]:
            shown = text_of(cells[index])[:40]
            raise BadCell(index, f"{shown!r} is not a number; correct it, or leave the cell empty")
    return values


def _float_or_nan(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
