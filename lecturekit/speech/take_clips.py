"""A lecturer's recording, checked against its script and cut into lines."""

import io
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import av
import numpy as np

from lecturekit.errors import LectureError
from lecturekit.files import write_whole
from lecturekit.speech import recogniser
from lecturekit.speech.alignment import Alignment, Mismatch
from lecturekit.speech.clips import Span, spans_of_tokens
from lecturekit.speech.level import Samples, faded, levelled, to_pcm
from lecturekit.speech.readings import slots
from lecturekit.speech.speaker import SAMPLE_RATE
from lecturekit.speech.text import tokenize
from lecturekit.speech.voices import ensure_recogniser
from lecturekit.timeline import Line

LONGEST_MINUTES = 15
QUIETEST_PEAK = 10 ** (-60 / 20)
# Kept before a line's first word, so that its first sound is whole. The recogniser places a slow
# opening vowel late, so where the pause has room the cut goes further back.
SHORTEST_LEAD_IN, LEAD_IN = 0.12, 0.3
LAST_PAUSE = 0.6


def cut_take(
    take: Path, name: str, lines: Sequence[Line], lexicon: Mapping[str, str], scores_file: Path
) -> list[tuple[bytes, list[Span]]]:
    """For each line, its levelled samples up to the next line, and its word times."""
    tokens = [tokenize(line.source) for line in lines]
    script = [slot for at, line in enumerate(tokens) for slot in slots(at, line, lexicon)]
    if not script:
        raise LectureError(f"{name} is a recording for a scene that says nothing; remove it")
    samples = _decode(take, name, SAMPLE_RATE)
    alignment = Alignment(script, _letter_scores(take, name, scores_file))
    if mismatch := alignment.mismatch():
        raise LectureError(_explain(mismatch, name, lines[mismatch.slots[0].line]))

    timed = list(zip(script, alignment.spans(), strict=True))
    cuts = [min(timed[-1][1][1] + LAST_PAUSE, len(samples) / SAMPLE_RATE)]
    for at in reversed(range(len(lines))):
        before = max((end for slot, (_, end) in timed if slot.line < at), default=0.0)
        start = next((start for slot, (start, _) in timed if slot.line >= at), cuts[0])
        lead_in = min(max((start - before) / 2, SHORTEST_LEAD_IN), LEAD_IN)
        cuts.insert(0, min(max(start - lead_in, before), cuts[0]))

    edges = [round(cut * SAMPLE_RATE) for cut in cuts]
    # Levelled as one, so that the lecturer's own emphasis and the room's sound stay even.
    samples[edges[0] : edges[-1]] = levelled(samples[edges[0] : edges[-1]])
    clips = []
    for at, (first, last) in enumerate(pairwise(edges)):
        parts = [(s.token, (a - cuts[at], b - cuts[at])) for s, (a, b) in timed if s.line == at]
        clips.append((to_pcm(faded(samples[first:last])), spans_of_tokens(len(tokens[at]), parts)))
    return clips


def _decode(take: Path, name: str, rate: int) -> Samples:
    resampler = av.AudioResampler("flt", "mono", rate)
    pieces = [np.zeros(0, dtype=np.float32)]
    seconds = 0.0
    try:
        with take.open("rb") as file, av.open(file, "r") as container:
            if not container.streams.audio:
                raise LectureError(f"{name} holds no sound")
            for frame in container.decode(container.streams.audio[0]):
                pieces += [np.ravel(part.to_ndarray()) for part in resampler.resample(frame)]
                seconds += frame.samples / frame.sample_rate
                if seconds > LONGEST_MINUTES * 60:
                    raise LectureError(
                        f"{name} is over {LONGEST_MINUTES} minutes long; a take is of one scene"
                    )
        pieces += [np.ravel(part.to_ndarray()) for part in resampler.resample(None)]
    except (av.FFmpegError, OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise LectureError(f"{name} cannot be read as sound: {reason}") from error
    samples = np.concatenate(pieces, dtype=np.float32)
    if not np.isfinite(samples).all():
        raise LectureError(f"{name} is damaged: some of its samples are not numbers")
    if not len(samples) or np.ptp(samples) < QUIETEST_PEAK:
        raise LectureError(f"{name} is silent")
    samples -= samples.mean()
    return samples


def _letter_scores(take: Path, name: str, file: Path) -> recogniser.Array:
    """Listening is the slow part and needs no script, so it is kept through edits to the script."""
    try:
        return np.asarray(np.load(file))
    except (FileNotFoundError, EOFError, ValueError):
        pass
    listener = recogniser.Recogniser(ensure_recogniser())
    scores = listener.letter_scores(_decode(take, name, recogniser.RATE))
    content = io.BytesIO()
    np.save(content, scores)
    write_whole(file, content.getvalue())
    return scores


def _explain(mismatch: Mismatch, name: str, line: Line) -> str:
    tokens = tokenize(line.source)[mismatch.slots[0].token : mismatch.slots[-1].token + 1]
    words = " ".join(token.written for token in tokens)
    fault = (
        f'It seems to say "{mismatch.heard}" where the script has "{words}"'
        if mismatch.heard
        else f'It has words missing, added or changed at "{words}"'
    )
    return (
        f'{line.place}: {name} does not match this line: "{line.text}"\n{fault}\n'
        "Record the scene again, make the script say what was read, or remove the take."
    )
