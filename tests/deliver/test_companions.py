import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from lecturekit.deliver.companions import description, transcript, write_companions
from lecturekit.deliver.manifest import MANIFEST_FILE, Manifest
from lecturekit.deliver.programme import PlayedScene, Programme, clock
from lecturekit.timeline import Narration
from tests.deliver.samples import AWKWARD, course_of, manifest_of, programme_of


def silent(course, *scenes, credits=()):
    played, now = [], 0
    for chapter, seconds in scenes:
        played.append(PlayedScene(Narration(chapter, credits=list(credits)), now, seconds))
        now += seconds
    return Programme(course, course.lessons()[0], played, None)


@pytest.mark.parametrize(
    ("scenes", "chapters"),
    [
        ([("A", 12), (None, 3), ("B", 10)], [("A", 0, 15), ("B", 15, 25)]),
        ([(None, 12), ("B", 10)], [("What is likelihood?", 0, 12), ("B", 12, 22)]),
        ([("A", 4), ("B", 20), ("C", 9.9)], [("B", 0, 33.9)]),
        ([("A", 20), ("B", 6), ("B", 6)], [("A", 0, 20), ("B", 20, 32)]),
        ([("A", 20), ("B", 6), ("A", 20)], [("A", 0, 46)]),
        ([("A", 3)], [("A", 0, 3)]),
        ([("A", 0.1)] * 100 + [("B", 10)], [("A", 0, 10), ("B", 10, 20)]),
    ],
)
def test_chapters(tmp_path, scenes, chapters):
    found = silent(course_of(tmp_path), *scenes).chapters
    assert [(chapter.title, chapter.start, chapter.end) for chapter in found] == chapters


def test_clock():
    assert [clock(s) for s in (0, 59.9, 605, 3845)] == ["0:00", "0:59", "10:05", "1:04:05"]


def test_description_holds_summary_chapters_and_each_credit_once(tmp_path):
    lesson = {"title": "T", "summary": "Is p < 0.5?\n10:30 is late.", "credits": ["Data: B"]}
    course = course_of(tmp_path, {"coins": lesson}, credits=["By A"])
    programme = silent(course, ("One", 10), ("p > q", 55.5), ("Three", 10), credits=["Data: C"])
    assert description(programme) == (
        "Is p ＜ 0.5?\n10∶30 is late.\n\n"
        "Chapters\n0:00 One\n0:10 p ＞ q\n1:05 Three\n\n"
        "Credits\nBy A\nData: B\nData: C\n"
    )


def test_two_chapters_are_too_few_to_list(tmp_path):
    assert description(silent(course_of(tmp_path), ("A", 20), ("B", 20))) == "Ten flips.\n"


def test_transcript_shows_markup_as_text(tmp_path):
    said = f"{AWKWARD} *a* [b](c) `d`"
    page = transcript(programme_of(course_of(tmp_path), {"A": [said]}))
    inline = MarkdownIt().parse(page)[-2].children
    assert inline[-1].type == "text" and inline[-1].content == f" {said}"


def test_companions_are_timed_from_the_start_of_the_lesson(tmp_path):
    programme = programme_of(course_of(tmp_path))
    assert write_companions(programme, tmp_path) == []
    second = programme.scenes[1].start + 0.2
    assert f"00:00:{second:06.3f} -->" in (tmp_path / "coins.vtt").read_text()
    heading = f"## The likelihood curve\n\n**{clock(second)}** Try one."
    assert heading in (tmp_path / "transcript.md").read_text()


def test_unreadably_fast_speech_is_a_fault(tmp_path):
    (fault,) = write_companions(programme_of(course_of(tmp_path), rate=40, pause=0), tmp_path)
    assert "cannot keep up" in fault


def test_a_lesson_without_speech_has_empty_captions(tmp_path):
    assert write_companions(silent(course_of(tmp_path), ("A", 5)), tmp_path) == []
    assert (tmp_path / "coins.vtt").read_text() == "WEBVTT\n\n"


def test_manifest_survives_saving_and_names_no_folder(tmp_path):
    overrides = {"data": str(tmp_path / "mine.csv"), "share": "1/3"}
    manifest = manifest_of(programme_of(course_of(tmp_path)), overrides=overrides)
    manifest.save(tmp_path)
    assert Manifest.load(tmp_path) == manifest
    assert manifest.overrides == {"data": "mine.csv", "share": "1/3"}
    assert tmp_path.name not in (tmp_path / MANIFEST_FILE).read_text()


@pytest.mark.parametrize("content", [None, b"", b"\xff{", b'{"format": 2}', b"[]"])
def test_a_missing_or_damaged_manifest_is_none(tmp_path, content):
    if content is not None:
        (tmp_path / MANIFEST_FILE).write_bytes(content)
    assert Manifest.load(tmp_path) is None


def test_manifest_and_companions_load_no_heavy_library():
    code = "import sys, lecturekit.deliver.companions; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lecturekit.deliver.manifest" in loaded
    assert not {"jinja2", "numpy", "manim", "typst", "pysubs2"} & set(loaded)
