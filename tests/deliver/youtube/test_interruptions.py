import shutil
import subprocess
import sys
from itertools import pairwise

import pytest

from lecturekit.deliver.youtube import api
from lecturekit.deliver.youtube.vault import Vault
from lecturekit.errors import LectureError
from tests.deliver.youtube.channel import ApiError
from tests.deliver.youtube.server import BLOCK, SECRET, Hangup
from tests.deliver.youtube.team import film


class Killed(BaseException):
    pass


def at_call(number, team, error):
    def hook(name):
        if len(team.server.calls) == number:
            raise error

    return hook


def on(wanted, error):
    def hook(name):
        if name == wanted:
            raise error

    return hook


def kill_at(team, monkeypatch, **wishes):
    """Publish, and die on the first failure instead of trying again."""

    def die(seconds):
        raise Killed

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(api, "sleep", die)
        team.publish(**wishes)
    team.server.mend()


def kill_after_last_byte(team, monkeypatch):
    def hook(name):
        if team.channel.files:
            raise Hangup

    team.server.after = hook
    kill_at(team, monkeypatch)


@pytest.fixture
def every_call(team):
    team.publish(privacy="unlisted")
    assert team.server.calls.count("chunk") == 2
    return range(1, len(team.server.calls) + 1)


@pytest.mark.parametrize("moment", ["before", "after"])
def test_a_kill_at_any_call_is_resumed(new_team, every_call, monkeypatch, moment):
    for number in every_call:
        team = new_team("coins")
        setattr(team.server, moment, at_call(number, team, Hangup()))
        if moment == "after" and number == 3:  # the list of an empty channel fails by itself
            team.server.before = team.server.after
        kill_at(team, monkeypatch, privacy="unlisted")
        team.publish(privacy="unlisted")
        team.assert_published_once("coins")
        assert team.server.video_bytes == len(film("coins"))
        assert team.privacies() == ["unlisted"] * 2


@pytest.mark.parametrize("error", [Hangup(), ApiError(503, "backendError")], ids=["drop", "503"])
def test_a_reply_lost_at_any_call_is_overcome_in_the_same_run(new_team, every_call, error):
    for number in every_call[1:]:  # Google's library has waits of its own for the token
        team = new_team("coins")
        team.server.after = at_call(number, team, error)
        team.publish(privacy="unlisted")
        team.assert_published_once("coins")


@pytest.mark.parametrize("call", ["videos.insert", "captions.insert", "thumbnails.set"])
def test_an_exhausted_quota_stops_at_once_and_resumes(team, call):
    team.server.before = on(call, ApiError(403, "quotaExceeded"))
    with pytest.raises(LectureError, match="quota is used up"):
        team.publish()
    assert team.server.calls[-1] == call and not team.waits
    team.server.mend()
    team.publish()
    team.assert_published_once("coins")


@pytest.mark.parametrize("error", [Hangup(), *(ApiError(s, "") for s in (500, 502, 503, 504))])
def test_a_lasting_failure_backs_off_then_stops_without_telling_secrets(team, error):
    team.server.before = on("chunk", error)
    with pytest.raises(LectureError, match="again, and it resumes") as stopped:
        team.publish()
    assert len(team.waits) == 6 and all(a < b for a, b in pairwise(team.waits))
    assert SECRET not in f"{stopped.value} {team.told}"
    shared = [file for folder in (team.root, team.out) for file in folder.rglob("*.*")]
    assert not any(SECRET.encode() in file.read_bytes() for file in shared)
    assert [file.stat().st_mode & 0o777 for file in Vault().folder.glob("*.json")] == [0o600] * 2
    team.server.mend()
    team.publish()
    team.assert_published_once("coins")
    assert [file.name for file in Vault().folder.glob("*.json")] == ["token.json"]


def test_upload_goes_on_from_the_range_that_youtube_reports(team):
    team.server.most_kept = BLOCK // 2
    team.publish()
    team.assert_published_once("coins")


def test_an_access_token_that_expires_during_the_upload_is_renewed(team):
    team.server.after = lambda name: name == "chunk" and setattr(team.server, "access_token", "new")
    team.publish()
    assert team.server.calls.count("token") == 2
    team.assert_published_once("coins")


@pytest.mark.parametrize("loss", ["address expired", "other machine", "record lost"])
def test_a_finished_upload_is_found_without_its_address(team, monkeypatch, loss):
    kill_after_last_byte(team, monkeypatch)
    if loss == "address expired":
        team.server.expire_uploads()
    elif loss == "other machine":
        shutil.rmtree(team.home)
        team.sign_in()
    else:
        team.record.unlink()
    assert "videos.insert" not in team.publish()
    team.assert_published_once("coins")


def test_a_lost_record_is_rebuilt_from_the_channel(new_team):
    team = new_team("a", "b", "c")
    team.publish()
    before = team.record.read_text()
    team.record.unlink()
    assert not [call for call in team.publish() if call.endswith("insert")]
    assert team.record.read_text() == before


def test_an_upload_that_may_be_whole_is_not_repeated(team, monkeypatch):
    team.channel.state_once_whole = "uploaded"
    kill_after_last_byte(team, monkeypatch)
    team.server.expire_uploads()
    with pytest.raises(LectureError, match="already holds this video as video1"):
        team.publish()
    assert team.writes() == []


def test_a_rebuild_after_an_unrecorded_upload_is_a_changed_video(team, monkeypatch):
    kill_after_last_byte(team, monkeypatch)
    team.build("coins", "v2")
    with pytest.raises(LectureError, match="the video has changed"):
        team.publish()
    assert team.channel.playlist_files() == [film("coins")]


@pytest.mark.parametrize("change", ["expired", "new cut", "same key, other bytes"])
def test_half_an_upload_starts_again_when_it_cannot_go_on(team, monkeypatch, change):
    team.server.after = on("chunk", Hangup())
    kill_at(team, monkeypatch)
    video = team.out / "hd/coins/coins.mp4"
    if change == "expired":
        team.server.expire_uploads()
    elif change == "new cut":
        team.build("coins", "v2")
    else:
        video.write_bytes(film("coins", "v3"))
    team.publish()
    assert list(team.channel.files.values()) == [video.read_bytes()]


def test_a_rebuild_during_the_run_is_not_sent_unchecked(team):
    team.server.before = lambda name: name == "channels.list" and team.build("coins", "v2")
    with pytest.raises(LectureError, match="built again while publishing"):
        team.publish()
    assert team.writes() == []


CHILD = """
import sys
from pathlib import Path
from lecturekit.course.folder import Course, CourseSettings
from lecturekit.deliver.youtube import api, plan, publisher, release
from lecturekit.quality import HD
api.ROOT_URL, root, settings, out = sys.argv[1:]
course = Course(Path(root), CourseSettings.model_validate_json(settings))
ready = release.releases(course, [], HD, Path(out), lambda lesson: True)
publisher.publish(course, ready, plan.Wishes(), tell=print)
"""


def test_a_second_publish_is_refused_while_one_runs_and_resumes_once_it_is_killed(team):
    def after_last_byte(name):
        if name == "chunk":
            with pytest.raises(LectureError) as refusal:
                team.publish()
            team.told.append(str(refusal.value))
            child.kill()
            raise Hangup

    team.server.after = after_last_byte
    arguments = [team.server.url, team.root, team.course.settings.model_dump_json(), team.out]
    with subprocess.Popen([sys.executable, "-c", CHILD, *arguments]) as child:
        assert child.wait(60) != 0
    assert team.told == ["another `lecture publish` is running; let it finish"]
    team.server.mend()
    assert "videos.insert" not in team.publish()
    team.assert_published_once("coins")
