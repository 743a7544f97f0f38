"""The board on which the square is completed. It holds three lines, so that they can be large."""

from manim import LEFT
from pictures import colors

from lecturekit.stage import Formula
from lecturekit.stage.regions import Regions

PICTURE, BOARD = Regions.full.columns(5.6, 7.3, gap=0.3)
ROWS = BOARD.rows(3, gap=0.1)
CONST = '@lift[+ "const"]'


def write(row: int, source: str, size: float = 0.64, indent: float = 0) -> Formula:
    return ROWS[row].inset(left=indent).place(Formula(source, colors(), size=size), LEFT)
