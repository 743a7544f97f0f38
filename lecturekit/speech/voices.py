"""The voices and the recogniser, fetched on first use. Light, until it has to download."""

import hashlib
import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from lecturekit.course.context import LessonContext
from lecturekit.errors import LectureError
from lecturekit.files import KEY_LENGTH, digest, write_whole

REPOSITORY = "rhasspy/piper-voices"
VOICE_NAME = re.compile(r"(?P<locale>en_[A-Z]{2})-(?P<speaker>\w+)-(?P<quality>\w+)")
CHECKSUMS = {
    "en_US-ljspeech-medium.onnx": (
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"
    ),
    "en_US-ljspeech-medium.onnx.json": (
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"
    ),
}
RECOGNISER_REPOSITORY = "facebook/wav2vec2-base-960h"
RECOGNISER_CHECKSUM = "8aa76ab2243c81747a1f832954586bc566090c83a0ac167df6f31f0fa917d74a"


@dataclass(frozen=True)
class Voice:
    model: Path
    config: Path
    key: str  # of the content of both


def voices_folder() -> Path:
    return user_cache_path("likelihood-lectures") / "voices"


def ensure_voice(lesson: LessonContext) -> str:
    """Make sure that the lesson's voice is on this machine, and give a key for its content."""
    return find_voice(lesson).key


def find_voice(lesson: LessonContext) -> Voice:
    name = lesson.voice.name
    files = (f"{name}.onnx", f"{name}.onnx.json")
    if lesson.voice.folder is None:
        model, config = (_downloaded(name, file) for file in files)
    else:
        folder = lesson.root / Path(lesson.voice.folder).expanduser()
        model, config = (folder / file for file in files)
        if missing := [path.name for path in (model, config) if not path.is_file()]:
            raise LectureError(
                f"course.toml: voice.folder ({folder}) has no {' and no '.join(missing)}"
            )
    return Voice(model, config, digest(checksum(model), checksum(config)))


def ensure_recogniser() -> Path:
    """The weights of the model that listens to a lecturer's takes."""
    if find_spec("safetensors") is None:
        raise LectureError(
            "using a recorded take needs the `voice` extra: install this package again with it "
            '(in a checkout, pip install ".[voice]"), or run: pip install safetensors'
        )
    path = voices_folder() / "wav2vec2-base-960h.safetensors"
    try:
        return _fetched(RECOGNISER_REPOSITORY, "model.safetensors", path, RECOGNISER_CHECKSUM)
    except LectureError as error:
        raise LectureError(
            f"cannot get the model that aligns takes: {error}\n"
            "Check the connection. Or copy model.safetensors from the Hugging Face repository "
            f"{RECOGNISER_REPOSITORY} to {path}"
        ) from error


def checksum(path: Path) -> str:
    """A file's SHA-256. Voices are large, so it is remembered until the file changes."""
    stat = path.stat()
    state = digest(stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino)
    note = voices_folder() / "checksums" / digest(path.absolute())
    noted = note.read_text(errors="replace") if note.is_file() else ""
    if noted[-KEY_LENGTH:] == state:
        return noted[:-KEY_LENGTH]
    found = _sha256(path)
    write_whole(note, found + state)
    return found


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _downloaded(name: str, file: str) -> Path:
    parts = VOICE_NAME.fullmatch(name)
    if parts is None:
        raise LectureError(
            f"course.toml: voice.name {name!r} is not the name of an English Piper voice, such as "
            "'en_US-ljspeech-medium'; for a voice of your own, set voice.folder too"
        )
    place = "en/{locale}/{speaker}/{quality}".format_map(parts.groupdict())
    try:
        return _fetched(REPOSITORY, f"{place}/{file}", voices_folder() / file, CHECKSUMS.get(file))
    except LectureError as error:
        raise LectureError(
            f"cannot get the voice {name}: {error}\n"
            f"Check voice.name and the connection. Or copy {name}.onnx and {name}.onnx.json from "
            f"{place} in the Hugging Face repository {REPOSITORY} to a folder, and name it in "
            'course.toml under [voice]: folder = "voices"'
        ) from error


def _fetched(repository: str, file: str, path: Path, sha256: str | None) -> Path:
    """`path`, downloaded first if need be: with the hub's progress bar, whole or not at all."""
    if path.is_file() and sha256 in (None, checksum(path)):
        return path

    from huggingface_hub import hf_hub_download

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as scratch:
            fetched = Path(hf_hub_download(repository, file, local_dir=scratch))
            if sha256 is not None and _sha256(fetched) != sha256:
                raise ValueError(f"the download of {path.name} does not match its checksum")
            fetched.replace(path)
    # The hub's client passes on the errors of whichever HTTP library it uses.
    except Exception as error:
        raise LectureError(str(error).strip().partition("\n")[0] or repr(error)) from error
    return path
