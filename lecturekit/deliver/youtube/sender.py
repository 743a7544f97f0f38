"""Carry out the plan, saving the record after every step."""

from collections.abc import Callable, Sequence
from functools import partial

from lecturekit.course.folder import UPLOADS_FILE, Course
from lecturekit.deliver.youtube import details, playlist
from lecturekit.deliver.youtube.api import Api, Passing, Refused, persist
from lecturekit.deliver.youtube.plan import Step, Wishes, lesson_steps, playlist_steps
from lecturekit.deliver.youtube.record import Playlist, Record, Video
from lecturekit.deliver.youtube.release import Release, playlist_text
from lecturekit.deliver.youtube.upload import Uploader
from lecturekit.deliver.youtube.vault import Vault
from lecturekit.errors import LectureError
from lecturekit.files import digest


class Sender:
    def __init__(
        self,
        api: Api,
        vault: Vault,
        course: Course,
        record: Record,
        wishes: Wishes,
        tell: Callable[[str], None],
    ) -> None:
        self.api, self.course, self.record = api, course, record
        self.wishes, self.tell = wishes, tell
        self.undone: list[str] = []
        channel = persist(api.channel)
        if record.channel not in (None, channel["id"]):
            raise LectureError(
                f"this course is on channel {record.channel}, but you are signed in to "
                f"{channel['id']}; choose the course's channel with --sign-in"
            )
        record.channel = channel["id"]
        uploads = channel["contentDetails"]["relatedPlaylists"]["uploads"]
        self.uploader = Uploader(api, vault, uploads, self._save, self._progress)

    def send(self, releases: Sequence[Release]) -> None:
        for release in releases:
            try:
                self._lesson(release)
            except LectureError as error:
                raise LectureError(f"{release.lesson}: {error}") from None
        published = {name for name, entry in self.record.lessons.items() if entry.video}
        self._playlist(whole_course=published <= {release.lesson for release in releases})

    def _lesson(self, release: Release) -> None:
        entry = self.record.of(release.lesson)
        self.uploader.settle(release.lesson, entry)
        if Step.VIDEO in lesson_steps(release, entry, self.wishes):
            self.uploader.upload(release, entry)
        assert entry.video
        for step in lesson_steps(release, entry, self.wishes):
            self.tell(f"{release.lesson}: {step.label.format(privacy=self.wishes.privacy)}")
            self._detail(step, release, entry.video)
            self._save()
        self.tell(f"{release.lesson}: https://youtu.be/{entry.video.id}")

    def _detail(self, step: Step, release: Release, video: Video) -> None:
        if step is Step.TEXT:
            persist(partial(details.send_text, self.api, video.id, release))
            video.text = release.text_key
        elif step in (Step.CAPTIONS, Step.NEW_CAPTIONS):
            persist(partial(details.send_captions, self.api, video.id, release))
            video.captions = release.captions_key
        elif step is Step.THUMBNAIL:
            try:
                persist(partial(details.send_thumbnail, self.api, video.id, release))
                video.thumbnail = release.thumbnail_key
            except (Refused, Passing) as error:
                self.undone.append(
                    f"{release.lesson}: the thumbnail was not set (it needs a verified channel), "
                    f"and the next run tries again. {error}"
                )
        elif wanted := self.wishes.privacy:
            privacy = persist(partial(details.set_privacy, self.api, video.id, wanted))
            if privacy != wanted:
                self.undone.append(f"{release.lesson}: YouTube keeps the video {privacy}")

    def _playlist(self, *, whole_course: bool) -> None:
        steps = playlist_steps(self.course, self.record, self.wishes)
        text = playlist_text(self.course)
        if self.record.playlist is None:
            created = persist(partial(playlist.find_or_create, self.api, text))
            self.record.playlist = Playlist(id=created, text=digest(text))
            self._save()
        ours = self.record.playlist
        if Step.PLAYLIST_TEXT in steps:
            persist(partial(playlist.send_text, self.api, ours.id, text))
            ours.text = digest(text)
            self._save()
        if Step.PLACE in steps or Step.RETIRE in steps:
            persist(partial(self._arrange, ours, is_new=Step.PLAYLIST in steps))
            self._save()
        if privacy := self.wishes.privacy:
            persist(
                partial(playlist.set_privacy, self.api, ours.id, privacy, may_hide=whole_course)
            )
        self.tell(f"playlist: https://www.youtube.com/playlist?list={ours.id}")

    def _arrange(self, ours: Playlist, *, is_new: bool) -> None:
        wanted = self.record.video_ids(list(self.course.settings.lessons))
        successors = {
            old: entry.video.id
            for entry in self.record.lessons.values()
            if entry.video
            for old in entry.earlier
        }
        try:
            staying = playlist.arrange(self.api, ours.id, wanted, successors)
        except Refused as error:
            if error.reason != "playlistNotFound":
                raise
            # A new playlist can take a moment to reach all of YouTube's servers.
            raise (Passing(str(error)) if is_new else LectureError(playlist.GONE)) from None
        ours.order = wanted
        for old in staying:
            self.tell(f"playlist: {old} stays until --privacy makes {successors[old]} as visible")

    def _save(self) -> None:
        self.record.save(self.course.root / UPLOADS_FILE)

    def _progress(self, lesson: str, sent: int, size: int) -> None:
        self.tell(f"{lesson}: uploaded {sent / 1e6:.1f} of {size / 1e6:.1f} MB")
