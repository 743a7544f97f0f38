"""Send a video's file exactly once.

The record notes the attempt, and the vault its address, before the first byte goes. After any
interruption, the address tells how far it got; failing that, the channel is searched for its tag.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, BinaryIO

from googleapiclient.http import MediaIoBaseUpload

from lecturekit.deliver.manifest import Manifest
from lecturekit.deliver.youtube.api import Api, Passing, Refused, persist, video_of
from lecturekit.deliver.youtube.record import Attempt, LessonRecord, Video
from lecturekit.deliver.youtube.release import Release, marker
from lecturekit.deliver.youtube.vault import Session, Vault
from lecturekit.errors import LectureError

CHUNK = 32 * 256 * 1024
GO_ON = 308
GONE = {404, 410}
VIDEO_TYPE = "video/mp4"
DEFAULTS = {"categoryId": "27", "defaultLanguage": "en", "defaultAudioLanguage": "en"}  # Education


@dataclass(frozen=True)
class Uploader:
    api: Api
    vault: Vault
    uploads: str  # the playlist in which YouTube keeps all of the channel's videos
    save: Callable[[], None]
    progress: Callable[[str, int, int], None]

    def settle(self, lesson: str, entry: LessonRecord) -> None:
        """If the attempt on record did finish, record its video."""
        if (attempt := entry.attempt) is None:
            return
        session = self.vault.read(self._secret(lesson, attempt.content), Session)
        try:
            state = persist(partial(self._ask, session)) if session else None
        except Refused as error:
            if error.status not in GONE:
                raise
            self.vault.forget(self._secret(lesson, attempt.content))
            state = None
        if isinstance(state, str):
            self._finish(lesson, entry, Video(id=state, content=attempt.content, text=attempt.text))
        elif state is None:
            self._adopt(lesson, entry, attempt.content)

    def upload(self, release: Release, entry: LessonRecord) -> None:
        """Call after `settle`, so that an attempt still on record is known to be unfinished."""
        lesson, content = release.lesson, release.content
        if entry.attempt and entry.attempt.content != content:
            self.vault.forget(self._secret(lesson, entry.attempt.content))
            entry.attempt = None
        if self._adopt(lesson, entry, content, fragment_is_ours=entry.attempt is not None):
            return
        with release.video.open("rb") as file:
            # A build may swap the folder at any time, but not a file that is already open.
            manifest = Manifest.load(release.video.parent)
            if manifest is None or manifest.video_key != content:
                raise LectureError("it was built again while publishing; publish again")
            hashed = hashlib.file_digest(file, "sha256").hexdigest()
            request = self._request(release, file)
            secret = self._secret(lesson, content)
            session = self.vault.read(secret, Session)
            if not (entry.attempt and session and session.address and session.file == hashed):
                session = Session(address=None, file=hashed, size=request.resumable.size())
                self.vault.write(secret, session)
                entry.attempt = Attempt(content=content, text=release.text_key)
                self.save()
                session.address = persist(partial(self._open, request))
                self.vault.write(secret, session)
            video = self._send(lesson, request, session)
        self._finish(lesson, entry, Video(id=video, content=content, text=entry.attempt.text))

    def _request(self, release: Release, file: BinaryIO) -> Any:
        return self.api.youtube.videos().insert(
            part="snippet,status",
            body={"snippet": DEFAULTS | release.text, "status": {"privacyStatus": "private"}},
            media_body=MediaIoBaseUpload(file, VIDEO_TYPE, chunksize=CHUNK, resumable=True),
        )

    def _open(self, request: Any) -> str:
        # The client would send the first chunk in the same call, before the address is saved.
        headers = request.headers | {
            "X-Upload-Content-Type": VIDEO_TYPE,
            "X-Upload-Content-Length": str(request.resumable.size()),
        }
        reply, _ = self.api.transport.request(request.uri, request.method, request.body, headers)
        return str(reply["location"])

    def _ask(self, session: Session) -> str | int:
        """The video's id if the upload is complete, or else how many bytes have arrived."""
        if session.address is None:
            return 0
        headers = {"Content-Range": f"bytes */{session.size}", "Content-Length": "0"}
        reply, content = self.api.transport.request(session.address, "PUT", None, headers)
        if reply.status != GO_ON:
            return str(json.loads(content)["id"])
        return int(reply["range"].split("-")[1]) + 1 if "range" in reply else 0

    def _send(self, lesson: str, request: Any, session: Session) -> str:
        request.resumable_uri = session.address
        in_doubt = True

        def advance() -> str | None:
            nonlocal in_doubt
            if in_doubt:
                if isinstance(state := self._ask(session), str):
                    return state
                request.resumable_progress = state
            in_doubt, before = True, request.resumable_progress
            _, video = request.next_chunk()
            if not video and request.resumable_progress <= before:
                raise Passing("YouTube took none of the bytes sent")
            in_doubt = False
            return str(video["id"]) if video else None

        try:
            while not (video := persist(advance)):
                self.progress(lesson, request.resumable_progress, session.size)
        except Refused as error:
            if error.status in GONE:
                raise LectureError("the upload expired; publish again to restart it") from None
            raise
        self.progress(lesson, session.size, session.size)
        return video

    def _adopt(
        self, lesson: str, entry: LessonRecord, content: str, *, fragment_is_ours: bool = False
    ) -> bool:
        """Record this very video, if the channel has it already."""
        for video in persist(self._channel_videos):
            state = video["status"]["uploadStatus"]
            tags = video["snippet"].get("tags", [])
            if marker(lesson, content) not in tags or state in ("failed", "deleted"):
                continue
            if state == "processed":  # until then, a whole video and a fragment look alike
                self._finish(lesson, entry, Video(id=video["id"], content=content))
                return True
            if not fragment_is_ours:
                raise LectureError(
                    f"YouTube already holds this video as {video['id']}, {state} but not "
                    "processed; wait, or delete it in YouTube Studio, and publish again"
                )
        return False

    def _channel_videos(self) -> list[Any]:
        try:
            items = self.api.playlist_items(self.uploads)
        except Refused as error:
            if error.status in GONE:  # a channel with no video has no such playlist yet
                return []
            raise
        return list(self.api.videos([video_of(item) for item in items]))

    def _finish(self, lesson: str, entry: LessonRecord, video: Video) -> None:
        entry.take(video)
        self.save()
        self.vault.forget(self._secret(lesson, video.content))

    def _secret(self, lesson: str, content: str) -> str:
        return f"upload-{self.uploads}-{marker(lesson, content)}"
