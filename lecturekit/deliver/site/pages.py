"""Fill the page templates. Every value is escaped unless it is typeset here."""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from lecturekit.course.study import Math, Text, pieces
from lecturekit.deliver.programme import clock
from lecturekit.deliver.site.formulas import draw


class Typesetter:
    """Sets the texts of one page, and gathers the glyphs that its maths uses."""

    def __init__(self) -> None:
        self._glyphs: dict[str, None] = {}

    def __call__(self, text: Text, *, display: bool = False) -> Markup:
        return Markup().join(
            self._math(piece, display) if isinstance(piece, Math) else piece
            for piece in pieces(text)
        )

    def glyphs(self) -> Markup:
        return Markup("".join(self._glyphs))

    def _math(self, math: Math, display: bool) -> Markup:
        drawing = draw(math, display=display)
        self._glyphs.update(dict.fromkeys(drawing.glyphs))
        return Markup(drawing.svg)


def render_page(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values, typeset=Typesetter())


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"clock": clock, "url": quote}
    return environment
