"""Typst maths as inline SVG that takes the size, colour and baseline of the text around it."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import typst
from pydantic import BaseModel

from lecturekit.course.study import Math, Study
from lecturekit.errors import LectureError

EM_POINTS = 10
# Typst's SVG does not say where the baseline is, so a line in this colour is drawn along it.
MARKER = "#010203"
DOCUMENT = f"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(size: {EM_POINTS}pt, top-edge: "bounds", bottom-edge: "bounds")
#let formula = eval(sys.inputs.source, mode: "math")
#box(place(line(length: 1pt, stroke: rgb("{MARKER}"))))#box(
  if sys.inputs.style == "display" {{ $display(formula)$ }} else {{ formula }}
)
"""
SHEET = re.compile(r'<svg viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>(.*)</svg>', re.DOTALL)
BASELINE = re.compile(rf'(?:<g transform="translate\(0 (\S+?)\)">)?(<path[^>]*"{MARKER}"[^>]*>)')
GLYPH = re.compile(r"<symbol .*?</symbol>", re.DOTALL)


@dataclass(frozen=True)
class Drawing:
    svg: str
    glyphs: tuple[str, ...]  # <symbol> elements that `svg` uses; a page holds each once


def check_maths(study: Study, lesson: str) -> None:
    """Refuse a study whose maths Typst cannot set."""
    headlines = [formula.math for formula in study.formulas]
    for math in _maths_in(study):
        try:
            draw(math, display=any(math is headline for headline in headlines))
        except typst.TypstError as error:
            reason = "; ".join([error.message, *error.hints[:1]])
            raise LectureError(f"{lesson}/study.py: in Math({math.typst!r}): {reason}") from None


@cache
def draw(math: Math, *, display: bool) -> Drawing:
    inputs = {"source": math.typst, "style": "display" if display else "inline"}
    page = _compiler().compile(DOCUMENT.encode(), format="svg", sys_inputs=inputs)
    assert isinstance(page, bytes)
    sheet = SHEET.search(page.decode())
    assert sheet
    width, height, body = float(sheet[1]), float(sheet[2]), sheet[3]
    marker = BASELINE.search(body)
    assert marker
    depth = height - float(marker[1] or 0)
    body = body.replace(marker[2], "").replace('"#000000"', '"currentColor"')
    label = html.escape(math.reads or math.typst)
    svg = (
        f'<svg class="math" role="img" aria-label="{label}" viewBox="0 0 {width:.3f} {height:.3f}"'
        f' style="width:{width / EM_POINTS:.3f}em;vertical-align:{-depth / EM_POINTS:.3f}em">'
        f"{GLYPH.sub('', body)}</svg>"
    )
    return Drawing(svg, tuple(GLYPH.findall(body)))


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler(ignore_system_fonts=True)


def _maths_in(value: object) -> Iterator[Math]:
    if isinstance(value, Math):
        yield value
    elif isinstance(value, BaseModel | list | tuple):
        for part in value:
            yield from _maths_in(part)
