"""Google's client, with its failures sorted into those worth retrying and those to report."""

import json
import random
from collections.abc import Callable, Iterator
from time import sleep
from typing import Any, TypeVar

import httplib2
from google.auth.exceptions import RefreshError, TransportError
from google.auth.transport.requests import AuthorizedSession
from google.oauth2.credentials import Credentials
from googleapiclient.discovery import build_from_document
from googleapiclient.discovery_cache import get_static_doc

from lecturekit.errors import LectureError

ROOT_URL = "https://youtube.googleapis.com/"
TIMEOUT = 120
RETRIES = 6
PAGE = 50
PASSING_STATUSES = {408, 409, 429, 500, 502, 503, 504}
PASSING_REASONS = {"rateLimitExceeded", "userRateLimitExceeded"}
QUOTA_REASONS = {"quotaExceeded", "dailyLimitExceeded", "uploadLimitExceeded"}
RESUMES = "run the same command again, and it resumes"

Json = dict[str, Any]
T = TypeVar("T")


class Passing(LectureError):
    """A failure that may not happen again. The request may or may not have taken effect."""


class Refused(LectureError):
    def __init__(self, status: int, reason: str, message: str) -> None:
        super().__init__(message)
        self.status, self.reason = status, reason


class Transport:
    """Stands in for httplib2, which silently sends a request again when a reply is lost.

    Its errors never quote an address, because an upload's address is a secret.
    """

    def __init__(self, credentials: Credentials) -> None:
        self.session = AuthorizedSession(credentials)

    def request(
        self, uri: str, method: str = "GET", body: Any = None, headers: Json | None = None
    ) -> tuple[httplib2.Response, bytes]:
        try:
            reply = self.session.request(
                method,
                uri,
                data=body.read() if hasattr(body, "read") else body,
                headers=headers,
                timeout=TIMEOUT,
                allow_redirects=False,  # here 308 means "go on"
            )
        except RefreshError as error:
            if error.retryable:
                raise Passing("Google's sign-in service failed") from None
            raise LectureError("the sign-in has expired; add --sign-in CLIENT.json") from None
        except (OSError, TransportError) as error:
            raise Passing(f"the connection to YouTube failed ({type(error).__name__})") from None
        if reply.status_code >= 400:
            raise _failure(reply.status_code, reply.content)
        return httplib2.Response({**reply.headers, "status": reply.status_code}), reply.content


class Api:
    def __init__(self, credentials: Credentials) -> None:
        self.transport = Transport(credentials)
        document = json.loads(get_static_doc("youtube", "v3")) | {"rootUrl": ROOT_URL}
        self.youtube = build_from_document(document, http=self.transport)

    def close(self) -> None:
        self.transport.session.close()

    def channel(self) -> Json:
        found = self.youtube.channels().list(part="id,contentDetails", mine=True).execute()
        if not found.get("items"):
            raise LectureError("this Google account has no YouTube channel")
        return dict(found["items"][0])

    def videos(self, ids: list[str]) -> Iterator[Json]:
        for at in range(0, len(ids), PAGE):
            request = self.youtube.videos().list(
                part="snippet,status", id=",".join(ids[at : at + PAGE])
            )
            yield from request.execute().get("items", [])

    def playlist_items(self, playlist: str) -> list[Json]:
        return every(self.youtube.playlistItems(), part="snippet", playlistId=playlist)


def every(collection: Any, **query: object) -> list[Json]:
    items, request = [], collection.list(maxResults=PAGE, **query)
    while request:
        page = request.execute()
        items += page.get("items", [])
        request = collection.list_next(request, page)
    return items


def video_of(item: Json) -> str:
    return str(item["snippet"]["resourceId"]["videoId"])


def only(values: Json, *keys: str) -> Json:
    """An update erases what it leaves out, so it repeats the settings that it does not change."""
    return {key: values[key] for key in keys if key in values}


def persist(step: Callable[[], T]) -> T:
    """Run a step that is safe to repeat, backing off while its failures may pass."""
    for attempt in range(RETRIES):
        try:
            return step()
        except Passing:
            sleep(2**attempt * random.uniform(1, 1.5))
    try:
        return step()
    except Passing as error:
        raise Passing(f"{error}; {RESUMES}") from None


def _failure(status: int, content: bytes) -> LectureError:
    try:
        error = json.loads(content)["error"]
        reason, message = error["errors"][0]["reason"], error["message"]
    except (ValueError, LookupError, TypeError):  # a proxy's page, say
        reason, message = "", "no reason given"
    if reason in QUOTA_REASONS:
        return LectureError(f"today's YouTube quota is used up ({reason}); tomorrow, {RESUMES}")
    answer = f"YouTube answered {status} {reason}: {message}"
    if status in PASSING_STATUSES or reason in PASSING_REASONS:
        return Passing(answer)
    return Refused(status, reason, answer)
