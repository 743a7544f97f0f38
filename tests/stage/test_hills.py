import pytest

from lecturekit.stage import Knob, Label, Plot, hill, on_top, palette
from lecturekit.stage.regions import Regions
from lecturekit.stage.shapes import bounds


def test_a_hills_wash_and_curve_follow_a_live_domain_together():
    plot, upto = Plot(Regions.main, (0, 1), (0, 1)), Knob(0.2)
    parts = hill(plot, lambda x: x, (0, upto), color=palette.PRIOR)
    upto.set_value(0.7)
    for part in parts:
        assert bounds(part.update())[2:] == pytest.approx(plot.point(0.7, 0.7)[:2], abs=0.01)
    assert parts[0].get_fill_color() == parts[1].get_stroke_color() == palette.PRIOR


def test_every_glyph_on_top_is_rimmed_and_raised():
    glyphs = on_top(Label("peak")).family_members_with_points()
    assert glyphs
    for glyph in glyphs:
        assert glyph.z_index > 3
        assert glyph.get_stroke_width(background=True) > 0
        assert glyph.get_stroke_color(background=True) == palette.BACKGROUND
