"""Word times guessed from the text, for when no voice is needed."""

import re

from lecturekit.speech.speaker import Speech
from lecturekit.speech.text import tokenize
from lecturekit.timeline import Word

SECONDS_A_WORD = 0.09
SECONDS_A_LETTER = 0.055
SENTENCE_PAUSE = 0.4
CLAUSE_PAUSE = 0.2


class EstimatedSpeaker:
    from_take = False

    def __init__(self, pace: float = 1.0) -> None:
        self.pace = pace

    def speak(self, text: str) -> Speech:
        words = []
        clock = 0.0
        for token in tokenize(text):
            parts = re.findall(r"[\w']+", token.spoken)
            length = sum(SECONDS_A_WORD + SECONDS_A_LETTER * len(part) for part in parts)
            end = clock + length / self.pace
            words.append(Word(token.written, clock, end))
            clock = end + _pause_after(token.spoken) / self.pace
        return Speech(None, words[-1].end if words else 0.0, tuple(words))


def _pause_after(spoken: str) -> float:
    if re.search(r"[.!?…]\W*$", spoken):
        return SENTENCE_PAUSE
    return CLAUSE_PAUSE if re.search(r"[,;:—]\W*$", spoken) else 0.0
