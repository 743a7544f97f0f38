"""Spoken lines in the cache: a WAV file, and its word times beside it."""

import json
import wave
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path

from lecturekit.files import digest, file_digest, replacing, write_whole
from lecturekit.speech.speaker import SAMPLE_RATE, Speech
from lecturekit.speech.text import Token
from lecturekit.timeline import Word

Span = tuple[float, float]  # start and end, in seconds
SAMPLE_BYTES = 2


@cache
def code_key(modules: tuple[str, ...], libraries: tuple[str, ...]) -> str:
    """A key for the modules of this package, and the libraries, that make a clip."""
    sources = [file_digest(Path(__file__).with_name(f"{name}.py")) for name in modules]
    return digest(sources, [version(library) for library in libraries])


def load_clip(folder: Path, key: str, tokens: Sequence[Token]) -> Speech | None:
    """The clip, or None if any of it is missing or cut short."""
    audio = folder / f"{key}.wav"
    try:
        note = json.loads(audio.with_suffix(".json").read_bytes())
        if audio.stat().st_size != note["bytes"]:
            return None
    except (FileNotFoundError, ValueError):
        return None
    return _speech(audio, note["duration"], note["spans"], tokens)


def save_clip(
    folder: Path, key: str, tokens: Sequence[Token], pcm: bytes, spans: Sequence[Span]
) -> Speech:
    audio = folder / f"{key}.wav"
    with replacing(audio) as scratch:
        with scratch.open("wb") as file, wave.open(file, "wb") as sound:
            sound.setnchannels(1)
            sound.setsampwidth(SAMPLE_BYTES)
            sound.setframerate(SAMPLE_RATE)
            sound.writeframes(pcm)
        size = scratch.stat().st_size
    duration = len(pcm) / SAMPLE_BYTES / SAMPLE_RATE
    spans = [(min(round(start, 3), duration), min(round(end, 3), duration)) for start, end in spans]
    note = {"bytes": size, "duration": duration, "spans": spans}
    write_whole(audio.with_suffix(".json"), json.dumps(note))
    return _speech(audio, duration, spans, tokens)


def spans_of_tokens(count: int, timed: Sequence[tuple[int, Span]]) -> list[Span]:
    """Gather the spans of (token, span) parts. A token with no sound takes no time."""
    spans: list[Span] = []
    for token in range(count):
        parts = [span for owner, span in timed if owner == token]
        so_far = spans[-1][1] if spans else 0.0
        spans.append((parts[0][0], parts[-1][1]) if parts else (so_far, so_far))
    return spans


def _speech(audio: Path, duration: float, spans: Sequence[Span], tokens: Sequence[Token]) -> Speech:
    words = (Word(token.written, *span) for token, span in zip(tokens, spans, strict=True))
    return Speech(audio, duration, tuple(words))
