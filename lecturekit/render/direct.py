"""The renderer for scenes that cannot be recorded: Manim's camera paints, and we encode."""

import pickle
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
from manim import Scene
from manim.typing import PixelArray

from lecturekit.render.h264 import Encoder, Packet
from lecturekit.render.observe import Observer
from lecturekit.render.ops import Backdrop, Frame
from lecturekit.render.renderer import Renderer
from lecturekit.render.segments import MOST_FRAMES, STILL_FRAMES, Clip, content_key
from lecturekit.render.yuv import YuvCanvas


class DirectRenderer(Renderer):
    paints_itself = True

    def __init__(
        self,
        scene: Scene,
        course_root: Path,
        observer: Observer | None,
        store: Callable[[str, list[Packet]], None] | None,
    ) -> None:
        super().__init__(scene, course_root, observer)
        self._store = store
        self._clips: list[Clip] = []
        self._yuv = YuvCanvas(self.format.width, self.format.height)
        self._encoder = Encoder(self.format)
        # One frame is encoded while the next is painted.
        self._thread = ThreadPoolExecutor(1)
        self._encoding: Future[None] | None = None

    def clips(self) -> list[Clip]:
        self._await_encoder()
        self._thread.shutdown()
        self._cut(hold=0)
        return self._clips

    def still(self, scene: Scene) -> Frame:
        self.static_image = None
        self.update_frame(scene)
        return [Backdrop(self.camera.pixel_array.tobytes())]

    def add_frame(self, frame: PixelArray, num_frames: int = 1) -> None:
        if self.skip_animations or not num_frames:
            return
        self.count([Backdrop(frame.tobytes())] if self.observer else [], num_frames)
        if self._store:
            self._await_encoder()
            self._encoding = self._thread.submit(self._encode, frame, num_frames)

    def _await_encoder(self) -> None:
        if self._encoding:
            self._encoding.result()

    def _encode(self, frame: PixelArray, count: int) -> None:
        self._yuv.update(np.asarray(frame, np.uint8), (0, 0, self.format.width, self.format.height))
        if count >= STILL_FRAMES:
            self._encoder.add(self._yuv.frame(), keyframe=True)
            self._cut(hold=count - 1)
            return
        for _ in range(count):
            self._encoder.add(self._yuv.frame())
        if len(self._encoder.packets) >= MOST_FRAMES:
            self._cut(hold=0)

    def _cut(self, hold: int) -> None:
        if self._store and (packets := self._encoder.packets):
            clip = Clip(content_key(pickle.dumps(packets)), len(packets), hold)
            self._store(clip.key, packets)
            self._clips.append(clip)
            self._encoder = Encoder(self.format)
