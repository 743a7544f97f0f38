"""H.264 whose pieces can be joined, and whose stills lengthened, by copying packets."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import av
import numpy as np
from av.codec.context import Flags
from av.video.codeccontext import VideoCodecContext
from av.video.frame import PictureType

from lecturekit.render.ops import Format

BT709 = 1
LIMITED_RANGE = 1
STILL_GOP = 120
FRAME_NUMBERS = 16  # with one reference frame, x264 numbers frames modulo this
OPTIONS = {
    "preset": "ultrafast",
    "tune": "zerolatency",
    # 8x8dct makes it High profile. CABAC would save a fifth of the bytes at a fifth more time.
    "x264-params": "qp=22:8x8dct=1:keyint=infinite:ref=1:bframes=0",
    "forced-idr": "1",
}


class Packet(NamedTuple):
    data: bytes
    is_keyframe: bool


def configure(codec: VideoCodecContext, format: Format) -> None:
    codec.width, codec.height, codec.pix_fmt = format.width, format.height, "yuv420p"
    codec.time_base, codec.framerate = 1 / format.fps, format.fps
    codec.colorspace = codec.color_primaries = codec.color_trc = BT709
    codec.color_range = LIMITED_RANGE
    codec.thread_count = 1
    codec.flags |= Flags.global_header
    codec.options = dict(OPTIONS)


class Encoder:
    """Encodes one segment, starting with a keyframe."""

    def __init__(self, format: Format, tuning: str = "") -> None:
        self.packets: list[Packet] = []
        self._codec = av.CodecContext.create("libx264", "w")
        configure(self._codec, format)
        if tuning:
            self._codec.options["x264-params"] += f":{tuning}"

    def add(self, frame: av.VideoFrame, *, keyframe: bool = False) -> None:
        frame.pts = len(self.packets)
        frame.pict_type = PictureType.I if keyframe else PictureType.NONE
        (packet,) = self._codec.encode(frame)
        self.packets.append(Packet(bytes(packet), packet.is_keyframe))


def held(packets: Sequence[Packet], hold: int, format: Format) -> Iterator[Packet]:
    """A segment's packets, and then its last, a keyframe, kept on for `hold` more frames."""
    yield from packets
    for frame in range(1, hold + 1):
        since_keyframe = frame % STILL_GOP
        # Two keyframes in a row would need different ids, so a hold never ends on one.
        if since_keyframe == 0 and frame < hold:
            yield packets[-1]
        else:
            yield no_change(format)[((since_keyframe or STILL_GOP) - 1) % FRAME_NUMBERS]


@cache
def no_change(format: Format) -> list[Packet]:
    """Packets that skip every block. They hold no picture, so they can follow any keyframe."""
    grey = np.full((format.height * 3 // 2, format.width), 128, np.uint8)
    encoder = Encoder(format)
    for _ in range(1 + FRAME_NUMBERS):
        encoder.add(av.VideoFrame.from_numpy_buffer(grey, format="yuv420p"))
    return encoder.packets[1:]
