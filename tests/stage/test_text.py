import numpy as np
import pytest
from manim import RIGHT

from lecturekit.course.settings import ColorSettings
from lecturekit.errors import LectureError
from lecturekit.stage import (
    Derivation,
    Formula,
    Knob,
    Label,
    LectureScene,
    Math,
    Morph,
    Readout,
    Size,
    palette,
)
from lecturekit.stage.morph import match, pieces
from lecturekit.stage.theme import THEMES, _colors


def test_a_label_is_one_mobject_and_never_markup():
    text = '#panic("x") $a$ *b* \\ [@c]'
    label = Label(text)
    assert label.get_family() == [label]
    assert len(label.setting.glyphs) == len(text.replace(" ", ""))


@pytest.mark.parametrize(
    ("words", "message"),
    [("a 漢", "U\\+6F22"), (Math("sigmaa"), "sigmaa"), (Math("@a[x"), "never closed")],
)
def test_what_cannot_be_set_is_named(words, message):
    with pytest.raises(LectureError, match=message):
        Label(words)


@pytest.mark.parametrize(("source", "level"), [("x", 1), ("x_i", 0.7), ("e^(x^2)", 0.5)])
def test_the_tag_knows_the_smallest_index_and_it_is_legible(source, level):
    tag = Label(Math(source), Size.SMALL).text_tag
    assert tag.smallest == pytest.approx(level * tag.size)
    assert tag.size >= 0.03 * 8 and tag.smallest >= 0.02 * 8


def test_naming_parts_moves_nothing():
    marked = Formula("L = @a[p^7] @b[(1-@c[p])^3] @d[+] @e[1/n]", {"b": palette.COST})
    plain = Formula("L = p^7 (1-p)^3 + 1/n")
    assert marked.get_all_points() == pytest.approx(plain.get_all_points())
    assert marked["c"] in marked["b"].submobjects
    assert marked["c"].get_fill_color().to_hex() == palette.COST.to_hex()
    with pytest.raises(LectureError, match="unknown part"):
        marked["z"]


def test_parts_that_change_places_carry_their_glyphs():
    origins = match(pieces(Formula("@a[x] + @b[x]")), pieces(Formula("@b[x] + @a[x]")))
    assert len(origins) == 3
    assert all(new.part == old.part for new, old in origins.items())


@pytest.mark.parametrize("copy", [False, True])
def test_a_morph_leaves_the_right_formulas_on_stage(copy):
    scene, old, new = LectureScene(), Formula("a = b/c"), Formula("a c = b")
    scene.add(old)
    scene.play(Morph(old, new, copy=copy))
    assert scene.mobjects == ([old, new] if copy else [new])


def test_a_derivation_lines_up_its_equals_signs():
    first, second = Derivation("sum_(i=1)^n x_i = a", "approx b + c").steps
    assert first.relation()[0] == pytest.approx(second.relation()[0])
    assert first.relation()[0] > first.get_center()[0]
    assert second.get_top()[1] < first.get_bottom()[1]


def test_a_readout_keeps_its_place_and_size_after_being_moved():
    knob = Knob(88.88)
    readout = Readout(knob, "cost").scale(2).shift(RIGHT).update()
    before = readout.get_left()[0], readout.get_right()[0]
    knob.set_value(-0.001)
    tag = readout.update().digits.text_tag
    assert (readout.get_left()[0], readout.get_right()[0]) == before
    assert tag.content == "0.00"
    assert (tag.size, tag.height) == pytest.approx((2 * Size.BODY, readout.digits.height))


@pytest.mark.parametrize("theme", THEMES)
def test_every_text_colour_has_contrast(theme):
    def luminance(color):
        rgb = color.to_rgb()
        linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
        return linear @ [0.2126, 0.7152, 0.0722] + 0.05

    colors = _colors(ColorSettings(theme=theme))
    for name in colors.keys() - {"background", "grid", "panel"}:
        ratio = luminance(colors[name]) / luminance(colors["background"])
        assert max(ratio, 1 / ratio) >= 4.5, name
