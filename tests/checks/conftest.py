import pytest
from manim import tempconfig


@pytest.fixture(autouse=True)
def media_in_scratch(tmp_path_factory):
    with tempconfig({"media_dir": tmp_path_factory.getbasetemp() / "checks-media"}):
        yield
