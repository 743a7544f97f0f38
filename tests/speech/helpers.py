"""Lessons, lines and recordings with known word times."""

import wave

import av
import numpy as np

from lecturekit.course.context import LessonContext
from lecturekit.course.settings import ColorSettings, VoiceSettings
from lecturekit.speech.estimate import EstimatedSpeaker
from lecturekit.speech.speaker import SAMPLE_RATE
from lecturekit.timeline import Line, Place

CODECS = {".wav": "pcm_s24le", ".flac": "flac", ".mp3": "mp3", ".m4a": "aac"}


def lesson_in(root, lexicon=None, **voice):
    return LessonContext(
        root=root,
        course_title="Course",
        id="coins",
        title="Coins",
        next_title=None,
        logo=None,
        colors=ColorSettings(),
        voice=VoiceSettings(**voice),
        lexicon=lexicon or {},
        inputs={},
        overrides={},
    )


def lines_of(texts):
    """The first is at line 10 of its file, the next at line 20, and so on."""
    return [
        Line(text, EstimatedSpeaker().speak(text).words, 0, 0, Place("coins/01_flips.py", 10 * n))
        for n, text in enumerate(texts, 1)
    ]


def samples_of(speech):
    with wave.open(str(speech.audio)) as sound:
        assert sound.getparams()[:3] == (1, 2, SAMPLE_RATE)
        return np.frombuffer(sound.readframes(sound.getnframes()), "<i2").astype(np.float32) / 32768


def read_aloud(speaker, texts, pauses=(1.3, 0.5, 2.1, 0.8)):
    """The lines with pauses before them, and when each word of each line starts."""
    pieces, starts = [], []
    for n, text in enumerate(texts):
        pieces.append(np.zeros(round(pauses[n % len(pauses)] * SAMPLE_RATE), np.float32))
        offset = sum(map(len, pieces)) / SAMPLE_RATE
        speech = speaker.speak(text)
        starts.append([offset + word.start for word in speech.words])
        pieces.append(samples_of(speech))
    return np.concatenate([*pieces, np.zeros(SAMPLE_RATE, np.float32)]), starts


def in_a_room(samples, snr_db, echo=0.0):
    """With white noise this far under the speech, and a reverberation of about 0.4 s."""
    random = np.random.default_rng(0)
    level = np.sqrt(np.mean(samples[samples != 0] ** 2))
    if echo:
        tail = random.standard_normal(19_200) * np.logspace(0, -3, 19_200)
        response = np.concatenate([[1.0], np.zeros(400), echo * tail / np.linalg.norm(tail)])
        size = 2 ** (len(samples) + len(response)).bit_length()
        wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))
        samples = wet[: len(samples)]
    noisy = samples + random.standard_normal(len(samples)) * level * 10 ** (-snr_db / 20)
    return (0.2 * noisy).astype(np.float32)


def save_sound(path, samples, rate=SAMPLE_RATE, layout="mono"):
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w") as container:
        stream = container.add_stream(CODECS[path.suffix.lower()], rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
        frame.sample_rate, frame.pts = SAMPLE_RATE, 0
        container.mux(stream.encode(frame) + stream.encode(None))
    return path
