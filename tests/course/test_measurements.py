import numpy as np
import pytest

from lecturekit.course.context import lesson_context
from lecturekit.course.folder import bundled_course, load_course
from lecturekit.course.inputs import read_inputs
from lecturekit.course.measurements import MeasuredInputs, Measurements, figure


def read(saved, **typed):
    course = load_course(bundled_course())
    context = lesson_context(course, course.lesson("gamma"), typed)
    return read_inputs(MeasuredInputs, context.model_copy(update={"inputs": saved})).measurements()


SAVED = {"data": "data/horse_kicks.csv", "column": "deaths", "unit": "men", "credit": "Prussia"}


def test_saved_inputs_describe_the_saved_data():
    found = read(SAVED)
    assert (found.axis_label, found.credit) == ("deaths (men)", "Prussia")


def test_other_data_inherit_no_column_unit_or_credit(tmp_path):
    (tmp_path / "repairs.csv").write_text("hours\n1\n2\n6\n")
    found = read(SAVED, data=str(tmp_path / "repairs.csv"))
    assert (found.description, found.credit) == ("3 measurements, in hours", "")


@pytest.mark.parametrize(
    ("values", "shown", "label"),
    [
        ([1, 2, 6], [1, 2, 6], "t (s)"),
        ([1e-6, 2e-6, 6e-6], [1, 2, 6], "t (10⁻⁶ s)"),
        ([1e9, 2e9, 6e9], [1, 2, 6], "t (10⁹ s)"),
        ([1e9 + 1, 1e9 + 2, 1e9 + 6], [1, 2, 6], "t − 1,000,000,000 (s)"),
        ([-5e4 + 1, -5e4 + 2, -5e4 + 6], [1, 2, 6], "t + 50,000 (s)"),
    ],
)
def test_awkward_scales_become_short_numbers_and_the_axis_says_how(values, shown, label):
    data = Measurements(np.array(values, float), "t", "s", "", 0)
    readable = data.readable(np.std(values), np.mean(values))

    assert readable.values == pytest.approx(shown)
    assert readable.axis_label == label


def test_figures_keep_their_digits_at_any_size():
    shown = [figure(value) for value in (0.79800, -12.34, 0, 1.5e18, 2e-7)]
    assert shown == ["0.798", "−12.3", "0", "1.50×10¹⁸", "2.00×10⁻⁷"]
