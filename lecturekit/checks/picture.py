"""Faults in a picture at rest."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

import numpy as np

from lecturekit.checks import limits
from lecturekit.checks.geometry import (
    Bounds,
    Floats,
    bounds_of,
    frame_width,
    touching,
    union,
    view,
)
from lecturekit.checks.layers import ImageLayer, Layer, Layers, ShapeLayer, composite
from lecturekit.checks.legibility import INVISIBLE, Reading, collide, crowded, read
from lecturekit.checks.texts import Text, describe, text_depth
from lecturekit.colour import LEAST_CONTRAST, contrast, over
from lecturekit.render.observe import Item, Snapshot
from lecturekit.render.ops import Shape

SLACK = 0.002  # at an edge
SIZE_SLACK = 0.99
FRAME_UNITS = 8  # Manim's frame height
OUTSIDE = "off frame"


@dataclass(frozen=True)
class Fault:
    kind: str
    item: Item  # the object to blame
    message: str
    boxes: tuple[Bounds, ...]
    other: Item | None = None


@dataclass(frozen=True)
class Shown:
    """A text in the present picture."""

    item: Item
    text: Text
    reading: Reading
    is_new: bool  # it, or something near it, differs from the picture before


class PictureJudge:
    """Judges only what differs from the picture before."""

    def __init__(self) -> None:
        self._layers = Layers()
        self._texts: dict[Hashable, Text] = {}
        self._readings: dict[Hashable, Reading] = {}
        self._width = 0.0
        self._camera_moved = False
        self.in_view: list[Item] = []  # kept only while the camera is away from home

    def faults(self, snapshot: Snapshot) -> list[Fault]:
        items, self._width = snapshot.items, frame_width(snapshot.format)
        ops = [snapshot.frame[0], *(item.op for item in items)]
        backdrop, *layers = self._layers.of(ops, snapshot.format)
        boxes = np.array([layer.bounds for layer in layers]).reshape(-1, 4)
        self._camera_moved = _camera_moved(snapshot)
        self.in_view = []
        if self._camera_moved:
            inside = touching(np.array([(0, 0, self._width, 1)]), boxes)[0]
            self.in_view = [items[index] for index in inside.nonzero()[0]]
        groups, others = _sorted_out(items)
        faults = list(self._shapes_at_edge(items, layers, boxes, others, backdrop))

        texts, self._texts = self._texts, {}
        readings, self._readings = self._readings, {}
        shown = []
        for group in groups:
            item = items[group[0]]
            key = (item.text, *(items[index].op for index in group))
            glyphs = (layers[index] for index in group)
            text = texts.get(key) or Text(item, [g for g in glyphs if isinstance(g, ShapeLayer)])
            self._texts[key] = text
            shown.append((group[0], text))
        bounds = np.array([text.bounds for _, text in shown]).reshape(-1, 4)
        present = []
        for (at, text), row in zip(shown, touching(bounds, boxes[others]).tolist(), strict=True):
            near = [index for index, touches in zip(others, row, strict=True) if touches]
            around = [backdrop, *(layers[index] for index in near)]
            depth = 1 + sum(index < at for index in near)
            meant = tuple(items[index].overlap_is_meant for index in (at, *near))
            setting = (text, depth, meant, *around)
            known = readings.get(setting)
            self._readings[setting] = reading = known or read(text, around, depth)
            present.append(Shown(items[at], text, reading, known is None))
            if known is None and reading.seen.any():
                faults += self._text_faults(present[-1], [items[index] for index in near])
        return [*faults, *self._collisions(present, bounds)]

    def _shapes_at_edge(
        self, items: list[Item], layers: list[Layer], boxes: Floats, of: list[int], backdrop: Layer
    ) -> Iterator[Fault]:
        # A camera that has moved in on one thing is bound to cut off others.
        if self._camera_moved:
            return
        beyond = (boxes[of, :2] < -SLACK) | (boxes[of, 2:] > (self._width + SLACK, 1 + SLACK))
        for at in np.flatnonzero(beyond.any(axis=1)):
            item, layer = items[of[at]], layers[of[at]]
            bounds = layer.bounds if isinstance(layer, ImageLayer) else bounds_of(layer.path.flat)
            if not (edges := self._edges(bounds)) or not _visible(layer, backdrop):
                continue
            if self._outside(bounds):
                yield Fault(OUTSIDE, item, f"{describe(item)} lies outside the frame", (bounds,))
            elif not item.overlap_is_meant and not self._bleeds(layer, bounds):
                message = f"{describe(item)} is cut off at the {edges}"
                yield Fault("cut off", item, message, (bounds,))

    def _text_faults(self, shown: Shown, near: list[Item]) -> Iterator[Fault]:
        item, text, reading = shown.item, shown.text, shown.reading
        glyphs = text.glyphs[reading.seen]
        bounds = union(glyphs)

        def fault(kind: str, message: str, other: Item | None = None) -> Fault:
            return Fault(kind, item, f"{text.name} {message}", (bounds,), other)

        if self._outside(bounds):
            if not self._camera_moved:
                yield fault(OUTSIDE, "lies outside the frame")
            return
        if self._camera_moved:
            glyphs = glyphs[touching(np.array([(0, 0, self._width, 1)]), glyphs)[0]]
            if not len(glyphs):
                return
            bounds = union(glyphs)
        if edges := self._edges(bounds):
            yield fault("cut off", f"is cut off at the {edges}")
        elif bounds[3] > 1 - limits.CAPTION_BAND + SLACK:
            band = f"the bottom {limits.CAPTION_BAND:.0%} of the frame"
            yield fault("caption band", f"reaches into {band}, where captions go")

        if text.em < limits.SMALLEST_TEXT * SIZE_SLACK:
            yield fault("small text", f"is {_share(text.em, limits.SMALLEST_TEXT)}")
        elif text.smallest_em and text.smallest_em < limits.SMALLEST_INDEX * SIZE_SLACK:
            share = _share(text.smallest_em, limits.SMALLEST_INDEX)
            yield fault("small text", f"has an index {share}")
        if (least := reading.contrasts[reading.seen].min()) < LEAST_CONTRAST:
            ratio = f"{np.floor(least * 10) / 10:.1f}:1 (at least {LEAST_CONTRAST}:1)"
            yield fault("low contrast", f"stands against its background at {ratio}")

        if item.overlap_is_meant:
            return
        # The backdrop comes before `near` among the layers that were read.
        for other in (near[index - 1] for index in reading.struck_by):
            if not other.overlap_is_meant:
                yield fault("struck through", f"is crossed by {_located(other)}", other)
        if reading.covered_by and not (other := near[reading.covered_by - 1]).overlap_is_meant:
            yield fault("overlap", f"is partly hidden by {_located(other)}", other)
        if crowded(text):
            yield fault("overlap", "runs into itself")

    def _collisions(self, present: list[Shown], bounds: Floats) -> Iterator[Fault]:
        for i, j in zip(*touching(bounds, bounds).nonzero(), strict=True):
            below, above = present[i], present[j]
            if i >= j or not (below.is_new or above.is_new) or self._outside(above.text.bounds):
                continue
            if below.item.overlap_is_meant or above.item.overlap_is_meant:
                continue
            parent = below.item.groups[-2:-1]
            typeset = parent == above.item.groups[-2:-1] and "Formula" in below.item.lineage[-2:-1]
            if collide(below.text, below.reading.seen, above.text, above.reading.seen, typeset):
                message = f"{above.text.name} lies over {below.text.name} ({below.item.place})"
                boxes = above.text.bounds, below.text.bounds
                yield Fault("overlap", above.item, message, boxes, below.item)

    def _edges(self, bounds: Bounds) -> str:
        left, top, right, bottom = bounds
        beyond = {"left": -left, "top": -top, "right": right - self._width, "bottom": bottom - 1}
        return " and ".join(edge for edge, by in beyond.items() if by > SLACK)

    def _outside(self, bounds: Bounds) -> bool:
        left, top, right, bottom = bounds
        return right < 0 or bottom < 0 or left > self._width or top > 1

    def _bleeds(self, layer: Layer, bounds: Bounds) -> bool:
        """Whether it is a background or a band, which is meant to run off the frame."""
        left, top, right, bottom = bounds
        wide, tall = (
            left < SLACK and right > self._width - SLACK,
            top < SLACK and bottom > 1 - SLACK,
        )
        if isinstance(layer, ImageLayer):
            return wide and tall
        straight = layer.path.flat.shape == (4, 2)  # four sides, each one segment
        return straight and bool(layer.op.fill) and (wide or tall)


def _sorted_out(items: list[Item]) -> tuple[list[list[int]], list[int]]:
    """The items of each text, and those that are no text."""
    texts: dict[int, list[int]] = {}
    others = []
    for index, item in enumerate(items):
        depth = text_depth(item)
        if depth is None or not isinstance(item.op, Shape):
            others.append(index)
        else:
            texts.setdefault(item.groups[depth], []).append(index)
    return list(texts.values()), others


def _camera_moved(snapshot: Snapshot) -> bool:
    shape = next((item.op for item in snapshot.items if isinstance(item.op, Shape)), None)
    if shape is None:
        return False
    _, down, origin = view(shape, snapshot.format)
    centre = complex(frame_width(snapshot.format), 1) / 2
    return abs(abs(down) * FRAME_UNITS - 1) > 0.005 or abs(origin - centre) > SLACK


def _visible(layer: Layer, backdrop: Layer) -> bool:
    if isinstance(layer, ImageLayer):
        return bool(layer.pixels[..., 3].any())
    shape = layer.op
    rgbas = np.frombuffer(shape.fill + shape.stroke + shape.behind).reshape(-1, 4)
    ground = composite([backdrop], np.zeros(len(rgbas), np.complex128))
    return bool(contrast(over(rgbas, ground), ground).max() >= INVISIBLE)


def _located(item: Item) -> str:
    return f"{describe(item)} ({item.place})"


def _share(size: float, least: float) -> str:
    return f"{np.floor(size * 1000) / 10:.1f}% of the frame's height (at least {least:.0%})"
