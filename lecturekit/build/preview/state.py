"""What the page shows, shared between the builder and the server's threads."""

import threading
import uuid
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Draft:
    key: str = ""
    video: bytes = b""
    captions: bytes = b""
    # Each has a text, and perhaps the second of the video that it is about.
    findings: list[tuple[str, float | None]] = field(default_factory=list)


@dataclass(frozen=True)
class State:
    title: str
    version: str = ""
    building: bool = True
    error: str | None = None
    draft: Draft = field(default_factory=Draft)  # the last good one


class Board:
    def __init__(self, title: str) -> None:
        self.state = State(title, uuid.uuid4().hex)
        self._change = threading.Condition()

    def post(self, **changes: Any) -> None:
        with self._change:
            self.state = replace(self.state, version=uuid.uuid4().hex, **changes)
            self._change.notify_all()

    def after(self, version: str, timeout: float) -> State:
        with self._change:
            self._change.wait_for(lambda: self.state.version != version, timeout)
            return self.state
