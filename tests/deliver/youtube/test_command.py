import pytest

from lecturekit.cli.main import main
from tests.build import small_course


@pytest.fixture
def lecture(team, capsys):
    def run(*args):
        with pytest.raises(SystemExit) as stop:
            main([*args, "--course", str(team.root), "--out", str(team.out)])
        return stop.value.code or 0, "".join(capsys.readouterr())

    return run


def test_options_reach_the_publisher(team, lecture, monkeypatch):
    (team.root / "course.toml").write_text('title = "T"\n[lessons.coins]\ntitle = "Coins"\n')
    monkeypatch.setattr("lecturekit.cli.publish.is_current", lambda *about: True)
    code, text = lecture("publish", "--dry-run")
    assert code == 0 and "upload the video, private" in text and team.server.calls == []
    assert "did you mean 'coins'" in lecture("publish", "coin")[1]
    assert "a draft is not" in lecture("publish", "--quality", "draft")[1]

    code, text = lecture("publish", "--privacy", "unlisted")
    assert code == 0 and "https://youtu.be/video1" in text
    team.build("coins", "v2")
    assert [lecture("publish")[0], lecture("publish", "--new-video")[0]] == [1, 0]
    assert team.privacies() == ["unlisted", "private", "unlisted"]


@pytest.mark.slow
def test_a_real_build_is_published_and_refused_once_stale(team, lecture):
    small_course.write(team.root)
    assert lecture("build", "rings")[0] == 0
    assert lecture("publish")[0] == 0
    assert team.channel.playlist_files() == [(team.out / "hd/rings/rings.mp4").read_bytes()]
    assert lecture("publish") == (0, "nothing to send\n")

    small_course.edit(team.root / "course.toml", '"Rings"', '"Rings"\nsummary = "Round."')
    assert "rings: the build is stale" in lecture("publish")[1]
    assert lecture("build", "rings")[0] == 0
    team.server.calls.clear()
    assert lecture("publish")[0] == 0 and team.writes() == ["videos.update"]
