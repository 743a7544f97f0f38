from string import ascii_letters, digits

import pytest

from lecturekit.stage.typesetting import Math, typeset


@pytest.mark.parametrize("bold", [False, True])
def test_no_letter_of_a_word_counts_as_an_index(bold):
    assert {glyph.level for glyph in typeset(ascii_letters + digits, bold=bold).glyphs} == {1}


def test_indices_still_count():
    assert [glyph.level for glyph in typeset(Math("v^(v^v)")).glyphs] == [1, 0.7, 0.5]
