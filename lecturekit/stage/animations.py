"""Cheap entrances and exits, during which live figures go on updating."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from manim import Animation, Group, Mobject, Scene, VMobject
from manim.utils.rate_functions import ease_in_out_sine

from lecturekit.colour import LEAST_CONTRAST, contrast
from lecturekit.errors import LectureError
from lecturekit.stage.shapes import bounds
from lecturekit.stage.theme import palette
from lecturekit.tags import TEXT

DIM_LEVEL = "dim_level"  # an attribute of a dimmed mobject: the share of its opacity that is left
_COLOR_ARRAYS = ("fill_rgbas", "stroke_rgbas", "background_stroke_rgbas")


class Change(Animation):
    """An animation that copies nothing, suspends nothing, and adds only what it `introduces`."""

    introduces = False
    mobject: Any  # Manim declares a union with its OpenGL mobjects, which we never use

    def __init__(self, *mobjects: Mobject | Iterable[Mobject], **kwargs: Any) -> None:
        self.targets = [
            each for item in mobjects for each in ([item] if isinstance(item, Mobject) else item)
        ]
        # Manim adds the mobject of any animation but an introducer to the scene.
        super().__init__(
            Group(*dict.fromkeys(self.targets)),
            introducer=True,
            suspend_mobject_updating=False,
            **kwargs,
        )

    def _setup_scene(self, scene: Scene) -> None:
        if self.introduces:
            present = set(scene.get_mobject_family_members())
            scene.add(*(target for target in self.mobject.submobjects if target not in present))

    def begin(self) -> None:
        self.prepare()
        self.interpolate(0)

    def update_mobjects(self, dt: float) -> None:
        pass

    def interpolate(self, alpha: float) -> None:
        self.show(self.rate_func(min(max(alpha, 0), 1)))

    def prepare(self) -> None:
        """Note the state that the change starts from."""

    def show(self, progress: float) -> None:
        raise NotImplementedError


class _Fade(Change):
    def __init__(
        self, *mobjects: Mobject | Iterable[Mobject], run_time: float = 0.5, **kwargs: Any
    ) -> None:
        kwargs.setdefault("rate_func", ease_in_out_sine)
        super().__init__(*mobjects, run_time=run_time, **kwargs)

    def factors(self, member: Mobject) -> tuple[float, float]:
        """What the member's opacity is multiplied by at the start, and at the end."""
        raise NotImplementedError

    def prepare(self) -> None:
        self.channels = []
        for member in self.mobject.get_family():
            names = _COLOR_ARRAYS if isinstance(member, VMobject) else ("pixel_array", "rgbas")
            factors = self.factors(member)
            for name in names:
                colors = getattr(member, name, None)
                if colors is not None and colors[..., 3].any():
                    self.channels.append((member, name, colors[..., 3].copy(), *factors))

    def show(self, progress: float) -> None:
        for member, name, opacity, first, last in self.channels:
            getattr(member, name)[..., 3] = opacity * (first + (last - first) * progress)


class Appear(_Fade):
    introduces = True

    def factors(self, member: Mobject) -> tuple[float, float]:
        return 0, 1


class Vanish(_Fade):
    """Fade out and remove. What is not on stage stays off it."""

    def factors(self, member: Mobject) -> tuple[float, float]:
        return 1, 0

    def clean_up_from_scene(self, scene: Scene) -> None:
        # The whole family, because members of a group may have been added one by one.
        scene.remove(*self.mobject.get_family())
        self.show(0)


class Dim(_Fade):
    """Fade to a share of the full opacity, to send the eye elsewhere. Text stays legible."""

    def __init__(
        self, *mobjects: Mobject | Iterable[Mobject], to: float = 0.25, **kwargs: Any
    ) -> None:
        if not 0 < to <= 1:
            raise LectureError(f"Dim needs 0 < to <= 1, not {to}; Vanish fades out altogether")
        super().__init__(*mobjects, **kwargs)
        self.level = to

    def factors(self, member: Mobject) -> tuple[float, float]:
        before = getattr(member, DIM_LEVEL, 1.0)
        level = max(self.level, _faintest_legible(member)) if hasattr(member, TEXT) else self.level
        setattr(member, DIM_LEVEL, level)
        return 1, level / before


def _faintest_legible(text: Mobject) -> float:
    opacities = np.linspace(0, 1, 51)
    ground = palette.PANEL.to_rgb()
    blends = ground + np.outer(opacities, text.get_color().to_rgb() - ground)
    legible = opacities[contrast(blends, np.broadcast_to(ground, blends.shape)) > LEAST_CONTRAST]
    return float(legible[0]) if len(legible) else 0.0


class Undim(Dim):
    def __init__(self, *mobjects: Mobject | Iterable[Mobject], **kwargs: Any) -> None:
        super().__init__(*mobjects, to=1, **kwargs)


class Draw(Change):
    """Lines are traced, text and areas wipe on from the left, bars rise, dots and arrows grow."""

    introduces = True

    def __init__(
        self, *mobjects: Mobject | Iterable[Mobject], run_time: float = 0.9, **kwargs: Any
    ) -> None:
        kwargs.setdefault("rate_func", ease_in_out_sine)
        super().__init__(*mobjects, run_time=run_time, **kwargs)

    def prepare(self) -> None:
        # The copies stay live and whole; the originals show a part of them.
        self.wholes = [target.update().copy() for target in self.targets]
        self.members = [
            list(zip(target.get_family(), whole.get_family(), strict=True))
            for target, whole in zip(self.targets, self.wholes, strict=True)
        ]
        self.mobject.suspend_updating()

    def show(self, progress: float) -> None:
        for whole, members in zip(self.wholes, self.members, strict=True):
            left, bottom, right, top = bounds(whole.update())
            for member, source in members:
                points = source.points.copy()
                if progress < 1 and len(points) and isinstance(source, VMobject):
                    filled = source.get_fill_opacity() > 0
                    entrance = getattr(source, "entrance", "wipe" if filled else "trace")
                    if entrance == "trace":
                        member.pointwise_become_partial(source, 0, progress)
                        continue
                    if entrance in ("shoot", "swell"):
                        root = points[0] if entrance == "shoot" else points.mean(axis=0)
                        points = root + (points - root) * progress
                    elif entrance == "rise":
                        points[:, 1] = np.minimum(points[:, 1], bottom + (top - bottom) * progress)
                    else:
                        points[:, 0] = np.minimum(points[:, 0], left + (right - left) * progress)
                member.points = points

    def finish(self) -> None:
        self.show(1)
        self.mobject.resume_updating()
