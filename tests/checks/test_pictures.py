"""Each planted fault is found and nothing else; each near miss is left alone."""

import numpy as np
import pytest
from manim import (
    BLACK,
    BLUE,
    DOWN,
    GREY,
    LEFT,
    PI,
    RIGHT,
    UP,
    WHITE,
    YELLOW,
    Circle,
    DashedLine,
    Dot,
    FunctionGraph,
    ImageMobject,
    Line,
    MathTypst,
    MovingCameraScene,
    NumberPlane,
    Rectangle,
    Square,
    Text,
    Transform,
    Typst,
    VGroup,
)

from lecturekit import tags
from lecturekit.quality import DRAFT, HD
from lecturekit.stage.annotations import Brace, Highlight, Pointer
from lecturekit.stage.formula import Derivation, Formula
from lecturekit.stage.plot import Plot
from lecturekit.stage.regions import Regions
from lecturekit.stage.scene import LectureScene
from lecturekit.stage.text import Glyphs, Label
from lecturekit.stage.theme import Size, palette
from lecturekit.stage.typesetting import typeset
from tests.checks.recording import kinds, record, shown


def meant(mobject):
    setattr(mobject, tags.OVERLAP_IS_MEANT, True)
    return mobject


def panel(color, opacity=1, width=4, height=1.5):
    return Rectangle(width=width, height=height, stroke_width=0).set_fill(color, opacity)


def rule(color=WHITE, **style):
    return Line(3 * LEFT, 3 * RIGHT, color=color, **style)


def ticks(step):
    numbers = [typeset(f"{1000 + 250 * n}") for n in range(5)]
    return Glyphs().write_many(numbers, Size.SMALL, [(n * step, 0) for n in range(5)])


def image(level):
    return ImageMobject(np.full((4, 4, 3), level, np.uint8)).scale_to_fit_height(3)


def boxed(text):
    return [text, Highlight(text), Brace(Highlight(text), "cost")]


def plot():
    axes = Plot(Regions.full, (0, 1), (0, 3), "chance", "density", grid=True)
    return [axes, axes.curve(lambda p: 12 * p**2 * (1 - p)), axes.label("peak", (0.67, 1.8))]


PLANTED = {
    "text over the edge": ("cut off", lambda: [Label("likelihood").shift(6.8 * RIGHT)]),
    "shape over the edge": ("cut off", lambda: [Circle().shift(3.5 * UP)]),
    "curve out of both sides": ("cut off", lambda: [FunctionGraph(lambda x: x**3, (-2, 2))]),
    "image over the edge": ("cut off", lambda: [image(200).shift(6.5 * LEFT)]),
    "shape outside": ("off frame", lambda: [Dot(9 * RIGHT)]),
    "text outside": ("off frame", lambda: [Label("lost").shift(5 * UP)]),
    "text among captions": ("caption band", lambda: [Label("low").shift(3.1 * DOWN)]),
    "two labels": ("overlap", lambda: [Label("prior"), Label("posterior").shift(0.1 * UP)]),
    "last and first letter": (
        "overlap",
        lambda: [a := Label("mean"), Label("mode").next_to(a, buff=-0.08, aligned_edge=DOWN)],
    ),
    "two digits": ("overlap", lambda: [Label("6"), Label("9")]),
    "label on formula": ("overlap", lambda: [Formula("x^2 + y^2"), Label("sum")]),
    "crowded ticks": ("overlap", lambda: [ticks(0.4)]),
    "half behind a panel": ("overlap", lambda: [Label("likelihood"), panel(BLUE).shift(2 * RIGHT)]),
    "Manim's texts": ("overlap", lambda: [Text("prior"), Typst("posterior")]),
    "line behind": ("struck through", lambda: [rule(), Label("mean")]),
    "line in front": ("struck through", lambda: [Label("mean"), rule(GREY)]),
    "upright dashes": ("struck through", lambda: [DashedLine(UP, DOWN), Label("summit")]),
    "curve": ("struck through", lambda: [FunctionGraph(np.sin, (-3, 3)), Formula("x + y + z")]),
    "dot": ("struck through", lambda: [Dot(color=BLUE), Label("mean")]),
    "filled arrow": ("struck through", lambda: [Pointer((-2, -2), (2, 2)), Label("summit")]),
    "ring too tight": ("struck through", lambda: [Circle(0.35), Label("summit")]),
    "line through thin panel": ("struck through", lambda: [rule(), panel(BLACK, 0.3), Label("x")]),
    "line through Manim's maths": ("struck through", lambda: [rule(), MathTypst("a + b")]),
    "small": ("small text", lambda: [Label("note", 0.22)]),
    "scaled down": ("small text", lambda: [Label("note").scale(0.5)]),
    "turned and small": ("small text", lambda: [Label("note").scale(0.5).rotate(PI / 2)]),
    "small index": ("small text", lambda: [Formula("e^(x_i)", size=0.26)]),
    "small Manim text": ("small text", lambda: [Text("Footnote", font_size=12)]),
    "dark on dark": ("low contrast", lambda: [Label("dim", color="#555555")]),
    "colour of the ground": ("low contrast", lambda: [Label("gone", color=palette.BACKGROUND)]),
    "dimmed too far": ("low contrast", lambda: [Label("old").set_opacity(0.3)]),
    "white on yellow": ("low contrast", lambda: [panel(YELLOW), Label("bar")]),
    "end on yellow": ("low contrast", lambda: [panel(YELLOW).shift(2.3 * LEFT), Label("summit")]),
    "stacked veils": ("low contrast", lambda: [*(panel(WHITE, 0.2) for _ in "abc"), Label("x")]),
    "under a veil": ("low contrast", lambda: [Label("old"), panel(BLACK, 0.7)]),
    "on a bright image": ("low contrast", lambda: [image(230), Label("sky")]),
    "on a gradient's bright end": (
        "low contrast",
        lambda: [panel([BLACK, WHITE]).set_sheen_direction(RIGHT), Label("end").shift(1.4 * RIGHT)],
    ),
    "not finite": ("not finite", lambda: [Dot().shift([np.nan, 0, 0])]),
}

CLEAN = {
    "a plot": plot,
    "beside a curve": lambda: [
        FunctionGraph(lambda x: x * x, (-1.8, 1.8)),
        Label("bowl").shift(UP),
    ],
    "beside a diagonal": lambda: [Line((-2, -2, 0), (2, 2, 0)), Label("x").shift(0.5 * RIGHT)],
    "beside a filled arrow": lambda: [Pointer((-2, -2), (2, 2)), Label("x").shift(0.5 * RIGHT)],
    "in a ring": lambda: [Circle(0.8), Label("bias")],
    "in a bar": lambda: [
        panel(YELLOW, height=0.5).set_stroke(WHITE, 3),
        Label("bias", color=BLACK),
    ],
    "in a peak with long tails": lambda: [
        FunctionGraph(lambda x: 1.5 * np.exp(-4 * x * x), (-7, 7), stroke_width=0).set_fill(
            BLUE, 1
        ),
        Label("p", color=BLACK).shift(0.5 * UP),
    ],
    "on a coin": lambda: [Circle(0.22, WHITE).set_fill(BLUE, 1), Label("H", 0.3, BLACK)],
    "panel hides a line": lambda: [rule(), panel(BLACK), Label("mean")],
    "halo hides a line": lambda: [rule(), Label("mean").set_stroke(BLACK, 8, background=True)],
    "panel hides a text": lambda: [Label("old"), panel(BLACK), Label("new")],
    "coin on a coin": lambda: [Label("T"), Circle(0.3).set_fill(BLUE, 1), Label("H", color=BLACK)],
    "faint grid": lambda: [rule(palette.GRID), rule(stroke_opacity=0.1), Label("mean")],
    "grid to the edges": lambda: [NumberPlane()],
    "dimmed, still legible": lambda: [Label("old").set_opacity(0.55)],
    "faded away": lambda: [Label("old").set_opacity(0.01), Label("new")],
    "an exact copy": lambda: [Label("twice"), Label("twice")],
    "stacked tightly": lambda: [VGroup(Label("gypsy"), Label("little")).arrange(DOWN, buff=0.01)],
    "zeros in a formula": lambda: [Formula("0.000977")],
    "between two ticks": lambda: [ticks(1.5), Label("x", 0.3).move_to((1.1, 0.1, 0))],
    "line between two ticks": lambda: [ticks(1.5), Line((1.1, -1, 0), (1.1, 1, 0))],
    "highlight and brace": lambda: boxed(Formula("p^7 (1 - p)^3")),
    "kerned parts": lambda: [Formula("@a[f]@b[(x)] @c[P]_@d[j] sqrt(@e[sigma^2] / @f[n]) != 8%")],
    "big operators": lambda: [
        Derivation(
            'integral_0^oo f f(x) dif x = sum_(i=1)^n underbrace(log p(x_i), "each")',
            "hat(theta) = lr((mat(1, 2; 3, 4; 5, 6))) binom(n, k) macron(x) Theta Phi theta",
        )
    ],
    "awkward letters": lambda: [Label("Office staff: WAVY 100% © ® 80 fjord Øø “Tj”", bold=True)],
    "Manim's texts": lambda: [Text("Office 80%").shift(2 * UP), MathTypst("sqrt(x_i^2) / f(n)")],
    "Manim's lone letter": lambda: [MathTypst("x", font_size=30)],
    "Manim's backing": lambda: [rule(), Text("mean").add_background_rectangle(opacity=1)],
    "smallest size": lambda: [Label("note", 0.24)],
    "turned": lambda: [Label("density").rotate(PI / 2), Label("up").rotate(0.6).shift(2 * LEFT)],
    "meant label": lambda: [rule(), meant(Label("mean")), Label("mode").shift(UP)],
    "meant line": lambda: [Label("cancelled"), meant(rule())],
    "meant bleed": lambda: [meant(Circle(5))],
    "background": lambda: [panel("#202020", width=20, height=12), Label("title")],
    "shape among captions": lambda: [Square(1).shift(3.3 * DOWN)],
    "unseen shape outside": lambda: [panel(palette.BACKGROUND).shift(7 * RIGHT)],
    "on a dark image": lambda: [image(30), Label("night")],
    "nothing": list,
}


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_fault_is_found_alone(name):
    kind, build = PLANTED[name]
    assert kinds(shown(build)) == [kind]


@pytest.mark.parametrize("name", CLEAN)
def test_a_near_miss_is_no_fault(name):
    assert shown(CLEAN[name]) == []


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_every_text_colour_of_a_theme_passes(theme):
    def construct(scene):
        roles = "TEXT MUTED DATA MODEL ESTIMATE TRUTH COST PRIOR POSTERIOR"
        labels = (Label("sample", Size.SMALL, getattr(palette, role)) for role in roles.split())
        scene.add(*plot(), VGroup(*labels).arrange(DOWN, buff=0.1).move_to((-4, 1.5, 0)))
        scene.wait(0.5)

    assert record(construct, base=LectureScene, theme=theme) == []


def test_findings_do_not_depend_on_the_quality():
    def build():
        names = "text over the edge", "text among captions", "line behind", "shape outside"
        return [mobject for name in names for mobject in PLANTED[name][1]()]

    draft, hd = shown(build, DRAFT), shown(build, HD)
    assert len(draft) == 4
    assert list(map(str, draft)) == list(map(str, hd))
    for small, large in zip(draft, hd, strict=True):
        assert np.allclose(small.boxes, large.boxes, atol=0.002)


def test_a_lasting_fault_is_reported_once_with_its_line_time_object_and_box():
    def construct(scene):
        scene.wait(0.4)
        label = Label("likelihood").shift(6.8 * RIGHT)
        scene.add(label)
        scene.wait(0.4)
        for _ in range(3):
            label.shift(0.1 * RIGHT)
            scene.wait(0.4)

    (finding,) = record(construct)
    line = construct.__code__.co_firstlineno + 4
    assert str(finding) == (
        f'checks/test_pictures.py:{line}: at 0.4 s, cut off: "likelihood" is cut off at the right'
    )
    ((left, top, right, bottom),) = finding.boxes
    assert 0.9 < left < 1 < right and 0.45 < top < 0.5 < bottom < 0.55


def test_a_mark_of_a_plot_is_named_by_its_colour():
    def build():
        axes = Plot(Regions.full, (0, 1), (0, 1))
        curve = axes.curve(lambda x: x, color=palette.MODEL)
        return [axes, curve, Label("rising").move_to(axes.point(0.5, 0.5))]

    (finding,) = shown(build)
    assert finding.message.startswith('"rising" is crossed by the #FF9A47 line')


def test_many_alike_are_one_finding():
    (finding,) = shown(lambda: [VGroup(*(Dot((9, y, 0)) for y in range(-3, 4)))])
    assert finding.message == "Dot lies outside the frame; likewise 6 more"


def test_a_fault_is_found_when_only_its_neighbour_changes():
    def construct(scene):
        line = rule().shift(UP)
        scene.add(Label("mean"), line)
        scene.wait(0.4)
        line.shift(DOWN)
        scene.wait(0.4)

    assert [(found.kind, found.time) for found in record(construct)] == [("struck through", 0.4)]


def test_passing_states_are_no_faults():
    def construct(scene):
        label = Label("mean").shift(8 * LEFT)
        scene.add(Line(UP, DOWN), label)
        scene.play(label.animate.shift(11 * RIGHT), run_time=0.6)
        scene.play(Transform(label, Label("a much longer text").shift(3 * RIGHT)), run_time=0.4)
        scene.wait(0.4)

    assert record(construct) == []


def test_a_moving_camera_may_leave_things_out_and_come_to_others():
    def construct(scene):
        scene.add(Circle(3), Label("here"), Label("there", 0.2).shift(12 * RIGHT))
        scene.wait(0.4)
        scene.camera.frame.scale(0.5)
        scene.wait(0.4)
        scene.camera.frame.shift(12 * RIGHT)
        scene.wait(0.4)

    assert record(construct, base=MovingCameraScene) == []


@pytest.mark.parametrize(("scale", "shift", "kind"), [(2, 0, "small text"), (1, 7, "cut off")])
def test_text_is_judged_as_the_camera_shows_it(scale, shift, kind):
    def construct(scene):
        scene.add(Label("likelihood"))
        scene.camera.frame.scale(scale).shift(shift * RIGHT)
        scene.wait(0.4)

    assert kinds(record(construct, base=MovingCameraScene)) == [kind]
