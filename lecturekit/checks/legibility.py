"""How a text stands against what is drawn under and over it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lecturekit.checks.geometry import Floats, Mask, Points, centres, shared, sizes, touching
from lecturekit.checks.layers import BROAD, Layer, ShapeLayer, composite
from lecturekit.checks.texts import Text
from lecturekit.colour import contrast, over

INVISIBLE = 1.15  # a contrast
FAINT = 2.0  # a line of less contrast, such as a grid's, does not strike out a text
HALO = 0.004  # a background stroke this wide parts a text from what lies under it
MARK = 0.8  # ems: a narrower filled piece is a dot or a line, not a ground to write on
MOST_HITS = 12
SAME = 1e-4


@dataclass(frozen=True)
class Reading:
    """Indices are into the layers that the text was read against."""

    seen: Mask  # for each glyph; one that is covered or transparent is not
    contrasts: Floats
    struck_by: list[int]
    covered_by: int | None  # what hides some of the glyphs and leaves the others


def read(text: Text, layers: Sequence[Layer], depth: int) -> Reading:
    """`layers` are all but text, back to front; the first `depth` of them lie under `text`."""
    halo = _halo(text)
    struck_by = [
        index
        for index in range(1 if halo is None else depth, len(layers))
        if _strikes(text, layers, index)
    ]
    points = centres(text.glyphs)
    under = [layer for index, layer in enumerate(layers[:depth]) if index not in struck_by]
    ground = composite(under, points, lines=False)
    ground = ground if halo is None else over(halo, ground)
    inks = text.inks(points)
    ink = over(inks, ground)
    contrasts, covered_by = contrast(ink, ground), None
    # Ink of the ground's own colour is a fault; ink that was faded away is not.
    seen = (contrasts >= INVISIBLE) | (inks[:, 3] > 0.25)
    for index in range(depth, len(layers)):
        if index not in struck_by:
            ink = layers[index].cover(points, ink, lines=False)
            ground = layers[index].cover(points, ground, lines=False)
            before, contrasts = contrasts, contrast(ink, ground)
            if (hidden := (before >= INVISIBLE) & (contrasts < INVISIBLE)).any():
                seen &= ~hidden
                covered_by = index
    return Reading(seen, contrasts, struck_by, covered_by)


def collide(one: Text, one_seen: Mask, other: Text, other_seen: Mask, typeset: bool) -> bool:
    """Whether two texts lie over one another. Parts `typeset` together are allowed to touch."""
    these, those = one.glyphs[one_seen], other.glyphs[other_seen]
    i, j = touching(these, those).nonzero()
    if not len(i):
        return False
    # A copy that lies exactly on its original looks like one text.
    doubled = abs(these[i] - those[j]).max(axis=1) < SAME
    if len(set(i[doubled].tolist())) >= min(len(these), len(those)):
        return False
    if _piled(these[i], those[j], min(one.em, other.em)).any():
        return True
    return not typeset and (_ink_in(one, other, these[i]) or _ink_in(other, one, those[j]))


def crowded(text: Text) -> bool:
    """Whether a text runs into itself, as tick numbers can."""
    letters = text.glyphs[_letter_sized(text.glyphs, text.em)]
    i, j = touching(letters, letters).nonzero()
    i, j = i[i < j], j[i < j]
    if len(i) < 2:
        return False
    these, those = letters[i], letters[j]
    # Letters side by side are level. So is the hole of a thin "0", but it lies within its outside.
    level = abs(these[:, 1::2] - those[:, 1::2]).max(axis=1) < 0.03 * text.em
    apart = abs(these - those).max(axis=1) > SAME
    margins = (those - these) * [1, 1, -1, -1]
    hole = (margins > SAME).all(axis=1) | (margins < -SAME).all(axis=1)
    return bool((_piled(these, those, text.em) & level & apart & ~hole).sum() >= 2)


def _letter_sized(boxes: Floats, em: float) -> Mask:
    width, height = sizes(boxes).T / em
    return np.asarray((width > 0.2) & (width < 1.2) & (height > 0.4) & (height < 1.2))


def _piled(these: Floats, those: Floats, em: float) -> Mask:
    """Pairs of letters that share far more of their boxes than kerning makes them."""
    larger = np.maximum(sizes(these).prod(axis=1), sizes(those).prod(axis=1))
    deep = sizes(shared(these, those)).prod(axis=1) > 0.4 * larger
    return np.asarray(deep & _letter_sized(these, em) & _letter_sized(those, em))


def _ink_in(text: Text, other: Text, boxes: Floats) -> bool:
    """Whether, within `boxes`, the outline of `other` enters the ink of `text`."""
    points = np.concatenate([layer.path.crossings(boxes)[1] for layer in other.layers])
    points = points[:: len(points) // 200 + 1]
    return bool(len(points)) and any(layer.path.winding(points).any() for layer in text.layers)


def _halo(text: Text) -> Floats | None:
    layer = text.layers[0]
    if layer.behind_width < HALO:
        return None
    rgba = np.frombuffer(layer.op.behind)[:4]
    return rgba if rgba[3] >= 0.75 else None


def _strikes(text: Text, layers: Sequence[Layer], index: int) -> bool:
    layer = layers[index]
    if not isinstance(layer, ShapeLayer) or not len(hits := _hits(text, layer)):
        return False
    hits = hits[:: len(hits) // MOST_HITS + 1]
    without = composite(layers[:index], hits, lines=False)
    with_it = layer.cover(hits, without)
    # Only surfaces hide it: two lines in one place must not excuse each other.
    with_it, without = (
        composite(layers[index + 1 :], hits, colours, lines=False) for colours in (with_it, without)
    )
    return bool(contrast(with_it, without).max() >= FAINT)


def _hits(text: Text, layer: ShapeLayer) -> Points:
    """Points at which the layer's line, or a dot or sliver of its fill, lies within a glyph."""
    hits = [np.empty(0, np.complex128)]
    if 0 < layer.stroke_width <= BROAD:
        reach = layer.stroke_width / 2 * np.array([-1, -1, 1, 1])
        hits.append(layer.path.crossings(text.cores + reach)[1])
    # A fill whose edge stays clear of the glyphs is their ground, however thin it is elsewhere.
    if layer.op.fill and len(layer.path.crossings(text.cores)[1]):
        marks = layer.path.thickness < MARK * text.em
        pieces = layer.path.pieces[marks]
        i, j = touching(text.cores, pieces).nonzero()
        # A slanted arrow has a wide box, so try the middle and the sides of what is shared.
        common = shared(text.cores[i], pieces[j])
        spots = centres(common)[:, None] + sizes(common)[:, :1] * np.linspace(-0.5, 0.5, 9)
        if len(spots := spots[:: len(spots) // 40 + 1].ravel()):
            hits.append(spots[layer.path.winding(spots) != 0])
    return np.concatenate(hits)
