"""Group words into captions of one or two rows, choosing all breaks together at least cost."""

import math
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from lecturekit.deliver.captions.rules import LONGEST_MS, WIDTH, reading_ms
from lecturekit.timeline import Line, Word


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CONJUNCTIONS = _words(
    "and but or so because if when while which who where that unless until although though "
    "whether since then how why what"
)
PREPOSITIONS = _words(
    "to in on at by for from with without into over under about between through as than "
    "after before against across"
)
DETERMINERS = _words("a an the our your its their my every each no of")
LEADERS = _words("we you they i is are was were be can will would has have not very more most")
OPERATORS = _words("= + − × / < > ≤ ≥ ≈ ±")
LEAN_FORWARD = CONJUNCTIONS | PREPOSITIONS | LEADERS
NUMBER = re.compile(r"[−-]?[\d.,]+%?")
CLOSERS = "\"')]”’"

# What a break costs, by where it falls.
AT_SENTENCE = 0.0
AT_COLON = 1.0
AT_COMMA = 2.0
BEFORE_CONJUNCTION = 5.0
BEFORE_PREPOSITION = 7.0
BEFORE_DETERMINER = 9.0
INSIDE_PHRASE = 12.0
AFTER_LEANING_WORD = 16.0
INSIDE_TERM = 24.0
ROW_BREAK_SHARE = 0.6  # the eye crosses a row break more easily than a change of caption

# What a caption costs, by its faults.
EACH_CAPTION = 3.0
RUN_ON_SENTENCE = 6.0
PER_SILENT_SECOND = 8.0
PER_HURRIED_SECOND = 12.0
PER_UNEVEN_CHARACTER = 0.06
PER_MISSING_CHARACTER = 0.3
FULL_ENOUGH = 16  # characters
BREATH = 0.5  # seconds of silence that a caption may hold for free


@dataclass(frozen=True)
class Phrase:
    """The rows of one caption, and the seconds in which they are spoken."""

    rows: tuple[str, ...]
    start: float
    end: float


def phrases(lines: Sequence[Line]) -> list[Phrase]:
    words: list[Word] = []
    breaks: list[float] = []  # the cost of a break after each word
    for line in lines:
        if fitted := [piece for word in line.words for piece in _fitted(word)]:
            words += fitted
            breaks += [_break_cost(a.text, b.text) for a, b in pairwise(fitted)]
            breaks.append(min(AT_COMMA, _break_cost(fitted[-1].text, "")))
    return [
        Phrase(
            tuple(" ".join(w.text for w in row) for row in (words[i:k], words[k:j]) if row),
            words[i].start,
            words[j - 1].end,
        )
        for i, k, j in _cheapest_cuts(words, breaks)
    ]


def _fitted(word: Word) -> Iterator[Word]:
    """The word on one row, or if it is wider than that, pieces that share its time."""
    text = " ".join(word.text.split())
    if len(text) <= WIDTH:
        yield from [Word(text, word.start, word.end)] if text else []
        return
    parts = textwrap.wrap(text, WIDTH)
    share = (word.end - word.start) / len(parts)
    for n, part in enumerate(parts):
        yield Word(part, word.start + n * share, word.start + (n + 1) * share)


def _break_cost(before: str, after: str) -> float:
    before, after = before.rstrip(CLOSERS).lower(), after.lower()
    if before.endswith((".", "?", "!", "…")):
        return AT_SENTENCE
    if before.endswith((":", ";", "—", "–")):
        return AT_COLON
    if before.endswith(","):
        return AT_COMMA
    if before in DETERMINERS or before in OPERATORS or after in OPERATORS:
        return INSIDE_TERM
    if before in LEAN_FORWARD:
        return AFTER_LEANING_WORD
    if after in CONJUNCTIONS:
        return BEFORE_CONJUNCTION
    if after in PREPOSITIONS:
        return BEFORE_PREPOSITION
    if after in DETERMINERS or after in LEADERS:
        return BEFORE_DETERMINER
    return INSIDE_TERM if NUMBER.fullmatch(before) else INSIDE_PHRASE


def _cheapest_cuts(words: list[Word], breaks: list[float]) -> list[tuple[int, int, int]]:
    """For each caption, the indices where it starts, its second row starts, and it ends."""
    # Running totals make any run of words cost one subtraction.
    column = [0, *accumulate(len(word.text) + 1 for word in words)]
    joins = (
        RUN_ON_SENTENCE * (cost == AT_SENTENCE)
        + PER_SILENT_SECOND * max(0.0, b.start - a.end - BREATH)
        for (a, b), cost in zip(pairwise(words), breaks, strict=False)
    )
    joined = [0.0, *accumulate(joins)]
    starts = [*(word.start for word in words), math.inf]

    best = [0.0] + [math.inf] * len(words)
    last_cut = [(0, 0)] * len(best)
    for j in range(1, len(best)):
        for i in range(j - 1, -1, -1):
            length = column[j] - column[i] - 1
            spoken_ms = (words[j - 1].end - starts[i]) * 1000
            if length > 2 * WIDTH + 1 or (spoken_ms > LONGEST_MS and i < j - 1):
                break
            cost = best[i] + EACH_CAPTION + breaks[j - 1] + joined[j - 1] - joined[i]
            if cost >= best[j]:
                continue
            hurry = reading_ms(length) / 1000 - (starts[j] - starts[i])
            cost += PER_HURRIED_SECOND * max(0.0, hurry)
            cost += PER_MISSING_CHARACTER * max(0, FULL_ENOUGH - length)
            row_cost, k = (0.0, j) if length <= WIDTH else _row_break(column, breaks, i, j)
            if cost + row_cost < best[j]:
                best[j], last_cut[j] = cost + row_cost, (i, k)

    cuts, j = [], len(words)
    while j:
        i, k = last_cut[j]
        cuts.append((i, k, j))
        j = i
    return cuts[::-1]


def _row_break(column: list[int], breaks: list[float], i: int, j: int) -> tuple[float, int]:
    options = (
        (ROW_BREAK_SHARE * breaks[k - 1] + PER_UNEVEN_CHARACTER * abs(upper - lower), k)
        for k in range(i + 1, j)
        if (upper := column[k] - column[i] - 1) <= WIDTH
        and (lower := column[j] - column[k] - 1) <= WIDTH
    )
    return min(options, default=(math.inf, j))
