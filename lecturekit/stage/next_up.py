"""The words and the card that end a lesson."""

from manim import DOWN

from lecturekit.speech.text import plain
from lecturekit.stage.regions import Region
from lecturekit.stage.shapes import Figure
from lecturekit.stage.text import Label
from lecturekit.stage.theme import Size, palette


def next_time(title: str) -> str:
    """The sentence that announces the next lesson."""
    return f"Next time: {plain(title)}{'' if title.rstrip().endswith(('.', '?', '!')) else '.'}"


def next_up(title: str, region: Region) -> Figure:
    """The next lesson's title, wrapped to fit `region`."""
    heading = Label("Next", Size.BODY, palette.MUTED)
    name = Label(title, Size.LARGE, bold=True, width=region.width)
    return region.place(Figure(heading, name).arrange(DOWN, buff=0.22))
