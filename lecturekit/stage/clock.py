"""A scene whose time is whole frames, and whose animations may overlap its plays."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, cast

from manim import Animation, Mobject, Scene, Wait, config

# Manim rounds a still's frames down and an animation's up. This tips both the right way.
NUDGE = 1e-6


@dataclass
class _Running:
    animation: Animation
    first: int
    frames: int
    shown: float = 0  # the frames of it that have been played

    @property
    def last(self) -> int:
        return self.first + self.frames


def _frames(seconds: float) -> int:
    return round(seconds * float(config.frame_rate))


def _subjects(animations: Iterable[Animation]) -> Iterator[Mobject]:
    for animation in animations:
        yield cast(Mobject, animation.mobject)
        if isinstance(target := getattr(animation, "target_mobject", None), Mobject):
            yield target
        yield from _subjects(getattr(animation, "animations", ()))


class ClockedScene(Scene):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._running: list[_Running] = []
        self._play_began = 0

    @property
    def time(self) -> float:
        return _frames(self.renderer.time) / float(config.frame_rate)

    @property
    def busy_until(self) -> float:
        """When the last animation begun by `start` ends; now, if there is none."""
        return max([self.time, *(run.last / float(config.frame_rate) for run in self._running)])

    @property
    def in_transition(self) -> bool:
        """Whether an animation begun by `start` is part-way, even between plays."""
        return bool(self._running)

    def play(self, *args: Any, **kwargs: Any) -> None:
        self._play_began = _frames(self.time)
        # A play that Manim finds in its cache loses its sound.
        cached, config.disable_caching = config.disable_caching, True
        try:
            super().play(*args, **kwargs)
        finally:
            config.disable_caching = cached
        if self._running:
            now = _frames(self.time)
            self._advance(now)
            self._finish([run for run in self._running if run.last <= now])
            self.update_mobjects(0)

    def start(self, *animations: Any, **kwargs: Any) -> None:
        """Begin animations that run on through the plays and waits that follow."""
        compiled = self.compile_animations(*animations, **kwargs)
        self.add_mobjects_from_animations(compiled)
        for animation in compiled:
            animation._setup_scene(self)
            animation.begin()
            frames = max(_frames(animation.run_time), 1)
            self._running.append(_Running(animation, _frames(self.time), frames))

    def wait(self, duration: float = 1, *args: Any, **kwargs: Any) -> None:
        if args or kwargs:
            super().wait(duration, *args, **kwargs)
        else:
            self.hold_until(self.time + duration)

    def hold_until(self, time: float) -> None:
        """Wait for the frame nearest to `time`, if that is still to come."""
        while (frames := _frames(time) - _frames(self.time)) > 0:
            frames = min([frames, *(run.last - _frames(self.time) for run in self._running)])
            self.play(Wait(frames / config.frame_rate))

    def compile_animations(self, *args: Any, **kwargs: Any) -> list[Animation]:
        animations = super().compile_animations(*args, **kwargs)
        subjects = list(_subjects(animations))
        # Two animations must not hold one mobject, so the earlier jumps to its end.
        taken = {member for subject in subjects for member in subject.get_family()}
        self._finish(
            [
                run
                for run in self._running
                if any(taken.intersection(m.get_family()) for m in _subjects([run.animation]))
            ]
        )
        # A knob may have been set since the last frame, or a figure been off stage.
        for mobject in [*self.mobjects, *subjects]:
            mobject.update(0)
        return animations

    def should_update_mobjects(self) -> bool:
        assert self.animations is not None
        if self._running and isinstance(wait := self.animations[0], Wait):
            wait.is_static_wait = False
        return super().should_update_mobjects()

    def get_run_time(self, animations: list[Animation]) -> float:
        frames = max(_frames(max(animation.run_time for animation in animations)), 1)
        waits = len(animations) == 1 and isinstance(animations[0], Wait)
        still = waits and not self.should_update_mobjects()
        return (frames + (NUDGE if still else -NUDGE)) / float(config.frame_rate)

    def get_moving_mobjects(self, *animations: Animation) -> list[Mobject]:
        return super().get_moving_mobjects(*animations, *(run.animation for run in self._running))

    def update_to_time(self, t: float) -> None:
        self._advance(self._play_began + t * config.frame_rate)
        super().update_to_time(t)

    def _advance(self, frame: float) -> None:
        for run in self._running:
            shown = min(frame - run.first, run.frames)
            run.animation.update_mobjects((shown - run.shown) / config.frame_rate)
            run.animation.interpolate(shown / run.frames)
            run.shown = shown

    def _finish(self, runs: list[_Running]) -> None:
        for run in runs:
            self._running.remove(run)
            run.animation.finish()
            run.animation.clean_up_from_scene(self)
