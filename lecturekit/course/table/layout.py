"""Where the table lies in a sheet: its header, its units and its first row of data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from statistics import median_low

from lecturekit.course.table.names import key, label_and_unit, unit_in
from lecturekit.course.table.numbers import Habit, is_number, marks_shown
from lecturekit.course.table.sheets import Row, Sheet, text_of
from lecturekit.errors import LectureError

_STANDS_FOR_DATA = re.compile(
    r"(?i)\d+[-/.:]\d+[-/.:]\d.*|n/?a|nan|null|none|inf|[-?]|#[A-Z/0]+[!?]?"
)
_EXPORT_DETAIL = re.compile(r"^#|^sep=|:( |$)")


@dataclass(frozen=True)
class Layout:
    sheet: Sheet
    header: int  # rows are counted from 0
    start: int
    names: list[str]
    units: list[str]  # from a row of units under the header

    @property
    def sample(self) -> list[Row]:
        return [row for row in self.sheet.head[self.start :] if extent(row)]

    def matches(self, name: str) -> list[int]:
        """The columns of that name, or else the nearest thing: another case, then no unit."""
        labels = [key(label_and_unit(own)[0]) for own in self.names]
        for wanted, offered in (
            (name, self.names),
            (key(name), [key(own) for own in self.names]),
            (key(name), labels),
        ):
            if found := [index for index, own in enumerate(offered) if own and own == wanted]:
                return found
        return []

    def numeric_columns(self) -> list[int]:
        sample = self.sample
        return [
            index
            for index, name in enumerate(self.names)
            if name and any(is_number(row[index]) for row in sample if index < len(row))
        ]

    def index_of(self, name: str | None) -> int:
        if name is None:
            return self._only_column()
        found = self.matches(name)
        if not found:
            raise LectureError(self._unknown(name))
        if len(found) > 1:
            both = " and ".join(f"{index + 1} ({self.names[index]!r})" for index in found)
            raise LectureError(f"{name!r} names columns {both}; rename one")
        return found[0]

    def _unknown(self, name: str) -> str:
        known = {key(own): own for own in self.names if own}
        known |= {key(label_and_unit(own)[0]): own for own in known.values()}
        if nearest := get_close_matches(key(name), known, n=1):
            return f"unknown column {name!r}; did you mean {known[nearest[0]]!r}?"
        choices = ", ".join(repr(own) for own in self.names if own)
        return f"unknown column {name!r}; choose from: {choices}"

    def _only_column(self) -> int:
        found = self.numeric_columns() or [i for i, name in enumerate(self.names) if name]
        if len(found) > 1:
            choices = ", ".join(repr(self.names[index]) for index in found)
            raise LectureError(f"say which column to use, as in --set column=NAME: {choices}")
        return found[0]

    def habit(self) -> Habit:
        shown = marks_shown([cell for row in self.sample for cell in row if isinstance(cell, str)])
        semicolons = self.sheet.separator == ";" and len(self.names) > 1
        return Habit(shown.pop() if len(shown) == 1 else None, not shown and not semicolons)

    def fit(self) -> tuple[int, bool]:
        """Greater for the separator under which the text looks more like a table."""
        width = len(self.names)
        rows = sum(extent(row) <= width and _has_number(row) for row in self.sample)
        return rows, width > 1


def extent(row: Row) -> int:
    """How many cells the row has, up to its last filled one."""
    return max((index + 1 for index, cell in enumerate(row) if text_of(cell)), default=0)


def find_layout(sheet: Sheet, wanted: Sequence[str]) -> Layout | None:
    rows = {index: row for index, row in enumerate(sheet.head) if extent(row)}
    header = _row_naming(rows, wanted[0]) if wanted else None
    if header is None:
        header = _heading(rows)
    if header is None:
        return None
    names = [text_of(cell) for cell in rows[header][: extent(rows[header])]]
    under = rows.get(header + 1, [])
    units = [unit_in(text_of(cell)) or "" for cell in under] if _is_units(under) else []
    start = header + (2 if units else 1)
    return Layout(sheet, header, start, names, units + [""] * len(names))


def _row_naming(rows: dict[int, Row], name: str) -> int | None:
    naming = [i for i, row in rows.items() if key(name) in (key(text_of(cell)) for cell in row)]
    # A title may be the very name of the column: it is narrower, or the header comes next.
    header = max(naming, key=lambda index: _filled(rows[index]), default=None)
    if header is not None and _filled(rows[header]) == 1:
        following = next((index for index in rows if index > header), None)
        return following if following in naming else header
    return header


def _heading(rows: dict[int, Row]) -> int | None:
    """The row of words, as wide as the table, above the first row of data."""
    numbered = [row for row in rows.values() if _has_number(row)] or list(rows.values())
    if not numbered:
        return None
    width = median_low(map(_filled, numbered))
    headings: list[int] = []
    for index, row in rows.items():
        if _is_words(row):
            if not (headings and headings[-1] == index - 1 and _is_units(row) and width > 1):
                headings.append(index)
        elif _filled(row) >= width and (
            is_number(row[0]) or any(_filled(rows[above]) >= width for above in headings)
        ):
            break
    wide = [index for index in headings if _filled(rows[index]) >= width]
    if not wide:
        return max(reversed(headings), key=lambda index: _filled(rows[index]), default=None)
    # Of rows of words that touch, the lower may be data with a word for its number. Taking the
    # upper makes that an error, where taking the lower would lose a row in silence.
    header = wide[-1]
    while header - 1 in wide and not _EXPORT_DETAIL.search(text_of(rows[header - 1][0])):
        header -= 1
    return header


def _filled(row: Row) -> int:
    return sum(bool(text_of(cell)) for cell in row)


def _has_number(row: Row) -> bool:
    return any(map(is_number, row))


def _is_words(row: Row) -> bool:
    return not any(is_number(cell) or _STANDS_FOR_DATA.fullmatch(text_of(cell)) for cell in row)


def _is_units(row: Row) -> bool:
    cells = [text for text in map(text_of, row) if text not in ("", "-")]
    return bool(cells) and all(map(unit_in, cells))
