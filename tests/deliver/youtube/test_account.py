import json
import shutil
import sys
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit
from urllib.request import urlopen

import pytest

from lecturekit.deliver import youtube
from lecturekit.deliver.youtube.vault import Vault
from lecturekit.errors import LectureError
from tests.deliver.youtube.channel import ApiError
from tests.deliver.youtube.discovery import SCOPE
from tests.deliver.youtube.server import SECRET


@pytest.fixture
def sign_in(team, monkeypatch, tmp_path):
    """Publish after a first sign-in, at which the user's browser brings back `answer`."""
    shutil.rmtree(team.home)
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")  # the loopback server has no TLS
    uris = {"auth_uri": f"{team.server.url}auth", "token_uri": f"{team.server.url}token"}
    file = tmp_path / "client.json"
    file.write_text(json.dumps({"installed": {"client_id": "id", "client_secret": SECRET, **uris}}))

    def run(**answer):
        def visit(url):
            asked = dict(parse_qsl(urlsplit(url).query))
            urlopen(f"{asked['redirect_uri']}?{urlencode(answer)}&state={asked['state']}").close()
            return asked

        with ThreadPoolExecutor() as pool:
            visits = []
            browser = SimpleNamespace(
                open=lambda url, **how: visits.append(pool.submit(visit, url))
            )
            monkeypatch.setattr(webbrowser, "get", lambda name=None: browser)
            team.publish(client_file=file)
        return visits[0].result()

    return run


def test_signing_in_keeps_the_token_for_the_user_alone(team, sign_in, capsys):
    asked = sign_in(code="granted")
    assert (asked["scope"], asked["access_type"]) == (SCOPE, "offline")
    token = Vault().folder / "token.json"
    assert f"refresh-{SECRET}" in token.read_text()
    assert (token.stat().st_mode & 0o777, token.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert SECRET not in f"{capsys.readouterr()} {team.told}"
    team.assert_published_once("coins")


def test_a_declined_sign_in_is_explained(sign_in):
    with pytest.raises(LectureError, match="signing in failed: access_denied"):
        sign_in(error="access_denied")


@pytest.mark.parametrize("content", ["", "[]", "3", '{"type": "service_account"}'])
def test_a_file_that_is_no_desktop_client_is_named(team, tmp_path, content):
    (tmp_path / "key.json").write_text(content)
    with pytest.raises(LectureError, match=r"key\.json is not the JSON file of a desktop"):
        team.publish(client_file=tmp_path / "key.json")


def test_a_missing_or_revoked_token_says_how_to_sign_in(team):
    def revoke(name):
        raise ApiError(400, "invalid_grant")

    team.server.before = revoke
    with pytest.raises(LectureError, match="has expired; add --sign-in"):
        team.publish()
    shutil.rmtree(team.home)
    with pytest.raises(LectureError, match="not signed in to YouTube; add --sign-in"):
        team.publish()


@pytest.mark.parametrize("shared", ["root", "out"])
def test_the_token_is_never_kept_in_the_course_or_the_output(team, monkeypatch, shared):
    for variable in ("HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(getattr(team, shared)))
    with pytest.raises(LectureError, match="the token would be kept inside"):
        team.publish()


def test_a_missing_extra_says_how_to_install_it(team, monkeypatch):
    monkeypatch.delattr(youtube, "account", raising=False)
    monkeypatch.delitem(sys.modules, "lecturekit.deliver.youtube.account", raising=False)
    monkeypatch.setitem(sys.modules, "google_auth_oauthlib.flow", None)
    with pytest.raises(LectureError, match=r'pip install "\.\[youtube\]"'):
        team.publish()
