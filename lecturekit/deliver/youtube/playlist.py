"""The course's one playlist. Videos that others put in it stay."""

from collections.abc import Mapping

from lecturekit.deliver.youtube.api import Api, Json, every, only, video_of
from lecturekit.deliver.youtube.plan import PRIVACIES
from lecturekit.errors import LectureError

GONE = "the playlist is not on YouTube; if it was deleted, take `playlist` out of uploads.json"


def find_or_create(api: Api, text: dict[str, str]) -> str:
    playlists = api.youtube.playlists()
    for found in every(playlists, part="snippet", mine=True):
        if all(found["snippet"].get(key, "") == value for key, value in text.items()):
            return str(found["id"])
    body = {"snippet": text, "status": {"privacyStatus": "private"}}
    return str(playlists.insert(part="snippet,status", body=body).execute()["id"])


def send_text(api: Api, playlist: str, text: dict[str, str]) -> None:
    snippet = only(_current(api, playlist)["snippet"], "defaultLanguage") | text
    body = {"id": playlist, "snippet": snippet}
    api.youtube.playlists().update(part="snippet", body=body).execute()


def set_privacy(api: Api, playlist: str, privacy: str, *, may_hide: bool) -> None:
    current = _current(api, playlist)
    change = PRIVACIES.index(privacy) - PRIVACIES.index(current["status"]["privacyStatus"])
    if change > 0 or (change < 0 and may_hide):
        body = {
            "id": playlist,
            "snippet": only(current["snippet"], "title", "description", "defaultLanguage"),
            "status": current["status"] | {"privacyStatus": privacy},
        }
        api.youtube.playlists().update(part="snippet,status", body=body).execute()


def arrange(api: Api, playlist: str, wanted: list[str], successors: Mapping[str, str]) -> list[str]:
    """List `wanted` in order, in place of the videos that they succeed.

    Returns the replaced videos that stay, because more people can see them than their successors.
    """
    items = api.youtube.playlistItems()
    found = api.playlist_items(playlist)
    listed = [video_of(item) for item in found]
    item_ids = {video_of(item): item["id"] for item in found}

    replaced = [video for video in dict.fromkeys(listed) if video in successors]
    visibility = {
        video["id"]: PRIVACIES.index(video["status"]["privacyStatus"])
        for video in api.videos([*replaced, *(successors[old] for old in replaced)])
    }
    staying = [v for v in replaced if visibility.get(v, -1) > visibility.get(successors[v], -1)]

    ours = (n for n, video in enumerate(listed) if video in wanted or video in successors)
    position = next(ours, len(listed))
    for video in wanted:
        if video not in listed[position:]:
            resource = {"kind": "youtube#video", "videoId": video}
            moving = video in listed
            if moving:
                listed.remove(video)
                position -= 1
            snippet = {"playlistId": playlist, "resourceId": resource, "position": position}
            if moving:
                body = {"id": item_ids[video], "snippet": snippet}
                items.update(part="snippet", body=body).execute()
            else:
                items.insert(part="snippet", body={"snippet": snippet}).execute()
            listed.insert(position, video)
        position = listed.index(video, position) + 1
        while position < len(listed) and successors.get(listed[position]) == video:
            position += 1

    for video in replaced:
        if video not in staying:
            items.delete(id=item_ids[video]).execute()
    return staying


def _current(api: Api, playlist: str) -> Json:
    for found in every(api.youtube.playlists(), part="snippet,status", id=playlist):
        return found
    raise LectureError(GONE)
