"""What is left to send, judged from the record alone. A dry run prints it; a real run does it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from lecturekit.course.folder import Course
from lecturekit.deliver.youtube.record import LessonRecord, Record, Video
from lecturekit.deliver.youtube.release import Release, playlist_text
from lecturekit.files import digest

PRIVACIES = ("private", "unlisted", "public")  # ever more visible
DAILY_UNITS = 10_000
DAILY_UPLOADS = 100
READ, WRITE = 1, 50
CAPTION_LIST, CAPTION_INSERT, CAPTION_UPDATE = 50, 400, 450


class Step(Enum):
    """What a step does, and the quota units of its calls."""

    VIDEO = "upload the video, private", 2 * READ
    TEXT = "update title, description and tags", READ + WRITE
    CAPTIONS = "add the captions", CAPTION_LIST + CAPTION_INSERT
    NEW_CAPTIONS = "update the captions", CAPTION_LIST + CAPTION_UPDATE
    THUMBNAIL = "set the thumbnail", WRITE
    PRIVACY = "make sure it is {privacy}", READ + WRITE
    PLAYLIST = "create it, private", READ + WRITE
    PLAYLIST_TEXT = "update title and description", READ + WRITE
    PLACE = "put a lesson in its place", READ + WRITE
    RETIRE = "take a replaced video out of it", READ + WRITE

    def __init__(self, label: str, units: int) -> None:
        self.label, self.units = label, units


@dataclass(frozen=True)
class Wishes:
    privacy: str | None = None  # None leaves videos as they are, and new ones private
    new_video: bool = False


def is_sent(release: Release, entry: LessonRecord) -> bool:
    return entry.video is not None and entry.video.content == release.content


def is_held(release: Release, entry: LessonRecord, wishes: Wishes) -> bool:
    """Its video has changed and no new upload was asked for, now or in an unfinished run."""
    begun = entry.attempt is not None and entry.attempt.content == release.content
    return bool(entry.video) and not (is_sent(release, entry) or wishes.new_video or begun)


def held_note(release: Release) -> str:
    return (
        f"{release.lesson}: the video has changed, and YouTube cannot replace a video's file, so "
        "it is left as it is; --new-video uploads it anew and keeps the old one"
    )


def lesson_steps(release: Release, entry: LessonRecord, wishes: Wishes) -> list[Step]:
    if is_held(release, entry, wishes):
        # New captions and chapter times would not fit the old pictures. Hiding it is always safe.
        return [Step.PRIVACY] if wishes.privacy == "private" else []
    video = entry.video if is_sent(release, entry) else None
    steps = [] if video else [Step.VIDEO]
    video = video or Video(id="", content=release.content, text=release.text_key)
    if video.text != release.text_key:
        steps.append(Step.TEXT)
    if release.captions and video.captions != release.captions_key:
        steps.append(Step.NEW_CAPTIONS if video.captions else Step.CAPTIONS)
    if video.thumbnail != release.thumbnail_key:
        steps.append(Step.THUMBNAIL)
    # Last, so that viewers never meet half a lesson. Not recorded, as YouTube Studio changes it.
    return [*steps, Step.PRIVACY] if wishes.privacy else steps


def playlist_steps(
    course: Course, record: Record, wishes: Wishes, uploading: Sequence[str] = ()
) -> list[Step]:
    playlist, steps = record.playlist, []
    if playlist is None:
        steps.append(Step.PLAYLIST)
    elif playlist.text != digest(playlist_text(course)):
        steps.append(Step.PLAYLIST_TEXT)
    arranged = playlist.order if playlist else []
    wanted = record.video_ids(list(course.settings.lessons))
    moved = sum(arranged[n : n + 1] != [video] for n, video in enumerate(wanted))
    steps += [Step.PLACE] * (moved + len(uploading))
    for name, entry in record.lessons.items():
        if (entry.video and name in uploading) or (entry.earlier and wishes.privacy):
            steps.append(Step.RETIRE)
    return [*steps, Step.PRIVACY] if wishes.privacy else steps


def preview(
    course: Course, releases: Sequence[Release], record: Record, wishes: Wishes
) -> Iterator[str]:
    """The lines of a dry run."""

    def listed(steps: list[Step]) -> list[str]:
        lines = [f"  - {s.label.format(privacy=wishes.privacy)} (units: {s.units})" for s in steps]
        return lines or ["  - nothing to send"]

    every, uploading = [], []
    for release in releases:
        entry = record.of(release.lesson)
        steps = lesson_steps(release, entry, wishes)
        every += steps
        held = is_held(release, entry, wishes)
        yield held_note(release) if held else f"{release.lesson}: {release.title}"
        if Step.VIDEO in steps:
            uploading.append(release.lesson)
            yield f"    {release.video} ({release.video.stat().st_size / 1e6:.1f} MB)"
        if Step.VIDEO in steps or Step.TEXT in steps:
            yield f"    Tags: {', '.join(release.tags)}"
            yield from (f"    | {line}".rstrip() for line in release.description.splitlines())
        yield from listed(steps)
    steps = playlist_steps(course, record, wishes, uploading)
    yield f"playlist: {playlist_text(course)['title']}"
    yield from listed(steps)
    units = sum(step.units for step in every + steps)
    yield (
        f"Quota: {len(uploading)} of a day's {DAILY_UPLOADS} uploads, and about {units:,} of its "
        f"{DAILY_UNITS:,} units. This was a dry run: nothing was sent."
    )
