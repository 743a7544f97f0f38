import os
import shutil
from pathlib import Path

import huggingface_hub
import pytest

from lecturekit.errors import LectureError
from lecturekit.speech import voice_model, voices
from lecturekit.speech.synthetic import SyntheticSpeaker
from lecturekit.speech.voices import ensure_recogniser, ensure_voice, find_voice
from tests.speech.helpers import lesson_in


@pytest.fixture(scope="module")
def real_voice():
    return find_voice(lesson_in(Path()))


@pytest.fixture
def hub(real_voice, tmp_path, monkeypatch):
    """An empty cache folder, and a hub that serves the files put in the dictionary."""
    files = {}

    def download(repository, file, local_dir):
        if Path(file).name not in files:
            raise ConnectionError("no route")
        return shutil.copy(files[Path(file).name], local_dir)

    monkeypatch.setattr(voices, "user_cache_path", lambda name: tmp_path / "user")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    return files


def test_a_voice_is_downloaded_once_and_again_if_damaged(hub, real_voice, tmp_path):
    served = {path.name: path for path in (real_voice.model, real_voice.config)}
    lesson = lesson_in(tmp_path)
    hub.update(served)
    assert ensure_voice(lesson) == real_voice.key
    hub.clear()
    assert ensure_voice(lesson) == real_voice.key
    os.truncate(find_voice(lesson).model, 1000)
    hub.update(served)
    assert ensure_voice(lesson) == real_voice.key


def test_without_a_connection_it_says_how_to_supply_a_voice(hub, tmp_path):
    with pytest.raises(LectureError, match=r"(?s)no route.*ljspeech-medium\.onnx\.json.*folder ="):
        ensure_voice(lesson_in(tmp_path))


def test_a_download_with_the_wrong_checksum_is_not_kept(hub, real_voice, tmp_path):
    hub[real_voice.model.name] = real_voice.config
    with pytest.raises(LectureError, match="checksum"):
        ensure_voice(lesson_in(tmp_path))
    assert list(voices.voices_folder().iterdir()) == []


@pytest.mark.parametrize("name", ["ljspeech", "de_DE-thorsten-medium", "../en_US-x-low"])
def test_a_name_that_is_no_english_voice_is_refused(hub, tmp_path, name):
    with pytest.raises(LectureError, match=r"voice\.name .* is not"):
        ensure_voice(lesson_in(tmp_path, name=name))


def test_a_voice_in_a_folder_is_keyed_by_its_content(hub, tmp_path):
    lesson = lesson_in(tmp_path, name="mine", folder="voices")
    model = tmp_path / "voices" / "mine.onnx"
    model.parent.mkdir()
    model.write_bytes(b"one")
    with pytest.raises(LectureError, match=r"voice\.folder .* has no mine\.onnx\.json$"):
        ensure_voice(lesson)
    model.with_name("mine.onnx.json").write_text("{}")
    key = ensure_voice(lesson)
    model.touch()
    assert ensure_voice(lesson) == key
    model.write_bytes(b"other")
    assert ensure_voice(lesson) != key
    with pytest.raises(LectureError, match=r"mine\.onnx .* not a Piper voice"):
        SyntheticSpeaker(lesson, tmp_path).speak("Hello.")


def test_a_truncated_prepared_model_is_made_again(hub, real_voice):
    def samples():
        return voice_model.VoiceModel(real_voice).run([1, 0, 14, 0, 2], 0.6, 1, 0.3)[0].tolist()

    before = samples()
    (prepared,) = voices.voices_folder().rglob("*.ort")
    os.truncate(prepared, prepared.stat().st_size // 2)
    assert samples() == before


def test_takes_without_their_extra_or_their_model_say_what_to_do(hub, monkeypatch):
    monkeypatch.setattr(voices, "find_spec", lambda name: object())
    with pytest.raises(LectureError, match=r"copy model\.safetensors"):
        ensure_recogniser()
    monkeypatch.setattr(voices, "find_spec", lambda name: None)
    with pytest.raises(LectureError, match="`voice` extra"):
        ensure_recogniser()
