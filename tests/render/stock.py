"""Run a scene through our renderer and through Manim's own, and compare every frame."""

import pickle
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from manim import tempconfig

from lecturekit.render.paint import Painter, paint_still
from lecturekit.render.recorder import Recorder
from lecturekit.render.writer import SoundLog

# Cairo rounds coverage a little differently in a clipped shape.
SHADES = 16
STRAY_PIXELS = 8
STRAY_SHADES = 80


@contextmanager
def manim_settings(media, width=480, height=270, fps=15):
    settings = {
        "pixel_width": width,
        "pixel_height": height,
        "frame_rate": fps,
        "media_dir": str(media),
        "disable_caching": True,
        "progress_bar": "none",
        "verbosity": "ERROR",
        "seed": 0,
    }
    with tempconfig(settings):
        yield


def record(scene):
    """The recorder that ran the scene, and its segments by key."""
    segments = {}
    recorder = Recorder(scene, Path("/nowhere"), None, segments.__setitem__)
    scene.render()
    recorder.clips()
    return recorder, segments


def painted(recorder, segments):
    """Each frame as (pixels, whether they may differ from the frame before)."""
    painter = Painter(recorder.format.width, recorder.format.height)
    for clip in recorder.clips():
        segment = pickle.loads(segments[clip.key])
        for _ in painter.paint(segment.ops, segment.frames):
            yield painter.pixels, True
        for _ in range(clip.hold):
            yield painter.pixels, False


def run_stock(scene, on_frame):
    """Manim's own renderer and camera, with the frames handed over instead of encoded."""

    class Writer(SoundLog):
        def write_frame(self, pixels, *, repeat=1):
            on_frame(pixels, repeat)

        def finish(self):
            pass

        def save_image(self, pixels):
            on_frame(pixels, 1)

    scene.renderer.file_writer = Writer(scene.file_writer_settings)
    scene.render()


@dataclass
class Comparison:
    frames: int = 0
    worst_shade: int = 0


def assert_same_frames(make_scene):
    scene = make_scene()
    recorder, segments = record(scene)
    ours = painted(recorder, segments)
    if not recorder.num_plays:
        ours = iter([(paint_still(recorder.still(scene), recorder.format), True)])
    seen = Comparison()

    def compare(theirs, repeat):
        for copy in range(repeat):
            pixels, changed = next(ours, (None, True))
            assert pixels is not None, f"our frames end after {seen.frames}"
            if (changed or not copy) and not np.array_equal(pixels, theirs):
                gap = np.maximum(pixels, theirs) - np.minimum(pixels, theirs)
                worst, strays = int(gap.max()), np.count_nonzero((gap > SHADES).view(np.uint32))
                assert worst <= STRAY_SHADES and strays <= STRAY_PIXELS, (
                    f"frame {seen.frames}: {strays} pixels differ, by up to {worst}"
                )
                seen.worst_shade = max(seen.worst_shade, worst)
            seen.frames += 1

    run_stock(make_scene(), compare)
    assert next(ours, None) is None, f"we have more than Manim's {seen.frames} frames"
    return seen
