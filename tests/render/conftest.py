import pytest

from tests.render.stock import manim_settings


@pytest.fixture(autouse=True)
def small_frames(tmp_path):
    with manim_settings(tmp_path):
        yield
