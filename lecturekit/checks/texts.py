"""The texts of a picture, glyph by glyph."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from lecturekit.checks.finding import quoted
from lecturekit.checks.geometry import Floats, Points, sizes, union
from lecturekit.checks.layers import ShapeLayer
from lecturekit.render.observe import Item
from lecturekit.render.ops import Shape

MANIM_TEXTS = frozenset(
    {
        *("Text", "MarkupText", "Paragraph", "Typst", "MathTypst", "DecimalNumber", "Integer"),
        *("Tex", "MathTex", "MathTexPart", "SingleStringMathTex", "Title", "BulletedList"),
    }
)
DECORATIONS = frozenset({"BackgroundRectangle", "SurroundingRectangle", "Underline", "Cross"})
CAP_HEIGHT, X_HEIGHT = 0.68, 0.44  # in ems, at the low end of usual fonts


def text_depth(item: Item) -> int | None:
    """Which of its lineage is the text that this item belongs to, if any."""
    if item.text:
        return len(item.lineage) - 1
    if MANIM_TEXTS.isdisjoint(item.lineage) or not DECORATIONS.isdisjoint(item.lineage):
        return None
    return next(depth for depth, name in enumerate(item.lineage) if name in MANIM_TEXTS)


class Text:
    """One of our texts, which is a single path, or one of Manim's, which has a path a glyph."""

    def __init__(self, item: Item, layers: Sequence[ShapeLayer]) -> None:
        self.tag, self.layers = item.text, layers
        kind = item.lineage[text_depth(item) or 0]
        self.name = quoted(item.text.content) if item.text else f"a {kind}"
        if item.text and not item.text.content.strip():
            self.name = f"part of {describe(item)}"
        boxes = np.concatenate([layer.path.pieces for layer in layers])
        owners = np.arange(len(layers)).repeat([len(layer.path.pieces) for layer in layers])
        # A Transform pads a path with pieces of no size.
        drawn = sizes(boxes).max(axis=1) > 1e-6
        self.glyphs: Floats = boxes[drawn] if drawn.any() else boxes
        self._owners = owners[drawn] if drawn.any() else owners
        self.bounds = union(self.glyphs)
        self.em, self.smallest_em = self._ems()

    @cached_property
    def cores(self) -> Floats:
        """The glyphs' boxes less a margin, which a line may graze without touching ink."""
        margin = np.minimum(sizes(self.glyphs) * 0.15, self.em * 0.1)
        return np.asarray(self.glyphs + np.concatenate([margin, -margin], axis=1))

    def inks(self, points: Points) -> Floats:
        """The RGBA colour of each glyph, given a point in each."""
        inks = np.empty((len(points), 4))
        for index, layer in enumerate(self.layers):
            own, shape = self._owners == index, layer.op
            inks[own] = layer.colours(shape.fill or shape.stroke or shape.behind, points[own])
        return inks

    def _ems(self) -> tuple[float, float | None]:
        if tag := self.tag:
            left, top, right, bottom = self.layers[0].path.rough_bounds
            width, height = right - left, bottom - top
            for across, down in (width, height), (height, width):
                scale = max(across, down) / max(tag.upright_width, tag.height, 1e-9)
                misfit = abs(across - scale * tag.upright_width) + abs(down - scale * tag.height)
                if misfit <= 0.02 * scale * tag.size:
                    return tag.size * scale, tag.smallest * scale
        # Slanted, transformed into another text, or Manim's own: only the glyphs can tell.
        extents = sizes(self.glyphs).max(axis=1)
        return float(extents.max()) / (CAP_HEIGHT if len(extents) > 2 else X_HEIGHT), None


def describe(item: Item) -> str:
    """What an author would call it: "Dot in Axes", or "the #FF9A47 line in Plot"."""
    names = [name for name in item.lineage if name not in ("VGroup", "Group", "VMobject")]
    names = names or list(item.lineage)
    # All the stage's marks are of one class, so only their look tells them apart.
    if names[-1] == "Shape" and isinstance(op := item.op, Shape):
        rgb = np.frombuffer(op.fill or op.stroke or op.behind)[:3]
        code = "".join(f"{round(part * 255):02X}" for part in rgb.tolist())
        names[-1] = f"the #{code} {'shape' if op.fill else 'line'}"
    return names[0] if names[0] == names[-1] else f"{names[-1]} in {names[0]}"
