"""The likeliest way for a recording to spell out a script that allows choices (Viterbi)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from lecturekit.speech.readings import Slot, spellings
from lecturekit.speech.recogniser import LETTERS, Array

BLANK = 0
STRETCH = 256  # frames between the scores that are kept; the rest are worked out again


@dataclass(frozen=True)
class Heard:
    """A word on the path: its frames from first letter to last, and the slot that it fills."""

    word: str
    slot: int | None
    start: int
    stop: int


@dataclass(frozen=True)
class Path:
    words: list[Heard]
    costs: Array  # for each frame, how much less likely the path is than the likeliest letter


class Graph:
    """States are letters and the blanks after them. Add slots in order, then ask for the path."""

    def __init__(self) -> None:
        self._labels = [BLANK]
        self._sources = [[0]]
        self._word_of = [-1]
        self._words: list[tuple[str, int | None]] = []
        self._ends = [0]

    def add(self, slot: Slot, index: int) -> None:
        exits = []
        for reading in slot.readings:
            ends = self._ends
            for choice in reading.split():
                after = [
                    state
                    for word in choice.rstrip("?").split("|")
                    for spelling in spellings(word)
                    for state in self._word(word, spelling, index, ends)[-2:]
                ]
                ends = after + ends if choice.endswith("?") else after
            exits += ends
        self._ends = exits

    def add_any_of(self, words: Iterable[tuple[str, str]]) -> None:
        """Any number of these (word, spelling) pairs, in any order; they fill no slot."""
        chains = [self._word(word, spelling, None, []) for word, spelling in words]
        self._ends = self._ends + [state for chain in chains for state in chain[-2:]]
        for chain in chains:
            self._join(self._ends, chain[0])

    def best_path(self, scores: Array) -> Path:
        """`scores` must have a frame for each letter, and one between doubled letters."""
        labels = np.array(self._labels)
        sources = np.concatenate(self._sources)
        offsets = np.cumsum([0, *map(len, self._sources[:-1])])

        def run(first: int, totals: Array) -> list[Array]:
            rows = [totals]
            for frame in scores[first : first + STRETCH]:
                rows.append(np.maximum.reduceat(rows[-1][sources], offsets) + frame[labels])
            return rows

        firsts = range(0, len(scores), STRETCH)
        kept = [np.where(np.arange(len(labels)) == 0, 0, -np.inf).astype(np.float32)]
        for first in firsts:
            kept.append(run(first, kept[-1])[-1])

        backwards = [max(self._ends, key=kept.pop().item)]
        for first in reversed(firsts):
            for totals in reversed(run(first, kept.pop())[:-1]):
                backwards.append(max(self._sources[backwards[-1]], key=totals.item))
        states = backwards[-2::-1]
        return Path(self._heard(states), -scores[np.arange(len(scores)), labels[states]])

    def _word(self, word: str, spelling: str, slot: int | None, after: list[int]) -> list[int]:
        self._words.append((word, slot))
        chain: list[int] = []
        for letter in spelling:
            for label in (LETTERS.index(letter), BLANK):
                state = len(self._labels)
                self._labels.append(label)
                self._sources.append([state])
                self._word_of.append(len(self._words) - 1)
                self._join(chain[-1:] if label == BLANK else chain[-2:] or after, state)
                chain.append(state)
        return chain

    def _join(self, sources: list[int], state: int) -> None:
        # The same letter twice needs a blank between, or it is one long letter.
        self._sources[state] += [s for s in sources if self._labels[s] != self._labels[state]]

    def _heard(self, states: list[int]) -> list[Heard]:
        letters = [frame for frame, state in enumerate(states) if self._labels[state] != BLANK]
        heard = []
        for word, run in groupby(letters, key=lambda frame: self._word_of[states[frame]]):
            frames = list(run)
            heard.append(Heard(*self._words[word], frames[0], frames[-1] + 1))
        return heard
