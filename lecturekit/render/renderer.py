"""What our two renderers share: the frame clock, sounds, and snapshots for an observer."""

import sys
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from types import FrameType
from typing import Any
from weakref import WeakKeyDictionary

from manim import CairoRenderer, Camera, Mobject, Scene, Wait
from manim.utils.iterables import list_update

from lecturekit import tags
from lecturekit.errors import LectureError
from lecturekit.render.capture import Capture
from lecturekit.render.observe import Item, Observer, Snapshot
from lecturekit.render.ops import Format, Frame, Op
from lecturekit.render.segments import Clip
from lecturekit.render.writer import SoundLog
from lecturekit.timeline import Place

REST_SECONDS = 0.25  # a shorter wait is part of a transition


class Renderer(CairoRenderer):
    """Takes over a scene that was built with no arguments, keeping its camera."""

    file_writer: SoundLog
    paints_itself = False

    def __init__(self, scene: Scene, course_root: Path, observer: Observer | None) -> None:
        camera = scene.renderer.camera
        assert isinstance(camera, Camera)
        if camera.pixel_width % 2 or camera.pixel_height % 2:
            size = f"{camera.pixel_width}x{camera.pixel_height}"
            raise LectureError(f"a video's width and height must be even, not {size}")
        same_camera: Any = lambda: camera  # noqa: E731
        super().__init__(SoundLog, same_camera, scene.skip_animations)
        fps = Fraction(camera.frame_rate).limit_denominator(1001)
        self.format = Format(camera.pixel_width, camera.pixel_height, fps)
        self.frames = 0
        self.capture = Capture(
            camera, on_not_finite=self._not_finite, skip_unrecordable=self.paints_itself
        )
        self.observer = observer
        self._root = course_root
        self._place = Place("", 0)
        self._first_shown: WeakKeyDictionary[Mobject, Place] = WeakKeyDictionary()
        scene.renderer = self
        self.init_scene(scene, scene.session_spec, scene.file_writer_settings)

    @property
    def seconds(self) -> float:
        return self.frames / self.camera.frame_rate

    def clips(self) -> list[Clip]:
        """Finish the last segment, and list them all."""
        raise NotImplementedError

    def still(self, scene: Scene) -> Frame:
        """The whole scene as it stands."""
        raise NotImplementedError

    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        if self.observer:
            self._place = self._caller()
            self.observer.on_play(self.seconds, self._place)
        start = self.seconds
        super().play(scene, *args, **kwargs)
        if self.skip_animations:
            self.file_writer.seconds_skipped += scene.duration
        members = scene.get_mobject_family_members()
        self.capture.forget_all_but(members)
        if self.observer:
            for member in members:
                self._first_shown.setdefault(member, self._place)
            waited = all(isinstance(animation, Wait) for animation in scene.animations or ())
            # A LectureScene can have an animation running on through its waits.
            at_rest = waited and not getattr(scene, "in_transition", False)
            if at_rest and self.seconds - start >= REST_SECONDS:
                self._snapshot(scene, start if scene.is_current_animation_frozen_frame() else None)

    def mark_line_end(self, scene: Scene) -> None:
        if self.observer:
            self._place = self._caller()
            self._snapshot(scene, ends_line=True)

    def scene_finished(self, scene: Scene) -> None:
        """The caller collects the result; Manim would write files here."""

    def count(self, frame: Frame, count: int) -> None:
        if self.observer:
            self.observer.on_frame(frame, self.seconds, count, self.format)
        self.frames += count
        self.time += count * (1 / self.camera.frame_rate)

    def _snapshot(self, scene: Scene, since: float | None = None, ends_line: bool = False) -> None:
        assert self.observer
        roots = everything_in(scene)
        drawn = self.capture.drawn(roots)
        lineages = {lineage[-1]: lineage for lineage in _lineages(roots, ())}
        items = [self._item(lineages[mobject], op) for mobject, op in drawn.items()]
        time = self.seconds if since is None else since
        frame = self.still(scene)
        self.observer.on_snapshot(Snapshot(self.format, time, self._place, frame, items, ends_line))

    def _item(self, lineage: tuple[Mobject, ...], op: Op) -> Item:
        mobject = lineage[-1]
        return Item(
            op,
            lineage=tuple(type(member).__name__ for member in lineage),
            groups=tuple(map(id, lineage)),
            text=vars(mobject).get(tags.TEXT),
            overlap_is_meant=any(vars(member).get(tags.OVERLAP_IS_MEANT) for member in lineage),
            place=self._first_shown.get(mobject, self._place),
        )

    def _not_finite(self, mobject: Mobject) -> None:
        if self.observer:
            self.observer.on_not_finite(type(mobject).__name__, self.seconds, self._place)

    def _caller(self) -> Place:
        frame: FrameType | None = sys._getframe()
        while frame:
            file = Path(frame.f_code.co_filename)
            if file.parent.parent == self._root:
                return Place(file.relative_to(self._root).as_posix(), frame.f_lineno)
            frame = frame.f_back
        return self._place


def everything_in(scene: Scene) -> list[Mobject]:
    return list_update(scene.mobjects, scene.foreground_mobjects)


def _lineages(
    mobjects: Iterable[Mobject], above: tuple[Mobject, ...]
) -> Iterator[tuple[Mobject, ...]]:
    for mobject in mobjects:
        if mobject not in above:
            yield (*above, mobject)
            yield from _lineages(mobject.submobjects, (*above, mobject))
