"""Glyph outlines out of the SVG that Typst writes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np
from svgelements import Matrix

from lecturekit.errors import LectureError
from lecturekit.stage.geometry import Array, polygons

RULE = "rule"
_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_HREF = "{http://www.w3.org/1999/xlink}href"


@dataclass(frozen=True)
class Ink:
    """A glyph or a rule on the page, in points, with y upwards."""

    shape: str  # the same for the same glyph at the same size
    color: str
    points: Array
    level: float  # 1, or less in an index


_glyphs: dict[str, tuple[Array, float]] = {}


def read_svg(svg: bytes) -> list[Ink]:
    root = ElementTree.fromstring(svg)
    for symbol in root.iterfind(".//{*}symbol"):
        if (name := symbol.attrib["id"]) not in _glyphs:
            paths = [path.attrib["d"] for path in symbol.iterfind("{*}path")]
            _glyphs[name] = _bezier("".join(paths)), _level("".join(paths))
    return list(_walk(root, np.diag([1.0, -1.0, 1.0])))


def _walk(parent: ElementTree.Element, outer: Array) -> Iterator[Ink]:
    for node in parent:
        kind, matrix = node.tag.rpartition("}")[2], outer
        if transform := node.get("transform"):
            m = Matrix(transform)
            matrix = outer @ np.array([[m.a, m.c, m.e], [m.b, m.d, m.f], [0, 0, 1]])
        color = node.get("fill", "none")
        if kind == "g":
            yield from _walk(node, matrix)
            continue
        if kind == "use":
            shape = node.attrib[_HREF][1:]
            points, level = _glyphs[shape]
            points = points + np.array([float(node.get("x", 0)), float(node.get("y", 0))])
        elif kind == "path":
            shape, points, level = RULE, _bezier(node.attrib["d"]), 1.0
            if color == "none":
                color = node.get("stroke", color)
                points = _thicken(points, float(node.get("stroke-width", 1)))
        else:
            continue
        if len(points):
            yield Ink(shape, color, points @ matrix[:2, :2].T + matrix[:2, 2], level)


def _bezier(path: str) -> Array:
    points: list[complex] = []
    here = start = 0j
    for command, text in _COMMAND.findall(path):
        numbers = [float(number) for number in text.split()]
        kind, origin = command.lower(), here if command.islower() else 0j
        if kind == "h":
            given = [complex(origin.real + numbers[0], here.imag)]
        elif kind == "v":
            given = [complex(here.real, origin.imag + numbers[0])]
        elif kind == "z":
            given = [start]
        elif kind in "mlqc":
            given = [origin + complex(*numbers[i : i + 2]) for i in range(0, len(numbers), 2)]
        else:
            raise LectureError("a formula may hold glyphs and straight rules, but no drawings")
        end = given[-1]
        if kind == "m":
            start = end
        elif kind == "c":
            points += [here, *given]
        elif kind == "q":
            points += [here, (here + 2 * given[0]) / 3, (end + 2 * given[0]) / 3, end]
        elif abs(end - here) > 1e-6:
            points += [here, (2 * here + end) / 3, (here + 2 * end) / 3, end]
        here = end
    return np.array(points, complex).view(float).reshape(-1, 2)


def _thicken(points: Array, width: float) -> Array:
    starts, ends = points[::4], points[3::4]
    step = ends - starts
    side = step[:, ::-1] * [-1, 1] * (width / 2 / np.hypot(*step.T))[:, None]
    return polygons(np.stack([starts + side, ends + side, ends - side, starts - side], axis=1))


def _level(path: str) -> float:
    """The SVG states no sizes, but the maths font is drawn on a grid of 1/1000 em.

    At 100 pt that is 0.1 pt, and in an index 70% or 50% of it. Words are drawn on a grid of
    1/32 pt, which a glyph of few points can share with an index by chance.
    """
    numbers = np.array(re.findall(r"-?[\d.]+", path), float)
    for grid, level in ((1 / 32, 1.0), (0.1, 1.0), (0.07, 0.7), (0.05, 0.5)):
        steps = numbers / grid
        if np.all(np.abs(steps - steps.round()) < 1e-3):
            return level
    return 1.0
