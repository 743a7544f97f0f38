"""Scenes as people write them in plain Manim, using nothing of ours and no TeX."""

import manim as m
import numpy as np


class TitlesAndText(m.Scene):
    def construct(self) -> None:
        title = m.Text("Sorting, in three ideas", font_size=60)
        self.play(m.Write(title))
        self.wait()
        self.play(title.animate.to_edge(m.UP))
        points = m.VGroup(m.Text(idea) for idea in ("Compare", "Swap", "Repeat until sorted"))
        for point in points.arrange(m.DOWN, buff=0.6):
            self.play(m.FadeIn(point, shift=m.RIGHT))
            self.wait(2)
        self.play(m.Circumscribe(points[1]))
        self.wait()
        self.play(m.FadeOut(title, points))


class Algebra(m.Scene):
    def construct(self) -> None:
        steps = ("a x^2 + b x + c = 0", "x^2 + b/a x = -c/a", "x = (-b + sqrt(b^2 - 4a c))/(2a)")
        formula = m.MathTypst(steps[0]).scale(2)
        self.play(m.Write(formula))
        for step in steps[1:]:
            self.wait(2)
            self.play(m.Transform(formula, m.MathTypst(step).scale(2)))
        self.play(m.Create(m.SurroundingRectangle(formula)))
        self.wait(3)


class Geometry(m.Scene):
    def construct(self) -> None:
        square, circle = m.Square(3, color=m.BLUE, fill_opacity=0.5), m.Circle(2, fill_opacity=0.4)
        self.play(m.DrawBorderThenFill(square))
        self.play(m.Rotate(square, m.PI / 4))
        self.wait()
        self.play(m.ReplacementTransform(square, circle))
        dot = m.Dot(circle.get_start())
        self.play(m.MoveAlongPath(dot, circle), run_time=4)
        self.wait(2)
        self.play(m.Uncreate(circle), m.FadeOut(dot))


class GraphWithTracker(m.Scene):
    def construct(self) -> None:
        axes, x = m.Axes((0, 6), (-2, 2)), m.ValueTracker(0.5)
        curve = axes.plot(np.sin, color=m.YELLOW)
        self.play(m.Create(axes), m.Create(curve), run_time=2)
        self.wait()
        self.add(m.always_redraw(lambda: m.Dot(axes.i2gp(x.get_value(), curve))))
        self.add(m.always_redraw(lambda: axes.get_vertical_line(axes.i2gp(x.get_value(), curve))))
        self.play(x.animate.set_value(5.5), run_time=5)
        self.wait(2)


class ManyDots(m.Scene):
    def construct(self) -> None:
        spots = np.random.default_rng(0).normal(size=(300, 3)) * (2.5, 1.3, 0)
        dots = m.VGroup(m.Dot(spot, color=m.TEAL) for spot in spots)
        self.play(m.LaggedStartMap(m.FadeIn, dots), run_time=3)
        self.wait()
        self.play(dots.animate.arrange_in_grid(12, buff=0.2), run_time=2)
        self.wait(2)


class Photograph(m.Scene):
    def construct(self) -> None:
        across, down = np.meshgrid(np.arange(256), np.arange(256))
        image = m.ImageMobject(np.dstack([across, down, across ^ down]).astype(np.uint8)).scale(2)
        self.play(m.FadeIn(image))
        self.play(image.animate.shift(3 * m.LEFT))
        self.play(m.GrowArrow(m.Arrow(3 * m.RIGHT, m.ORIGIN)))
        self.wait(2)


class CameraPan(m.MovingCameraScene):
    def construct(self) -> None:
        self.add(m.NumberPlane(), star := m.Star().shift(3 * m.RIGHT))
        self.wait()
        frame = self.camera.frame  # type: ignore[union-attr]
        self.play(frame.animate.scale(0.5).move_to(star), run_time=3)
        self.wait(2)


class Surface(m.ThreeDScene):
    def construct(self) -> None:
        self.set_camera_orientation(phi=1.1, theta=0.6)
        self.play(m.FadeIn(m.Torus(2, 0.7, resolution=(12, 12))))
        self.move_camera(theta=1.6, run_time=1.5)
        self.wait()


class Magnifier(m.ZoomedScene):
    def construct(self) -> None:
        self.add(m.Circle(0.3), dot := m.Dot(color=m.GREEN))
        self.activate_zooming()
        self.play(dot.animate.shift(0.3 * m.RIGHT))
        self.wait()
