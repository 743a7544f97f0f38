"""Mix a scene's sounds and encode them as AAC, a block at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
from av.audio.codeccontext import AudioCodecContext
from numpy.typing import NDArray

from lecturekit.errors import LectureError
from lecturekit.speech.speaker import SAMPLE_RATE

PACKET_SAMPLES = 1024
BLOCK_SAMPLES = 256 * PACKET_SAMPLES
Samples = NDArray[np.float32]  # one row a channel


@dataclass(frozen=True)
class Sound:
    file: Path
    start: float
    gain: float = 0.0  # in dB
    gain_to_background: float = 0.0


def configure(codec: AudioCodecContext, layout: str) -> None:
    codec.sample_rate, codec.layout, codec.format = SAMPLE_RATE, layout, "fltp"
    codec.bit_rate = 128_000 * codec.layout.nb_channels
    codec.options = {"aac_coder": "fast"}


def encode_track(sounds: Sequence[Sound], seconds: float, layout: str) -> list[bytes]:
    """AAC packets: the encoder's lead-in, `seconds` of sound, and spare silence for joining."""
    codec = av.CodecContext.create("aac", "w")
    configure(codec, layout)
    packets: list[bytes] = []
    for block in _mixed(sounds, round(seconds * SAMPLE_RATE), layout):
        frame = av.AudioFrame.from_ndarray(block, format="fltp", layout=layout)
        frame.sample_rate = SAMPLE_RATE
        packets += map(bytes, codec.encode(frame))
    return packets + [bytes(packet) for packet in codec.encode(None)]


def _mixed(sounds: Sequence[Sound], length: int, layout: str) -> Iterator[Samples]:
    channels = av.AudioLayout(layout).nb_channels
    waiting = sorted(sounds, key=lambda sound: sound.start, reverse=True)
    playing: list[tuple[Sound, int, Samples]] = []
    for start in range(0, length, BLOCK_SAMPLES):
        end = min(start + BLOCK_SAMPLES, length)
        while waiting and (begins := round(waiting[-1].start * SAMPLE_RATE)) < end:
            sound = waiting.pop()
            playing.append((sound, begins, _decoded(sound.file, layout)))
        block = np.zeros((channels, end - start), np.float32)
        for sound, begins, samples in playing:
            part = samples[:, max(0, start - begins) : end - begins]
            under = block[:, max(0, begins - start) :][:, : part.shape[1]]
            under *= 10 ** (sound.gain_to_background / 20)
            under += part * 10 ** (sound.gain / 20)
        playing = [entry for entry in playing if entry[1] + entry[2].shape[1] > end]
        yield block.clip(-1, 1)
    yield np.zeros((channels, 2 * PACKET_SAMPLES), np.float32)


def _decoded(file: Path, layout: str) -> Samples:
    try:
        # Opened through Python, so that the build sees which files a scene depends on.
        with file.open("rb") as stream, av.open(stream, "r") as container:
            # Mono stays as it is and is spread over the channels, which keeps its level.
            mono = container.streams.audio[0].channels == 1
            resampler = av.AudioResampler("fltp", "mono" if mono else layout, SAMPLE_RATE)
            frames = [*container.decode(audio=0), None]
            parts = [part.to_ndarray() for frame in frames for part in resampler.resample(frame)]
    except (av.FFmpegError, IndexError):
        raise LectureError(f"{file} holds no sound that can be read") from None
    return np.concatenate(parts or [np.zeros((1, 0))], axis=1, dtype=np.float32)
