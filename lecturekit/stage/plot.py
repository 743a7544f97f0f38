"""Axes, and the live marks that go on them."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numpy as np
from manim import UP, ManimColor, Mobject
from manim.typing import Vector3DLike
from numpy.typing import ArrayLike

from lecturekit.errors import LectureError
from lecturekit.stage import geometry
from lecturekit.stage.annotations import pin
from lecturekit.stage.axes import Frame
from lecturekit.stage.geometry import Array, pairs
from lecturekit.stage.live import (
    Live,
    Pair,
    Shared,
    Values,
    array_reader,
    keep_drawn,
    read,
    read_pair,
)
from lecturekit.stage.shapes import Shape
from lecturekit.stage.text import Label
from lecturekit.stage.theme import Size, palette
from lecturekit.stage.typesetting import Words
from lecturekit.stage.view import View, spaced

M = TypeVar("M", bound=Mobject)
Function: TypeAlias = Callable[[Array], ArrayLike]
Color: TypeAlias = ManimColor | None

SAMPLES = 200
_NOTHING = np.empty((0, 2))
_TURN = np.linspace(0, 2 * np.pi, 97)


class _Marks(Shared, list[Mobject]):
    pass


class Plot(Frame):
    """Each method makes a mark and returns it, for the scene to add or animate.

    Marks are cut off at the axes, and any number, point or array may be a callable.
    """

    @property
    def marks(self) -> list[Mobject]:
        """Every mark made so far, as in `Vanish(plot, plot.marks)`."""
        marks: list[Mobject] = self.__dict__.setdefault("_marks", _Marks())
        return marks

    def mark(self, shape: Shape, build: Callable[..., Array], *inputs: Callable[[], Any]) -> Shape:
        """A mark of your own: `build(view, *values of inputs)` gives its Bézier points."""

        def draw(target: Shape, *values: Any) -> None:
            target.outline(build(*values))

        self.marks.append(shape)
        return keep_drawn(shape, lambda _: (self.view(), *[get() for get in inputs]), draw)

    def curve(
        self,
        function: Function,
        domain: Pair | None = None,
        *,
        color: Color = None,
        width: float = 5.5,
        dashed: bool = False,
        opacity: float = 1,
        samples: int = SAMPLES,
    ) -> Shape:
        """The graph of a function that takes and returns arrays."""

        def build(view: View, data: Array) -> Array:
            xy = view.screen(*data)
            if dashed:
                return geometry.strokes(xy[:-1], xy[1:], view.box, dashed=True)
            return geometry.graph(xy, view.box) if len(xy) else _NOTHING

        shape = Shape(color or palette.MODEL, stroke=width, opacity=opacity)
        return self.mark(shape, build, self._sampler([function], domain, samples))

    def area(
        self,
        function: Function,
        domain: Pair | None = None,
        *,
        base: Function | float = 0,
        color: Color = None,
        opacity: float = 0.3,
        samples: int = SAMPLES,
    ) -> Shape:
        """The area between a graph and `base`, which is a level or a second function."""

        def build(view: View, data: Array) -> Array:
            if not data.size:
                return _NOTHING
            x, levels = view.across(data[0]), view.up(data[1:])
            levels[:, np.isnan(levels).any(axis=0)] = np.nan_to_num(view.up(0))
            upper, lower = (
                geometry.smooth(pairs(x, level)) for level in levels.clip(*view.box[1::2])
            )
            if np.ptp(lower[:, 1]) == 0:
                lower = geometry.lines(lower[:1], lower[-1:])
            down, up = geometry.lines(upper[-1:], lower[-1:]), geometry.lines(lower[:1], upper[:1])
            points = np.concatenate([upper, down, lower[::-1], up])
            points[:, 1] = points[:, 1].clip(*view.box[1::2])
            return points

        floor = base if callable(base) else lambda _: base
        shape = Shape(color or palette.MODEL, fill=opacity)
        return self.mark(shape, build, self._sampler([function, floor], domain, samples))

    def path(
        self,
        x: Values,
        y: Values,
        *,
        upto: Live[float] | None = None,
        color: Color = None,
        width: float = 4,
        dashed: bool = False,
        opacity: float = 1,
    ) -> Shape:
        """Points joined in order, as far as the fractional index `upto`. Each row is one path."""

        def build(view: View, x: Array, y: Array, last: float | None) -> Array:
            xy = np.stack(np.broadcast_arrays(view.across(x), view.up(y)), axis=-1)
            starts, ends = xy[..., :-1, :], xy[..., 1:, :]
            if last is not None:
                share = (last - np.arange(starts.shape[-2])).clip(0, 1)
                ends = (starts + (ends - starts) * share[:, None])[..., share > 0, :]
                starts = starts[..., share > 0, :]
            return geometry.strokes(starts.reshape(-1, 2), ends.reshape(-1, 2), view.box, dashed)

        shape = Shape(color or palette.ESTIMATE, stroke=width, opacity=opacity)
        return self.mark(shape, build, array_reader(x), array_reader(y), lambda: read(upto))

    def segments(
        self,
        x0: Values,
        y0: Values,
        x1: Values,
        y1: Values,
        *,
        color: Color = None,
        width: float = 3,
        dashed: bool = False,
        opacity: float = 1,
    ) -> Shape:
        """Lines from (x0, y0) to (x1, y1). Stems are `segments(x, 0, x, y)`."""

        def build(view: View, *ends: Array) -> Array:
            x0, y0, x1, y1 = map(np.ravel, np.broadcast_arrays(*ends))
            return geometry.strokes(view.screen(x0, y0), view.screen(x1, y1), view.box, dashed)

        shape = Shape(color or palette.MUTED, stroke=width, opacity=opacity)
        return self.mark(shape, build, *map(array_reader, (x0, y0, x1, y1)))

    def vline(
        self,
        x: Values,
        to: Values | None = None,
        *,
        color: Color = None,
        width: float = 3.5,
        dashed: bool = True,
    ) -> Shape:
        """A rule from the bottom of the plot up to its top, or to the level `to`."""
        return self.segments(
            x,
            lambda: self.view().y[0],
            x,
            (lambda: self.view().y[1]) if to is None else to,
            color=color or palette.TRUTH,
            width=width,
            dashed=dashed,
        )

    def hline(
        self,
        y: Values,
        to: Values | None = None,
        *,
        color: Color = None,
        width: float = 3.5,
        dashed: bool = True,
    ) -> Shape:
        return self.segments(
            lambda: self.view().x[0],
            y,
            (lambda: self.view().x[1]) if to is None else to,
            y,
            color=color or palette.TRUTH,
            width=width,
            dashed=dashed,
        )

    def dots(
        self,
        x: Values,
        y: Values = 0,
        *,
        count: Live[float] | None = None,
        color: Color = None,
        radius: float = 0.07,
        opacity: float = 1,
    ) -> Shape:
        """A cloud, or its first `count` dots; the next one swells as the count nears it."""

        def build(view: View, x: Array, y: Array, count: float | None) -> Array:
            xy = view.screen(x, y)
            sizes = np.ones(len(xy)) if count is None else (count - np.arange(len(xy))).clip(0, 1)
            shown = geometry.inside(xy, view.box) & (sizes > 0)
            return geometry.discs(xy[shown], radius * sizes[shown])

        shape = Shape(color or palette.DATA, fill=opacity)
        return self.mark(shape, build, array_reader(x), array_reader(y), lambda: read(count))

    def marker(self, at: Pair, *, color: Color = None, radius: float = 0.11) -> Shape:
        """One dot, rimmed in the background's colour so that it stands clear of a curve."""

        def build(view: View, at: tuple[float, float]) -> Array:
            xy = view.screen(*at)
            return geometry.discs(xy[geometry.inside(xy, view.box)], radius)

        shape = Shape(color or palette.ESTIMATE, fill=1, entrance="swell")
        shape.set_stroke(palette.BACKGROUND, width=6, background=True)
        return self.mark(shape, build, lambda: read_pair(at))

    def bars(
        self,
        x: Values,
        heights: Values,
        *,
        width: Values = 0.8,
        base: Values = 0,
        color: Color = None,
        opacity: float = 0.85,
        hollow: bool = False,
    ) -> Shape:
        """Bars centred on `x`, `width` wide in data units, that reach `heights` from `base`."""

        def build(view: View, x: Array, heights: Array, width: Array, base: Array) -> Array:
            low, high = view.box[:2], view.box[2:]
            x, heights = np.broadcast_arrays(x, heights)
            start = view.screen(x - width / 2, base).clip(low, high)
            end = view.screen(x + width / 2, base + heights).clip(low, high)
            shown = (np.abs(end - start) > 1e-4).all(axis=1)
            return geometry.rectangles(*start[shown].T, *end[shown].T)

        fill, stroke = (0, 4) if hollow else (opacity, 0)
        shape = Shape(color or palette.DATA, fill=fill, stroke=stroke, entrance="rise")
        return self.mark(shape, build, *map(array_reader, (x, heights, width, base)))

    def arrow(self, tail: Pair, tip: Pair, *, color: Color = None, width: float = 5.5) -> Shape:
        def build(view: View, tail: tuple[float, float], tip: tuple[float, float]) -> Array:
            starts, ends, _ = geometry.clip(view.screen(*tail), view.screen(*tip), view.box)
            return geometry.arrow(starts[0], ends[0], width / 100) if len(starts) else _NOTHING

        shape = Shape(color or palette.TEXT, fill=1, entrance="shoot")
        return self.mark(shape, build, lambda: read_pair(tail), lambda: read_pair(tip))

    def ring(
        self,
        center: Pair,
        radius: Live[float] = 1,
        *,
        covariance: Values = ((1, 0), (0, 1)),
        color: Color = None,
        width: float = 4,
        dashed: bool = False,
        fill: float = 0,
    ) -> Shape:
        """A circle in data units, or the ellipse `radius` deviations out under a `covariance`."""

        def build(view: View, center: tuple[float, float], radius: float, matrix: Array) -> Array:
            if not np.isfinite([*center, radius, *matrix.flat]).all():
                return _NOTHING
            variances, directions = np.linalg.eigh(matrix)
            x, y = directions * np.sqrt(variances.clip(0)) @ [np.cos(_TURN), np.sin(_TURN)] * radius
            xy = view.screen(center[0] + x, center[1] + y)
            if fill:  # a filled outline must stay closed, so it runs along the edge
                xy = xy.clip(view.box[:2], view.box[2:])
            return geometry.strokes(xy[:-1], xy[1:], view.box, dashed)

        if fill and dashed:
            raise LectureError("a ring is dashed or filled; for both, make two rings")
        shape = Shape(color or palette.ESTIMATE, stroke=width, fill=fill)
        readers = (lambda: read_pair(center), lambda: read(radius), array_reader(covariance))
        return self.mark(shape, build, *readers)

    def label(
        self,
        words: Words,
        at: Pair,
        side: Vector3DLike = UP,
        *,
        color: Color = None,
        size: float = Size.BODY,
        gap: float = 0.2,
    ) -> Label:
        """Words that stay on one `side` of a data point."""
        return self.pin(Label(words, size, color), at, side, gap=gap)

    def pin(self, mobject: M, at: Pair, side: Vector3DLike = UP, *, gap: float = 0.2) -> M:
        """Keep any mobject beside a data point, or beside the edge where the point has left."""

        def spot() -> Array:
            view = self.view()
            return view.screen(*read_pair(at)).ravel().clip(view.box[:2], view.box[2:])

        self.marks.append(mobject)
        return pin(mobject, spot, side, gap=gap)

    def _sampler(
        self, functions: list[Function], domain: Pair | None, samples: int
    ) -> Callable[[], Array]:
        """Reads rows of x and of each function's values, over the visible part of `domain`."""
        grids: dict[tuple[float, float], Array] = {}

        def sample() -> Array:
            low, high = sorted(read_pair(self.ranges.x))
            if domain is not None:
                start, end = sorted(read_pair(domain))
                low, high = max(low, start), min(high, end)
            if not low < high:
                return np.empty((len(functions) + 1, 0))
            if (low, high) not in grids:
                grids.clear()
                grids[low, high] = spaced(low, high, samples, self.x_scale.log)
            data = np.empty((len(functions) + 1, samples))
            data[:] = grids[low, high]
            with np.errstate(all="ignore"):
                for row, function in zip(data[1:], functions, strict=True):
                    row[:] = function(row)
            return data

        return sample
