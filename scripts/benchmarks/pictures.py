"""How close a video is to the frames that were painted, and what encoding alone costs."""

import pickle
import time
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from manim import tempconfig
from numpy.typing import NDArray

from lecturekit.build.loading import import_from, load_module, scene_class
from lecturekit.quality import HD
from lecturekit.render.band import BandEncoder
from lecturekit.render.ops import Format
from lecturekit.render.paint import Painter
from lecturekit.render.recorder import Recorder
from lecturekit.render.segments import Segment
from lecturekit.render.yuv import YuvCanvas

FORMAT = Format(HD.width, HD.height, Fraction(HD.fps))
EVERY = 10  # frames, for PSNR


def recorded(file: Path, media: Path) -> list[tuple[Segment, int]]:
    """A scene's segments and holds. Give it a process of its own, as it imports the scene."""
    jobs: dict[str, bytes] = {}
    settings = {"input_file": file, "media_dir": media, "disable_caching": True}
    with tempconfig(settings | {"progress_bar": "none", "verbosity": "ERROR"}):
        import_from(file.parent, file.parents[1])
        scene = scene_class(load_module(file), None, file.name)()
        recorder = Recorder(scene, file.parents[1], None, jobs.__setitem__)
        scene.render()
    return [(pickle.loads(jobs[clip.key]), clip.hold) for clip in recorder.clips()]


def psnrs(file: Path, media: Path, videos: list[Path]) -> list[float]:
    """Of each video against the painted frames, in RGB, by the mean squared error."""
    errors = np.zeros(len(videos))
    streams = zip(_painted(recorded(file, media)), *map(_decoded, videos), strict=False)
    samples = 0
    for number, (painted, *frames) in enumerate(streams):
        if number % EVERY == 0:
            samples += 1
            for index, frame in enumerate(frames):
                # Stock's files are untagged, and FFmpeg reads those as the BT.601 that they are.
                gap = frame.to_ndarray(format="rgb24").astype(np.float32) - painted[..., :3]
                errors[index] += np.square(gap).mean()
    return [float(10 * np.log10(255**2 / (error / samples))) for error in errors]


def encoder_seconds(file: Path, media: Path) -> float:
    """Time inside the encoder alone, on one core."""
    painter, yuv = Painter(HD.width, HD.height), YuvCanvas(HD.width, HD.height)
    seconds = 0.0
    for segment, _ in recorded(file, media):
        painting = painter.paint(segment.ops, segment.frames)
        encoder = BandEncoder(FORMAT, painter.changing_rows)
        for boxes in painting:
            for box in boxes:
                yuv.update(painter.pixels, box)
            began = time.perf_counter()
            encoder.add(yuv)
            seconds += time.perf_counter() - began
    return seconds


def _painted(segments: list[tuple[Segment, int]]) -> Iterator[NDArray[np.uint8]]:
    painter = Painter(HD.width, HD.height)
    for segment, hold in segments:
        yield from (painter.pixels for _ in painter.paint(segment.ops, segment.frames))
        yield from (painter.pixels for _ in range(hold))


def _decoded(video: Path) -> Iterator[av.VideoFrame]:
    with av.open(video) as container:
        yield from container.decode(video=0)
