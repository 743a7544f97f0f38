"""Scenes that use nothing of ours, each leaning on one part of Manim's drawing."""

import manim as m
import numpy as np


def picture():
    return m.ImageMobject(np.random.default_rng(0).integers(0, 256, (12, 16, 4), np.uint8))


class Shapes(m.Scene):
    def construct(self):
        square, circle = m.Square(fill_opacity=0.5), m.Circle().shift(2 * m.LEFT)
        self.play(m.Create(square), m.FadeIn(circle))
        self.wait(0.7)
        self.play(m.Transform(square, m.Star().shift(m.RIGHT)), circle.animate.set_color(m.TEAL))
        self.play(m.Write(m.Typst("Likelihood").to_edge(m.UP)))
        self.wait(0.11)
        self.play(m.FadeOut(square))


class Gradients(m.Scene):
    def construct(self):
        box = m.Square(3).set_fill([m.RED, m.BLUE, m.GREEN], 0.8).set_stroke([m.WHITE, m.RED], 12)
        disc = m.Circle(fill_opacity=1).set_sheen(0.5, m.DR).set_background_stroke(width=20)
        self.add(box)
        self.play(disc.animate.shift(3 * m.RIGHT))
        self.play(m.Rotate(box, 1))


class MitredStrokes(m.Scene):
    def construct(self):
        spike = m.VMobject(stroke_width=60).set_points_as_corners(
            [(-3, -0.4, 0), (0, 0, 0), (-3, 0.4, 0)]
        )
        capped = m.Line(stroke_width=80, cap_style=m.CapStyleType.SQUARE).shift(2 * m.DOWN)
        bevelled = m.Triangle(stroke_width=40, joint_type=m.LineJointType.BEVEL).shift(3 * m.RIGHT)
        self.add(bevelled)
        self.play(m.Rotate(spike, 3), m.Rotate(capped, 2))


class ZIndex(m.Scene):
    def construct(self):
        discs = [
            m.Circle(color=color, fill_opacity=0.9).shift(0.6 * i * m.RIGHT).set_z_index(-i)
            for i, color in enumerate((m.RED, m.GREEN, m.BLUE))
        ]
        self.add(*discs)
        self.play(discs[2].animate.shift(m.LEFT))
        self.play(m.UpdateFromAlphaFunc(discs[1], lambda disc, a: disc.set_z_index(8 * a - 4)))
        self.add_foreground_mobject(m.Square(fill_opacity=0.5))
        self.play(discs[0].animate.shift(m.UP))


class Images(m.Scene):
    def construct(self):
        image = picture().scale_to_fit_height(3)
        self.add(m.Circle(fill_opacity=1))
        self.play(m.FadeIn(image))
        self.play(m.Rotate(image, m.PI, axis=m.UP + m.RIGHT))
        self.play(m.Dot(radius=0.3).animate.shift(2 * m.RIGHT))
        self.play(image.animate.shift(7 * m.LEFT))


class BackgroundChanges(m.Scene):
    def construct(self):
        dot = m.Dot()
        self.play(dot.animate.shift(m.UP))
        self.camera.background_color = m.DARK_BLUE
        self.wait(0.5)

        def tint(_, alpha):
            self.camera.background_color = m.interpolate_color(m.DARK_BLUE, m.RED, alpha)

        self.play(m.UpdateFromAlphaFunc(dot, tint))
        self.camera.background = np.random.default_rng(1).integers(
            0, 256, self.camera.background.shape, np.uint8
        )
        self.play(dot.animate.shift(m.DOWN))


class CameraMoves(m.MovingCameraScene):
    def construct(self):
        self.add(m.NumberPlane(), picture().scale(9), square := m.Square().shift(m.RIGHT))
        self.play(self.camera.frame.animate.scale(0.4).move_to(square))
        self.play(square.animate.set_fill(m.RED, 1))


class ThreeDimensions(m.ThreeDScene):
    def construct(self):
        self.set_camera_orientation(phi=1, theta=0.5)
        self.add(cube := m.Cube(), m.Sphere(resolution=(5, 5)).shift(2 * m.RIGHT))
        self.play(cube.animate.set_color(m.RED), run_time=0.2)
        self.play(m.Rotate(cube, axis=m.UP), run_time=0.2)
        light = self.camera.light_source
        self.play(m.UpdateFromFunc(cube, lambda _: light.shift(6 * m.UP)), run_time=0.2)
        self.add_fixed_in_frame_mobjects(m.Square(0.5).to_corner(m.UL))
        self.move_camera(theta=1.5, frame_center=m.RIGHT, run_time=0.5)
        self.begin_ambient_camera_rotation(0.5)
        self.wait(0.4)


class Updaters(m.Scene):
    def construct(self):
        dot = m.Dot().add_updater(lambda dot, dt: dot.shift(2 * dt * m.RIGHT + 0.1 * dt * m.UP))
        spoke = m.always_redraw(lambda: m.Line(m.UP, dot.get_center()))
        self.add(m.Square(fill_opacity=0.3), dot, m.TracedPath(dot.get_center), spoke)
        self.wait(0.5)
        self.wait_until(lambda: dot.get_x() > 2.5)
        self.pause(0.5)


class Sections(m.Scene):
    def construct(self):
        square = m.Square()
        self.play(m.Create(square))
        self.next_section(skip_animations=True)
        self.play(square.animate.shift(m.UP))
        self.next_section()
        self.play(square.animate.rotate(1))


class OwnConstructor(m.Scene):
    def __init__(self):
        super().__init__(camera_class=m.MovingCamera)
        self.camera.frame.shift(m.UP)

    def construct(self):
        self.play(m.GrowFromCenter(m.Circle()))


class NotFinite(m.Scene):
    def construct(self):
        broken = m.Square()
        broken.points[3, 0] = np.nan
        self.add(broken)
        self.play(m.FadeIn(m.Circle()))


class NoPlay(m.Scene):
    def construct(self):
        self.add(m.Circle(fill_opacity=1), m.Square())


class Zoomed(m.ZoomedScene):
    def construct(self):
        self.add(dot := m.Dot(color=m.RED), m.Square(0.4))
        self.activate_zooming()
        self.play(dot.animate.shift(0.3 * m.RIGHT))
        self.wait(0.5)


class ReadsPixels(m.Scene):
    def construct(self):
        self.play(m.FadeIn(m.Square(fill_opacity=1, color=m.TEAL)))
        copy = m.ImageMobject(self.camera.pixel_array.copy()).scale(0.9)
        self.play(copy.animate.to_corner(m.UL))


class PointCloud(m.Scene):
    def construct(self):
        self.play(m.PointCloudDot().animate.shift(m.RIGHT))


RECORDED = [
    Shapes, Gradients, MitredStrokes, ZIndex, Images, BackgroundChanges, CameraMoves,
    ThreeDimensions, Updaters, Sections, OwnConstructor, NotFinite, NoPlay,
]  # fmt: skip
PAINTED_WHOLE = [Zoomed, ReadsPixels, PointCloud]
