"""What recording a scene leaves behind. It loads without NumPy or Manim."""

from dataclasses import dataclass

from lecturekit.render.ops import Format
from lecturekit.render.segments import Clip


@dataclass(frozen=True)
class Track:
    key: str  # of the AAC packets
    layout: str


@dataclass(frozen=True)
class Footage:
    format: Format
    clips: tuple[Clip, ...]
    track: Track | None

    @property
    def frames(self) -> int:
        return sum(clip.frames + clip.hold for clip in self.clips)

    @property
    def seconds(self) -> float:
        return float(self.frames / self.format.fps)
