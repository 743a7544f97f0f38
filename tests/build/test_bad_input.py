"""Each mistake gives a short message naming its place, and leaves the last lesson alone."""

from pathlib import Path

import pytest

from tests.build.small_course import contents, edit

ROW = "scenes/dots/01_row.py"
TOML = "scenes/course.toml"


def assert_refused(build, message, *args):
    before = contents("media/draft/dots")
    text = build(*args, succeeds=False).text
    assert message in text
    assert len(text.splitlines()) < 12
    assert contents("media/draft/dots") == before
    assert not [path for path in Path("media/draft").iterdir() if path.name.startswith(".dots")]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["dost"], "unknown lesson 'dost'; did you mean 'dots'?"),
        (["dots", "--set", "cont=2"], "unknown input 'cont'; did you mean 'count'?"),
        (["dots", "--set", "count=50"], "count: input should be less than or equal to 9"),
        (["dots", "--set", "count"], "KEY=VALUE"),
        (["--set", "count=2"], "name just that lesson"),
        (["--course", "nowhere"], "holds no course.toml"),
    ],
)
def test_bad_arguments(build, args, message):
    assert_refused(build, message, *args)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (TOML, 'title = "Dots"', 'title = "Dots', "line 6"),
        (TOML, 'title = "Dots"', 'titel = "Dots"', "did you mean 'title'?"),
        (TOML, "[lexicon]", '[voice]\nfolder = "voices"', "voice.folder"),
        (ROW, 'on("dots"', 'on("spots"', "dots/01_row.py:12: "),
        (ROW, "buff=GAP", "buff=GAP / 0", "dots/01_row.py:12: ZeroDivisionError"),
        (ROW, "as line:", "as line", "dots/01_row.py:11: SyntaxError"),
        (ROW, "        with self", "        raise SystemExit\n        with self", "01_row.py:11"),
        ("scenes/dots/layout.py", "1.0", "one", "dots/layout.py:1: NameError"),
        (ROW, "class Row", "class Other(LectureScene): ...\nclass Row", "exactly one scene"),
        (ROW, "def construct", "def construc", "plays nothing"),
    ],
)
def test_bad_files(build, file, old, new, message):
    edit(file, old, new)
    assert_refused(build, message, "dots")


def test_one_broken_lesson_does_not_stop_the_next(build):
    edit(ROW, "buff=GAP", "buff=GAP / 0")
    edit("scenes/rings/01_ring.py", "A ring.", "A hoop.")
    assert "Failed: dots" in build(succeeds=False).text
    assert "A hoop." in Path("media/draft/rings/rings.srt").read_text()


def test_faults_fail_a_final_build_every_time_but_not_a_draft(build, lecture):
    edit("scenes/rings/01_ring.py", "Circle()", "Circle().shift([7, 0, 0])")
    assert "fault: rings/01_ring.py:9" in build("rings").text
    assert "fault: rings/01_ring.py:9" in lecture("check", succeeds=False).text
    for _ in range(2):
        assert "fault: rings/01_ring.py:9" in lecture("build", "rings", succeeds=False).text
