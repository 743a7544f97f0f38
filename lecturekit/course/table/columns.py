"""The named columns of a file's table, with an account of every row left out."""

import csv
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lecturekit.course.notices import notice
from lecturekit.course.table.layout import Layout, extent, find_layout
from lecturekit.course.table.names import key, label_and_unit
from lecturekit.course.table.numbers import BadCell, to_numbers
from lecturekit.course.table.sheets import Cell, csv_readings, read_bytes, text_of, worksheets
from lecturekit.errors import LectureError

_SUMMARIES = frozenset(
    {"total", "totals", "subtotal", "grand total", "sum", "mean", "average", "median", "std dev"}
)
_SUMMARY_CELLS = frozenset(
    spelling + colon
    for word in _SUMMARIES
    for spelling in (word, word.capitalize(), word.title(), word.upper())
    for colon in ("", ":")
)


@dataclass(frozen=True, eq=False)
class Column:
    values: NDArray[np.float64]  # finite, in the file's order, without the empty cells
    name: str  # as in the header
    label: str  # for axes and speech
    unit: str  # may be empty
    empty: int


@dataclass(frozen=True)
class _Body:
    """The cells under the header. Each list has an entry for every row, blank or not."""

    columns: list[list[Cell]]
    first_cells: list[Cell]
    blank: list[int]


def read_column(path: Path | str, column: str | None = None) -> Column:
    """The column of that name, or the only column of numbers."""
    return read_columns(path, *([column] if column else []))[0]


def read_columns(path: Path | str, *names: str) -> tuple[Column, ...]:
    """Columns that line up: a row with an empty cell in one of them is left out of all."""
    path = Path(path)
    try:
        columns, remarks = _read(read_bytes(path), path.suffix.lower(), names)
    except LectureError as error:
        raise LectureError(f"{path}: {error}") from None
    except csv.Error as error:
        raise LectureError(f"{path}: not a table, or a quote is never closed ({error})") from None
    for remark in remarks:
        notice(f"{path.name}: {remark}")
    return tuple(replace(column, values=column.values.copy()) for column in columns)


@lru_cache(maxsize=2)
def _read(content: bytes, suffix: str, names: tuple[str, ...]) -> tuple[list[Column], list[str]]:
    if suffix in (".xls", ".ods", ".numbers", ".xlsb"):
        raise LectureError(f"{suffix} files are not read; save it as xlsx or CSV")
    if not content.strip():
        raise LectureError("the file is empty")
    layout = (
        _in_workbook(content, names) if suffix in (".xlsx", ".xlsm") else _in_csv(content, names)
    )
    indices = [layout.index_of(name) for name in names or (None,)]
    body = _body(layout, indices)

    remarks = []
    if not names and any(
        extent(row) >= len(layout.names) for row in layout.sheet.head[: layout.header]
    ):
        remarks.append(f"row {layout.header + 1} was taken as the header")
    summaries = _summary_rows(body)
    if summaries:
        rows = ", ".join(str(layout.start + row + 1) for row in summaries[:5])
        more = " and more" if len(summaries) > 5 else ""
        remarks.append(f"left out {_count(len(summaries), 'summary row')} (row {rows}{more})")
    for cells in body.columns:
        for row in summaries:
            cells[row] = ""

    table = np.array([_numbers(layout, *pair) for pair in zip(indices, body.columns, strict=True)])
    is_data = np.ones(table.shape[1], dtype=bool)
    is_data[body.blank + summaries] = False
    complete = np.flatnonzero(~np.isnan(table).any(axis=0))
    if not complete.size:
        raise LectureError(
            f"no numbers under {' and '.join(repr(layout.names[i]) for i in indices)}"
        )
    if sum(map(bool, layout.names)) == 1:
        # With one column, a blank row above a value is all that an empty cell can be.
        is_data[: complete[-1]] = True

    columns = []
    for index, values in zip(indices, table, strict=True):
        name = layout.names[index]
        _refuse_bare_total(values[complete], name, layout.start + int(complete[-1]) + 1)
        if empty := int(np.isnan(values[is_data]).sum()):
            remarks.append(f"left out {_count(empty, 'empty cell')} of {name!r}")
        label, unit = label_and_unit(name)
        columns.append(Column(values[complete], name, label, layout.units[index] or unit, empty))
    return columns, remarks


def _in_csv(content: bytes, names: Sequence[str]) -> Layout:
    layouts = [found for sheet in csv_readings(content) if (found := find_layout(sheet, names))]
    if not layouts:
        raise _no_header()
    return max(layouts, key=lambda layout: (_has_all(layout, names), layout.fit()))


def _in_workbook(content: bytes, names: Sequence[str]) -> Layout:
    layouts = [found for sheet in worksheets(content) if (found := find_layout(sheet, names))]
    if not layouts:
        raise _no_header()
    tables = [layout for layout in layouts if layout.numeric_columns()] or layouts
    holding = [layout for layout in tables if _has_all(layout, names)]
    if len(holding) > 1:
        titles = " and ".join(repr(layout.sheet.title) for layout in holding)
        raise LectureError(f"sheets {titles} could each be the data; hide all but one")
    return holding[0] if holding else max(tables, key=Layout.fit)


def _has_all(layout: Layout, names: Sequence[str]) -> bool:
    return all(map(layout.matches, names))


def _no_header() -> LectureError:
    return LectureError("found no header; put a row of column names above the numbers")


def _body(layout: Layout, indices: list[int]) -> _Body:
    body = _Body([[] for _ in indices], [], [])
    width = len(layout.names)
    # Beside a worksheet's table there may be notes; in text, more cells mean shifted cells.
    is_text = layout.sheet.separator is not None
    first = next(index for index, name in enumerate(layout.names) if name)
    lead, keep_lead, keep_first = indices[0], body.columns[0].append, body.first_cells.append
    others = list(zip(indices[1:], body.columns[1:], strict=True))
    for row in islice(layout.sheet.rows(), layout.start, None):
        if len(row) != width:
            if is_text and any(row[width:]) and extent(row) > width:
                raise LectureError(
                    f"row {layout.start + len(body.first_cells) + 1} has {extent(row)} cells and "
                    f"the header has {width}; quote any cell that holds {layout.sheet.separator!r}"
                )
            row = [*row, *[""] * (width - len(row))]
        cell = row[lead]
        if not cell and not extent(row[:width]):
            body.blank.append(len(body.first_cells))
        keep_lead(cell)
        keep_first(row[first])
        for index, cells in others:
            cells.append(row[index])
    return body


def _summary_rows(body: _Body) -> list[int]:
    """Rows labelled as a total, anywhere, or as an average, under the data."""
    cells = body.first_cells
    if _SUMMARY_CELLS.isdisjoint(cells) or cells == body.columns[0]:
        return []
    blank = set(body.blank)
    end = max(
        (r for r, c in enumerate(cells) if c not in _SUMMARY_CELLS and r not in blank), default=0
    )
    return [
        row
        for row, cell in enumerate(cells)
        if cell in _SUMMARY_CELLS
        and ("total" in key(text_of(cell)) or (row > end and cells.index(cell) == row))
    ]


def _numbers(layout: Layout, index: int, cells: list[Cell]) -> NDArray[np.float64]:
    if not cells:
        return np.empty(0)
    try:
        return to_numbers(cells, layout.habit())
    except BadCell as bad:
        where = f"row {layout.start + bad.index + 1}, column {layout.names[index]!r}"
        advice = ". If it is the header, name it with --set column=NAME" if bad.index == 0 else ""
        maybe_header = not any(character.isdigit() for character in text_of(cells[0]))
        raise LectureError(f"{where}: {bad}{advice if maybe_header else ''}") from None


def _refuse_bare_total(values: NDArray[np.float64], name: str, row: int) -> None:
    above, last = values[:-1], float(values[-1])
    by_chance = np.count_nonzero(above) < 4 or (last.is_integer() and abs(last) < 20)
    with np.errstate(over="ignore", invalid="ignore"):
        is_sum = math.isclose(float(above.sum()), last, rel_tol=1e-9)
    if is_sum and not by_chance:
        raise LectureError(
            f"row {row}, column {name!r}: {last:.15g} is the sum of the rows above; "
            "delete it if it is a total, or move it up if it is a measurement"
        )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
