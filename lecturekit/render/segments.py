"""Cut a stream of frames into self-contained jobs, each keyed by what it draws."""

import hashlib
import pickle
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from lecturekit.files import KEY_LENGTH
from lecturekit.render.ops import Format, Frame, Op

MOST_FRAMES = 120
MOST_BYTES = 24 << 20
MOST_CHANGES = 3000  # new operations; a busy play is cut finer, so that all workers get a share
FEWEST_FRAMES = 12  # below this, a new keyframe costs more than cutting at a play saves
STILL_FRAMES = 6  # a picture that lasts this long ends its segment and is held


class Clip(NamedTuple):
    """An encoded segment in a video. Its last picture stays for `hold` more frames."""

    key: str
    frames: int
    hold: int


@dataclass(frozen=True)
class Segment:
    format: Format
    toolchain: str
    ops: list[Op]
    frames: list["array[int]"]  # indices into `ops`
    ends_still: bool


def content_key(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:KEY_LENGTH]


class _OpTable(dict[Op, int]):
    """Numbers operations as they come, and keeps one copy of equal bytes.

    Pickle shares by identity, so only then do equal segments give equal bytes.
    """

    def __init__(self) -> None:
        self.ops: list[Op] = []
        self.size = 0
        self._blobs: dict[bytes, bytes] = {}

    def __missing__(self, op: Op) -> int:
        self[op] = len(self.ops)
        fields: list[Any] = [self._shared(f) if type(f) is bytes else f for f in op]
        self.ops.append(type(op)(*fields))
        self.size += 256
        return len(self.ops) - 1

    def _shared(self, blob: bytes) -> bytes:
        if blob not in self._blobs:
            self._blobs[blob] = blob
            self.size += len(blob)
        return self._blobs[blob]


class Cutter:
    """Takes frames in order, and hands each finished segment to `emit` as (key, job)."""

    def __init__(self, format: Format, toolchain: str, emit: Callable[[str, bytes], None]) -> None:
        self.clips: list[Clip] = []
        self._format = format
        self._toolchain = toolchain
        self._emit = emit
        self._table = _OpTable()
        self._frames: list[array[int]] = []
        self._waiting: Frame = []
        self._count = 0
        self._waiting_starts_play = self._next_starts_play = False

    def start_play(self) -> None:
        self._next_starts_play = True

    def add(self, frame: Frame, count: int) -> None:
        if frame != self._waiting:
            self._place_waiting()
            self._waiting = frame
            self._waiting_starts_play, self._next_starts_play = self._next_starts_play, False
        self._count += count

    def finish(self) -> list[Clip]:
        self._place_waiting()
        self._cut(hold=0)
        return self.clips

    def _place_waiting(self) -> None:
        count, self._count = self._count, 0
        if not count:
            return
        still = count >= STILL_FRAMES
        length = len(self._frames)
        full = length >= MOST_FRAMES or (self._table.size >= MOST_BYTES and length > 1)
        busy = length and len(self._table) - len(self._frames[0]) >= MOST_CHANGES
        ripe = length >= FEWEST_FRAMES and (busy or self._waiting_starts_play)
        if not still and (full or ripe):
            self._cut(hold=0)
        indices = array("i", map(self._table.__getitem__, self._waiting))
        self._table.size += 4 * len(indices)
        self._frames += [indices] * (1 if still else count)
        if still:
            self._cut(hold=count - 1)

    def _cut(self, hold: int) -> None:
        if not self._frames:
            return
        segment = Segment(self._format, self._toolchain, self._table.ops, self._frames, hold > 0)
        job = pickle.dumps(segment, protocol=5)
        clip = Clip(content_key(job), len(self._frames), hold)
        self.clips.append(clip)
        self._table, self._frames = _OpTable(), []
        self._emit(clip.key, job)
