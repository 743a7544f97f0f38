from itertools import permutations

import pytest

from lecturekit.errors import LectureError
from tests.deliver.samples import SCRIPT
from tests.deliver.youtube.team import film


def test_a_lesson_arrives_whole_and_private(team, caplog):
    team.publish()
    assert not caplog.records
    folder = team.out / "hd/coins"
    (video,), (track,) = team.channel.whole_videos(), team.channel.tracks.values()
    assert video["snippet"]["title"] == "Coins" and "coin flips" in video["snippet"]["tags"]
    assert video["snippet"]["description"].startswith("Is p ＜ 0.5?\n\nChapters\n0:00 A bent coin")
    assert track["text"] == (folder / "coins.srt").read_text()
    assert team.channel.thumbnails == {video["id"]: (folder / "thumbnail.png").read_bytes()}
    assert team.privacies() == ["private", "private"]
    team.assert_published_once("coins")


def test_a_video_opens_to_viewers_only_once_it_is_complete(team):
    seen = []
    team.server.before = lambda name: name == "thumbnails.set" and seen.extend(team.privacies())
    team.publish(privacy="public")
    assert seen == ["private"] and team.privacies() == ["public", "public"]
    assert team.publish(privacy="public") == []


def test_changed_text_and_captions_update_in_place_and_keep_studio_settings(team):
    team.publish()
    (video,) = team.channel.whole_videos()
    video["snippet"]["categoryId"], video["status"]["privacyStatus"] = "28", "unlisted"
    team.plan_course("coins", title="Renamed", coins={"title": "Better"})
    team.build("coins", script=SCRIPT | {"End": ["Goodbye."]})
    assert team.publish() == ["videos.update", "captions.update", "playlists.update"]
    assert (video["snippet"]["title"], video["snippet"]["categoryId"]) == ("Better", "28")
    assert "Goodbye." in next(iter(team.channel.tracks.values()))["text"]
    assert team.privacies() == ["unlisted", "private"]
    team.assert_published_once("coins")


def test_privacy_is_judged_by_youtube_not_by_the_record(new_team):
    team = new_team("a", "b")
    team.publish(privacy="public")
    team.publish("a", privacy="private")
    assert team.privacies() == ["private", "public", "public"]
    first = team.channel.whole_videos()[0]
    first["status"] |= {"publishAt": "2099-01-01T00:00:00Z", "embeddable": False}
    team.publish(privacy="private")
    assert team.privacies() == ["private"] * 3
    assert "publishAt" not in first["status"] and first["status"]["embeddable"] is False


def test_a_changed_video_waits_to_be_asked_for_and_the_rest_goes_on(new_team):
    team = new_team("a", "b")
    team.publish("a")
    team.build("a", "v2", script={"New": ["Other words."]})
    with pytest.raises(LectureError, match=r"a: the video has changed.*--new-video"):
        team.publish()
    assert team.channel.playlist_files() == [film("a"), film("b")]
    assert "captions.update" not in team.writes() and "videos.update" not in team.writes()

    team.publish(new_video=True)
    assert team.channel.playlist_files() == [film("a", "v2"), film("b")]
    assert film("a") in team.channel.files.values()
    assert team.publish(new_video=True) == []


def test_viewers_keep_the_old_video_until_they_can_see_the_new(new_team):
    team = new_team("a", "b")
    team.publish("a", privacy="public")
    team.build("a", "v2")
    team.publish(new_video=True)
    assert team.channel.playlist_files() == [film("a", "v2"), film("a"), film("b")]
    team.publish(privacy="public")
    assert team.channel.playlist_files() == [film("a", "v2"), film("b")]


def test_going_back_to_an_earlier_video_uploads_nothing(team):
    for cut in ("v1", "v2", "v1"):
        team.build("coins", cut)
        writes = team.publish(new_video=True)
    assert "videos.insert" not in writes and team.channel.playlist_files() == [film("coins")]


def test_the_playlist_keeps_teaching_order_however_lessons_arrive_or_move(new_team):
    team = new_team("a", "b", "c")
    for lesson in "cab":
        team.publish(lesson)
    ((playlist, items),) = team.channel.items.items()
    team.channel.files["guest"] = b"guest"
    snippet = {"playlistId": playlist, "resourceId": {"videoId": "guest"}}
    items.insert(1, {"id": "theirs", "snippet": snippet})
    for order in permutations("abc"):
        team.plan_course(*order)
        assert set(team.publish()) <= {"playlistItems.update"}
        files = team.channel.playlist_files()
        files.remove(b"guest")
        assert files == [film(lesson) for lesson in order]


def test_a_refused_thumbnail_loses_nothing_else(new_team):
    team = new_team("a", "b")
    team.channel.verified = False
    with pytest.raises(LectureError, match=r"a: the thumbnail was not set.*verified"):
        team.publish()
    team.channel.verified = True
    assert team.publish() == ["thumbnails.set"] * 2
    team.assert_published_once("a", "b")


def test_another_channel_is_refused(team):
    team.publish()
    team.channel.id = "UC2"
    with pytest.raises(LectureError, match=r"on channel UC1.*signed in to UC2"):
        team.publish(privacy="public")
    assert team.writes() == []


def test_what_was_deleted_on_youtube_is_named(team):
    team.publish()
    team.channel.playlists.clear()
    with pytest.raises(LectureError, match=r"take `playlist` out of uploads\.json"):
        team.publish(privacy="unlisted")
    team.channel.videos.clear()
    with pytest.raises(LectureError, match=r"coins: video video1 is not on YouTube"):
        team.publish(privacy="unlisted")
