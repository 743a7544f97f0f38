import numpy as np
import pytest
from manim import tempconfig
from PIL import Image

from lecturekit.errors import LectureError
from lecturekit.stage.logo import logo
from lecturekit.stage.regions import Regions

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100">{}</svg>'
GRADIENT = """<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>
</linearGradient><rect width="300" height="100" fill="url(#g)"/>"""


def pixels(file):
    with tempconfig({"pixel_width": 1920, "pixel_height": 1080}):
        picture = logo(file)
    assert picture.width <= Regions.logo.width + 1e-9
    assert picture.height <= Regions.logo.height + 1e-9
    return picture.get_pixel_array()


@pytest.mark.parametrize("family", ["sans-serif", "Arial", "No Such Font"])
def test_an_svg_keeps_its_text(tmp_path, family):
    text = f'<text y="70" font-size="60" font-family="{family}" fill="red">Uni Lab</text>'
    (tmp_path / "logo.svg").write_text(SVG.format(text))
    drawn = pixels(tmp_path / "logo.svg")
    assert 0.1 < (drawn == (255, 0, 0, 255)).all(axis=2).mean() < 0.6


def test_an_svg_keeps_its_gradient(tmp_path):
    (tmp_path / "logo.SVG").write_text(SVG.format(GRADIENT), "utf-8-sig")
    row = pixels(tmp_path / "logo.SVG")[20]
    assert row[3, 0] > 230 > 25 > row[-3, 0]


def test_a_large_picture_is_averaged_down_and_loses_its_clear_margin(tmp_path):
    stripes = np.zeros((1000, 1000, 4), np.uint8)
    stripes[250:750, :, 3] = stripes[:, ::2, :3] = 255
    Image.fromarray(stripes).save(tmp_path / "logo.png")
    drawn = pixels(tmp_path / "logo.png")
    assert drawn.shape == (49, 98, 4)
    assert np.abs(drawn[..., :3] - 127.5).max() < 10


@pytest.mark.parametrize("name", ["broken.svg", "broken.png", "missing.svg"])
def test_a_logo_that_cannot_be_read_is_named(tmp_path, name):
    if name.startswith("broken"):
        (tmp_path / name).write_text("not a picture")
    with pytest.raises(LectureError, match=f"cannot read the logo .*{name}"):
        logo(tmp_path / name)
