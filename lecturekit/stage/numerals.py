"""Changing numbers, put together from cached glyphs of one width."""

import math
from functools import lru_cache

import numpy as np

from lecturekit.stage.typesetting import Glyph, Setting, typeset

CAP_HEIGHT = 0.727  # of Inter's digits, in ems
_PLAIN, _RAISED = "0123456789−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_RAISE = str.maketrans(_PLAIN, _RAISED)
_INDEX_SIZE, _INDEX_RISE = 0.72, 0.36


def fixed(value: float, decimals: int) -> str:
    if not math.isfinite(value):
        return "–" if math.isnan(value) else "∞" if value > 0 else "−∞"
    return f"{value:z,.{decimals}f}".replace("-", "−")


def power_of_ten(exponent: int) -> str:
    return "10" + str(exponent).replace("-", "−").translate(_RAISE)


def scientific(value: float, decimals: int) -> str:
    if value == 0 or not math.isfinite(value):
        return fixed(value, 0)
    mantissa, exponent = f"{value:.{decimals}e}".split("e")
    return f"{mantissa.replace('-', '−')}×{power_of_ten(int(exponent))}"


@lru_cache(maxsize=512)
def _character(character: str, bold: bool) -> Setting:
    if character not in _RAISED:
        spaced = character.replace(" ", "\N{NO-BREAK SPACE}")
        return typeset(spaced, bold=bold, tabular=character.isdigit())
    plain = _character(_PLAIN[_RAISED.index(character)], bold)
    points = plain.points * _INDEX_SIZE + [0, _INDEX_RISE]
    return Setting(character, (Glyph(character, points, _INDEX_SIZE),), plain.advance * _INDEX_SIZE)


@lru_cache(maxsize=2048)
def compose(text: str, bold: bool = False) -> Setting:
    """Like `typeset` for one short line, but quick enough for every frame."""
    glyphs, pen = [], np.zeros(2)
    for character in text:
        setting = _character(character, bold)
        glyphs += [Glyph(glyph.shape, glyph.points + pen, glyph.level) for glyph in setting.glyphs]
        pen[0] += setting.advance
    return Setting(text, tuple(glyphs), float(pen[0]))
