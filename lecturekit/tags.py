"""What a mobject tells the checks about itself, through attributes of these names."""

from dataclasses import dataclass

TEXT = "text_tag"
OVERLAP_IS_MEANT = "overlap_is_meant"


@dataclass(frozen=True)
class TextTag:
    """Set on every mobject whose own points are glyphs.

    The size on screen is `size` times the present height of the points over `height`,
    so that scaling a text needs no bookkeeping.
    """

    content: str
    size: float  # the em of its ordinary glyphs, in Manim units
    smallest: float  # the em of its smallest glyph, such as an index
    height: float  # of the mobject's points when those sizes held
    upright_width: float  # likewise; with `height`, it tells a turned text from a scaled one
