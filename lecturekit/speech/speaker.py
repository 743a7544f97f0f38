"""What a scene needs from whoever speaks its lines."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from lecturekit.timeline import Word

SAMPLE_RATE = 48_000


@dataclass(frozen=True)
class Speech:
    """One spoken line. Word times count from the start of `audio`."""

    audio: Path | None  # mono 16-bit WAV at SAMPLE_RATE, levelled; None if only estimated
    duration: float
    words: tuple[Word, ...]  # one for each token of `speech.text.tokenize`


class Speaker(Protocol):
    @property
    def from_take(self) -> bool:
        """True for a lecturer's recording, whose lines bring their own pauses."""

    def speak(self, text: str) -> Speech: ...
