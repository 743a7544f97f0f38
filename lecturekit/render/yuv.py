"""Keep a BT.709 YUV 4:2:0 copy of a canvas up to date, box by box."""

from functools import lru_cache

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from numpy.typing import NDArray

from lecturekit.render.ops import Box

# Averaging each 2x2 block needs no neighbours, so boxes meet without a seam. With full chroma
# on the way in, swscale takes its vectorised route.
AVERAGE = Interpolation.AREA | Interpolation.FULL_CHR_H_INP


class YuvCanvas:
    def __init__(self, width: int, height: int) -> None:
        self._buffer = np.empty((height * 3 // 2, width), np.uint8)
        chroma = self._buffer[height:].reshape(2, height // 2, width // 2)
        self._planes = self._buffer[:height], chroma[0], chroma[1]

    def update(self, rgba: NDArray[np.uint8], box: Box) -> None:
        """Convert one box, whose edges must be even."""
        left, top, right, bottom = box
        converted = _converter(right - left, bottom - top).reformat(
            av.VideoFrame.from_numpy_buffer(rgba[top:bottom, left:right], format="rgba"),
            format="yuv420p",
            src_colorspace=Colorspace.ITU709,
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            interpolation=AVERAGE,
            threads=1,
        )
        for plane, target, step in zip(converted.planes, self._planes, (1, 2, 2), strict=True):
            rows = np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)
            area = np.s_[top // step : bottom // step, left // step : right // step]
            target[area] = rows[: plane.height, : plane.width]

    def frame(self) -> av.VideoFrame:
        return av.VideoFrame.from_numpy_buffer(self._buffer, format="yuv420p")

    def strip(self, rows: range) -> av.VideoFrame:
        """A copy of some rows, whose ends must be even."""
        luma, *chroma = self._planes
        parts = [luma[rows.start : rows.stop]]
        parts += [plane[rows.start // 2 : rows.stop // 2] for plane in chroma]
        buffer = np.concatenate(parts, axis=None).reshape(-1, luma.shape[1])
        return av.VideoFrame.from_numpy_buffer(buffer, format="yuv420p")


@lru_cache(maxsize=256)
def _converter(width: int, height: int) -> VideoReformatter:
    """One for each size, since a converter starts afresh when the size changes."""
    return VideoReformatter()
