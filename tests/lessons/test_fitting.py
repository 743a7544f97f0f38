from tests.lessons.reading import refusal, script


def test_a_teams_data_replace_the_kitchen_scale(tmp_path):
    path = tmp_path / "parts.csv"
    path.write_text("length\n1000000001\n\n1000000002\n1000000006\n")

    text = script("fitting", data=path, unit="mm")

    assert "3 measurements of length, in millimetres. We've left out 1 empty cell." in text
    assert "centred on 3.0 millimetres, measured from 1,000,000,000" in text
    assert "about 2.16 millimetres" in text
    assert not any(word in text.lower() for word in ("kitchen", "scale", "gram"))


def test_constant_data_are_refused(tmp_path):
    path = tmp_path / "parts.csv"
    path.write_text("length\n4\n4\n4\n")

    assert "every value is 4, so the likelihood grows" in refusal("fitting", data=path)
