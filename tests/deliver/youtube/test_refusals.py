import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from lecturekit.deliver.youtube.record import load_record
from lecturekit.errors import LectureError
from lecturekit.quality import DRAFT

VERSION_1 = Path(__file__).with_name("uploads_v1.json")
UNITS = {"captions.list": 50, "captions.insert": 400, "captions.update": 450, "videos.insert": 0}


@pytest.mark.parametrize(
    ("lesson", "manifest", "cause"),
    [
        ({"title": "x" * 101}, {}, "the title has 101 characters"),
        ({"title": " "}, {}, "the title has 0 characters"),
        ({"title": "p < 0.05"}, {}, "the title holds < or >"),
        ({"summary": "é" * 2500}, {}, r"the description has 5\d\d\d bytes"),
        ({"tags": ["a b"] * 1 + ["x" * 474]}, {}, "the tags, with our own, come to 501"),
        ({"tags": ["a>b"]}, {}, "the tag 'a>b'"),
        ({}, {"faults": ["text overlaps"]}, "the build has faults: text overlaps"),
        ({}, {"overrides": {"flips": "20"}}, "built with --set"),
        ({}, {"quality": "draft"}, "not built at hd"),
    ],
)
def test_one_unfit_lesson_stops_all_before_any_byte(new_team, lesson, manifest, cause):
    team = new_team("a", "b")
    team.plan_course("a", "b", b=lesson)
    team.build("b", **manifest)
    with pytest.raises(LectureError, match=f"nothing was sent\n  b: {cause}"):
        team.publish()
    assert team.server.calls == []


def test_metadata_at_the_limits_is_taken(team):
    team.plan_course("coins", coins={"title": "é" * 100, "tags": ["a b", "x" * 473]})
    team.build("coins")
    assert len(team.ready()) == 1


def test_drafts_and_stale_builds_are_refused(team):
    with pytest.raises(LectureError, match="a draft is not for publishing"):
        team.ready(quality=DRAFT)
    with pytest.raises(LectureError, match="coins: the build is stale; run `lecture build coins"):
        team.ready(current=False)


def test_an_unbuilt_lesson_is_passed_over_unless_named(team):
    team.plan_course("coins", "gamma")
    assert [release.lesson for release in team.ready()] == ["coins"]
    with pytest.raises(LectureError, match="gamma: not built"):
        team.ready("gamma")
    shutil.rmtree(team.out)
    with pytest.raises(LectureError, match="no lesson is built"):
        team.ready()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: Image.new("1", (640, 360)).save(file), "640×360"),
        (lambda file: Image.new("1", (1280, 960)).save(file), "1280×960"),
        (lambda file: file.write_bytes(file.read_bytes() + bytes(2_000_000)), "over 2 MB"),
        (lambda file: file.write_text("no picture"), "damaged"),
    ],
)
def test_an_unfit_thumbnail_is_refused(team, spoil, cause):
    spoil(team.out / "hd/coins/thumbnail.png")
    with pytest.raises(LectureError, match=cause):
        team.ready()


def test_a_dry_run_needs_no_account_writes_nothing_and_foretells_the_cost(new_team):
    team = new_team("a", "b")
    shutil.rmtree(team.home)
    shown = team.rehearse(privacy="public")
    assert team.server.calls == [] and not team.home.exists() and not any(team.root.iterdir())
    assert "| 0:00 A bent coin" in shown and "Tags: coin flips" in shown
    assert "Quota: 2 of a day's 100 uploads" in shown

    team.sign_in()
    team.publish(privacy="public")
    calls = [name for name in team.server.calls if "." in name]
    spent = sum(UNITS.get(name, 1 if name.endswith(".list") else 50) for name in calls)
    foretold = int(shown.split("about ")[1].split()[0].replace(",", ""))
    assert foretold == pytest.approx(spent, abs=3)  # reads cost one unit a page
    assert "Quota: 0 of a day's 100 uploads, and about 0 " in team.rehearse()


def test_a_version_1_record_opens_and_loses_nothing(team):
    shutil.copy(VERSION_1, team.record)
    assert "upload the video" not in team.rehearse()
    load_record(team.record).save(team.record)
    assert json.loads(team.record.read_text()) == json.loads(VERSION_1.read_text())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is damaged"),
        (b"<<<<<<< HEAD\n{}", r"is damaged \(.*line 1"),
        (b'{"lessons": {"coins": {"vidoe": {}}}}', "vidoe"),
        (b'{"more": 1, "format": 2}', "newer version"),
        (b"\xff\xfe{", "not UTF-8"),
    ],
)
def test_an_unreadable_record_is_refused_and_kept(team, content, cause):
    team.record.write_bytes(content)
    with pytest.raises(LectureError, match=cause):
        team.publish()
    assert team.server.calls == [] and team.record.read_bytes() == content
