import pytest

from tests.lessons.reading import refusal, script


def table(folder, *rows):
    path = folder / "repairs.csv"
    path.write_text("\n".join(map(str, rows)), encoding="utf-8")
    return path


def test_a_teams_data_replace_the_rain(tmp_path):
    text = script("gamma", data=table(tmp_path, "cost #1 <$> {x} (h)", 1, 0, "", 2, 6))

    assert "3 measurements of cost #1 <$> {x}, in hours" in text
    assert "1 zero and 1 empty cell" in text
    assert "a shape of 2.00" in text
    assert not any(word in text.lower() for word in ("seattle", "rain", "wet", "dry"))


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ([1, -2.5, 6], "holds -2.5"),
        ([4, 4, 4], "every value is 4, so the likelihood grows"),
        ([0, 0, 1, 2], "needs 3 values above 0"),
        ([1e-40, 1, 1e40], "too many powers of ten"),
    ],
)
def test_data_that_no_gamma_fits_are_refused(tmp_path, values, reason):
    assert reason in refusal("gamma", data=table(tmp_path, "hours", *values))
