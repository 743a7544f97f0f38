"""Read finished videos back, as a player would."""

import hashlib

import av
import numpy as np


def frames(path, format="rgb24"):
    with av.open(f"file:{path}") as container:
        container.streams.video[0].codec_context.options = {"err_detect": "+bitstream+explode"}
        for frame in container.decode(video=0):
            yield frame.to_ndarray(format=format)


def frame_keys(path):
    return [hashlib.sha1(frame).hexdigest() for frame in frames(path, "yuv420p")]


def samples(path):
    """The first channel, at 48 kHz."""
    with av.open(f"file:{path}") as container:
        return np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])


def psnr(a, b):
    error = np.mean((a.astype(np.float32) - b) ** 2)
    return 10 * np.log10(255**2 / max(error, 1e-9))
