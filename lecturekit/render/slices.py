"""H.264 slices as text of bits, so that they can be moved within a picture (H.264, 7.3 and 9.1)."""

import re
from typing import NamedTuple

START_CODE = b"\0\0\1"
SLICE_TYPES = 1, 5  # of a predicted picture, and of a keyframe
LOOKS_LIKE_START = re.compile(b"\0\0(?=[\0-\3])")


class Slice(NamedTuple):
    """A run of macroblocks that is decoded without its neighbours."""

    kind: int  # the unit's first byte
    first: int  # macroblock, in reading order
    bits: str  # the rest of its header, its macroblocks, and a closing 1

    def moved(self, blocks: int) -> "Slice":
        return self._replace(first=self.first + blocks)

    def packed(self) -> bytes:
        bits = golomb(self.first) + self.bits
        body = (int(bits, 2) << -len(bits) % 8).to_bytes(-(-len(bits) // 8))
        return START_CODE + bytes([self.kind]) + LOOKS_LIKE_START.sub(b"\0\0\3", body)


def slices(packet: bytes) -> list[Slice]:
    found = []
    for unit in packet.split(START_CODE)[1:]:
        if unit[0] & 31 in SLICE_TYPES:
            body = unit[1:].replace(b"\0\0\3", b"\0\0")
            bits = f"{int.from_bytes(body):0{8 * len(body)}b}".rstrip("0")
            found.append(Slice(unit[0], *leading_number(bits)))
    return found


def golomb(number: int) -> str:
    digits = f"{number + 1:b}"
    return "0" * (len(digits) - 1) + digits


def leading_number(bits: str) -> tuple[int, str]:
    """The Exp-Golomb number that `bits` begin with, and what follows it."""
    length = 2 * bits.index("1") + 1
    return int(bits[:length], 2) - 1, bits[length:]
