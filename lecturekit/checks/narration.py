"""Faults in what is heard: late cues, misread symbols and long silences."""

from collections.abc import Callable, Iterator, Mapping

from lecturekit.checks.finding import Finding, quoted
from lecturekit.checks.limits import LATEST_CUE, SILENCE
from lecturekit.speech.text import misread
from lecturekit.timeline import Narration, Place


def late_cues(narration: Narration) -> Iterator[Finding]:
    for cue in narration.cues:
        late = round(cue.start - cue.due, 3)
        if late > LATEST_CUE:
            message = (
                f"the animation on {quoted(cue.phrase)} starts {late:.2f} s after its word; "
                "shorten the one before it, or cue a later word"
            )
            yield Finding("late cue", cue.place, cue.start, message)


def misread_symbols(narration: Narration, lexicon: Mapping[str, str]) -> Iterator[Finding]:
    for line in narration.lines:
        for token in dict.fromkeys(misread(line.source, lexicon)):
            message = f"the voice would misread {quoted(token)}; write [written|spoken] for it"
            yield Finding("misread", line.place, line.start, message)


def silences(
    narration: Narration, duration: float, place_at: Callable[[float], Place]
) -> Iterator[Finding]:
    words = [word for line in narration.lines for word in line.words]
    starts = [0.0, *(word.end for word in words)]
    ends = [*(word.start for word in words), duration]
    for start, end in zip(starts, ends, strict=True):
        if excess := SILENCE.excess(start, end, duration):
            yield Finding(
                "silence", place_at((start + end) / 2), start, f"nothing is said {excess}"
            )
