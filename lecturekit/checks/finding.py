"""A fault that a viewer would see or hear. Light to import, so a cached build can report it."""

from dataclasses import dataclass

from lecturekit.timeline import Place

Area = tuple[float, float, float, float]  # left, top, right, bottom, as fractions of the frame


@dataclass(frozen=True)
class Finding:
    kind: str
    place: Place
    time: float  # seconds from the start of the scene
    message: str
    boxes: tuple[Area, ...] = ()

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place.file else ""
        return f"{where}at {self.time:.1f} s, {self.kind}: {self.message}"


def quoted(text: str, most: int = 40) -> str:
    """`text` on one line, short enough for a message."""
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= most else f'"{line[: most - 1]}…"'
