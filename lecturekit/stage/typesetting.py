"""Words and maths set by Typst, in the fonts that we supply and no others."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
import typst

from lecturekit.errors import LectureError
from lecturekit.stage.geometry import Array
from lecturekit.stage.live import Shared
from lecturekit.stage.outlines import Ink, read_svg

FONTS = Path(__file__).with_name("fonts")
# Maths is set larger than words, so that their small letters look alike in size.
TEXT_POINTS, MATH_POINTS = 88, 100
_MARKER = "#ff0000"
_PREAMBLE = f"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(font: "Inter", size: {TEXT_POINTS}pt)
#set par(leading: 0.6em)
#show math.equation: set text(size: {MATH_POINTS}pt, weight: 450)
#let marker = box(place(line(length: 1pt, stroke: 0.001pt + rgb("{_MARKER}"))))
"""
_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\\.|@(\w+)\[|.', re.DOTALL)


@dataclass(frozen=True)
class Math:
    """Typst maths, wherever words are taken. A plain string is never read as markup."""

    source: str

    def __str__(self) -> str:
        return self.source


Words: TypeAlias = str | Math | Sequence[str | Math]


@dataclass(frozen=True)
class Glyph(Shared):
    shape: str
    points: Array  # in ems, from the start of the first baseline
    level: float
    parts: tuple[str, ...] = ()  # the named parts around it, outermost first


@dataclass(frozen=True)
class Setting(Shared):
    content: str
    glyphs: tuple[Glyph, ...]
    advance: float
    em: float = 1.0  # of its ordinary glyphs

    @property
    def points(self) -> Array:
        return np.concatenate([np.empty((0, 2)), *(glyph.points for glyph in self.glyphs)])


def typeset(
    words: Words,
    *,
    bold: bool = False,
    width: float | None = None,
    align: str = "center",
    tabular: bool = False,
) -> Setting:
    """Set `words` at an em of 1, wrapped at `width` ems."""
    pieces = words if isinstance(words, list | tuple) else [words]
    hashable = tuple(piece if isinstance(piece, Math) else str(piece) for piece in pieces)
    return _typeset(hashable, bold, width, align, tabular)


@cache
def _typeset(
    pieces: tuple[str | Math, ...], bold: bool, width: float | None, align: str, tabular: bool
) -> Setting:
    content = "".join(map(str, pieces))
    for character in content:
        if not (" " <= character <= "~" or character.isspace() or _has_glyph(character)):
            code = f"U+{ord(character):04X}"
            raise LectureError(f"no supplied font has {character!r} ({code}), in {content!r}")
    parts: list[tuple[str, ...]] = [()]
    body = "".join(
        f"#box($#math.display(${_color_parts(piece.source, parts)}$)$);"
        if isinstance(piece, Math)
        else f'#sys.inputs.at("{index}");'
        for index, piece in enumerate(pieces)
    )
    source = (
        f"#set text(weight: {600 if bold else 400})\n"
        + ('#set text(number-width: "tabular")\n' if tabular else "")
        + f"#block(width: {f'{width * TEXT_POINTS:.3f}pt' if width else 'auto'}, "
        + f"align({align})[#marker;{body}#marker;])"
    )
    try:
        inks = _compile(source, {str(index): str(piece) for index, piece in enumerate(pieces)})
    except typst.TypstError as error:
        advice = "".join(f"; {hint}" for hint in error.hints[:1])
        raise LectureError(f"cannot typeset {content!r}: {error.message}{advice}") from None
    start, end = (ink.points[0] for ink in inks if ink.color == _MARKER)
    names = {f"#{index:06x}": path for index, path in enumerate(parts)}
    glyphs = tuple(
        Glyph(ink.shape, (ink.points - start) / TEXT_POINTS, ink.level, names.get(ink.color, ()))
        for ink in inks
        if ink.color != _MARKER
    )
    em = MATH_POINTS / TEXT_POINTS if all(isinstance(piece, Math) for piece in pieces) else 1.0
    return Setting(content, glyphs, float(end[0] - start[0]) / TEXT_POINTS, em)


def draw_svg(svg: str, height: int) -> bytes:
    """An SVG file's text as a PNG that is `height` pixels high."""
    source = f'{_PREAMBLE}#image(bytes(sys.inputs.svg), format: "svg", height: {height}pt)'
    png = _compiler().compile(source.encode(), format="png", ppi=72, sys_inputs={"svg": svg})
    assert isinstance(png, bytes)
    return png


def _color_parts(source: str, parts: list[tuple[str, ...]]) -> str:
    """Give each `@name[...]` its index in `parts` as a colour, by which its glyphs are found."""
    output: list[str] = []
    opened: list[str | None] = []
    for token in _TOKEN.finditer(source.strip()):
        text, name = token[0], token[1]
        if name:
            opened.append(name)
            parts.append(tuple(filter(None, opened)))
            text = f'#text(fill: rgb("#{len(parts) - 1:06x}"))[$'
        elif text == "[" and opened:
            opened.append(None)
        elif text == "]" and opened and opened.pop():
            text = "$];"
        elif text == "$":
            raise LectureError(f"maths needs no dollar signs: {source!r}")
        output.append(text)
    if opened:
        raise LectureError(f"the part @{opened[0]}[ is never closed in {source!r}")
    return "".join(output)


@cache
def _compiler() -> typst.Compiler:
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[FONTS])
    return typst.Compiler(root=FONTS, font_paths=fonts, ignore_system_fonts=True)


def _compile(source: str, inputs: dict[str, str]) -> list[Ink]:
    svg = _compiler().compile((_PREAMBLE + source).encode(), format="svg", sys_inputs=inputs)
    assert isinstance(svg, bytes)
    return read_svg(svg)


@cache
def _shapes(text: str) -> frozenset[str]:
    return frozenset(ink.shape for ink in _compile("#sys.inputs.text", {"text": text}))


def _has_glyph(character: str) -> bool:
    # No font has this code point, so it shows what the box for a missing glyph looks like.
    return not _shapes(character) & _shapes("\U0010fffd")
