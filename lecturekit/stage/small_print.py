"""A data set's credit, and labels that stay legible over lines."""

from typing import Any, TypeVar

from manim import LEFT

from lecturekit.stage.scene import LectureScene
from lecturekit.stage.shapes import Figure, Shape
from lecturekit.stage.text import Label
from lecturekit.stage.theme import palette

S = TypeVar("S", bound=Shape)
CREDIT_SIZE = 0.26


def data_credit(scene: LectureScene[Any], source: str) -> Figure:
    """Credits `source` in the description, and gives as much of it as fits the footnote."""
    if not source:
        return Figure()
    scene.credit(text := f"Data: {source}")
    while (label := Label(text, CREDIT_SIZE, palette.MUTED)).width > scene.regions.footnote.width:
        text = text[:-5] + "…"
    return Figure(scene.regions.footnote.place(label, LEFT))


def halo(label: S) -> S:
    """Rim a label in the background's colour and bring it to the front."""
    label.set_stroke(palette.BACKGROUND, width=12, opacity=1, background=True)
    label.set_z_index(10)
    return label
