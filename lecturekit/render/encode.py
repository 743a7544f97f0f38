"""The work that any worker, here or on a cluster, does for one segment."""

import pickle
import threading
from functools import cache
from pathlib import Path

import av
import cairo
import PIL

from lecturekit.errors import LectureError
from lecturekit.files import digest, file_digest
from lecturekit.render.band import BandEncoder
from lecturekit.render.h264 import Packet
from lecturekit.render.paint import Painter
from lecturekit.render.segments import Segment
from lecturekit.render.yuv import YuvCanvas

PIXEL_MODULES = (
    "ops", "paths", "outlines", "shapes", "pictures", "damage", "paint", "yuv",
    "h264", "slices", "band", "encode",
)  # fmt: skip
# Canvases and converters are kept from job to job, and a cluster's worker may run threads.
_one_at_a_time = threading.Lock()


@cache
def toolchain() -> str:
    """A key for all the code between a segment and its packets."""
    sources = [file_digest(Path(__file__).with_name(f"{name}.py")) for name in PIXEL_MODULES]
    return digest(sources, av.__version__, cairo.cairo_version(), PIL.__version__)


@cache
def _canvases(width: int, height: int) -> tuple[Painter, YuvCanvas]:
    return Painter(width, height), YuvCanvas(width, height)


def encode_segment(job: bytes) -> list[Packet]:
    segment: Segment = pickle.loads(job)
    if segment.toolchain != toolchain():
        raise LectureError(
            "a worker's likelihood-lectures, PyAV, Cairo or Pillow differs from this machine's; "
            "install the same versions on every machine"
        )
    with _one_at_a_time:
        painter, yuv = _canvases(segment.format.width, segment.format.height)
        painting = painter.paint(segment.ops, segment.frames)
        encoder = BandEncoder(segment.format, painter.changing_rows)
        for number, boxes in enumerate(painting, 1):
            for box in boxes:
                yuv.update(painter.pixels, box)
            encoder.add(yuv, keyframe=segment.ends_still and number == len(segment.frames))
    return encoder.packets
