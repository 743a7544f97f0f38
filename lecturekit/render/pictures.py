"""Draw a Picture with Pillow, as Manim's camera does, but only where it lies."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from lecturekit.render.ops import Box, Picture


class Sprite:
    """A picture warped onto its four corners."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._corners = np.frombuffer(picture.corners).reshape(4, 2)
        whole = self._corners.astype(np.int64)
        (left, top), (right, bottom) = whole.min(axis=0).tolist(), whole.max(axis=0).tolist()
        self.box: Box = left, top, right, bottom

    def draw(self, pixels: NDArray[np.uint8], clip: Box) -> None:
        if self._warped is None:
            return
        x, y = self.box[:2]
        left, top = max(clip[0], x), max(clip[1], y)
        right, bottom = min(clip[2], self.box[2]), min(clip[3], self.box[3])
        if left < right and top < bottom:
            under = pixels[top:bottom, left:right]
            over = self._warped.crop((left - x, top - y, right - x, bottom - y))
            under[:] = np.asarray(Image.alpha_composite(Image.fromarray(under), over))

    @cached_property
    def _warped(self) -> Image.Image | None:
        picture = self._picture
        left, top, right, bottom = self.box
        target = self._corners - (left, top)
        if _thickness(target) < 0.5:
            return None
        width, height = picture.width, picture.height
        source = np.array([(0, 0), (width, 0), (0, height), (width, height)], float)
        equations = np.zeros((4, 2, 8))
        equations[:, 0, :2] = equations[:, 1, 3:5] = target
        equations[:, 0, 2] = equations[:, 1, 5] = 1
        equations[:, :, 6:] = -source[:, :, None] * target[:, None, :]
        try:
            homography = np.linalg.solve(equations.reshape(8, 8), source.ravel())
        except np.linalg.LinAlgError:
            return None
        return Image.frombytes("RGBA", (width, height), picture.rgba).transform(
            (right - left, bottom - top),
            Image.Transform.PERSPECTIVE,
            homography.tolist(),
            Image.Resampling(picture.resampling),
        )


def _thickness(corners: NDArray[np.float64]) -> float:
    """Height over the longest side; Manim leaves out a picture that is seen edge on."""
    ring = corners[[0, 1, 3, 2]]
    sides = np.roll(ring, -1, axis=0) - ring
    lengths = np.linalg.norm(sides, axis=1)
    longest = int(lengths.argmax())
    (ax, ay), (bx, by) = sides[longest], sides[longest - 1]
    return float(abs(ax * by - ay * bx) / lengths[longest]) if lengths[longest] else 0.0
