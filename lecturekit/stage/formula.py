"""Maths with named parts."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any, Self

import numpy as np
from manim import DOWN, LEFT, UP, Animation, ManimColor

from lecturekit.errors import LectureError, unknown
from lecturekit.stage.animations import Draw
from lecturekit.stage.geometry import Array
from lecturekit.stage.morph import Morph, pieces
from lecturekit.stage.shapes import Figure
from lecturekit.stage.text import Glyphs
from lecturekit.stage.theme import Size
from lecturekit.stage.typesetting import Math, typeset

RELATIONS = Math("= approx <= >= < > prop tilde.op -> equiv")


class Formula(Figure):
    """Typst maths, in which `@name[...]` marks a part: `Formula("L = @heads[p^7]")["heads"]`.

    `colors` may name parts that this formula lacks, so that one mapping serves a whole lesson.
    """

    def __init__(
        self,
        source: str,
        colors: Mapping[str, ManimColor] | None = None,
        *,
        size: float = Size.LARGE,
        color: ManimColor | None = None,
    ) -> None:
        super().__init__()
        self.source, colors = source, colors or {}
        setting = typeset(Math(source))
        if not setting.glyphs:
            raise LectureError(f"the formula {source!r} shows nothing")
        for parts, glyphs in groupby(setting.glyphs, key=lambda glyph: glyph.parts):
            own = next((colors[name] for name in reversed(parts) if name in colors), color)
            self.add(Glyphs(own).write(replace(setting, glyphs=tuple(glyphs)), size))
        self.center()

    def __getitem__(self, name: Any) -> Any:
        if not isinstance(name, str):
            return super().__getitem__(name)
        runs = [run for run in self.submobjects if isinstance(run, Glyphs)]
        found = [run for run in runs if name in run.setting.glyphs[0].parts]
        if not found:
            names = dict.fromkeys(part for run in runs for part in run.setting.glyphs[0].parts)
            raise LectureError(f"in {self.source!r}: {unknown('part', name, names)}")
        return found[0] if len(found) == 1 else Figure(*found)

    def relation(self) -> Array | None:
        """The centre of the first equals sign, or of a sign like it, outside any index."""
        signs = {glyph.shape for glyph in typeset(RELATIONS).glyphs}
        for piece in pieces(self):
            if piece.shape in signs:
                return np.asarray((piece.points.min(axis=0) + piece.points.max(axis=0)) / 2)
        return None

    def align_equals(self, other: "Formula") -> Self:
        """Put this formula's equals sign on `other`'s; if either has none, their left ends."""
        mine, theirs = self.relation(), other.relation()
        if mine is None or theirs is None:
            return self.move_to(other, aligned_edge=LEFT)
        return self.shift(theirs - mine)


class Derivation(Figure):
    """Steps aligned on their equals signs, one under another or each `in_place` of the last.

    Place it as a whole, then play `step(0)`, `step(1)` and so on.
    """

    def __init__(
        self,
        *sources: str,
        colors: Mapping[str, ManimColor] | None = None,
        size: float = Size.LARGE,
        gap: float = 0.35,
        in_place: bool = False,
    ) -> None:
        self.steps = [Formula(source, colors, size=size) for source in sources]
        self.in_place = in_place
        for before, step in pairwise(self.steps):
            step.align_equals(before)
            if not in_place:
                step.align_to(before.get_bottom() + gap * DOWN, UP)
        super().__init__(*self.steps)
        self.center()

    def step(self, index: int, **kwargs: Any) -> Animation:
        if not 0 <= index < len(self.steps):
            raise LectureError(f"the steps run from 0 to {len(self.steps) - 1}, not to {index}")
        if index == 0:
            return Draw(self.steps[0], **kwargs)
        return Morph(self.steps[index - 1], self.steps[index], copy=not self.in_place, **kwargs)
