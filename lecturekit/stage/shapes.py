"""The mobjects that figures are made of."""

from typing import Any, Literal, Self

import numpy as np
from manim import CapStyleType, LineJointType, ManimColor, Mobject, VGroup, VMobject

from lecturekit.stage.geometry import Array, Box, lines

Entrance = Literal["trace", "wipe", "rise", "shoot", "swell"]


def family_points(mobject: Mobject) -> Array:
    return np.concatenate([member.points for member in mobject.get_family()])


def bounds(mobject: Mobject) -> Box:
    points = family_points(mobject)
    if not len(points):
        return 0, 0, 0, 0
    x, y = points[:, 0], points[:, 1]
    return x.min(), y.min(), x.max(), y.max()


def _animated_members(mobject: Mobject) -> list[Mobject]:
    """Manim's animations pair these up on each frame, so an emptied shape must keep its place."""
    return [m for m in mobject.get_family() if isinstance(m, Shape) or len(m.points)]


class Shape(VMobject):
    """Any number of outlines in one style, so that they cost the renderer one operation."""

    def __init__(
        self,
        color: ManimColor,
        *,
        fill: float = 0,
        stroke: float = 0,
        opacity: float = 1,
        entrance: Entrance | None = None,
    ) -> None:
        super().__init__(
            fill_color=color,
            fill_opacity=fill * opacity,
            stroke_color=color,
            stroke_width=stroke,
            stroke_opacity=opacity,
            # A curve is hundreds of joints, and round ones take Cairo three times as long.
            joint_type=LineJointType.BEVEL,
            cap_style=CapStyleType.ROUND,
        )
        self.entrance: Entrance = entrance or ("wipe" if fill else "trace")  # under `Draw`

    def outline(self, xy: Array) -> Self:
        points = np.zeros((len(xy), 3))
        points[:, :2] = xy
        self.points = points
        return self

    def get_points_defining_boundary(self) -> Array:
        return family_points(self)

    def family_members_with_points(self) -> list[Any]:
        return _animated_members(self)

    def interpolate(self, mobject1: Any, mobject2: Any, *args: Any, **kwargs: Any) -> Self:
        # Either end of a Transform may be live, and have been redrawn since they were aligned.
        if len(mobject1.points) != len(mobject2.points):
            mobject1, mobject2 = mobject1.copy(), mobject2.copy()
            mobject1.align_points(mobject2)
        return super().interpolate(mobject1, mobject2, *args, **kwargs)


class Anchor(VMobject):
    """An unseen diagonal that moves and scales with its figure, and tells it where to draw."""

    def __init__(self, box: Box) -> None:
        super().__init__(stroke_width=0, stroke_opacity=0)
        self.span(box)

    def span(self, box: Box) -> None:
        self.points = np.zeros((4, 3))
        self.points[:, :2] = lines(np.array([box[:2]], float), np.array([box[2:]], float))

    @property
    def box(self) -> Box:
        at = self.points.item
        return at(0, 0), at(0, 1), at(-1, 0), at(-1, 1)

    def pointwise_become_partial(self, vmobject: VMobject, a: float, b: float) -> Self:
        self.points = vmobject.points.copy()
        return self

    def set_stroke(self, *args: Any, **kwargs: Any) -> Self:
        return super().set_stroke(width=0, opacity=0, background=kwargs.get("background", False))

    def set_fill(self, *args: Any, **kwargs: Any) -> Self:
        return super().set_fill(opacity=0)


class Figure(VGroup):
    """Shapes that belong together."""

    def get_points_defining_boundary(self) -> Array:
        return family_points(self)

    def family_members_with_points(self) -> list[Any]:
        return _animated_members(self)
