"""Where a recording says each word of its script, and where it says something else."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from lecturekit.speech.clips import Span
from lecturekit.speech.ctc import BLANK, Graph, Heard, Path
from lecturekit.speech.readings import NUMBER_WORDS, Slot, spellings
from lecturekit.speech.recogniser import FLOOR, FRAME, LETTERS, Array

LATE = 0.06  # seconds by which a word's first letter is marked after its sound begins
RING = 0.06  # seconds that a word sounds on after its last letter is marked
# Costs are in nats. A letter that was clearly not said, or said but not written, costs 10.
NUMBER_MARGIN = 4.0  # by which another number must fit better than the script's
STRAY_NUMBER_MARGIN = 20.0  # the same, where the script has no number
UNCLEAR_MARGIN = 12.0  # added in full for a voice so unclear that it costs 1 a letter
NEIGHBOURS = 2  # slots on either side that are aligned again along with a number
NEARBY = 8  # frames on either side of a disputed sound
LETTER_ALLOWANCE = 2.0  # for each letter, on top of what this voice typically costs
FOREIGN_ALLOWANCE = 10.0
WORST_TYPICAL = 2.0
WORDING_LIMIT = 45.0  # for a run of words, beyond their allowances


@dataclass(frozen=True)
class Mismatch:
    slots: list[Slot]  # those in doubt, all in one line
    heard: str | None = None  # the number said instead, if that is the fault
    evidence: float = 0.0


class Alignment:
    def __init__(self, script: Sequence[Slot], scores: Array) -> None:
        self.script = script
        # Silence is added so that a recording which stops early still has a path, if a poor one.
        room = sum(2 * len(slot.readings[0]) for slot in script)
        silence = np.where(np.arange(len(LETTERS)) == BLANK, 0, FLOOR).astype(np.float32)
        self.scores = np.vstack([scores, np.tile(silence, (room, 1))])
        graph = Graph()
        for index, slot in enumerate(script):
            graph.add(slot, index)
        path = graph.best_path(self.scores)
        self.words = [list(run) for _, run in groupby(path.words, key=lambda word: word.slot)]
        # Each slot answers for its own frames, and for half of the gap on either side.
        gaps = zip(self.words, self.words[1:], strict=False)
        self.edges = [0, *((a[-1].stop + b[0].start) // 2 for a, b in gaps), len(self.scores)]
        self.frame_costs = path.costs
        self.costs = np.add.reduceat(path.costs, self.edges[:-1])
        self.letters = np.array([sum(len(heard.word) for heard in run) for run in self.words])
        self.ordinary = np.array([not (slot.foreign or slot.is_number) for slot in script])

    def spans(self) -> list[Span]:
        """When each slot is spoken."""
        starts = [max(words[0].start * FRAME - LATE, 0.0) for words in self.words]
        ends = [words[-1].stop * FRAME + RING for words in self.words]
        return list(zip(starts, map(min, ends, [*starts[1:], ends[-1]]), strict=True))

    def mismatch(self) -> Mismatch | None:
        # A wrong number casts doubt on its neighbours too, so name the surest, not the first.
        numbers = filter(None, map(self._other_number, range(len(self.script))))
        return self._other_wording() or max(
            numbers, key=lambda found: (found.slots[0].is_number, found.evidence), default=None
        )

    def _other_wording(self) -> Mismatch | None:
        """The run of words that fits worst, if it is worse than mishearing would explain."""
        typical = min(float(np.median(self.costs / self.letters)), WORST_TYPICAL)
        allowed = [FOREIGN_ALLOWANCE if slot.foreign else LETTER_ALLOWANCE for slot in self.script]
        excess = self.costs - (np.array(allowed) + typical) * self.letters
        run = _heaviest_run(excess)
        if excess[run].sum() <= WORDING_LIMIT:
            return None
        blame = Counter[int]()
        for at in run:
            blame[self.script[at].line] += round(excess[at])
        line = next(line for line, share in blame.items() if share >= max(blame.values()) / 3)
        return Mismatch([self.script[at] for at in run if self.script[at].line == line])

    def _other_number(self, at: int) -> Mismatch | None:
        """Let any number at all compete with the script for this slot's stretch of sound.

        Noise and accent cost both sides alike, so a single sound can decide, as between
        "seven" and "seventy". But a rival that fits poorly itself proves less.
        """
        slot = self.script[at]
        around = range(max(at - NEIGHBOURS, 0), min(at + NEIGHBOURS + 1, len(self.script)))
        margin = NUMBER_MARGIN if slot.is_number else STRAY_NUMBER_MARGIN
        if slot.foreign or self.costs[around].sum() <= margin:
            return None
        rival = self._with_any_number(at, around)
        heard = [word for word in rival.words if word.slot is None]
        if _figures(heard) == _figures(self.words[at]):
            return None
        gains = self.frame_costs[self.edges[around.start] : self.edges[around.stop]] - rival.costs
        run = _heaviest_run(gains)
        beside = [(word.slot, word) for word in rival.words if word.slot is not None]
        start = max((word.stop for index, word in beside if index < at), default=0)
        stop = min((word.start for index, word in beside if index > at), default=len(gains))
        unexplained = rival.costs[
            max(run.start - NEARBY, start) : min(run.stop + NEARBY, stop)
        ].sum()
        if gains.sum() <= margin + unexplained + UNCLEAR_MARGIN * self._unclarity(around) ** 3:
            return None
        return Mismatch([slot], " ".join(word.word for word in heard), float(gains.sum()))

    def _unclarity(self, apart_from: range) -> float:
        """What a letter of an ordinary word costs in this recording, up to 1."""
        counted = self.ordinary.copy()
        counted[apart_from] = False
        return min(float(self.costs[counted].sum() / max(self.letters[counted].sum(), 50)), 1.0)

    def _with_any_number(self, at: int, around: range) -> Path:
        own = self.script[at].words
        own |= {"zero"} if "point" in own else set()
        vocabulary = {(word, word) for word in NUMBER_WORDS}
        vocabulary |= {(word, f"a{word}") for word in ("hundred", "thousand", "million", "half")}
        vocabulary |= {(word, spelling) for word in own for spelling in spellings(word)}
        graph = Graph()
        for index in around:
            if index == at:
                graph.add_any_of(sorted(vocabulary))
            else:
                graph.add(self.script[index], index)
        return graph.best_path(self.scores[self.edges[around.start] : self.edges[around.stop]])


def _figures(words: Sequence[Heard]) -> list[str]:
    return [heard.word for heard in words if heard.word in NUMBER_WORDS]


def _heaviest_run(values: NDArray[np.floating]) -> range:
    totals = np.cumulative_sum(values, include_initial=True)
    stop = int((totals - np.minimum.accumulate(totals)).argmax())
    return range(int(totals[: stop + 1].argmin()), stop)
