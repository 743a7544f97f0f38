import sys
import zipfile

import numpy as np
import pytest
import xlsxwriter
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lecturekit.course import notices
from lecturekit.course.folder import bundled_course
from lecturekit.course.table import read_column, read_columns
from lecturekit.course.table.names import label_and_unit
from lecturekit.course.table.sheets import MAX_BYTES
from lecturekit.errors import LectureError

HOURS = [0.5, 10.9, 1234.25, -3.0]
CLEAN = "site,hours\nNorth,0.5\nSouth,10.9\nEast,1234.25\nWest,-3\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
ROWS = [["site", "hours"], *map(list, zip("NSEW", HOURS, strict=True))]


@pytest.fixture(autouse=True)
def no_earlier_notices():
    notices.drain()


@pytest.fixture
def csv_file(tmp_path):
    def write(text):
        path = tmp_path / "repairs.csv"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return write


@pytest.fixture
def workbook(tmp_path):
    def write(corner=(0, 0), hidden=(), **sheets):
        path = tmp_path / "repairs.XLSX"
        with xlsxwriter.Workbook(path) as book:
            for title, rows in sheets.items():
                sheet = book.add_worksheet(title)
                if title in hidden:
                    sheet.hide()
                for offset, row in enumerate(rows):
                    sheet.write_row(corner[0] + offset, corner[1], row)
        return path

    return write


SAME_AS_CLEAN = {
    "clean": CLEAN,
    "byte-order mark": "\ufeffhours,site\n0.5,N\n10.9,S\n1234.25,E\n-3,W\n",
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " , "),
    "upper case": CLEAN.upper(),
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n") + ",\n  \n",
    "title": "Repairs, spring 2024\n\n" + CLEAN,
    "title padded": "Repairs;\n;\n" + EUROPEAN,
    "title is the name": "Hours\n" + CLEAN,
    "export details": "Exported: 2024-01-31\nsep=,\n" + CLEAN,
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "decimal commas": EUROPEAN,
    "thousands points": EUROPEAN.replace("1234", "1.234"),
    "thousands spaces": EUROPEAN.replace("1234", "1\u00a0234"),
    "thousands commas": CLEAN.replace("1234.25", '"1,234.25"'),
    "quoted decimal commas": 'site,hours\nN,"0,5"\nS,"10,9"\nE,"1234,25"\nW,-3\n',
    "one column of decimal commas": "hours\n0,5\n10,9\n1234,25\n-3\n",
    "comma in a header": EUROPEAN.replace("site", "site, or depot"),
    "real minus": CLEAN.replace("-", "−"),
    "exponents": CLEAN.replace("0.5", "5E-01"),
    "line break in a cell": CLEAN.replace("North", '"North\nside"'),
    "units row": CLEAN.replace("hours\n", "hours\n,(h)\n"),
    "total and mean": CLEAN + "\nTotal,1242.65\nAverage,310.66\n",
}


@pytest.mark.parametrize("column", ["hours", None])
@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_a_file_as_people_save_it_reads_like_a_clean_one(csv_file, form, column):
    found = read_column(csv_file(SAME_AS_CLEAN[form]), column)
    assert (found.values.tolist(), found.name.lower(), found.empty) == (HOURS, "hours", 0)


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        (CLEAN, "huors", "unknown column 'huors'; did you mean 'hours'"),
        (EUROPEAN.upper(), "huors", "did you mean 'HOURS'"),
        ("Log\n\n" + CLEAN.replace("10.9", "n/a"), "hours", "row 5, column 'hours': 'n/a' is not"),
        (CLEAN.replace("0.5", "broken"), None, "row 2, column 'hours': 'broken' is not"),
        ("hours\nabout 3\n4\n", None, "row 2, column 'hours': 'about 3' is not"),
        (CLEAN.replace("10.9", "NaN"), None, "row 3.*'NaN' is not a number"),
        (CLEAN.replace("10.9", "1e999"), None, "row 3.*'1e999' is not a number"),
        (CLEAN.replace("10.9", "1_0"), None, "row 3.*'1_0' is not a number"),
        (CLEAN.replace("10.9", "1 2"), None, "row 3.*'1 2' is not a number"),
        ("site;hours\nN;12\nS;1.234\n", "hours", "row 3.*could be 1234 or 1.234"),
        ('site,hours\nN,"1,234"\n', "hours", "row 2.*could be 1234 or 1.234"),
        ("site;hours\nN;1,5\nS;2.5\n", "hours", "row 3.*another decimal mark"),
        ("site,hours\nN,1,5\nS,2\n", "hours", "row 2 has 3 cells and the header has 2"),
        ("hours,cost\n1,2.5\n", None, "which column.*'hours', 'cost'"),
        ("hours,hours\n1,2.5\n", "hours", "columns 1 .* and 2"),
        ("hours\n1.5\n2\n3\n4\n10.5\n", None, "row 6.*sum of the rows above"),
        ("1\n2\n3\n", None, "no header"),
        ("site,hours\n", "hours", "no numbers under 'hours'"),
        ("", None, "empty"),
        (CLEAN.replace("North", "Zürich").encode("cp1252"), None, "not UTF-8"),
    ],
)
def test_a_doubtful_file_is_refused_with_the_cause(csv_file, text, column, message):
    with pytest.raises(LectureError, match=f"repairs.csv: .*{message}"):
        read_column(csv_file(text), column)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hours\n1.234\n", 1.234),
        ("cost;hours\n2,5;1,234\n", 1.234),
        ("cost;hours\n2,5;1.234\n", 1234),
        ('cost,hours\n2.5,"1,234"\n', 1234),
        ("site;hours\nN;1.234\nS;1.000.000\n", 1234),
    ],
)
def test_the_rest_of_the_table_settles_three_digits_after_a_mark(csv_file, text, expected):
    assert read_column(csv_file(text), "hours").values[0] == expected


@pytest.mark.parametrize("text", ["site,hours\nN,\nS,2\nE, \nW,3\n", "hours\n\n2\n\n3\n\n"])
def test_empty_cells_are_counted_and_reported_at_every_reading(csv_file, text):
    for _ in range(2):
        found = read_column(csv_file(text))
        assert (found.values.tolist(), found.empty) == ([2, 3], 2)
        assert notices.drain() == ["repairs.csv: left out 2 empty cells of 'hours'"]


def test_a_summary_row_is_reported_and_a_category_of_that_name_kept(csv_file):
    text = "grade,hours\nAverage,1\nGood,2\nAverage,5\nTOTAL,8\n"
    assert read_column(csv_file(text)).values.tolist() == [1, 2, 5]
    assert notices.drain() == ["repairs.csv: left out 1 summary row (row 5)"]


def test_columns_read_together_line_up(csv_file):
    x, y = read_columns(csv_file("x,y\n1,10\n2,\n,30\n4,40\n"), "x", "y")
    assert (x.values.tolist(), y.values.tolist(), x.empty, y.empty) == ([1, 4], [10, 40], 1, 1)


def test_a_second_reading_sees_the_file_and_not_the_first_result(csv_file):
    read_column(csv_file("x\n1\n")).values[0] = 7
    assert read_column(csv_file("x\n1\n")).values.tolist() == [1]
    assert read_column(csv_file("x\n2\n")).values.tolist() == [2]


def test_every_reading_opens_the_file_where_an_audit_hook_sees_it(workbook):
    path, opened = workbook(data=ROWS), []
    sys.addaudithook(
        lambda event, args: event == "open" and args[0] == str(path) and opened.append(1)
    )
    read_column(path)
    read_column(path)
    assert len(opened) == 2


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=4))
def test_any_floats_survive_either_decimal_mark(csv_file, values):
    text = "id,x\n" + "".join(f"a,{value:.17e}\n" for value in values)
    for form in (text, text.replace(",", ";").replace(".", ",")):
        assert read_column(csv_file(form), "x").values.tolist() == values


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("precipitation_mm", ("precipitation", "mm")),
        ("Repair time (hours)", ("Repair time", "hours")),
        ("hours", ("hours", "")),
        ("Mass [kg]", ("Mass", "kg")),
        ("wait in minutes", ("wait", "minutes")),
        ("speed_km_s", ("speed", "km/s")),
        ("temperature_f", ("temperature", "°F")),
        ("temp_min", ("temp min", "")),
        ("wait_min", ("wait", "min")),
        ("calls_per_min", ("calls per min", "")),
        ("rings_damaged", ("rings damaged", "")),
        ("#cost {$} <b>", ("#cost {$} <b>", "")),
    ],
)
def test_label_and_unit(name, expected):
    assert label_and_unit(name) == expected


def test_a_column_answers_to_its_label():
    rain = read_column(bundled_course() / "data/seattle_rain.csv", "Precipitation")
    assert (rain.name, rain.unit, len(rain.values)) == ("precipitation_mm", "mm", 1461)
    assert np.count_nonzero(rain.values) == 623


@pytest.mark.parametrize("column", ["Hours", None])
def test_a_workbook_with_a_title_notes_and_numbers_as_text(workbook, column):
    rows = [["Repairs"], [], *ROWS[:2], [], ["S", "10,9"], *ROWS[3:]]
    path = workbook((1, 1), ["old"], notes=[["Logged by the depot"]], data=rows, old=ROWS[:2])
    assert read_column(path, column).values.tolist() == HOURS


def test_a_workbook_error_cell_is_named_by_its_row_on_the_sheet(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column("B3", ["hours", 1])
        sheet.write_formula("B5", "=1/0", None, "#DIV/0!")
    with pytest.raises(LectureError, match=r"row 5.*'#DIV/0!' is not a number"):
        read_column(tmp_path / "a.xlsx")


def test_two_sheets_with_the_column_are_ambiguous(workbook):
    with pytest.raises(LectureError, match="sheets 'spring' and 'autumn'"):
        read_column(workbook(spring=ROWS, autumn=ROWS), "hours")


def test_text_named_xlsx_and_a_missing_file(tmp_path):
    (tmp_path / "a.xlsx").write_text(CLEAN)
    with pytest.raises(LectureError, match="not an xlsx workbook"):
        read_column(tmp_path / "a.xlsx")
    with pytest.raises(LectureError, match=r"b\.csv: cannot be read"):
        read_column(tmp_path / "b.csv")


def test_a_file_past_the_limit_is_refused(csv_file):
    path = csv_file(CLEAN)
    with path.open("r+b") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(LectureError, match="limit is 200 MB"):
        read_column(path)


def test_a_small_workbook_that_unpacks_past_the_limit_is_refused(workbook):
    path = workbook(data=ROWS)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", bytes(MAX_BYTES))
    assert path.stat().st_size < MAX_BYTES / 100
    with pytest.raises(LectureError, match="unpacks to"):
        read_column(path)


def test_a_stray_cell_in_the_far_corner_is_refused(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["hours", 1])
        sheet.write("ZZ100000", "x")
    with pytest.raises(LectureError, match="reaches to ZZ100000"):
        read_column(tmp_path / "a.xlsx")


def test_a_million_rows(csv_file):
    found = read_column(csv_file("site;hours\n" + "N;0,25\nS;12,5\n" * 500_000))
    assert (len(found.values), found.values.sum()) == (1_000_000, 12.75 * 500_000)
