"""Small print at the edge of the frame: where the data came from."""

from typing import Any

from manim import LEFT

from lecturekit.stage.regions import Regions
from lecturekit.stage.scene import LectureScene
from lecturekit.stage.shapes import Figure
from lecturekit.stage.text import Label
from lecturekit.stage.theme import palette

NOTE_SIZE = 0.26


def footnote(text: str) -> Label:
    """As much of `text` as fits the footnote strip."""
    while (label := Label(text, NOTE_SIZE, palette.MUTED)).width > Regions.footnote.width:
        text = text[:-5] + "…"
    return Regions.footnote.place(label, LEFT)


def data_credit(scene: LectureScene[Any], source: str) -> Figure:
    """Credits `source` in the description and in a footnote."""
    if not source:
        return Figure()
    scene.credit(text := f"Data: {source}")
    return Figure(footnote(text))
