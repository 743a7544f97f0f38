"""Stills and flashes, at both frame rates."""

import re
import shutil
import subprocess

import numpy as np
import pytest
from manim import (
    BLACK,
    BLUE,
    LEFT,
    RIGHT,
    UP,
    WHITE,
    Circle,
    Create,
    DashedLine,
    Dot,
    FadeIn,
    ImageMobject,
    Square,
    VGroup,
    linear,
)

from lecturekit.checks.change import Eye
from lecturekit.quality import DRAFT, Quality
from lecturekit.render.paint import paint_still
from lecturekit.stage.text import Label
from tests.checks.recording import Keeper, kinds, record

SMOOTH = Quality("smooth", 1280, 720, 60)
both_rates = pytest.mark.parametrize("quality", [DRAFT, SMOOTH], ids=lambda quality: quality.name)


def seen(construct, *args, **options):
    return [found for found in record(construct, *args, **options) if found.kind != "silence"]


def block(side=2, color=WHITE):
    return Square(side, stroke_width=0).set_fill(color, 1)


def around(middle):
    """Ten seconds with only `middle` in them, between an opening and a close that move."""

    def construct(scene):
        dot = Dot(3 * UP)
        scene.play(dot.animate.shift(RIGHT), run_time=0.4, rate_func=linear)
        step = middle(scene)
        scene.wait(5)
        step()
        scene.wait(5)
        scene.play(dot.animate.shift(LEFT), run_time=0.4, rate_func=linear)

    return construct


def altered(build, change):
    def middle(scene):
        scene.add(mobject := build())
        return lambda: change(mobject)

    return middle


def added(build, *covers):
    def middle(scene):
        scene.add(*(cover().set_z_index(1) for cover in covers))
        return lambda: scene.add(build())

    return middle


def spot(picture):
    picture.pixel_array[10:13, 20:23, :3] = 255


NOTICED = {
    "a dot appears": added(Dot),
    "grey dashes appear": added(lambda: DashedLine(color="#C2C8D2", stroke_width=2.5)),
    "a digit changes": altered(lambda: Label("p = 0.61"), lambda m: m.become(Label("p = 0.67"))),
    "a word turns blue": altered(lambda: Label("heads"), lambda m: m.set_color(BLUE)),
    "a ring moves a little": altered(Circle, lambda ring: ring.shift(0.1 * UP)),
    "an area is shaded": added(lambda: block(color=BLUE).set_opacity(0.25)),
    "part of an image": altered(
        lambda: ImageMobject(np.zeros((40, 40, 3), np.uint8)).scale_to_fit_height(4), spot
    ),
}
UNNOTICED = {
    "nothing": lambda scene: lambda: None,
    "a wobble": altered(lambda: Label("mean"), lambda label: label.shift(0.02 * UP)),
    "a speck": added(lambda: Dot(radius=0.015)),
    "a faint shape": added(lambda: block().set_opacity(0.02)),
    "black on black": added(lambda: block(color=BLACK)),
    "behind a panel": added(Dot, lambda: block(color=BLUE)),
    "outside the frame": added(lambda: Dot(9 * RIGHT)),
    "a shade of colour": altered(block, lambda square: square.set_color("#FAFAFA")),
}


@both_rates
@pytest.mark.parametrize("name", NOTICED)
def test_a_small_real_change_ends_a_still(name, quality):
    assert seen(around(NOTICED[name]), quality) == []


@both_rates
@pytest.mark.parametrize("name", UNNOTICED)
def test_what_nobody_would_notice_does_not(name, quality):
    (still,) = [found for found in seen(around(UNNOTICED[name]), quality) if found.kind == "still"]
    assert still.time == pytest.approx(0.4, abs=0.05)
    assert "for 10.0 s" in still.message or "for 10.1 s" in still.message


def test_a_steady_wobble_is_still_and_a_slow_drift_is_not():
    def moving(path):
        def construct(scene):
            label = Label("mean")
            label.add_updater(lambda label, dt: label.set_x(path(scene.renderer.time)))
            scene.add(label)
            scene.wait(9)

        return construct

    assert kinds(seen(moving(lambda time: 0.015 * np.sin(5 * time)))) == ["still"]
    assert seen(moving(lambda time: 0.05 * time)) == []


@both_rates
@pytest.mark.parametrize(
    ("opening", "middle", "close", "times"),
    [(2.8, 7.8, 4.8, []), (3.4, 1, 1, [0]), (1, 8.4, 1, [1]), (1, 1, 5.4, [2])],
)
def test_the_limit_is_shared_across_a_join(opening, middle, close, times, quality):
    def construct(scene):
        for index, seconds in enumerate((opening, middle, close)):
            scene.add(Dot(index * RIGHT))
            scene.wait(seconds)

    assert [found.time for found in seen(construct, quality)] == pytest.approx(times)


def test_a_take_sets_its_own_pace():
    assert record(around(UNNOTICED["nothing"]), take=True) == []


def test_a_scene_that_manim_paints_is_judged_by_its_pixels():
    assert seen(around(NOTICED["a dot appears"]), SMOOTH, painted=True) == []
    assert kinds(seen(around(UNNOTICED["a faint shape"]), SMOOTH, painted=True)) == ["still"]


def kept_by_ffmpeg(frames, format):
    """Which frames its mpdecimate filter finds unlike the last that it kept."""
    size = f"{format.width}x{format.height}"
    command = f"ffmpeg -f rawvideo -pix_fmt rgba -s {size} -r 1 -i - -vf".split()
    command += ["format=yuv420p,scale=640:-2,mpdecimate,showinfo", "-f", "null", "-"]
    pixels = b"".join(paint_still(frame, format).tobytes() for frame in frames)
    log = subprocess.run(command, input=pixels, capture_output=True, check=True).stderr.decode()
    return {int(time) for time in re.findall(r"pts_time:(\d+)", log)}


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="PyAV's wheel has no mpdecimate filter")
def test_whatever_counts_as_motion_is_motion_to_ffmpeg_too():
    def construct(scene):
        rng = np.random.default_rng(0)
        for strength in np.geomspace(0.04, 1, 9):
            for mobject in (
                Dot(radius=0.07 * strength),
                Circle(color=WHITE, stroke_width=3 * strength),
                Label("mean", 0.3).set_opacity(strength),
                block(color=BLUE).set_opacity(strength / 3),
            ):
                scene.clear().wait(0.3)
                scene.add(mobject.shift(rng.uniform(-2, 2, 3))).wait(0.3)

    record(construct, inspector=(keeper := Keeper()))
    frames = [snapshot.frame for snapshot in keeper.snapshots]
    format = keeper.snapshots[0].format
    kept = kept_by_ffmpeg(frames, format)
    verdicts = [
        (Eye().notices(frames[at - 1], frames[at], format), at in kept)
        for at in range(1, len(frames), 2)
    ]
    assert (True, False) not in verdicts
    assert verdicts.count((False, True)) <= 5
    assert min(verdicts.count((True, True)), verdicts.count((False, False))) >= 10


def blinking(build, change, rate, seconds=1.6):
    def construct(scene):
        first, second = build(), change(build())
        shown = first.copy()

        def blink(mobject, dt):
            phase = int(2 * rate * scene.renderer.time + 1e-6)
            mobject.become(second if phase % 2 else first)

        scene.add(shown.add_updater(blink))
        scene.wait(seconds)

    return construct


def off(mobject):
    return mobject.set_opacity(0)


FLASHING = {
    "a white block": blinking(lambda: block(3), off, 5),
    "just too fast": blinking(lambda: block(3), off, 3.75),
    "a black cover": blinking(
        lambda: VGroup(block(4), block(3, BLACK)), lambda both: both.set_color(WHITE), 5
    ),
    "dark red": blinking(lambda: block(3, "#900000"), off, 5),
    "jumping": blinking(lambda: block(3).shift(2 * LEFT), lambda m: m.shift(4 * RIGHT), 5),
    "many tiles": blinking(
        lambda: VGroup(*(block(0.8) for _ in range(16))).arrange_in_grid(buff=0.1), off, 5
    ),
}
STEADY = {
    "three a second": blinking(lambda: block(3), off, 3),
    "small": blinking(lambda: block(1), off, 5),
    "faint": blinking(lambda: block(5, "#303030"), off, 5),
    "only twice": blinking(lambda: block(3), off, 5, seconds=0.5),
    "a word": blinking(lambda: Label("look"), off, 5),
}


@both_rates
@pytest.mark.parametrize("name", FLASHING)
def test_flashing_is_found_once(name, quality):
    (finding,) = seen(FLASHING[name], quality)
    assert finding.kind == "flashing"
    assert finding.time < 0.4


@both_rates
@pytest.mark.parametrize("name", STEADY)
def test_slow_small_or_faint_blinking_is_allowed(name, quality):
    assert seen(STEADY[name], quality) == []


@pytest.mark.parametrize("rate", [10, 15, 17, 20, 30])
def test_a_fast_strobe_does_not_slip_between_frames(rate):
    assert kinds(seen(blinking(lambda: block(3), off, rate, 1), SMOOTH)) == ["flashing"]


def test_ordinary_animation_neither_flashes_nor_stands_still():
    def construct(scene):
        for _ in range(2):
            scene.play(FadeIn(square := block(5)), Create(Circle(3)), run_time=0.4)
            scene.play(square.animate.scale(0.01), run_time=0.4)

    assert seen(construct) == []
