"""Manim's cubic Bézier points, built from whole arrays at once."""

from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[np.float64]
Box: TypeAlias = tuple[float, float, float, float]  # left, bottom, right, top

DASH, DASH_GAP = 0.13, 0.11
SLACK = 1e-6  # what lies on an edge is inside
_HANDLE = 4 / 3 * np.tan(np.pi / 8)
_THIRDS = np.array([0, 1 / 3, 2 / 3, 1])[:, None]
_QUARTER = np.array([1, 1 + _HANDLE * 1j, _HANDLE + 1j, 1j])
_CIRCLE = np.concatenate([_QUARTER * 1j**turn for turn in range(4)])
CIRCLE: Array = np.column_stack([_CIRCLE.real, _CIRCLE.imag])


def pairs(x: ArrayLike, y: ArrayLike) -> Array:
    """Rows of (x, y); either may be one number."""
    xy = np.empty((np.broadcast(x, y).size, 2))
    xy[:, 0], xy[:, 1] = x, y
    return xy


def lines(starts: Array, ends: Array) -> Array:
    # With the handles on the ends instead, Cairo 1.16 leaves gaps in a nearly flat stroke.
    points: Array = starts[:, None] + (ends - starts)[:, None] * _THIRDS
    return points.reshape(-1, 2)


def polygons(corners: Array) -> Array:
    """Closed outlines from an array shaped (polygons, corners, 2), or from one polygon."""
    return lines(corners.reshape(-1, 2), np.roll(corners, -1, axis=-2).reshape(-1, 2))


def rectangles(left: ArrayLike, bottom: ArrayLike, right: ArrayLike, top: ArrayLike) -> Array:
    corners = np.empty((np.broadcast(left, bottom, right, top).size, 4, 2))
    for index, (x, y) in enumerate([(left, bottom), (right, bottom), (right, top), (left, top)]):
        corners[:, index, 0], corners[:, index, 1] = x, y
    return polygons(corners)


def rounded(box: Box, radius: float) -> Array:
    left, bottom, right, top = box
    r = min(radius, (right - left) / 2, (top - bottom) / 2)
    centers = pairs(
        [right - r, left + r, left + r, right - r], [top - r, top - r, bottom + r, bottom + r]
    )
    corners = CIRCLE.reshape(4, 4, 2) * r + centers[:, None]
    sides = lines(corners[:, -1], np.roll(corners[:, 0], -1, axis=0)).reshape(4, 4, 2)
    return np.concatenate([corners, sides], axis=1).reshape(-1, 2)


def discs(centers: Array, radius: ArrayLike) -> Array:
    points: Array = centers[:, None] + CIRCLE * np.asarray(radius, float).reshape(-1, 1, 1)
    return points.reshape(-1, 2)


def arrow(tail: Array, tip: Array, width: float = 0.055) -> Array:
    """One filled outline that starts at the tail. Its head shrinks when the arrow is short."""
    length = float(np.hypot(*(tip - tail)))
    if not length > SLACK:
        return np.empty((0, 2))
    head = min(4.4 * width, 0.6 * length)
    neck, shaft, barb = length - head, min(width, head / 3) / 2, 0.45 * head
    along = np.array([0, 0, neck, neck, length, neck, neck, 0])[:, None]
    across = np.array([0, -shaft, -shaft, -barb, 0, barb, shaft, shaft])[:, None]
    unit = (tip - tail) / length
    return polygons(tail + along * unit + across * [-unit[1], unit[0]])


def inside(xy: Array, box: Box) -> NDArray[np.bool_]:
    x, y = xy[:, 0], xy[:, 1]
    left, bottom, right, top = box
    return (x >= left - SLACK) & (x <= right + SLACK) & (y >= bottom - SLACK) & (y <= top + SLACK)


def clip(starts: Array, ends: Array, box: Box) -> tuple[Array, Array, NDArray[np.bool_]]:
    """The parts of segments within `box`, and which segments have one. NaN has none."""
    step = ends - starts
    safe = np.where(step == 0, 1e-30, step)
    low = (np.subtract(box[:2], SLACK) - starts) / safe
    high = (np.add(box[2:], SLACK) - starts) / safe
    near, far = np.minimum(low, high), np.maximum(low, high)
    enter = np.maximum(np.maximum(near[:, 0], near[:, 1]), 0)
    leave = np.minimum(np.minimum(far[:, 0], far[:, 1]), 1)
    kept = enter < leave
    starts, step = starts[kept], step[kept]
    return starts + step * enter[kept, None], starts + step * leave[kept, None], kept


def dashes(starts: Array, ends: Array) -> Array:
    """Even dashes along a run of segments, never across a break in it."""
    if not len(starts):
        return np.empty((0, 2))
    lengths = np.maximum(np.hypot(*(ends - starts).T), 1e-12)
    reach = np.cumsum(lengths)
    breaks = np.cumsum(np.r_[False, np.abs(starts[1:] - ends[:-1]).max(axis=1) > 1e-4])
    begin = np.arange(0, reach[-1], DASH + DASH_GAP)
    distance = np.stack([begin, np.minimum(begin + DASH, reach[-1])])
    index = np.searchsorted(reach, distance)
    back = (reach[index] - distance) / lengths[index]
    first, last = ends[index] - (ends - starts)[index] * back[..., None]
    whole = breaks[index[0]] == breaks[index[1]]
    return lines(first[whole], last[whole])


def strokes(starts: Array, ends: Array, box: Box, dashed: bool = False) -> Array:
    if not (inside(starts, box).all() and inside(ends, box).all()):
        starts, ends, _ = clip(starts, ends, box)
    return dashes(starts, ends) if dashed else lines(starts, ends)


def smooth(xy: Array) -> Array:
    """A curve through evenly spaced samples of a function."""
    points = lines(xy[:-1], xy[1:])
    rise = np.diff(xy[:, 1])
    # Limiting the slope keeps a jump from ringing.
    limit = 3 * np.minimum(np.abs(rise[:-1]), np.abs(rise[1:])) + 0.1
    handle = np.minimum(np.maximum((rise[:-1] + rise[1:]) / 2, -limit), limit) / 3
    points[5::4, 1] = xy[1:-1, 1] + handle
    points[2:-4:4, 1] = xy[1:-1, 1] - handle
    return points


def graph(xy: Array, box: Box) -> Array:
    """`smooth`, cut at the edges of `box` and broken where a sample is NaN."""
    curves, within = smooth(xy), inside(xy, box)
    if within.all():
        return curves
    starts, ends, kept = clip(xy[:-1], xy[1:], box)
    whole = within[:-1] & within[1:] & np.isfinite(curves[:, 1]).reshape(-1, 4).all(axis=1)
    points = lines(starts, ends).reshape(-1, 4, 2)
    points[whole[kept]] = curves.reshape(-1, 4, 2)[whole & kept]
    return points.reshape(-1, 2)
