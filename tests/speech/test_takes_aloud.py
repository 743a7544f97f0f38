"""Takes through the real recogniser, read by voices whose word times are known.

With `-s`, it prints the figures that docs/own-voice.md gives.
"""

from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import pytest

from lecturekit.errors import LectureError
from lecturekit.speech.speaker import SAMPLE_RATE
from lecturekit.speech.synthetic import SyntheticSpeaker
from lecturekit.speech.takes import TakeSpeaker
from tests.speech.helpers import in_a_room, lesson_in, lines_of, read_aloud, samples_of, save_sound

pytestmark = pytest.mark.slow

LEXICON = {"Bortkiewicz": "[[bɔːtkjˈeɪvɪtʃ]]", "Poisson": "[[pwɒsˈɒn]]", "theta": "[[θˈeɪtɐ]]"}
SCRIPT = [
    "Here is a coin. I flipped it 10 times, and it came up heads 7 times.",
    "Call the chance of heads p. The curve peaks at 0.7, and then it falls away.",
    "With 120 flips, the peak is only 5.07 × 10⁻³⁶ high, so we take the log.",
    "In 1898, Bortkiewicz fitted a Poisson model to 13 years of horse kicks.",
    "Why?",
    "The MLE of theta is −0.05, which is off by 15%.",
    "This sequence has probability 27/256, and [p̂|p hat] is 3/4.",
]
OTHER_READINGS = {
    "0.7": "point seven",
    "120": "a hundred and twenty",
    "5.07 × 10⁻³⁶": "five point oh seven times ten to the power of negative thirty-six",
    "27/256": "twenty-seven out of two fifty-six",
    "3/4": "three over four",
}
EDITS = [
    (0, "7 times", "8 times"),
    (0, "7 times", "70 times"),
    (0, "10", "12"),
    (1, "0.7", "0.65"),
    (1, "0.7", "0.75"),
    (1, "0.7", "−0.7"),
    (2, "120", "220"),
    (2, "³⁶", "³⁵"),
    (3, "13", "30"),
    (3, "1898", "1899"),
    (5, "0.05", "0.5"),
    (5, "15%", "16%"),
    (6, "27/", "28/"),
    (6, "3/4", "1/4"),
    (0, "Here is a coin. ", ""),
    (1, "falls away.", "falls away. Look closely."),
    (2, "so we take the log", "which no computer can store"),
    (4, "Why?", "How can that be?"),
    (6, "3/4.", "3/4. That is all for today."),
]


@dataclass(frozen=True)
class Reader:
    voice: str
    pace: float
    snr_db: float
    echo: float
    file: str
    rate: int
    layout: str
    own_readings: bool


READERS = [
    Reader("en_US-john-medium", 1.0, 60, 0, "flips.wav", 44_100, "mono", False),
    Reader("en_US-john-medium", 1.15, 15, 0.3, "flips.mp3", 22_050, "stereo", True),
    Reader("en_GB-cori-high", 0.8, 20, 0, "flips.m4a", 48_000, "stereo", True),
    Reader("en_US-ljspeech-medium", 0.7, 10, 0.3, "flips.flac", 16_000, "mono", False),
]


@pytest.fixture(scope="module", params=READERS, ids=lambda reader: reader.file)
def recorded(request, tmp_path_factory):
    """A function from a script to the take's speaker, the true word starts, the clean sound."""
    reader, root = request.param, tmp_path_factory.mktemp("course")
    texts = SCRIPT
    for shown, said in OTHER_READINGS.items() if reader.own_readings else ():
        texts = [text.replace(shown, f"[{shown}|{said}]") for text in texts]
    voice = SyntheticSpeaker(lesson_in(root, LEXICON, name=reader.voice, pace=reader.pace), root)
    samples, starts = read_aloud(voice, texts)
    noisy = in_a_room(samples, reader.snr_db, reader.echo)
    take = save_sound(root / reader.file, noisy, reader.rate, reader.layout)
    lesson = lesson_in(root, LEXICON)
    return lambda script: TakeSpeaker(take, lines_of(script), lesson, root), starts, samples


def test_word_times(recorded):
    speaker_for, starts, original = recorded
    speaker = speaker_for(SCRIPT)
    clips = [speaker.speak(text) for text in SCRIPT]
    # The clips are the take without its two ends; find where they begin from the waveform.
    size = 2 ** len(original).bit_length()
    spectra = np.fft.rfft(original, size) * np.fft.rfft(samples_of(clips[0]), size).conj()
    beginning = np.fft.irfft(spectra).argmax() / SAMPLE_RATE
    offsets = accumulate((clip.duration for clip in clips), initial=beginning)
    found = [at + w.start for clip, at in zip(clips, offsets, strict=False) for w in clip.words]
    errors = np.abs(np.array(found) - np.concatenate(starts))
    median, most = np.percentile(errors, [50, 95])
    print(f"\n{len(errors)} words: median {median * 1000:.0f} ms, 95% within {most * 1000:.0f} ms")
    assert median < 0.1
    assert most < 0.2


@pytest.mark.parametrize(("line", "old", "new"), EDITS)
def test_a_changed_script_is_refused_by_line(recorded, line, old, new):
    script = [text.replace(old, new) if at == line else text for at, text in enumerate(SCRIPT)]
    with pytest.raises(LectureError, match=rf"^coins/01_flips\.py:{10 * line + 10}: "):
        recorded[0](script)
