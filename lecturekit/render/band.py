"""Encode only the band of rows in which a segment changes.

x264 spends nearly as long on a still macroblock as on a moving one. So the band is encoded as a
video of its own, and its slices are set into the whole picture between slices that skip the rest.

A decoder then holds what x264 holds, unless a block was predicted from beyond the band's edge. None
is: motion reaches no further than a still margin, and each frame's margins are seen to be skipped.
"""

from dataclasses import replace
from functools import cache

from lecturekit.render.h264 import FRAME_NUMBERS, Encoder, Packet, no_change
from lecturekit.render.ops import Format
from lecturekit.render.slices import Slice, golomb, leading_number, slices
from lecturekit.render.yuv import YuvCanvas

BLOCK = 16
MARGIN = 32  # pixels, the least that x264 can hold its motion to
# A keyframe that is rounded to the nearest leaves x264 nothing to mend in a margin later.
TUNING = f"mvrange={MARGIN}:deadzone-intra=0"


class BandEncoder:
    """Encodes one segment, whose frames differ only in the rows `changing`."""

    def __init__(self, format: Format, changing: range) -> None:
        self.packets: list[Packet] = []
        self._format = format
        top = max(0, changing.start // BLOCK * BLOCK - MARGIN)
        bottom = min(format.height, _blocks(changing.stop) * BLOCK + MARGIN)
        self._rows = range(top, bottom)
        self._whole: Encoder | None = None
        if not changing or len(self._rows) == format.height:
            self._whole = Encoder(format)
            return
        # The lower margin is a slice of its own, where it can be read without decoding.
        above_margin = len(self._rows) - (MARGIN if bottom < format.height else 0)
        tuning = f"{TUNING}:slice-max-mbs={self._blocks_in(above_margin)}"
        self._parts = {
            rows: Encoder(replace(format, height=len(rows)), tuning if rows is self._rows else "")
            for rows in (range(top), self._rows, range(bottom, format.height))
            if rows
        }

    def add(self, canvas: YuvCanvas, *, keyframe: bool = False) -> None:
        if self._whole is None:
            keyframe = keyframe or not self.packets
            if parts := self._keyframe(canvas) if keyframe else self._predicted(canvas):
                self.packets.append(Packet(b"".join(part.packed() for part in parts), keyframe))
                return
            # x264 touched a margin, so it gets the whole picture from here on. Its first keyframe
            # is dropped, as that would have the same id as ours, which it might directly follow.
            self._whole, keyframe = Encoder(self._format), True
            self._whole.add(canvas.frame())
        self._whole.add(canvas.frame(), keyframe=keyframe)
        self.packets.append(self._whole.packets[-1])

    def _keyframe(self, canvas: YuvCanvas) -> list[Slice]:
        return [part for rows in self._parts for part in self._encoded(canvas, rows, keyframe=True)]

    def _predicted(self, canvas: YuvCanvas) -> list[Slice] | None:
        """None, unless both margins were skipped."""
        band, *below = self._encoded(canvas, self._rows, keyframe=False)
        header = _headers(self._format)[(len(self.packets) - 1) % FRAME_NUMBERS]
        margin, end = self._blocks_in(MARGIN), self._blocks_in(self._rows.stop)
        if not band.bits.startswith(header.bits):
            return None
        parts = [band]
        if band.first:
            skipped, _ = leading_number(band.bits.removeprefix(header.bits))
            if skipped < margin:
                return None
            parts.insert(0, _skipping(header, 0, band.first))
        if self._rows.stop < self._format.height:
            if below != [_skipping(header, end - margin, end)]:
                return None
            parts.append(_skipping(header, end - margin, self._blocks_in(self._format.height)))
        return parts

    def _encoded(self, canvas: YuvCanvas, rows: range, keyframe: bool) -> list[Slice]:
        (encoder := self._parts[rows]).add(canvas.strip(rows), keyframe=keyframe)
        offset = self._blocks_in(rows.start)
        return [part.moved(offset) for part in slices(encoder.packets[-1].data)]

    def _blocks_in(self, rows: int) -> int:
        return _blocks(self._format.width) * _blocks(rows)


def _blocks(pixels: int) -> int:
    return -(-pixels // BLOCK)


def _skipping(header: Slice, first: int, end: int) -> Slice:
    return Slice(header.kind, first, f"{header.bits}{golomb(end - first)}1")


@cache
def _headers(format: Format) -> list[Slice]:
    """How x264 begins the slices of each frame after a keyframe."""
    skip_all = f"{golomb(_blocks(format.width) * _blocks(format.height))}1"
    skips = [part for packet in no_change(format) for part in slices(packet.data)]
    return [part._replace(bits=part.bits.removesuffix(skip_all)) for part in skips]
