"""docs/gallery.md shows every figure, with lines that run and pass the checks."""

import inspect
import re

import pytest
from manim import Animation

from lecturekit import stage
from scripts import gallery
from tests.checks.recording import record

SNIPPETS = gallery.snippets()
NOT_FIGURES = {"LectureScene", "Number", "Ratio", "Scientific", "counted", "next_time"}


@pytest.fixture(scope="module")
def scenes():
    names = {}
    exec(gallery.scenes_source(), names)
    return names


@pytest.mark.parametrize("name", SNIPPETS)
def test_the_lines_draw_something_without_a_fault(scenes, name):
    def construct(scene):
        scenes[f"{name}_scene"].construct(scene)
        assert any(len(mobject.get_all_points()) for mobject in scene.mobjects)
        scene.wait(0.5)

    assert record(construct, base=stage.LectureScene) == []


def test_every_figure_and_mark_is_shown():
    def is_animation(thing):
        return inspect.isclass(thing) and issubclass(thing, Animation)

    figures = {name for name in stage.__all__ if not is_animation(getattr(stage, name))}
    marks = {name for name, it in vars(stage.Plot).items() if callable(it) and name[0] != "_"}
    not_marks = {"mark", "move_into", "point"}
    used = set(re.findall(r"(\w+)(?:\(|\.| =)", "".join(SNIPPETS.values())))
    assert ((figures - NOT_FIGURES) | (marks - not_marks)) - used == set()


def test_each_entry_has_its_picture_and_they_are_small():
    pictures = list(gallery.PICTURES.iterdir())
    assert {path.stem for path in pictures} == set(SNIPPETS)
    assert gallery.PAGE.read_text("utf-8").count("![") == len(SNIPPETS)
    assert sum(path.stat().st_size for path in pictures) < 600_000
