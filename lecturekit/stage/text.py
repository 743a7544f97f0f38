"""Text as a single mobject."""

from collections.abc import Sequence
from typing import Literal, Self

import numpy as np
from manim import ManimColor

from lecturekit import tags
from lecturekit.stage.geometry import Array
from lecturekit.stage.shapes import Shape
from lecturekit.stage.theme import Size, palette
from lecturekit.stage.typesetting import Setting, Words, typeset


class Glyphs(Shape):
    """A shape whose points are text, and which says so to the checks."""

    def __init__(self, color: ManimColor | None = None) -> None:
        super().__init__(color or palette.TEXT, fill=1)
        self.setting = Setting("", (), 0)

    def write(self, setting: Setting, size: float, origin: Sequence[float] = (0, 0)) -> Self:
        return self.write_many([setting], size, [origin])

    def write_many(
        self, settings: Sequence[Setting], size: float, origins: Sequence[Sequence[float]] | Array
    ) -> Self:
        """Each setting, with the start of its baseline at its origin."""
        placed = [s.points * size + at for s, at in zip(settings, origins, strict=True)]
        self.outline(np.concatenate([np.empty((0, 2)), *placed]))
        self.setting = Setting(
            " ".join(setting.content for setting in settings),
            tuple(glyph for setting in settings for glyph in setting.glyphs),
            0,
        )
        em = size * min((setting.em for setting in settings), default=1)
        level = min((glyph.level for glyph in self.setting.glyphs), default=1)
        return self.tag(self.setting.content, em, em * level)

    def tag(self, content: str, size: float, smallest: float) -> Self:
        """Record the sizes that hold for the present points."""
        x, y = self.points[:, 0], self.points[:, 1]
        width, height = (x.max() - x.min(), y.max() - y.min()) if len(x) else (0, 0)
        setattr(self, tags.TEXT, tags.TextTag(content, size, smallest, float(height), float(width)))
        return self


class Label(Glyphs):
    """Words, wrapped at `width` if one is given: `Label(["bias ", Math("p")])`."""

    def __init__(
        self,
        text: Words,
        size: float = Size.BODY,
        color: ManimColor | None = None,
        *,
        bold: bool = False,
        width: float | None = None,
        align: Literal["left", "center", "right"] = "center",
    ) -> None:
        super().__init__(color)
        self.write(typeset(text, bold=bold, width=width and width / size, align=align), size)
        self.center()
