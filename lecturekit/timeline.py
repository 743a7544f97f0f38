"""What is said and when. Times are seconds from the start of the scene."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Place:
    """A line of a scene's source. `file` is relative to the course folder."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Word:
    """One word as captions write it; "0.7" is one word, however it is spoken."""

    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Line:
    """One `say` block, from its first frame to its last."""

    source: str  # as the scene gave it, with any [written|spoken] marks
    words: tuple[Word, ...]
    start: float
    end: float
    place: Place

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@dataclass(frozen=True)
class Cue:
    """An animation tied to a phrase: when the phrase is spoken, and when it really began."""

    phrase: str
    due: float
    start: float
    place: Place


@dataclass
class Narration:
    """Everything that a scene contributes to its lesson besides pictures and sound."""

    chapter: str | None = None  # None continues the chapter before
    lines: list[Line] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    from_take: bool = False  # a lecturer's recording, not the synthetic voice
