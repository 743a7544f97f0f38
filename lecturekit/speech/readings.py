"""The ways in which a lecturer may fairly read a script."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from lecturekit.speech import numerals
from lecturekit.speech.lexicon import PHONEMES, look_up
from lecturekit.speech.numerals import cardinal, digit_by_digit, ordinal
from lecturekit.speech.text import Token, pronounced, spoken

# A reading is words with spaces between. "a|b" is a choice of words, and "a?" may be left out.
Reading = str

PARTS = {"half", "halves", "quarter", "quarters"} | {f"{ordinal(n)}s" for n in range(3, 11)}
NUMBER_WORDS = frozenset(
    {cardinal(n) for n in (*range(20), *range(20, 100, 10))}
    | {ordinal(n) for n in (*range(1, 20), *range(20, 100, 10))}
    | {name for _, name in numerals.SCALES}
    | {"point", "minus", "negative", "percent", *PARTS}
)
# How the recogniser, which learnt from novels, tends to write what it hears.
SPELLINGS = {
    "zero": "sero cero oh o nought naught not",
    "minus": "minors miners",
    "one": "won",
    "two": "to too",
    "four": "for fore",
    "eight": "ate",
    "to": "two too",
    "for": "four",
    "a": "ay eh",
    "b": "be bee",
    "c": "see sea",
    "d": "dee de",
    "e": "ee",
    "f": "ef",
    "g": "gee",
    "h": "aitch",
    "i": "eye",
    "j": "jay",
    "k": "kay cay",
    "l": "el",
    "m": "em",
    "n": "en an in",
    "o": "oh",
    "p": "pee pea",
    "q": "cue",
    "r": "are",
    "s": "es",
    "t": "tea tee",
    "u": "you",
    "v": "vee",
    "w": "doubleyou",
    "x": "ex",
    "y": "why",
    "z": "zed zee",
}


@dataclass(frozen=True)
class Slot:
    """A word or a numeral of the script."""

    line: int
    token: int
    readings: tuple[Reading, ...]
    foreign: bool = False  # its spelling is no guide to its sound

    @property
    def words(self) -> set[str]:
        return set(re.findall("[a-z]+", " ".join(self.readings)))

    @property
    def is_number(self) -> bool:
        return not NUMBER_WORDS.isdisjoint(self.words)


def spellings(word: str) -> list[str]:
    return [word, *SPELLINGS.get(word, "").split()]


def slots(line: int, tokens: list[Token], lexicon: Mapping[str, str]) -> Iterator[Slot]:
    for at, token in enumerate(tokens):
        for readings, foreign in _token_readings(token, lexicon):
            if kept := tuple(dict.fromkeys(filter(None, map(str.strip, readings)))):
                yield Slot(line, at, kept, foreign)


def _token_readings(token: Token, lexicon: Mapping[str, str]) -> Iterator[tuple[list[str], bool]]:
    said = pronounced([token], lexicon)[0]
    if PHONEMES.search(token.spoken):
        yield [_letters(spoken(token.written))], True
    elif said != token.spoken and not numerals.NUMERAL.search(token.written):
        word = _letters(token.spoken)
        as_respelt = word if PHONEMES.search(said) else _letters(said)
        yield [word, as_respelt, *_spelt_out(token.spoken)], True
    elif token.marked or not numerals.NUMERAL.search(token.written):
        yield from _word_readings(token.spoken, lexicon)
    else:
        text, done = numerals.RANGE_DASH.sub(" to ", token.written), 0
        for found in numerals.NUMERAL.finditer(text):
            yield from _word_readings(spoken(text[done : found.start()]), lexicon)
            yield number_readings(found), False
            done = found.end()
        yield from _word_readings(spoken(text[done:]), lexicon)


def _word_readings(text: str, lexicon: Mapping[str, str]) -> Iterator[tuple[list[str], bool]]:
    for word in re.findall(r"[\w'’]+", text):
        yield [_letters(word), *_spelt_out(word)], look_up(word, lexicon) is not None


def _spelt_out(word: str) -> list[Reading]:
    capitals = re.fullmatch(r"\W*([A-Z]{2,6})(['’]?s)?\W*", word)
    return [" ".join(capitals[1].lower()) + " s" * bool(capitals[2])] if capitals else []


def _letters(text: str) -> Reading:
    bare = unicodedata.normalize("NFKD", text.lower().replace("-", " "))
    return " ".join(re.sub("[^a-z ]", "", bare).split())


def number_readings(found: re.Match[str]) -> list[Reading]:
    """Readings of a match of `numerals.NUMERAL` that all mean the same number."""
    if found["power"]:
        readings = _power(found["power"])
    elif found["top"]:
        readings = _fraction(*(int(found[part].replace(",", "")) for part in ("top", "bottom")))
    elif found["amount"]:
        readings = _decimal(found["amount"].replace(",", ""))
        if exponent := found["raised"] or found["exponent"]:
            readings = [f"{a} times|by {power}" for a in readings for power in _power(exponent)]
        readings = [f"{reading} {_unit(found)}" for reading in readings]
    else:
        return [_letters(numerals.spell_numbers(found[0]))]
    sign = {None: "", "+": "plus|positive? "}.get(found["sign"], "minus|negative ")
    return [sign + re.sub(r"(?<=\w)-(?=\w)", " ", reading) for reading in readings]


def _unit(found: re.Match[str]) -> Reading:
    if found["currency"]:
        return "{0}|{0}s".format(numerals.CURRENCIES[found["currency"]])
    scale = {"°": "", "°C": "celsius|centigrade|c?", "°F": "fahrenheit|f?"}.get(found["unit"])
    return "percent" * bool(found["unit"]) if scale is None else f"degrees|degree {scale}"


def _whole(n: int) -> list[Reading]:
    words = re.sub(r"(hundred|thousand|million) ", r"\1 and? ", cardinal(n))
    readings = [re.sub(r"^one (?=hundred|thousand|\w+illion)", "one|a? ", words)]
    hundreds, rest = divmod(n, 100)
    if 10 < hundreds < 100 and hundreds % 10:
        readings.append(f"{cardinal(hundreds)} hundred" + f" and? {cardinal(rest)}" * bool(rest))
    if 0 < hundreds < 100 and rest:
        readings.append(f"{cardinal(hundreds)} {'zero ' * (rest < 10)}{cardinal(rest)}")
    return readings


def _decimal(written: str) -> list[Reading]:
    whole, point, places = written.partition(".")
    if len(whole) > numerals.MOST_DIGITS:
        return [numerals.decimal(written)]
    wholes = _whole(int(whole or 0))
    if not point:
        return [*wholes, digit_by_digit(whole)] if whole[0] == "0" or len(whole) > 2 else wholes
    needed = places.rstrip("0")
    tails = [digit_by_digit(needed or "0") + " zero?" * (len(places) - len(needed or "0"))]
    if len(places) == 2 and places[0] != "0":
        tails.append(cardinal(int(places)))
    heads = ["zero?"] if wholes == ["zero"] else wholes
    readings = [f"{head} point {tail}" for head in heads for tail in tails]
    if not needed:
        return readings + wholes
    part = {"5": (1, 2), "25": (1, 4), "75": (3, 4)}.get(needed)
    if wholes == ["zero"] and len(needed) == 1:
        readings.append(_named_fraction(int(needed), 10))
    if part:
        before = [""] if wholes == ["zero"] else [f"{head} and " for head in wholes]
        readings += [head + _named_fraction(*part) for head in before]
    return readings


def _named_fraction(top: int, bottom: int) -> Reading:
    name = ordinal(bottom).removeprefix("one ")
    names = {2: ["half"], 4: ["quarter", "fourth"]}.get(bottom, [name])
    if top == 1:
        return f"one|a{'?' * (bottom == 2)} {'|'.join(names)}"
    return f"{cardinal(top)} {'|'.join('halves' if n == 'half' else n + 's' for n in names)}"


def _fraction(top: int, bottom: int) -> list[Reading]:
    links = ("over|in", "out of", "divided by")
    readings = [f"{a} {link} {b}" for a in _whole(top) for link in links for b in _whole(bottom)]
    return [*readings, _named_fraction(top, bottom)]


def _power(exponent: str) -> list[Reading]:
    n = int(exponent.translate(numerals.LOWER))
    start = "ten raised? to the? power? of? " + "minus|negative " * (n < 0)
    named = {2: ["ten squared"], 3: ["ten cubed"]}.get(n, [])
    return [f"{start}{size} power?" for size in (*_whole(abs(n)), ordinal(abs(n)))] + named
