"""Long outlines are repainted only where they changed, and repeated shapes come from stencils."""

import pickle

import manim as m
import numpy as np
import pytest

from lecturekit.render import shapes
from lecturekit.render.outlines import LONG
from lecturekit.render.paint import Painter
from tests.render.stock import assert_same_frames, record

JOINTS = (m.LineJointType.MITER, m.LineJointType.BEVEL, m.LineJointType.ROUND)


def through(paths):
    return np.concatenate([m.VMobject().set_points_as_corners(path).points for path in paths])


class EditedPaths(m.Scene):
    """One mobject of many subpaths, of which each frame grows, cuts, closes or bends one."""

    def __init__(self, seed, fill, stroke):
        super().__init__()
        self.dice = np.random.default_rng(seed)
        self.shape = m.VMobject(fill_opacity=fill, stroke_width=stroke, joint_type=JOINTS[seed % 3])
        self.paths = [self.walk(LONG // 8) for _ in range(12)]

    def step(self):
        return self.dice.normal(size=3) * (0.3, 0.3, 0)

    def walk(self, steps):
        return list(8 * self.step() + np.cumsum([self.step() for _ in range(steps)], axis=0))

    def edit(self, shape):
        path = self.paths[self.dice.integers(len(self.paths))]
        at = self.dice.integers(len(path))
        (
            lambda: path.append(path[-1] + self.step()),
            lambda: path.append(path[0]),
            path.pop,
            lambda: path.insert(at, path.pop(at) + self.step()),
            lambda: self.paths.append(self.walk(8)),
            lambda: self.paths.insert(1, self.paths.pop()),
        )[self.dice.integers(6)]()
        shape.points = through(self.paths)

    def construct(self):
        self.edit(self.shape)
        dot = m.Dot(3 * m.LEFT, 0.3, color=m.RED)
        self.add(dot, self.shape)
        self.play(m.UpdateFromFunc(self.shape, self.edit), run_time=2)
        self.play(dot.animate.shift(6 * m.RIGHT), m.UpdateFromFunc(self.shape, self.edit))


@pytest.mark.parametrize(("fill", "stroke"), [(0, 9), (0.6, 0), (0.6, 6)])
@pytest.mark.parametrize("seed", range(3))
def test_edits_within_one_outline_match_stock(seed, fill, stroke):
    assert assert_same_frames(lambda: EditedPaths(seed, fill, stroke)).frames == 45


class Growing(m.Scene):
    def construct(self):
        x = np.linspace(-6, 6, 4 * LONG)
        line = m.VMobject().set_points_as_corners(np.c_[x, 3 * np.sin(x), 0 * x])
        self.play(m.Create(line), run_time=2, rate_func=m.linear)


def test_a_growing_line_is_repainted_only_at_its_tip():
    recorder, segments = record(Growing())
    (segment,) = map(pickle.loads, segments.values())
    width, height = recorder.format.width, recorder.format.height
    *_, last = Painter(width, height).paint(segment.ops, segment.frames)
    assert 0 < sum(right - left for left, _, right, _ in last) < width / 4


class Fades(m.Scene):
    def construct(self):
        rings = m.VGroup(
            m.Star(outer_radius=size, stroke_width=12, fill_opacity=0.3).set_color([m.RED, m.BLUE])
            for size in (2, 4, 6, 9)
        )
        self.play(m.FadeIn(rings.set_stroke(m.GREEN, 30, background=True)))


@pytest.mark.parametrize("room", [1, shapes.STENCIL_FRAMES])
def test_a_fade_matches_stock_whether_or_not_its_stencils_all_fit(monkeypatch, room):
    monkeypatch.setattr(shapes, "STENCIL_FRAMES", room)
    assert assert_same_frames(Fades).frames == 15


def test_a_segment_paints_the_same_whatever_was_painted_before():
    recorder, segments = record(Fades())
    (segment,) = map(pickle.loads, segments.values())
    painter = Painter(recorder.format.width, recorder.format.height)
    first, second = (
        [painter.pixels.tobytes() for _ in painter.paint(segment.ops, segment.frames)]
        for _ in range(2)
    )
    assert first == second
