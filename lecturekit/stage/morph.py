"""One text into the next: what they share slides, and the rest fades."""

from collections import defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

import numpy as np
from manim import Mobject, Scene

from lecturekit import tags
from lecturekit.errors import LectureError
from lecturekit.stage.animations import Change
from lecturekit.stage.geometry import Array
from lecturekit.stage.shapes import Figure
from lecturekit.stage.text import Glyphs

FADE_SHARE = 0.5  # of the time: the old leaves in the first part, the new comes in the last


@dataclass(frozen=True, eq=False)
class Piece:
    """A glyph where it now stands."""

    shape: str
    part: str | None
    points: Array
    owner: Glyphs


def pieces(text: Mobject) -> list[Piece]:
    found = []
    for run in text.get_family():
        if not isinstance(run, Glyphs) or not len(run.points):
            continue
        glyphs = run.setting.glyphs
        ends = np.cumsum([0, *(len(glyph.points) for glyph in glyphs)])
        if ends[-1] != len(run.points):  # reshaped by a Transform, so no longer glyph by glyph
            found.append(Piece(str(id(run)), None, run.points, run))
            continue
        for glyph, points in zip(glyphs, np.split(run.points, ends[1:-1]), strict=True):
            found.append(Piece(glyph.shape, glyph.parts[-1] if glyph.parts else None, points, run))
    return found


def match(old: list[Piece], new: list[Piece]) -> dict[Piece, Piece]:
    """Each new glyph's origin: in its own part if possible, and otherwise outside shared parts."""
    shared = {piece.part for piece in old} & {piece.part for piece in new} - {None}
    origins: dict[Piece, Piece] = {}
    for part in [*shared, None]:
        before, after = (
            [piece for piece in side if (piece.part if piece.part in shared else None) == part]
            for side in (old, new)
        )
        # A second round finds terms that changed places.
        for shortest in (1, 2):
            shapes = [piece.shape for piece in before], [piece.shape for piece in after]
            for i, j, length in SequenceMatcher(None, *shapes, False).get_matching_blocks():
                if length >= shortest:
                    origins.update(zip(after[j : j + length], before[i : i + length], strict=True))
            before = [piece for piece in before if piece not in origins.values()]
            after = [piece for piece in after if piece not in origins]
    return {to: start for to, start in origins.items() if len(to.points) == len(start.points)}


def _drift(part: str | None, old: list[Piece], new: list[Piece]) -> Array:
    """How far a named part travels, so that its fading glyphs can travel with it."""
    sides = [[piece.points for piece in side if piece.part == part] for side in (old, new)]
    if part is None or not all(sides):
        return np.zeros(3)
    start, end = (np.concatenate(side) for side in sides)
    return np.asarray((end.min(0) + end.max(0) - start.min(0) - start.max(0)) / 2)


class Morph(Change):
    """Replace `old` by `new`, already placed; with `copy`, `old` stays as well."""

    def __init__(self, old: Mobject, new: Mobject, *, copy: bool = False, **kwargs: Any) -> None:
        if not (pieces(old) and pieces(new)):
            raise LectureError("Morph is for formulas, labels and readouts; use Transform")
        self.old, self.new, self.keeps_old, self.passing = old, new, copy, Figure()
        super().__init__(old, new, self.passing, **kwargs)

    def _setup_scene(self, scene: Scene) -> None:
        old, new = pieces(self.old), pieces(self.new.update())
        origins = match(old, new)
        moves: dict[tuple[Glyphs | None, Glyphs | None], list[tuple[Array, Array]]]
        moves = defaultdict(list)
        for piece in new:
            if origin := origins.get(piece):
                moves[origin.owner, piece.owner].append((origin.points, piece.points))
            else:
                start = piece.points - _drift(piece.part, old, new)
                moves[None, piece.owner].append((start, piece.points))
        for piece in old:
            if piece not in origins.values() and not self.keeps_old:
                end = piece.points + _drift(piece.part, old, new)
                moves[piece.owner, None].append((piece.points, end))
        self.flights = [_Flight(*owners, paths) for owners, paths in moves.items()]
        self.passing.submobjects = [flight.glyphs for flight in self.flights]
        if not self.keeps_old:
            scene.remove(*self.old.get_family())
        scene.remove(*self.new.get_family())
        scene.add(self.passing)

    def show(self, progress: float) -> None:
        for flight in self.flights:
            flight.show(progress)

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(self.passing)
        scene.add(self.new)


class _Flight:
    """The glyphs that leave one run for another; None stands for thin air."""

    def __init__(
        self, source: Glyphs | None, target: Glyphs | None, paths: list[tuple[Array, Array]]
    ) -> None:
        first, last = source or target, target or source
        assert first is not None and last is not None
        self.leaves, self.arrives = target is None, source is None
        self.start, self.end = (np.concatenate(side) for side in zip(*paths, strict=True))
        self.colors = first.get_fill_rgbas()[:1].copy(), last.get_fill_rgbas()[:1].copy()
        tag = getattr(last, tags.TEXT)
        scale = last.height / tag.height
        self.glyphs = Glyphs().outline(self.end[:, :2])
        self.glyphs.tag(tag.content, tag.size * scale, tag.smallest * scale)

    def show(self, progress: float) -> None:
        self.glyphs.points = self.start + (self.end - self.start) * progress
        color = self.colors[0] + (self.colors[1] - self.colors[0]) * progress
        if self.leaves or self.arrives:
            color[:, 3] *= max(0, 1 - (progress if self.leaves else 1 - progress) / FADE_SHARE)
        self.glyphs.fill_rgbas = color
