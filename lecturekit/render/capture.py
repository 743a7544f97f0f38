"""Turn mobjects into the operations that Manim's camera would carry out on them."""

import struct
from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from manim import Camera, Mobject, MovingCamera, PMobject, ThreeDCamera, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP
from manim.mobject.types.image_mobject import AbstractImageMobject, ImageMobjectFromCamera
from manim.utils.family import extract_mobject_family_members

from lecturekit.render.ops import Backdrop, Op, Picture, Shape

KNOWN_CAMERAS = (Camera, MovingCamera, ThreeDCamera)
FLOAT = np.dtype(np.float64)
Colours = tuple[bytes, bytes, bytes]  # the fill, the stroke, and the stroke behind


class NeedsPixels(BaseException):
    """The scene does what only Manim's own camera can paint."""


class DrawOrder:
    """A list of mobjects flattened as the camera does it, redone only when the tree changes."""

    def __init__(self) -> None:
        self._roots: list[Mobject] = []
        self._members: list[Mobject] = []
        self._children: list[list[Mobject]] = []
        self._depths: list[float] = []

    def of(self, roots: list[Mobject], use_z_index: bool) -> list[Mobject]:
        if (
            roots != self._roots
            or [member.submobjects for member in self._members] != self._children
            or [member.z_index for member in self._members] != self._depths
        ):
            self._roots = list(roots)
            self._members = extract_mobject_family_members(roots, use_z_index=use_z_index)
            self._children = [list(member.submobjects) for member in self._members]
            self._depths = [member.z_index for member in self._members]
        return self._members


class Capture:
    """Reads mobjects through a camera. An unchanged mobject gives the same operation again."""

    def __init__(
        self,
        camera: Camera,
        *,
        on_not_finite: Callable[[Mobject], None],
        skip_unrecordable: bool = False,
    ) -> None:
        self.camera = camera
        self._on_not_finite = on_not_finite
        self._skip_unrecordable = skip_unrecordable
        self._canvas = camera.pixel_array
        self._projects = isinstance(camera, ThreeDCamera)
        self._order = DrawOrder()
        self._seen: dict[Mobject, tuple[tuple[Any, ...], Shape | None]] = {}
        self._shaded: WeakKeyDictionary[Mobject, tuple[object, Colours]] = WeakKeyDictionary()
        self._background: object = None
        self._backdrop = Backdrop(b"")

    def forget_all_but(self, mobjects: Iterable[Mobject]) -> None:
        self._seen = {mobject: self._seen[mobject] for mobject in mobjects if mobject in self._seen}

    def backdrop(self) -> Backdrop:
        background = self.camera.background
        if background is not self._background:
            if background is None or background.shape != self._canvas.shape:
                raise NeedsPixels
            pixels = np.ascontiguousarray(background, np.uint8).view(np.uint32)
            plain = pixels.min() == pixels.max()
            self._background = background
            self._backdrop = Backdrop((pixels[0, 0] if plain else pixels).tobytes())
        return self._backdrop

    def drawn(self, roots: list[Mobject]) -> dict[Mobject, Op]:
        """Each visible member of `roots` with its operation, back to front."""
        camera = self.camera
        if isinstance(camera, ThreeDCamera):
            camera.reset_rotation_matrix()
            members = camera.get_mobjects_to_display(roots)
        else:
            members = self._order.of(roots, camera.use_z_index)
        drawn: dict[Mobject, Op] = {}
        matrix = b""
        op: Op | None
        for member in members:
            if not len(member.points):
                continue
            if isinstance(member, VMobject):
                # Asked for late, because a fixed camera keeps the matrix of its first use.
                matrix = matrix or self._matrix()
                op = self._shape(member, matrix)
            else:
                op = self._other(member)
            if op is not None:
                drawn[member] = op
        return drawn

    def _matrix(self) -> bytes:
        m = self.camera.get_cairo_context(self._canvas).get_matrix()
        return struct.pack("6d", m.xx, m.yx, m.xy, m.yy, m.x0, m.y0)

    def _shape(self, mobject: VMobject, matrix: bytes) -> Shape | None:
        camera = self.camera
        points = mobject.points
        if self._projects and np.isfinite(points).all():
            points = camera.transform_points_pre_display(mobject, points)
        if points.dtype is not FLOAT:
            points = points.astype(FLOAT)
        width, behind_width = mobject.get_stroke_width(), mobject.get_stroke_width(True)
        colours = self._shaded_colours if self._projects else self._colours
        fill, stroke, behind = colours(mobject, width, behind_width)
        gradient = b""
        if len(fill) > 32 or len(stroke) > 32 or len(behind) > 32:
            ends = np.array(mobject.get_gradient_start_and_end_points(), FLOAT)
            gradient = camera.transform_points_pre_display(mobject, ends)[:, :2].tobytes()
        state = (
            points.tobytes(), matrix, fill, stroke, behind, width, behind_width, gradient,
            mobject.joint_type, mobject.cap_style, mobject.background_image,
        )  # fmt: skip
        before, shape = self._seen.get(mobject, ((), None))
        if state == before:
            return shape

        shape = None
        fill, stroke, behind = _if_visible(fill), _if_visible(stroke), _if_visible(behind)
        if mobject.background_image or mobject.n_points_per_cubic_curve != 4:
            self._cannot_record()
        elif not np.isfinite(points).all():
            self._on_not_finite(mobject)
        elif (fill or stroke or behind) and len(points) >= 4:
            unit = camera.cairo_line_width_multiple
            # Sharing the earlier bytes through a fade saves memory and hashing.
            outline = before[0] if before and before[0] == state[0] else state[0]
            state = (outline, *state[1:])
            shape = Shape(
                outline, matrix, fill, stroke, behind,
                float(width * unit), float(behind_width * unit), gradient,
                int(LINE_JOIN_MAP[mobject.joint_type]), int(CAP_STYLE_MAP[mobject.cap_style]),
                float(mobject.tolerance_for_point_equality),
            )  # fmt: skip
        self._seen[mobject] = state, shape
        return shape

    def _colours(self, mobject: VMobject, width: float, behind_width: float) -> Colours:
        camera = self.camera
        return (
            camera.get_fill_rgbas(mobject).tobytes(),
            camera.get_stroke_rgbas(mobject).tobytes() if width else b"",
            camera.get_stroke_rgbas(mobject, True).tobytes() if behind_width else b"",
        )

    def _shaded_colours(self, mobject: VMobject, width: float, behind_width: float) -> Colours:
        """Shading is slow, and is the same from wherever the camera looks."""
        camera = self.camera
        assert isinstance(camera, ThreeDCamera)
        arrays = (
            mobject.points, camera.light_source.points, mobject.get_fill_rgbas(),
            mobject.get_stroke_rgbas(), mobject.get_stroke_rgbas(True),
        )  # fmt: skip
        state = [array.tobytes() for array in arrays], width, behind_width
        lit = state, mobject.shade_in_3d, camera.should_apply_shading
        before, colours = self._shaded.get(mobject, (None, None))
        if colours is None or lit != before:
            colours = self._colours(mobject, width, behind_width)
            self._shaded[mobject] = lit, colours
        return colours

    def _other(self, mobject: Mobject) -> Picture | None:
        if isinstance(mobject, ImageMobjectFromCamera):
            self._cannot_record()
        elif isinstance(mobject, PMobject):
            # A 3D scene holds its camera's centre as a point of no thickness.
            if self.camera.adjusted_thickness(mobject.stroke_width) >= 1:
                self._cannot_record()
        elif isinstance(mobject, AbstractImageMobject):
            if np.isfinite(mobject.points).all():
                return self._picture(mobject)
            self._on_not_finite(mobject)
        return None

    def _picture(self, image: AbstractImageMobject) -> Picture | None:
        pixels = image.get_pixel_array()
        if pixels.dtype != np.uint8:
            self._cannot_record()
            return None
        corners = self.camera.points_to_subpixel_coords(image, image.points)
        height, width = pixels.shape[:2]
        rgba = pixels.tobytes()
        before, _ = self._seen.get(image, ((b"",), None))
        rgba = before[0] if before[0] == rgba else rgba
        self._seen[image] = (rgba,), None
        return Picture(rgba, width, height, corners.tobytes(), int(image.resampling_algorithm))

    def _cannot_record(self) -> None:
        if not self._skip_unrecordable:
            raise NeedsPixels


def _if_visible(rgbas: bytes) -> bytes:
    alphas = memoryview(rgbas).cast("d")[3::4]
    return rgbas if rgbas and max(alphas) > 0 else b""
