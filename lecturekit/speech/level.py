"""Speech at one loudness, by ITU-R BS.1770.

NumPy alone: importing SciPy's filters would take longer than speaking a line.
"""

from math import gcd

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from lecturekit.speech.speaker import SAMPLE_RATE

Samples = NDArray[np.float32]

TARGET_LUFS = -16.0
CEILING = 10 ** (-3.5 / 20)  # leaves room for peaks between samples, and for those that AAC adds
SILENCE_LUFS = -70.0
# The standard's two filters at 48 kHz, as (numerator, denominator).
K_WEIGHTING = (
    (
        (1.53512485958697, -2.69169618940638, 1.19839281085285),
        (1.0, -1.69065929318241, 0.73248077421585),
    ),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)
MILLISECOND = SAMPLE_RATE // 1000
STEP = 100  # milliseconds between the starts of the standard's blocks
STEPS_A_BLOCK = 4
FILTER_LENGTH = 1000 * MILLISECOND
LIMITER_REACH = 12  # milliseconds: over a pitch period, so that the gain does not buzz
PASSES = 4
FADE = 10 * MILLISECOND


def resampled(samples: Samples, rate: int) -> Samples:
    """A sentence at SAMPLE_RATE."""
    common = gcd(rate, SAMPLE_RATE)
    down, up = rate // common, SAMPLE_RATE // common
    periods = -(-len(samples) // (down * 64)) * 64 + 64  # a quick size for the FFT
    spectrum = np.fft.rfft(samples, periods * down)
    result = np.fft.irfft(spectrum, periods * up) * (up / down)
    return result[: len(samples) * up // down].astype(np.float32)


def levelled(samples: Samples) -> Samples:
    """`samples` at the target loudness, with their peaks held under the ceiling."""
    if not samples.any():
        return samples
    peaks = np.abs(_rows(samples, MILLISECOND)).max(axis=1)
    power = _weighted_power(samples)[: len(peaks)]
    gain = 1 / float(peaks.max())
    gains = np.full(len(peaks), gain)
    for _ in range(PASSES):  # the limiter takes away some of what the gain adds
        gain *= 10 ** ((TARGET_LUFS - _loudness(power * gains**2)) / 20)
        gains = gain * _limiter(peaks * gain)
    middles = (np.arange(len(gains)) + 0.5) * MILLISECOND
    return np.asarray(samples * np.interp(np.arange(len(samples)), middles, gains), np.float32)


def faded(samples: Samples) -> Samples:
    """Without a click where it was cut."""
    ramp = np.linspace(0, 1, min(FADE, len(samples)), dtype=np.float32)
    samples = samples.copy()
    samples[: len(ramp)] *= ramp
    samples[::-1][: len(ramp)] *= ramp
    return samples


def to_pcm(samples: Samples) -> bytes:
    return np.rint(samples * 32767).astype("<i2").tobytes()


def _rows(values: NDArray[np.floating], width: int) -> NDArray[np.floating]:
    return np.pad(values, (0, -len(values) % width)).reshape(-1, width)


def _weighted_power(samples: Samples) -> NDArray[np.floating]:
    """The mean square of each millisecond, as the ear weighs it."""
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(FILTER_LENGTH))
    response = np.prod(
        [np.polyval(b[::-1], delay) / np.polyval(a[::-1], delay) for b, a in K_WEIGHTING], axis=0
    )
    seconds = (np.fft.irfft(np.fft.rfft(row) * response) for row in _rows(samples, FILTER_LENGTH))
    return np.concatenate([_rows(second**2, MILLISECOND).mean(axis=1) for second in seconds])


def _loudness(power: NDArray[np.floating]) -> float:
    """Gated loudness, counting the blocks that reach into the pauses on either side."""
    blocks = np.convolve(_rows(power, STEP).mean(axis=1), np.ones(STEPS_A_BLOCK) / STEPS_A_BLOCK)
    blocks = blocks[blocks >= min(10 ** (SILENCE_LUFS / 10), blocks.max())]
    return float(-0.691 + 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()))


def _limiter(peaks: NDArray[np.floating]) -> NDArray[np.floating]:
    """A smooth gain for each millisecond, never more than its peak or its neighbours' allow."""
    allowed = CEILING / np.maximum(peaks, CEILING)
    padded = np.pad(allowed, 2 * LIMITER_REACH, mode="edge")
    lowest = sliding_window_view(padded, 2 * LIMITER_REACH + 1).min(axis=1)
    window = np.hanning(2 * LIMITER_REACH + 1)
    return np.convolve(lowest, window / window.sum(), mode="valid")
