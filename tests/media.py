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


def as_bt709(rgba):
    """Limited-range 4:2:0 planes, straight from the standard's formulas."""
    red, green, blue = np.moveaxis(rgba[..., :3] / np.float32(255), -1, 0)
    luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    planes = [16 + 219 * luma]
    for chroma in ((blue - luma) / 1.8556, (red - luma) / 1.5748):
        halved = (chroma[::2, ::2] + chroma[1::2, ::2] + chroma[::2, 1::2] + chroma[1::2, 1::2]) / 4
        planes.append(128 + 224 * halved)
    return np.concatenate([plane.ravel() for plane in planes]).reshape(-1, rgba.shape[1])
