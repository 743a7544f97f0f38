"""Paint recorded frames, touching only the pixels that may have changed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

import cairo
import numpy as np
from numpy.typing import NDArray

from lecturekit.render.damage import changed_ops, cover, overlap, replaced_ops
from lecturekit.render.ops import Backdrop, Box, Format, Frame, Op, Picture, Shape
from lecturekit.render.outlines import LongOutline, Outline, outline_of
from lecturekit.render.pictures import Sprite
from lecturekit.render.shapes import Brush

Pixels = NDArray[np.uint8]


class _Step(NamedTuple):
    """From one frame to the next."""

    drawn: Sequence[int]
    changed: set[int]
    boxes: list[Box]


class Painter:
    """Holds one RGBA canvas. What a run of frames paints depends on no earlier run."""

    def __init__(self, width: int, height: int) -> None:
        # A spare row, as vectorised colour conversion may read past the last one.
        self.pixels: Pixels = np.zeros((height + 1, width, 4), np.uint8)[:height]
        self._words = self.pixels.view(np.uint32)[..., 0]
        self._ground = np.empty_like(self._words)
        self._whole: Box = 0, 0, width, height
        surface = cairo.ImageSurface.create_for_data(
            self.pixels.data, cairo.FORMAT_ARGB32, width, height
        )
        self._context = cairo.Context(surface)
        self._brush = Brush(self._context, self._whole)
        self._ops: Sequence[Op] = ()
        self._ready: dict[int, tuple[Box, Outline | Sprite | None]] = {}
        self._outlines: dict[tuple[bytes, bytes, float], Outline] = {}
        self._most_outlines = 0
        self.changing_rows = range(0)

    def paint(self, ops: Sequence[Op], frames: Sequence[Sequence[int]]) -> Iterator[list[Box]]:
        """Paint each frame in turn into `pixels`, and yield the boxes that were touched.

        `changing_rows` is known at once: outside them, all the frames are the same.
        """
        self._ops, self._ready = ops, {}
        self._most_outlines = 2 * max(map(len, frames)) + 256
        # What lies under everything that changes is painted once.
        fixed = _shared_start(frames)
        self._prepare(frames[0])
        uppers = [frame[fixed:] for frame in frames]
        steps = [self._step(before, after) for before, after in pairwise(uppers)]
        edges = [edge for step in steps for box in step.boxes for edge in box[1::2]]
        self.changing_rows = range(min(edges, default=0), max(edges, default=0))
        return self._follow(frames[0][:fixed], uppers[0], steps)

    def _step(self, before: Sequence[int], after: Sequence[int]) -> _Step:
        changed = changed_ops(before, after)
        self._prepare(sorted(changed))
        return _Step(after, changed, cover(self._damage(before, after, changed), *self._whole[2:]))

    def _follow(
        self, ground: Sequence[int], first: Sequence[int], steps: list[_Step]
    ) -> Iterator[list[Box]]:
        self._brush = Brush(self._context, self._whole)
        self._draw(ground, self._whole)
        if steps:
            np.copyto(self._ground, self._words)
        self._draw(first, self._whole)
        yield [self._whole]

        for drawn, changed, boxes in steps:
            self._prepare(changed.intersection(drawn))  # what went may come back
            for box in boxes:
                area = np.s_[box[1] : box[3], box[0] : box[2]]
                self._words[area] = self._ground[area]
                self._draw(drawn, box)
            for gone in changed.difference(drawn):
                self._ready.pop(gone, None)  # a warped picture is large
            yield boxes

    def _damage(self, before: Sequence[int], after: Sequence[int], changed: set[int]) -> list[Box]:
        has_long = any(isinstance(self._ready[index][1], LongOutline) for index in changed)
        if has_long and (pairs := replaced_ops(before, after, changed)):
            return [box for old, new in pairs for box in self._differences(old, new)]
        return [self._ready[index][0] for index in changed]

    def _differences(self, old: int, new: int) -> list[Box]:
        (old_box, was), (new_box, now) = self._ready[old], self._ready[new]
        shape = self._ops[new]
        if isinstance(was, LongOutline) and isinstance(now, LongOutline):
            assert isinstance(shape, Shape)
            if self._ops[old][1:] == shape[1:]:
                return was.differences(now, shape)
        return [old_box, new_box]

    def _prepare(self, indices: Iterable[int]) -> None:
        for index in indices:
            if index not in self._ready:
                op = self._ops[index]
                if isinstance(op, Shape):
                    outline = self._outline(op)
                    self._ready[index] = outline.box(self._context, op), outline
                elif isinstance(op, Picture):
                    sprite = Sprite(op)
                    self._ready[index] = sprite.box, sprite
                else:
                    self._ready[index] = self._whole, None

    def _outline(self, shape: Shape) -> Outline:
        key = shape.points, shape.matrix, shape.tolerance
        outline = self._outlines.pop(key, None) or outline_of(shape)
        self._outlines[key] = outline
        if len(self._outlines) > self._most_outlines:
            del self._outlines[next(iter(self._outlines))]
        return outline

    def _draw(self, indices: Sequence[int], clip: Box) -> None:
        context = self._context
        left, top, right, bottom = clip
        context.identity_matrix()
        context.new_path()
        context.rectangle(left, top, right - left, bottom - top)
        context.clip()
        for index in indices:
            box, ready = self._ready[index]
            if not overlap(box, clip):
                continue
            op = self._ops[index]
            if isinstance(op, Backdrop):
                words = np.frombuffer(op.rgba, np.uint32)
                area = np.s_[top:bottom, left:right]
                plain = len(words) == 1
                self._words[area] = words[0] if plain else words.reshape(self._words.shape)[area]
            elif isinstance(ready, Sprite):
                ready.draw(self.pixels, clip)
            elif ready and isinstance(op, Shape):
                self._brush.draw(op, ready, box, clip)
        context.reset_clip()


def _shared_start(frames: Sequence[Sequence[int]]) -> int:
    """How many operations all the frames begin with."""
    columns = zip(*frames, strict=False)
    return sum(1 for _ in takewhile(lambda column: len(set(column)) == 1, columns))


def paint_still(frame: Frame, format: Format) -> Pixels:
    painter = Painter(format.width, format.height)
    next(painter.paint(frame, [range(len(frame))]))
    return painter.pixels
