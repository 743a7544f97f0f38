"""Show each phrase as near to its speech as leaves every caption time to be read."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from lecturekit.deliver.captions.phrases import Phrase
from lecturekit.deliver.captions.rules import LONGEST_MS, reading_ms

LINGER_MS = 400
BLINK_MS = 300  # a shorter gap between captions reads as flicker
ADRIFT_MS = 2000


@dataclass(frozen=True)
class Caption:
    rows: tuple[str, ...]
    start_ms: int
    end_ms: int
    rushed: bool = False  # the speech here outruns the reading speed by more than timing can hide


def timed(phrases: Sequence[Phrase], duration: float) -> list[Caption]:
    if not phrases:
        return []
    limit = int(duration * 1000)
    needs = [reading_ms(len(" ".join(phrase.rows))) for phrase in phrases]
    spoken = [round(phrase.start * 1000) for phrase in phrases]
    if sum(needs) <= limit:
        starts = _spaced(spoken, needs, limit)
    else:
        # No timing can be read in full, so keep every word and stay with the voice.
        starts = _spaced(spoken, [1] * len(needs), limit)

    captions = []
    for n, following in enumerate([*starts[1:], limit]):
        start = starts[n]
        end = max(start + needs[n], round(phrases[n].end * 1000) + LINGER_MS)
        if following - end < BLINK_MS:
            end = following
        end = min(end, start + LONGEST_MS)
        rushed = end - start < needs[n] or abs(start - spoken[n]) > ADRIFT_MS
        captions.append(Caption(phrases[n].rows, start, end, rushed))
    return captions


def _spaced(wanted: list[int], needs: list[int], limit: int) -> list[int]:
    """The starts nearest to `wanted`, in least squares, that are `needs` apart within `limit`.

    Less the time needed by all before it, each start must merely not precede the last.
    That is isotonic regression, which pooling adjacent violators solves exactly.
    """
    *needed_before, needed = [0, *accumulate(needs)]
    pools: list[tuple[int, int]] = []  # (sum, count)
    for start, before in zip(wanted, needed_before, strict=True):
        total, count = start - before, 1
        while pools and pools[-1][0] * count > total * pools[-1][1]:
            earlier = pools.pop()
            total, count = total + earlier[0], count + earlier[1]
        pools.append((total, count))
    slack = [max(0, min(t // count, limit - needed)) for t, count in pools for _ in range(count)]
    return [free + before for free, before in zip(slack, needed_before, strict=True)]
