"""What a recording shows to whoever judges it."""

from dataclasses import dataclass
from typing import Protocol

from lecturekit.render.ops import Format, Frame, Op
from lecturekit.tags import TextTag
from lecturekit.timeline import Place


@dataclass(frozen=True)
class Item:
    """One drawn mobject."""

    op: Op
    lineage: tuple[str, ...]  # class names, from the mobject added to the scene down to this one
    groups: tuple[int, ...]  # the identities of those same mobjects
    text: TextTag | None
    overlap_is_meant: bool
    place: Place  # where the scene first showed it


@dataclass(frozen=True)
class Snapshot:
    """The picture at rest: during a wait, or at the end of a spoken line."""

    format: Format
    time: float
    place: Place
    frame: Frame
    items: list[Item]  # back to front
    ends_line: bool


class Observer(Protocol):
    def on_play(self, time: float, place: Place) -> None: ...

    def on_frame(self, frame: Frame, time: float, count: int, format: Format) -> None:
        """`count` equal frames from `time` on. Unchanged operations are the same objects."""

    def on_snapshot(self, snapshot: Snapshot) -> None: ...

    def on_not_finite(self, name: str, time: float, place: Place) -> None: ...
