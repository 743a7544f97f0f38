"""Signing in, by OAuth's flow for installed applications."""

import webbrowser
from pathlib import Path

from google.oauth2.credentials import Credentials
from google_auth_oauthlib.flow import InstalledAppFlow
from oauthlib.oauth2 import OAuth2Error  # type: ignore[import-untyped]

from lecturekit.deliver.youtube.vault import TOKEN, Token, Vault
from lecturekit.errors import LectureError

SCOPES = ["https://www.googleapis.com/auth/youtube.force-ssl"]


def sign_in(client_file: Path, vault: Vault) -> None:
    try:
        flow = InstalledAppFlow.from_client_secrets_file(str(client_file), SCOPES)
    except (ValueError, TypeError):
        flow = None
    if flow is None or flow.client_type != "installed" or "client_secret" not in flow.client_config:
        raise LectureError(f"{client_file} is not the JSON file of a desktop app's OAuth client")
    try:
        granted = flow.run_local_server(
            host="127.0.0.1",
            port=0,
            open_browser=_has_browser(),
            authorization_prompt_message="Sign in, and choose the course's channel, at:\n{url}",
            prompt="consent",  # or a second sign-in brings no refresh token
        )
    except OAuth2Error as error:
        raise LectureError(f"signing in failed: {error.error}") from None
    vault.write(TOKEN, Token.model_validate(granted, from_attributes=True))


def credentials(vault: Vault) -> Credentials:
    token = vault.read(TOKEN, Token)
    if token is None:
        raise LectureError(
            "not signed in to YouTube; add --sign-in CLIENT.json, the file of a desktop app's "
            "OAuth client from the Google Cloud console (see docs/publishing.md)"
        )
    return Credentials(None, **token.model_dump())


def _has_browser() -> bool:
    try:
        webbrowser.get()
    except webbrowser.Error:
        return False
    return True
