"""The synthetic voice, behind a cache. Only a line that is not there loads the model."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from lecturekit.course.context import LessonContext
from lecturekit.files import digest
from lecturekit.speech.clips import code_key, load_clip, save_clip
from lecturekit.speech.speaker import Speech
from lecturekit.speech.text import pronounced, tokenize
from lecturekit.speech.voices import Voice, find_voice

if TYPE_CHECKING:
    from lecturekit.speech.synthesis import Synthesiser

MODULES = ("clips", "level", "matching", "phonemes", "synthesis", "voice_model")
LIBRARIES = ("numpy", "onnxruntime", "piper-tts")


class SyntheticSpeaker:
    from_take = False

    def __init__(self, lesson: LessonContext, cache: Path) -> None:
        self.lesson = lesson
        self.cache = cache

    def speak(self, text: str) -> Speech:
        tokens = tokenize(text)
        forms = pronounced(tokens, self.lesson.lexicon)
        key = digest(forms, self._voice.key, self.lesson.voice.pace, code_key(MODULES, LIBRARIES))
        return load_clip(self.cache, key, tokens) or save_clip(
            self.cache, key, tokens, *self._synthesiser.say(forms)
        )

    @cached_property
    def _voice(self) -> Voice:
        return find_voice(self.lesson)

    @cached_property
    def _synthesiser(self) -> "Synthesiser":
        from lecturekit.speech.synthesis import Synthesiser

        return Synthesiser(self._voice, self.lesson.voice.pace)
