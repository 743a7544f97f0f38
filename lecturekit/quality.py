"""The sizes and frame rates that a video is made at."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    name: str
    width: int
    height: int
    fps: int

    @property
    def is_final(self) -> bool:
        return self.name != "draft"


# The same as Manim's -ql, -qh and -qk.
DRAFT = Quality("draft", 854, 480, 15)
HD = Quality("hd", 1920, 1080, 60)
UHD = Quality("4k", 3840, 2160, 60)
QUALITIES = {quality.name: quality for quality in (DRAFT, HD, UHD)}
