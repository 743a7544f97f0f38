"""What scene authors import. docs/authoring.md is the guide."""

from lecturekit.speech.numbers import Number, Percent, Ratio, Scientific, counted
from lecturekit.stage.animations import Appear, Change, Dim, Draw, Undim, Vanish
from lecturekit.stage.annotations import Brace, Highlight, Pointer, on_top, pin, rimmed
from lecturekit.stage.coins import Coins
from lecturekit.stage.contours import contours
from lecturekit.stage.dartboard import Dartboard
from lecturekit.stage.formula import Derivation, Formula
from lecturekit.stage.gauge import Gauge
from lecturekit.stage.grid import Grid
from lecturekit.stage.hills import hill
from lecturekit.stage.knob import Knob
from lecturekit.stage.live import keep_drawn
from lecturekit.stage.morph import Morph
from lecturekit.stage.next_up import next_time, next_up
from lecturekit.stage.plot import Plot
from lecturekit.stage.readout import Readout
from lecturekit.stage.regions import Region
from lecturekit.stage.samples import dot_strip, histogram
from lecturekit.stage.scene import LectureScene
from lecturekit.stage.shapes import Figure, Shape
from lecturekit.stage.slider import Slider
from lecturekit.stage.small_print import data_credit, footnote
from lecturekit.stage.stacked_bar import StackedBar
from lecturekit.stage.tangents import tangent
from lecturekit.stage.text import Label
from lecturekit.stage.theme import Size, palette
from lecturekit.stage.typesetting import Math

__all__ = [
    "Appear",
    "Brace",
    "Change",
    "Coins",
    "Dartboard",
    "Derivation",
    "Dim",
    "Draw",
    "Figure",
    "Formula",
    "Gauge",
    "Grid",
    "Highlight",
    "Knob",
    "Label",
    "LectureScene",
    "Math",
    "Morph",
    "Number",
    "Percent",
    "Plot",
    "Pointer",
    "Ratio",
    "Readout",
    "Region",
    "Scientific",
    "Shape",
    "Size",
    "Slider",
    "StackedBar",
    "Undim",
    "Vanish",
    "contours",
    "counted",
    "data_credit",
    "dot_strip",
    "footnote",
    "hill",
    "histogram",
    "keep_drawn",
    "next_time",
    "next_up",
    "on_top",
    "palette",
    "pin",
    "rimmed",
    "tangent",
]
