"""A line's samples and word times, made one sentence at a time."""

import json
from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray
from piper.config import PiperConfig
from piper.const import BOS, EOS, PAD

from lecturekit.errors import LectureError
from lecturekit.speech.clips import Span, spans_of_tokens
from lecturekit.speech.level import Samples, faded, levelled, resampled, to_pcm
from lecturekit.speech.phonemes import Phoneme, sentences
from lecturekit.speech.speaker import SAMPLE_RATE
from lecturekit.speech.voice_model import VoiceModel
from lecturekit.speech.voices import Voice

SENTENCE_PAUSE = 0.42
AUDIBLE = 10 ** (-38 / 20)  # of the sentence's peak
LEAD_IN = 0.02
TAIL = 0.05
SILENCE = 0.1
GAP_IDS = 3  # padding, a space, padding
UNHURRIED = 1.04  # slows the default voice to about 165 words a minute
# Durations are rounded up to whole frames, so this share of them ignores the model's length scale.
UNSCALED = 0.2


class Synthesiser:
    def __init__(self, voice: Voice, pace: float) -> None:
        self.pace = pace
        try:
            self.config = PiperConfig.from_dict(json.loads(voice.config.read_bytes()))
            self.model = VoiceModel(voice)
        except OSError:
            raise
        except Exception as error:  # JSON's, protobuf's and the runtime's share no narrower base
            raise LectureError(
                f"{voice.model} and its .json are not a Piper voice that can be loaded ({error}); "
                "replace them, or delete them if they were downloaded"
            ) from error
        if not self.config.espeak_voice.startswith("en"):
            raise LectureError(f"{voice.config}: only English voices can read the narration")

    def say(self, forms: Sequence[str]) -> tuple[bytes, list[Span]]:
        """Levelled 16-bit samples, and when each token is spoken."""
        pause = np.zeros(round(SENTENCE_PAUSE / self.pace * SAMPLE_RATE), dtype=np.float32)
        line = np.zeros(0, dtype=np.float32)
        timed: list[tuple[int, Span]] = []
        for phonemes in sentences(forms, self.config.espeak_voice):
            self._refuse_unknown(phonemes, forms)
            samples, words = self._sentence(phonemes)
            if len(line):
                line = np.concatenate([line, pause])
            offset = len(line) / SAMPLE_RATE
            timed += [(token, (start + offset, end + offset)) for token, (start, end) in words]
            line = np.concatenate([line, samples])
        return to_pcm(levelled(line)), spans_of_tokens(len(forms), timed)

    def _refuse_unknown(self, phonemes: Sequence[Phoneme], forms: Sequence[str]) -> None:
        for symbol, token in phonemes:
            if token is not None and symbol not in self.config.phoneme_id_map:
                raise LectureError(
                    f"the voice has no phoneme {symbol!r}, which {forms[token]} asks for; "
                    "mend that entry of the lexicon or that mark"
                )

    def _sentence(self, phonemes: Sequence[Phoneme]) -> tuple[Samples, list[tuple[int, Span]]]:
        ids: list[int] = []
        owners: list[int | None] = []
        table = self.config.phoneme_id_map
        for symbol, token in [(BOS, None), *phonemes]:
            ids += [*table[symbol], *table[PAD]]
            owners += [token] * (len(ids) - len(owners))
        samples, edges = self.model.run(
            [*ids, *table[EOS]],
            noise=self.config.noise_scale,
            length=self.config.length_scale * (UNHURRIED / self.pace - UNSCALED) / (1 - UNSCALED),
            jitter=self.config.noise_w_scale,
        )
        samples = resampled(samples, self.config.sample_rate)
        audible = np.flatnonzero(np.abs(samples) >= AUDIBLE * np.abs(samples).max()) / SAMPLE_RATE
        first, last = max(audible[0] - LEAD_IN, 0.0), audible[-1] + TAIL
        times = np.clip(edges / self.config.sample_rate, first, last)
        words = _word_spans(owners, times - first, audible - first)
        return faded(samples[round(first * SAMPLE_RATE) : round(last * SAMPLE_RATE)]), words


def _word_spans(
    owners: Sequence[int | None], times: NDArray[np.float64], audible: NDArray[np.float64]
) -> list[tuple[int, Span]]:
    """When each word sounds, from each id's token and start, and the times of audible samples.

    The model sounds a phoneme during the padding and the gap that come before its id, and is
    done with it when the id ends. Counting from the id itself is over 100 ms late.
    """
    runs = [
        (token, list(ids))
        for token, ids in groupby(range(len(owners)), key=owners.__getitem__)
        if token is not None
    ]
    paddings = [0, *(ids[-1] for _, ids in runs)]
    begins = [max(ids[0] - GAP_IDS, after) for (_, ids), after in zip(runs, paddings, strict=False)]
    spans = []
    for (token, ids), (begin, stop) in zip(runs, pairwise([*begins, -1]), strict=True):
        start, end = times[begin], times[stop]
        heard = audible[slice(*np.searchsorted(audible, [start, end]))]
        if len(heard):
            # Pauses fall in those ids too: drop any sound that a pause cuts off from the word.
            breaks = np.flatnonzero(np.diff(heard) > SILENCE)
            onsets, ends = heard[breaks + 1], heard[breaks]
            start = max(onsets[onsets <= times[ids[0] + 1]], default=heard[0])
            end = min(ends[ends >= times[ids[-1]]], default=heard[-1])
        spans.append((token, (float(start), float(end))))
    return spans
