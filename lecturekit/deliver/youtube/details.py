"""What can change on a video after its upload."""

from googleapiclient.http import MediaInMemoryUpload

from lecturekit.deliver.youtube.api import Api, Json, only
from lecturekit.deliver.youtube.release import Release
from lecturekit.errors import LectureError

# A name of our own, so that a track added in YouTube Studio is never overwritten.
TRACK = {"language": "en", "name": "Narration"}
KEPT_SNIPPET = ("categoryId", "defaultLanguage", "defaultAudioLanguage")
KEPT_STATUS = (
    "containsSyntheticMedia",
    "embeddable",
    "license",
    "publicStatsViewable",
    "selfDeclaredMadeForKids",
)


def send_text(api: Api, video: str, release: Release) -> None:
    snippet = only(_current(api, video)["snippet"], *KEPT_SNIPPET) | release.text
    api.youtube.videos().update(part="snippet", body={"id": video, "snippet": snippet}).execute()


def send_captions(api: Api, video: str, release: Release) -> None:
    captions = api.youtube.captions()
    file = MediaInMemoryUpload(release.captions, mimetype="application/octet-stream")
    tracks = captions.list(part="snippet", videoId=video).execute().get("items", [])
    if ours := [track["id"] for track in tracks if only(track["snippet"], *TRACK) == TRACK]:
        captions.update(part="id", body={"id": ours[0]}, media_body=file).execute()
    else:
        body = {"snippet": TRACK | {"videoId": video}}
        captions.insert(part="snippet", body=body, media_body=file).execute()


def send_thumbnail(api: Api, video: str, release: Release) -> None:
    file = MediaInMemoryUpload(release.thumbnail, mimetype="image/png")
    api.youtube.thumbnails().set(videoId=video, media_body=file).execute()


def set_privacy(api: Api, video: str, privacy: str) -> str:
    """Returns the privacy that YouTube then reports."""
    status = _current(api, video)["status"]
    # A video that is scheduled to go public is not staying private.
    if status["privacyStatus"] != privacy or "publishAt" in status:
        body = {"id": video, "status": only(status, *KEPT_STATUS) | {"privacyStatus": privacy}}
        status = api.youtube.videos().update(part="status", body=body).execute()["status"]
    return str(status["privacyStatus"])


def _current(api: Api, video: str) -> Json:
    for found in api.videos([video]):
        return found
    raise LectureError(
        f"video {video} is not on YouTube; if it was deleted, take the lesson out of uploads.json"
    )
