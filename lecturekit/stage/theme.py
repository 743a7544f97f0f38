"""One colour for each idea, and the sizes of type."""

from functools import cache

from manim import ManimColor

from lecturekit.course.settings import ColorSettings
from lecturekit.stage import session

THEMES = {
    "dark": {
        "background": "#0E1117",
        "text": "#F2F4F8",
        "muted": "#A3ACBC",
        "data": "#4DB2FA",
        "model": "#FF9A47",
        "estimate": "#FFE45E",
        "truth": "#C2C8D2",
        "cost": "#FF6BC4",
        "prior": "#B39BFF",
        "posterior": "#5FDB94",
    },
    "light": {
        "background": "#FCFBF8",
        "text": "#171B24",
        "muted": "#454D5C",
        "data": "#0B66C2",
        "model": "#A62800",
        "estimate": "#5F5C00",
        "truth": "#5E636B",
        "cost": "#A50F6E",
        "prior": "#6B45D1",
        "posterior": "#0F7A43",
    },
}


@cache
def _colors(settings: ColorSettings) -> dict[str, ManimColor]:
    chosen = THEMES[settings.theme] | settings.model_dump(exclude={"theme"}, exclude_none=True)
    colors = {name: ManimColor(value) for name, value in chosen.items()}
    # Mixed, so that they follow a course's own colours.
    colors["data_alt"] = colors["data"].interpolate(colors["text"], 0.62)
    colors["grid"] = colors["background"].interpolate(colors["muted"], 0.24)
    colors["panel"] = colors["background"].interpolate(colors["muted"], 0.09)
    return colors


class _Role:
    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name.lower()

    def __get__(self, instance: object, owner: type) -> ManimColor:
        return _colors(session.current().lesson.colors)[self.name]


class Palette:
    """Looked up on each access, because this module is loaded before the course is known."""

    BACKGROUND = _Role()
    PANEL = _Role()  # a surface just off the background; not for text
    GRID = _Role()  # faint lines; not for text
    TEXT = _Role()
    MUTED = _Role()
    DATA = _Role()
    DATA_ALT = _Role()  # a second kind of data, such as tails
    MODEL = _Role()
    ESTIMATE = _Role()
    TRUTH = _Role()
    COST = _Role()
    PRIOR = _Role()
    POSTERIOR = _Role()

    def tint(self, color: ManimColor, strength: float) -> ManimColor:
        """An opaque mix, from the background at 0 to `color` at 1."""
        return self.BACKGROUND.interpolate(color, strength)


palette = Palette()


class Size:
    """Ems in Manim's units, of which the frame is 8 high."""

    SMALL = 0.30
    BODY = 0.38
    LARGE = 0.50
    TITLE = 0.66
    HUGE = 1.00
