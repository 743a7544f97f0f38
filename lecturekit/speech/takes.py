"""A lecturer's own recordings, one a scene. Light, until one has to be aligned."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from lecturekit.course.context import LessonContext
from lecturekit.course.folder import SCENE_FILE, TAKES_FOLDER, scene_name
from lecturekit.errors import LectureError
from lecturekit.files import digest, file_digest
from lecturekit.speech.clips import code_key, load_clip, save_clip
from lecturekit.speech.speaker import Speech
from lecturekit.speech.take_script import SUFFIX as SCRIPT_SUFFIX
from lecturekit.speech.text import pronounced, tokenize, written
from lecturekit.speech.voices import RECOGNISER_CHECKSUM
from lecturekit.timeline import Line

FORMATS = (".wav", ".flac", ".mp3", ".m4a")
LISTENING = ("recogniser", "take_clips")
ALIGNING = ("alignment", "clips", "ctc", "level", "lexicon", "numerals", "readings", "text")
LIBRARIES = ("av", "numpy")


def find_take(lesson: LessonContext, scene_file: Path) -> Path | None:
    """The recording named after the scene, with or without the scene's number."""
    takes = [path for path in _files(lesson) if _is_take_of(path, scene_file)]
    if len(takes) > 1:
        names = " and ".join(_shown(path, lesson) for path in takes)
        raise LectureError(f"{names} are takes of the same scene, {scene_file.name}; keep one")
    if takes and len(scenes := [s.name for s in _scenes(lesson) if _is_take_of(takes[0], s)]) > 1:
        raise LectureError(
            f"{_shown(takes[0], lesson)} could be for {' or '.join(scenes)}; "
            "put the scene's number in its name"
        )
    return takes[0] if takes else None


def stray_takes(lesson: LessonContext) -> list[Path]:
    """Files among the lesson's takes that no scene will use, by their name or their format."""
    scenes = _scenes(lesson)
    return [path for path in _files(lesson) if not any(_is_take_of(path, s) for s in scenes)]


class TakeSpeaker:
    """Gives each of `lines`, asked for in order, its part of the recording.

    Making one raises LectureError if the recording does not say those lines.
    """

    from_take = True

    def __init__(
        self, take: Path, lines: Sequence[Line], lesson: LessonContext, cache: Path
    ) -> None:
        self._name = _shown(take, lesson)
        self._waiting = list(zip(lines, self._clips(take, lines, lesson, cache), strict=True))

    def speak(self, text: str) -> Speech:
        if not self._waiting or tokenize(self._waiting[0][0].source) != tokenize(text):
            raise LectureError(
                f'"{written(text)}" is not the next line of {self._name}: with a take, '
                "a scene must say the same lines on every run, whatever their timing"
            )
        return self._waiting.pop(0)[1]

    def _clips(
        self, take: Path, lines: Sequence[Line], lesson: LessonContext, cache: Path
    ) -> list[Speech]:
        sound = digest(file_digest(take), RECOGNISER_CHECKSUM, code_key(LISTENING, LIBRARIES))
        script = [tokenize(line.source) for line in lines]
        forms = [(tokens, pronounced(tokens, lesson.lexicon)) for tokens in script]
        whole = digest(sound, forms, code_key(ALIGNING, ()))
        keyed = [(digest(whole, at), tokens) for at, tokens in enumerate(script)]
        found = [clip for key, tokens in keyed if (clip := load_clip(cache, key, tokens))]
        if lines and len(found) == len(lines):
            return found

        from lecturekit.speech.take_clips import cut_take

        cut = cut_take(take, self._name, lines, lesson.lexicon, cache / f"{sound}.npy")
        return [save_clip(cache, *named, *clip) for named, clip in zip(keyed, cut, strict=True)]


def _files(lesson: LessonContext) -> list[Path]:
    folders = (lesson.root / TAKES_FOLDER).glob("*")
    return sorted(
        path
        for folder in folders
        if _folded(folder.name) == _folded(lesson.id)
        for path in folder.glob("*")
        if path.is_file() and not path.name.startswith(".") and path.suffix != SCRIPT_SUFFIX
    )


def _scenes(lesson: LessonContext) -> list[Path]:
    return sorted(path for path in lesson.folder.glob("*.py") if SCENE_FILE.fullmatch(path.name))


def _is_take_of(path: Path, scene_file: Path) -> bool:
    names = (_folded(scene_file.stem), _folded(scene_name(scene_file)))
    return path.suffix.lower() in FORMATS and _folded(path.stem) in names


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _shown(path: Path, lesson: LessonContext) -> str:
    return (path.relative_to(lesson.root) if path.is_relative_to(lesson.root) else path).as_posix()
