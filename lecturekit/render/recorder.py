"""The renderer that paints nothing: it notes what Manim's camera would draw, frame by frame."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NoReturn

from manim import Mobject, Scene

from lecturekit.render.capture import KNOWN_CAMERAS, NeedsPixels
from lecturekit.render.encode import toolchain
from lecturekit.render.observe import Observer
from lecturekit.render.ops import Frame
from lecturekit.render.renderer import Renderer, everything_in
from lecturekit.render.segments import Clip, Cutter


class Recorder(Renderer):
    """Like stock, it takes the static mobjects once a play and the moving ones each frame."""

    def __init__(
        self,
        scene: Scene,
        course_root: Path,
        observer: Observer | None,
        emit: Callable[[str, bytes], None] | None,
    ) -> None:
        if type(scene.renderer.camera) not in KNOWN_CAMERAS:
            raise NeedsPixels
        super().__init__(scene, course_root, observer)
        self._cutter = Cutter(self.format, toolchain(), emit) if emit else None
        self._static: Frame = []
        self._frame: Frame = []
        # No pixels are painted, so a scene that reads them must not find any.
        del self.camera.pixel_array

    def clips(self) -> list[Clip]:
        return self._cutter.finish() if self._cutter else []

    def still(self, scene: Scene) -> Frame:
        return [self.capture.backdrop(), *self.capture.drawn(everything_in(scene)).values()]

    def save_static_frame_data(self, scene: Scene, static_mobjects: Iterable[Mobject]) -> None:
        self._static = []
        if self._cutter:
            self._cutter.start_play()
        if static := list(static_mobjects):
            self._static = [self.capture.backdrop(), *self.capture.drawn(static).values()]

    def update_frame(
        self, scene: Scene, mobjects: Iterable[Mobject] | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if self.camera is not self.capture.camera or "pixel_array" in vars(self.camera):
            raise NeedsPixels
        moving = self.capture.drawn(list(mobjects or everything_in(scene)))
        self._frame = [*(self._static or [self.capture.backdrop()]), *moving.values()]

    def render(
        self, scene: Scene, time: float, moving_mobjects: Iterable[Mobject] | None = None
    ) -> None:
        if not self.skip_animations:
            self.update_frame(scene, moving_mobjects)
            self._keep(1)

    def freeze_current_frame(self, duration: float) -> None:
        if not self.skip_animations:
            self._keep(int(duration / (1 / self.camera.frame_rate)))

    def get_frame(self) -> NoReturn:
        raise NeedsPixels

    def add_frame(self, frame: Any, num_frames: int = 1) -> NoReturn:
        raise NeedsPixels

    def _keep(self, count: int) -> None:
        if count:
            self.count(self._frame, count)
            if self._cutter:
                self._cutter.add(self._frame, count)
