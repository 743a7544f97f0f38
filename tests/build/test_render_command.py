"""`lecture render`, judged by decoding what it writes."""

import shutil
import wave
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image

from tests import media
from tests.render import plain_scenes
from tests.render.stock import manim_settings, run_stock

PLAIN = Path(plain_scenes.__file__)


def scene_file(body, name="s.py"):
    lines = "\n".join(f"        {line}" for line in body)
    Path(name).write_text(
        f"from manim import *\n\nclass S(Scene):\n    def construct(self):\n{lines}\n"
    )
    return name


def render(lecture, *args, **kwargs):
    return lecture("render", *args, "--quality", "draft", **kwargs)


@pytest.mark.parametrize(
    "scene", [plain_scenes.Shapes, plain_scenes.CameraMoves, *plain_scenes.PAINTED_WHOLE]
)
def test_the_video_shows_what_stock_paints(lecture, tmp_path, scene):
    render(lecture, PLAIN, scene.__name__)
    decoded = media.frames(f"media/{scene.__name__}.mp4", "yuv420p")
    scores = []

    def compare(pixels, repeat):
        expected = media.as_bt709(pixels)
        scores.extend(media.psnr(next(decoded), expected) for _ in range(repeat))

    with manim_settings(tmp_path / "stock", 854, 480):
        run_stock(scene(), compare)
    assert next(decoded, None) is None
    assert min(scores) > 44


def test_colours_are_converted_and_tagged_as_bt709(lecture):
    render(lecture, scene_file(["self.camera.background_color = PURE_RED", "self.wait()"]))
    with av.open("media/S.mp4") as container:
        codec = container.streams.video[0].codec_context
        assert (codec.profile, codec.colorspace, codec.color_primaries) == ("High", 1, 1)
    planes = next(media.frames("media/S.mp4", "yuv420p"))
    assert planes[0, 0] == pytest.approx(16 + 219 * 0.2126, abs=1)


@pytest.mark.parametrize("frames", [6, 120, 121, 122, 400])
def test_a_still_of_any_length_decodes_to_one_picture(lecture, frames):
    wait = f"self.wait({frames + 0.5} / 15)"
    render(lecture, scene_file(["self.add(Star())", wait, "self.add(Circle())", "self.wait(0.5)"]))
    keys = media.frame_keys("media/S.mp4")
    assert keys == [keys[0]] * frames + [keys[-1]] * 7
    assert keys[0] != keys[-1]


def test_a_longer_wait_paints_nothing(lecture):
    for seconds in (1, 9):
        body = ["self.play(Create(Star()))", f"self.wait({seconds})", "self.play(Create(Dot()))"]
        text = render(lecture, scene_file(body)).text
    assert "1 recorded" in text
    assert " 0 painted" in text
    assert len(media.frame_keys("media/S.mp4")) == 11 * 15


def test_one_job_and_several_write_the_same_file(lecture):
    render(lecture, PLAIN, "Shapes", "--jobs", 1, "--out", "one")
    render(lecture, PLAIN, "Shapes", "--jobs", 3, "--out", "three")
    assert Path("one/Shapes.mp4").read_bytes() == Path("three/Shapes.mp4").read_bytes()


def test_a_scene_with_no_play_gives_a_png(lecture):
    render(lecture, PLAIN, "NoPlay")
    picture = Image.open("media/NoPlay.png")
    assert picture.size == (854, 480)
    assert picture.getpixel((427, 240)) == (0xFC, 0x62, 0x55)


def test_sounds_and_subcaptions_keep_their_times_past_a_skipped_section(lecture):
    with wave.open("beep.wav", "wb") as beep:
        beep.setparams((1, 2, 22050, 0, "NONE", ""))
        beep.writeframes((16000 * np.sin(np.arange(4410) / 4)).astype("<i2").tobytes())
    body = [
        "self.play(Create(Star()), subcaption='A star')",
        "self.next_section(skip_animations=True)",
        "self.wait(3)",
        "self.next_section()",
        "self.wait(1)",
        "self.add_sound('beep', time_offset=0.25, gain=-6)",
        "self.wait(1)",
    ]
    render(lecture, scene_file(body))
    sound = media.samples("media/S.mp4")
    assert np.argmax(abs(sound) > 0.1) / 48000 == pytest.approx(2.25, abs=0.002)
    assert abs(sound).max() == pytest.approx(16000 / 32768 / 2, rel=0.15)
    assert "A star" in Path("media/S.srt").read_text()


def test_an_image_in_another_working_folder_is_another_image(lecture, monkeypatch, tmp_path):
    file = tmp_path / scene_file(["self.add(ImageMobject('a.png').scale(50))"])
    for color in ("red", "blue"):
        (tmp_path / color).mkdir()
        monkeypatch.chdir(tmp_path / color)
        Image.new("RGB", (4, 4), color).save("a.png")
        render(lecture, file, "--out", tmp_path / "out")
    assert Image.open(tmp_path / "out/S.png").getpixel((427, 240)) == (0, 0, 255)


def test_a_helper_edited_within_the_same_second_is_read_again(lecture):
    scene_file(["import tint", "self.camera.background_color = tint.COLOR"])
    for color in ("#FF0000", "#00FF00"):
        Path("tint.py").write_text(f"COLOR = '{color}'")
        render(lecture, "s.py")
    assert Image.open("media/S.png").getpixel((0, 0)) == (0, 255, 0)


def test_every_scene_is_rendered_though_one_fails(lecture):
    Path("two.py").write_text(
        "from manim import *\n"
        "class Bad(Scene):\n    def construct(self):\n        1 / 0\n"
        "class Good(Scene):\n    def construct(self):\n        self.wait()\n"
    )
    assert "two.py:4: ZeroDivisionError" in render(lecture, "two.py", succeeds=False).text
    assert len(media.frame_keys("media/Good.mp4")) == 15


def test_an_unknown_scene_suggests_the_nearest(lecture):
    assert "did you mean 'Shapes'" in render(lecture, PLAIN, "Shape", succeeds=False).text


@pytest.mark.skipif(bool(shutil.which("latex")), reason="TeX is installed")
def test_a_missing_latex_becomes_advice(lecture):
    text = render(lecture, scene_file(["self.add(MathTex('x'))"]), succeeds=False).text
    assert "s.py:5: this needs TeX" in text
