import numpy as np
import pytest
from manim import RIGHT, Line
from PIL import Image, ImageColor

from lecturekit.deliver.storyboard import GAP, OUTLINE, STILL_WIDTH, panels, write_storyboard
from lecturekit.stage.scene import LectureScene
from lecturekit.stage.text import Label
from tests.checks.recording import Keeper, kinds, record


@pytest.fixture
def board():
    scenes = []

    def construct(scene):
        scenes.append(scene)
        scene.add(Label("mean"))
        with scene.say("A clean start."):
            pass
        with scene.say("Then a line crosses it."):
            scene.add(rule := Line())
            scene.wait(0.4)
            scene.remove(rule)
        with scene.say("The ratio k/n."):
            scene.add(Label("lost").shift(9 * RIGHT))

    findings = record(construct, base=LectureScene, inspector=(keeper := Keeper()))
    return panels("01_mean", 60, scenes[0].narration, keeper.snapshots, findings)


def test_there_is_a_panel_for_each_line_and_for_a_fault_between(board):
    assert [(panel.text, kinds(panel.findings)) for panel in board] == [
        ("A clean start.", []),
        ("Then a line crosses it.", ["struck through"]),
        ("Then a line crosses it.", []),
        ("The ratio k/n.", ["off frame", "misread"]),
    ]
    assert len(board[1].frame) == len(board[2].frame) + 1
    assert all(panel.time == 60 + panel.scene_time for panel in board)


def outlined(panel, folder):
    (sheet,) = write_storyboard([panel], folder)
    with Image.open(sheet) as image:
        rows, columns = (np.array(image) == ImageColor.getrgb(OUTLINE)).all(axis=2).nonzero()
    return (columns - GAP) / STILL_WIDTH, (rows - GAP) / 480


def test_a_fault_is_outlined_where_it_is(board, tmp_path):
    assert len(outlined(board[0], tmp_path)[0]) == 0
    x, y = outlined(board[1], tmp_path)
    (box,) = board[1].findings[0].boxes
    assert (x.min(), y.min(), x.max(), y.max()) == pytest.approx(box, abs=0.015)
    assert outlined(board[3], tmp_path)[0].min() > 0.98


def test_only_older_sheets_are_removed(board, tmp_path):
    assert len(write_storyboard(board * 2, tmp_path)) == 2
    (tmp_path / "sheet-notes.png").write_text("mine")
    assert write_storyboard(board, tmp_path) == [tmp_path / "sheet-01.png"]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["sheet-01.png", "sheet-notes.png"]
