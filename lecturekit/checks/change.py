"""Whether a viewer would notice the difference between two frames.

The measure is that of FFmpeg's mpdecimate filter on a picture 360 pixels high, with a margin:
the summed difference in some block of 8 by 8 samples, of brightness or of colour.
It is taken at a few patches, where the changed operations say that it is likely to be greatest.
"""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from lecturekit.checks.geometry import Floats, Mask, Points, frame_width
from lecturekit.checks.layers import ImageLayer, Layer, Layers, ShapeLayer, composite
from lecturekit.colour import LUMA
from lecturekit.render.ops import Format, Frame

PIXEL = 1 / 360
NOTICED = 1100 / 255  # mpdecimate's own limit is about 900 on this scale
WOBBLE = 0.006  # a shorter move is no motion, however crisp the thing that moves
FAINTEST = 0.04  # a smaller change of colour or opacity cannot reach NOTICED
MOST_PATCHES = 24
PATCH = ((np.arange(16) - 7.5) + 1j * (np.arange(16) - 7.5)[:, None]).ravel() * PIXEL
CHROMA = np.array([[-0.1146, -0.3854, 0.5], [0.5, -0.4542, -0.0458]]).T  # BT.709
BLOCKS = np.array([[first <= at < first + 8 for at in range(16)] for first in (0, 4, 8)], float)


class Eye:
    def __init__(self) -> None:
        self._layers = Layers()

    def notices(self, before: Frame, after: Frame, format: Format) -> bool:
        if before == after:
            return False
        old, new = self._layers.of(before, format), self._layers.of(after, format)
        common = set(before).intersection(after)
        gone = [layer for layer in old if layer.op not in common]
        came = [layer for layer in new if layer.op not in common]
        for spot in islice(_spots(gone, came, frame_width(format)), MOST_PATCHES):
            patch = PATCH + spot
            difference = composite(new, patch, blur=PIXEL) - composite(old, patch, blur=PIXEL)
            if _strength(difference) > NOTICED:
                return True
        return False


def _strength(difference: Floats) -> float:
    brightness = (BLOCKS @ abs(difference @ LUMA).reshape(16, 16) @ BLOCKS.T).max()
    # Colour is stored at half the resolution, so one of its blocks is the whole patch.
    colour = abs((difference @ CHROMA).reshape(8, 2, 8, 2, 2).mean(axis=(1, 3))).sum((0, 1)).max()
    return float(max(brightness, colour))


def _spots(gone: list[Layer], came: list[Layer], width: float) -> Iterator[complex]:
    """Places in the frame where the picture may have changed, spread over all that did."""
    if len(gone) == len(came):
        found = [_between(old, new) for old, new in zip(gone, came, strict=True)]
    else:
        found = [_all_over(layer) for layer in chain(came, gone)]
    found = [points[_in_frame(points, width)] for points in found if len(points)]
    found = [points for points in found if len(points)]
    seen = set()
    margin = 8 * PIXEL
    for turn in range(4 * MOST_PATCHES if found else 0):
        # Steps of two unrelated irrationals visit both layers and points evenly.
        points = found[int(turn * 0.618034 % 1 * len(found))]
        spot = points[int((0.5 + turn * 0.414214) % 1 * len(points))]
        x, y = min(max(spot.real, margin), width - margin), min(max(spot.imag, margin), 1 - margin)
        if (cell := (x // margin, y // margin)) not in seen:
            seen.add(cell)
            yield complex(x, y)


def _in_frame(points: Points, width: float) -> Mask:
    return (abs(points.real - width / 2) <= width / 2) & (abs(points.imag - 0.5) <= 0.5)


def _between(old: Layer, new: Layer) -> Points:
    if isinstance(old, ShapeLayer) and isinstance(new, ShapeLayer) and _same_look(old, new):
        before, after = old.path.curves, new.path.curves
        if before.shape != after.shape:
            return np.setxor1d(_along(before), _along(after))
        moved = abs(after - before).max(axis=1) > WOBBLE
        return np.append(_along(after[moved]), _along(before[moved]))
    if isinstance(old, ImageLayer) and isinstance(new, ImageLayer):
        in_place = abs(old.corners - new.corners).max() <= WOBBLE
        if in_place and old.pixels.shape == new.pixels.shape:
            return _changed_pixels(old, new)
    return np.append(_all_over(new), _all_over(old))


def _same_look(old: ShapeLayer, new: ShapeLayer) -> bool:
    if abs(old.stroke_width - new.stroke_width) > PIXEL / 4:
        return False
    a, b = old.op, new.op
    return all(
        x == y or (len(x) == len(y) and abs(np.frombuffer(x) - np.frombuffer(y)).max() < FAINTEST)
        for x, y in ((a.fill, b.fill), (a.stroke, b.stroke), (a.behind, b.behind))
    )


def _along(curves: Points) -> Points:
    middles = (curves[:, 0] + curves[:, 3] + 3 * (curves[:, 1] + curves[:, 2])) / 8
    return np.concatenate([curves[:, 0], middles, curves[:, 3]])


def _all_over(layer: Layer) -> Points:
    if isinstance(layer, ShapeLayer):
        return _along(layer.path.curves)
    steps = np.linspace(0, 1, 5)
    return _on_image(layer, np.tile(steps, 5), steps.repeat(5))


def _changed_pixels(old: ImageLayer, new: ImageLayer) -> Points:
    height, width = new.pixels.shape[:2]
    difference = abs(new.pixels.astype(np.int16) - old.pixels).sum(axis=2)
    row, column = (difference > max(difference.max() / 2, 255 * FAINTEST)).nonzero()
    return _on_image(new, (column + 0.5) / width, (row + 0.5) / height)


def _on_image(layer: ImageLayer, across: Floats, down: Floats) -> Points:
    origin, right, below, _ = layer.corners
    return np.asarray(origin + across * (right - origin) + down * (below - origin))
