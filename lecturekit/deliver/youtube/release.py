"""A built lesson as YouTube will get it, and every reason to refuse it beforehand."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image

from lecturekit.course.folder import Course, Lesson
from lecturekit.deliver.companions import without_angles
from lecturekit.deliver.manifest import DESCRIPTION_FILE, THUMBNAIL_FILE, Manifest
from lecturekit.errors import LectureError
from lecturekit.files import digest
from lecturekit.quality import Quality

TITLE_CHARACTERS = 100
PLAYLIST_TITLE_CHARACTERS = 150
DESCRIPTION_BYTES = 5000
TAG_CHARACTERS = 500
THUMBNAIL_BYTES = 2_000_000
THUMBNAIL_WIDTH = 1280


@dataclass(frozen=True)
class Release:
    lesson: str
    video: Path
    content: str  # the video's key
    title: str
    description: str
    tags: tuple[str, ...]
    captions: bytes
    thumbnail: bytes

    @property
    def text(self) -> dict[str, object]:
        return {"title": self.title, "description": self.description, "tags": list(self.tags)}

    @property
    def text_key(self) -> str:
        return digest(self.text)

    @property
    def captions_key(self) -> str:
        return digest(self.captions.hex())

    @property
    def thumbnail_key(self) -> str:
        return digest(self.thumbnail.hex())


def marker(lesson: str, content: str) -> str:
    """A tag by which a video can be found on its channel when the record cannot say."""
    return f"lecture-{digest(lesson, content)[:12]}"


def playlist_text(course: Course) -> dict[str, str]:
    title = " ".join(course.settings.title.split())
    return {"title": title, "description": without_angles(course.settings.summary.strip())}


def releases(
    course: Course,
    names: Sequence[str],
    quality: Quality,
    out: Path,
    is_current: Callable[[Lesson], bool],
) -> list[Release]:
    """The lessons named, or all that are built. One that is unfit stops them all."""
    if not quality.is_final:
        raise LectureError("a draft is not for publishing; build and publish hd or 4k")
    found, problems = [], []
    for lesson in course.lessons(names):
        folder = out / quality.name / lesson.id
        if not names and not folder.exists():
            continue
        try:
            found.append(_release(lesson, folder, quality, is_current))
        except LectureError as error:
            problems.append(f"{lesson.id}: {error}")
    if not found and not problems:
        raise LectureError(f"no lesson is built in {out / quality.name}; run `lecture build` first")
    unfit = _text_problems(**playlist_text(course), longest=PLAYLIST_TITLE_CHARACTERS)
    problems += [f"the course's playlist: {problem}" for problem in unfit]
    if problems:
        raise LectureError("\n  ".join(["nothing was sent", *problems]))
    return found


def _release(
    lesson: Lesson, folder: Path, quality: Quality, is_current: Callable[[Lesson], bool]
) -> Release:
    rebuild = f"run `lecture build {lesson.id} --quality {quality.name}`"
    manifest = Manifest.load(folder)
    if manifest is None or manifest.quality != quality.name:
        raise LectureError(f"not built at {quality.name}; {rebuild}")
    if manifest.overrides:
        raise LectureError(f"built with --set; put those inputs in course.toml and {rebuild}")
    if not is_current(lesson):
        raise LectureError(f"the build is stale; {rebuild}")
    if manifest.faults:
        raise LectureError(f"the build has faults: {'; '.join(manifest.faults[:3])}")
    tags = (" ".join(tag.split()) for tag in manifest.tags if tag.strip())
    try:
        release = Release(
            lesson=lesson.id,
            video=folder / f"{lesson.id}.mp4",
            content=manifest.video_key,
            title=" ".join(manifest.title.split()),
            description=(folder / DESCRIPTION_FILE).read_text("utf-8-sig").strip(),
            tags=(*tags, marker(lesson.id, manifest.video_key)),
            captions=(folder / f"{lesson.id}.srt").read_bytes(),
            thumbnail=(folder / THUMBNAIL_FILE).read_bytes(),
        )
        problems = list(_problems(release))
    except (OSError, UnicodeDecodeError) as error:
        raise LectureError(f"the build is damaged ({error}); delete it and {rebuild}") from None
    if problems:
        raise LectureError("; ".join(problems))
    return release


def _problems(release: Release) -> Iterator[str]:
    if not release.video.stat().st_size:
        yield "the video file is empty"
    yield from _text_problems(release.title, release.description, TITLE_CHARACTERS)
    # YouTube counts the commas between tags, and quotes around a tag with a space.
    length = sum(len(tag) + 2 * (" " in tag) + 1 for tag in release.tags) - 1
    if length > TAG_CHARACTERS:
        yield f"the tags, with our own, come to {length} characters; YouTube takes {TAG_CHARACTERS}"
    yield from (f"the tag {tag!r} holds < or >" for tag in release.tags if _has_angles(tag))
    if len(release.thumbnail) > THUMBNAIL_BYTES:
        yield f"the thumbnail is over {THUMBNAIL_BYTES / 1e6:.0f} MB"
    width, height = Image.open(BytesIO(release.thumbnail)).size
    if width < THUMBNAIL_WIDTH or round(width * 9 / 16) != height:
        yield f"the thumbnail is {width}×{height}, not 16:9 and at least {THUMBNAIL_WIDTH} wide"


def _text_problems(title: str, description: str, longest: int) -> Iterator[str]:
    if not 0 < len(title) <= longest:
        yield f"the title has {len(title)} characters; YouTube takes 1 to {longest}"
    if (size := len(description.encode())) > DESCRIPTION_BYTES:
        yield f"the description has {size} bytes; YouTube takes {DESCRIPTION_BYTES}"
    for name, text in (("title", title), ("description", description)):
        if _has_angles(text):
            yield f"the {name} holds < or >, which YouTube refuses"


def _has_angles(text: str) -> bool:
    return "<" in text or ">" in text
