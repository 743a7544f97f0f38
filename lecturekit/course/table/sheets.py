"""A file's bytes as rows of cells."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from lecturekit.errors import LectureError

MAX_BYTES = 200_000_000
MAX_CELLS = 50_000_000  # the reader holds every cell of a sheet's rectangle, filled or not
HEAD_ROWS = 200
SEPARATORS = "\t;,|"  # a comma is the likeliest to be part of a cell, so it yields to the first two

Cell = str | float
Row = Sequence[Cell]


@dataclass(frozen=True)
class Sheet:
    """A worksheet, or a text file split at one separator."""

    title: str
    rows: Callable[[], Iterator[Row]]
    separator: str | None = None

    @cached_property
    def head(self) -> list[Row]:
        return list(islice(self.rows(), HEAD_ROWS))


def text_of(cell: Cell) -> str:
    return " ".join(cell.split()) if isinstance(cell, str) else f"{cell:.15g}"


def read_bytes(path: Path) -> bytes:
    try:
        if (size := path.stat().st_size) > MAX_BYTES:
            raise LectureError(_too_big("the file holds", size))
        return path.read_bytes()
    except OSError as error:
        raise LectureError(f"cannot be read: {error.strerror}") from None


def csv_readings(content: bytes) -> list[Sheet]:
    """The text under each separator that it might use."""
    try:
        content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise LectureError('this is not UTF-8 text; save it as "CSV UTF-8" or as xlsx') from None
    return [Sheet("", partial(_csv_rows, content, mark), mark) for mark in SEPARATORS]


def _csv_rows(content: bytes, separator: str) -> Iterator[Row]:
    lines = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def worksheets(content: bytes) -> list[Sheet]:
    try:
        _refuse_huge_workbook(content)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return [
                _worksheet(book, sheet.name)
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
                and sheet.visible == SheetVisibleEnum.Visible
            ]
    except (zipfile.BadZipFile, zlib.error, CalamineError):
        raise LectureError(
            "this is not an xlsx workbook, or it is damaged or has a password; save it again"
        ) from None


def _worksheet(book: CalamineWorkbook, title: str) -> Sheet:
    sheet = book.get_sheet_by_name(title, load_merged_cells=False)
    # Error cells would otherwise pass for empty ones.
    raw = sheet.to_python(skip_empty_area=False, preserve_errors=True)

    def rows() -> Iterator[Row]:
        for row in raw:
            yield [cell if isinstance(cell, float | str) else _plain(cell) for cell in row]

    return Sheet(title, rows)


def _plain(cell: object) -> Cell:
    if type(cell) is int:
        return float(cell)
    return str(getattr(cell, "value", cell))


def _refuse_huge_workbook(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if (size := sum(part.file_size for part in archive.infolist())) > MAX_BYTES:
            raise LectureError(_too_big("the workbook unpacks to", size))
        for name in archive.namelist():
            if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                _refuse_stray_cell(archive.read(name))


def _refuse_stray_cell(xml: bytes) -> None:
    declared = re.findall(rb'dimension ref="\w+:([A-Z]+)(\d+)"', xml[:4096])
    if declared and _area(declared) <= MAX_CELLS:
        return
    # The declared range also counts cells that are only formatted.
    filled = re.findall(rb'<c r="([A-Z]+)(\d+)"[^>/]*>', xml)
    if filled and _area(filled) > MAX_CELLS:
        column, row = _corner(filled)
        raise LectureError(
            f"a sheet reaches to {column}{row}, which is over {MAX_CELLS:,} cells; "
            "delete the stray cells, or copy the data to a new workbook"
        )


def _corner(cells: list[tuple[bytes, bytes]]) -> tuple[str, int]:
    column = max({column for column, _ in cells}, key=lambda letters: (len(letters), letters))
    return column.decode(), max(int(row) for _, row in cells)


def _area(cells: list[tuple[bytes, bytes]]) -> int:
    column, rows = _corner(cells)
    width = 0
    for letter in column:
        width = 26 * width + ord(letter) - ord("A") + 1
    return width * rows


def _too_big(what: str, size: int) -> str:
    return (
        f"{what} {size / 1e6:,.1f} MB, and the limit is {MAX_BYTES / 1e6:.0f} MB; "
        "save only the column you need, as CSV"
    )
