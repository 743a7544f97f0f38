"""A YouTube channel in memory. It has no method to delete a video, so trying fails the test."""

from itertools import count

PAGE = 2  # short, so that paging is exercised


class ApiError(Exception):
    def __init__(self, status, reason):
        self.status, self.reason = status, reason


def page_of(items, query):
    at = int(query.get("pageToken", 0))
    more = {"nextPageToken": str(at + PAGE)} if at + PAGE < len(items) else {}
    return {"items": items[at : at + PAGE], **more}


class Channel:
    def __init__(self):
        self.id = "UC1"
        self.verified = True
        self.state_once_whole = "processed"
        self.videos, self.playlists, self.items = {}, {}, {}
        self.files, self.tracks, self.thumbnails = {}, {}, {}
        self._numbers = count(1)

    def new_id(self, kind):
        return f"{kind}{next(self._numbers)}"

    def whole_videos(self):
        return [self.videos[video] for video in self.files]

    def playlist_files(self):
        (items,) = self.items.values()
        return [self.files[item["snippet"]["resourceId"]["videoId"]] for item in items]

    def begin_video(self, body):
        """A video is listed from the moment its upload opens."""
        video = self.new_id("video")
        status = {"privacyStatus": "public", "uploadStatus": "uploaded"} | body.get("status", {})
        snippet = body["snippet"] | {"channelId": self.id}
        self.videos[video] = {"id": video, "snippet": snippet, "status": status}
        return video

    def finish_video(self, video, content):
        self.files[video] = content
        self.videos[video]["status"]["uploadStatus"] = self.state_once_whole

    def channels_list(self, query, body, media):
        related = {"relatedPlaylists": {"uploads": "UU1"}}
        return {"items": [{"id": self.id, "contentDetails": related}]}

    def videos_list(self, query, body, media):
        return {"items": [self.videos[v] for v in query["id"].split(",") if v in self.videos]}

    def videos_update(self, query, body, media):
        video = self.videos[body["id"]]
        if "snippet" in body:
            assert {"title", "categoryId"} <= set(body["snippet"])
            video["snippet"] = body["snippet"]
        if "status" in body:
            video["status"] = body["status"] | {"uploadStatus": video["status"]["uploadStatus"]}
        return video

    def captions_list(self, query, body, media):
        ours = (t for t in self.tracks.values() if t["snippet"]["videoId"] == query["videoId"])
        automatic = {"id": "asr", "snippet": {"language": "en", "name": "", "trackKind": "ASR"}}
        return {"items": [automatic, *ours]}

    def captions_insert(self, query, body, media):
        assert set(body["snippet"]) >= {"videoId", "language", "name"}
        if any(track["snippet"] == body["snippet"] for track in self.tracks.values()):
            raise ApiError(409, "captionExists")
        track = body | {"id": self.new_id("track"), "text": media.decode()}
        return self.tracks.setdefault(track["id"], track)

    def captions_update(self, query, body, media):
        self.tracks[body["id"]]["text"] = media.decode()
        return self.tracks[body["id"]]

    def thumbnails_set(self, query, body, media):
        if not self.verified:
            raise ApiError(403, "forbidden")
        self.thumbnails[query["videoId"]] = media
        return {}

    def playlists_list(self, query, body, media):
        return page_of([p for k, p in self.playlists.items() if query.get("id", k) == k], query)

    def playlists_insert(self, query, body, media):
        playlist = self.new_id("list")
        self.items[playlist] = []
        return self.playlists.setdefault(playlist, body | {"id": playlist})

    def playlists_update(self, query, body, media):
        assert body["snippet"]["title"]
        self.playlists[body["id"]] |= body
        return body

    def playlistItems_list(self, query, body, media):
        if query["playlistId"] == "UU1" and self.videos:
            uploads = [{"snippet": {"resourceId": {"videoId": v}}} for v in reversed(self.videos)]
            return page_of(uploads, query)
        if query["playlistId"] not in self.items:
            raise ApiError(404, "playlistNotFound")
        return page_of(self.items[query["playlistId"]], query)

    def playlistItems_insert(self, query, body, media):
        items, position = self.items[body["snippet"]["playlistId"]], body["snippet"]["position"]
        if not 0 <= position <= len(items):
            raise ApiError(400, "invalidPlaylistItemPosition")
        items.insert(position, {"id": self.new_id("item")} | body)
        return items[position]

    def playlistItems_update(self, query, body, media):
        self.playlistItems_delete(body, None, None)
        return self.playlistItems_insert(query, body, media)

    def playlistItems_delete(self, query, body, media):
        for items in self.items.values():
            items[:] = [item for item in items if item["id"] != query["id"]]
