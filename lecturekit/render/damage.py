"""Which parts of a frame must be painted again."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from lecturekit.render.ops import Box

GRID = 32  # boxes snap to it, so that few sizes need a colour converter
MOST_BOXES = 12


def changed_ops(before: Sequence[int], after: Sequence[int]) -> set[int]:
    """Operations that came, went or changed places; the rest are drawn in the same order."""
    changed = set(before).symmetric_difference(after)
    kept_before = [op for op in before if op not in changed]
    kept_after = [op for op in after if op not in changed]
    if kept_before != kept_after:
        for old, new in zip_longest(kept_before, kept_after):
            if old != new:
                changed.update(op for op in (old, new) if op is not None)
    return changed


def replaced_ops(
    before: Sequence[int], after: Sequence[int], changed: set[int]
) -> list[tuple[int, int]]:
    """(old, new) for each place in the order, if all that changed was replaced where it stood."""
    if len(before) != len(after):
        return []
    pairs = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    return pairs if all(old in changed and new in changed for old, new in pairs) else []


def common(a: Box, b: Box) -> Box:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def cover(boxes: Iterable[Box], width: int, height: int) -> list[Box]:
    """A few boxes inside the frame that do not overlap and hold all of `boxes`."""
    snapped = {
        (
            max(0, left - left % GRID),
            max(0, top - top % GRID),
            min(width, right + -right % GRID),
            min(height, bottom + -bottom % GRID),
        )
        for left, top, right, bottom in boxes
    }
    pending = sorted(box for box in snapped if box[0] < box[2] and box[1] < box[3])
    merged: list[Box] = []
    while pending:
        box = pending.pop()
        if touching := [other for other in merged if overlap(box, other)]:
            merged = [other for other in merged if other not in touching]
            pending.append(_union([box, *touching]))
        elif len(merged) == MOST_BOXES:
            return [_union([box, *merged, *pending])]
        else:
            merged.append(box)
    return merged


def _union(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
