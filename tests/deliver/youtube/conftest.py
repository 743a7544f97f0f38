import pytest

from lecturekit.deliver.youtube import api, upload
from tests.deliver.youtube.server import BLOCK
from tests.deliver.youtube.team import Team


@pytest.fixture
def new_team(tmp_path, monkeypatch):
    """Makes a team with its own course, home and server; the latest one made is in force."""
    teams = []

    def make(*lessons):
        team = Team(tmp_path / str(len(teams)), lessons)
        teams.append(team)
        monkeypatch.setattr(api, "ROOT_URL", team.server.url)
        monkeypatch.setenv("HOME", str(team.home))
        monkeypatch.setenv("XDG_CONFIG_HOME", str(team.home))
        team.sign_in()
        return team

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(api, "sleep", lambda seconds: teams[-1].waits.append(seconds))
    monkeypatch.setattr(upload, "CHUNK", BLOCK)
    yield make
    for team in teams:
        team.server.shutdown()
        team.server.server_close()
    assert not [breach for team in teams for breach in team.server.breaches]


@pytest.fixture
def team(new_team):
    return new_team("coins")
