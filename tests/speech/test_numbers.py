import math

import numpy as np
import pytest
import typst
from hypothesis import given
from hypothesis import strategies as st

from lecturekit.speech.numbers import Number, Percent, Ratio, Scientific, counted
from lecturekit.speech.numerals import LOWER
from lecturekit.speech.text import find_phrase, misread, spoken

VALUES = [
    (Number(0.7), "0.7"),
    (Number(2 / 3), "0.667"),
    (Number(0.5, 2), "0.50"),
    (Number(-2.675, 2), "−2.68"),
    (Number(-1e-9, 2), "0.00"),
    (Number(-0.0), "0"),
    (Number(99.96), "100"),
    (Number(1879), "1,879"),
    (Number(np.int64(10**12)), "1,000,000,000,000"),
    (Number(np.float64(299852.4)), "299,852"),
    (Number(-299852.4, digits=2), "−300,000"),
    (Number(0.000123456), "0.000123"),
    (Number(0.0000123456), "1.23 × 10⁻⁵"),
    (Number(-2.5e12), "−2.5 × 10¹²"),
    (Number(-math.inf), "−∞"),
    (Percent(0.625), "63%"),
    (Percent(-0.00001, 1), "0.0%"),
    (Ratio(6, 10), "6/10"),
    (Ratio(1, -1024), "−1/1,024"),
    (Scientific(0.0999999, 3), "1 × 10⁻¹"),
    (Scientific.from_parts(5.0712, -2660, 3), "5.07 × 10⁻²⁶⁶⁰"),
    (Scientific.from_parts(9.999, 400, 3), "1 × 10⁴⁰¹"),
]


@pytest.mark.parametrize(("value", "shown"), VALUES)
def test_a_value_is_written_spoken_and_found_alike(value, shown):
    line = f"It is {value}, you see."
    assert str(value) == value.written == shown
    assert spoken(line) == f"It is {value.spoken}, you see."
    assert misread(line, {}) == []
    assert find_phrase(line, value.written) == find_phrase(line, value.spoken) == 2


def test_maths_source_compiles_even_as_an_argument():
    source = " ".join(f"$sqrt({value.math})$" for value, _ in VALUES)
    assert typst.compile(source.encode(), format="svg", ignore_system_fonts=True)
    assert Ratio(27, 256).math == "frac(27, 256)"
    assert Scientific(-5.07e-266, 3).math == "-5.07 times 10^(-266)"


@given(st.floats(-1e300, 1e300, allow_subnormal=False), st.integers(1, 8))
def test_the_written_form_reads_back_to_its_figures(value, digits):
    text = Number(value, digits=digits).written
    read = float(text.replace(",", "").replace(" × 10", "e").translate(LOWER))
    assert abs(read - value) <= abs(value) * 0.5001 * 10 ** (1 - digits)


def test_counted():
    counts = [counted(1, "head"), counted(0, "head"), counted(1000, "toss"), counted(2, "try")]
    assert counts == ["1 head", "0 heads", "1,000 tosses", "2 tries"]
    assert counted(2, "die", "dice") == "2 dice"


@pytest.mark.parametrize(
    "make", [lambda: Number(math.nan), lambda: Percent(math.inf), lambda: Ratio(0.5, 2)]
)
def test_what_is_not_a_number_is_refused(make):
    with pytest.raises(ValueError, match=r"NaN|finite|whole"):
        str(make())
