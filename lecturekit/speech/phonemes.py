"""A line as phonemes, each of which knows the token that it belongs to."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from piper.phonemize_espeak import EspeakPhonemizer

from lecturekit.speech.matching import counterparts

PIECE = re.compile(
    r"\[\[(?P<phonemes>[^\[\]]*)\]\](?P<plural>['’]?s\b)?"
    r"|(?P<letter>\bA(?![\w'’]|\.\w))|(?P<letters>\bA['’]s\b)"
    r"|(?P<abbreviation>\b(?:Dr|Mrs?|Ms|Prof|St|vs|(?:[A-Za-z]\.)+[A-Za-z])\.)"
    r"|(?P<word>\w+(?:['’-](?!A\b)\w+)*)"
    r"|(?P<stop>[.!?…]+)|(?P<pause>[,;:()—]|^[–-]+$)"
    r"|(?P<symbol>[^\s\"'“”‘’–\[\]-])"
)
VOWEL_FIRST = re.compile(r"[ˈˌ]?[aeiouæɐɑɒɔəɚɛɜɪʊʌ]")
# British eSpeak ends "data" as it ends "later", and an American voice trained on it says "dater".
BRITISH = "en"
FINAL_A = re.compile(r"\w\wa('?s)?$")
STRESS = str.maketrans("", "", "ˈˌ")

Phoneme = tuple[str, int | None]  # the symbol and its token; gaps and punctuation have none


@dataclass(frozen=True)
class _Part:
    token: int
    text: str
    phonemes: str | None = None  # given outright; `text` then only holds its place


def sentences(forms: Sequence[str], language: str) -> list[list[Phoneme]]:
    """The phonemes of each sentence, for tokens in the form that `text.pronounced` gives."""
    done: list[list[Phoneme]] = [[]]
    for parts, ending in _clauses(forms):
        done[-1] += [*_clause(parts, language), (ending, None)]
        if ending in ".!?":
            done.append([])
        else:
            done[-1].append((" ", None))
    return [sentence for sentence in done if sentence]


def _clauses(forms: Sequence[str]) -> Iterator[tuple[list[_Part], str]]:
    parts: list[_Part] = []
    initials = {at for at, form in enumerate(forms) if re.fullmatch(r"[A-Z]\.", form)}
    for token, form in enumerate(forms):
        if token in initials and initials & {token - 1, token + 1}:
            form = form.rstrip(".")  # R. A. Fisher
        for piece in PIECE.finditer(form):
            if not (piece["stop"] or piece["pause"]):
                parts.append(_part(token, piece))
            elif parts:
                ending = piece[0][-1]
                yield parts, ending if ending in ".!?,;:" else "." if ending == "…" else ","
                parts = []
    if parts:
        yield parts, "."


def _part(token: int, piece: re.Match[str]) -> _Part:
    if piece["phonemes"] is not None:
        # Dictionaries and keyboards write these three differently from eSpeak.
        phonemes = piece["phonemes"].strip().translate(str.maketrans("g':", "ɡˈː"))
    elif piece["letter"] or piece["letters"]:
        phonemes = "ˈeɪ"  # eSpeak would take it for the article
    else:
        return _Part(token, piece[0].rstrip(".").replace("’", "'"))
    if piece["plural"] or piece["letters"]:
        last = phonemes[-1:]
        phonemes += "ɪz" if last in "szʃʒ" else "s" if last in "ptkfθ" else "z"
    # The word before sounds different ahead of a vowel: "the eta", "the theta".
    return _Part(token, "elk" if VOWEL_FIRST.match(phonemes) else "milk", phonemes)


def _clause(parts: Sequence[_Part], language: str) -> list[Phoneme]:
    """eSpeak reads a clause whole, merging and splitting words, and does not say where.

    So its reading is lined up with its readings of the same words one at a time.
    """
    whole = _espeak(" ".join(part.text for part in parts), language)
    alone = [_espeak(part.text, language).translate(STRESS) + " " for part in parts]
    owners = [at for at, reading in enumerate(alone) for _ in reading]
    places = iter(counterparts(whole.translate(STRESS) + " ", "".join(alone)))

    owned: list[tuple[str, int | None]] = []
    owner = 0
    for stress, symbol in re.findall(r"([ˈˌ]*)([^ˈˌ])", whole):
        place = next(places)
        if place is not None:
            # After a gap comes the next word, unless eSpeak made two words of one.
            owner = owners[min(place + (symbol == " "), len(owners) - 1)]
        owned += [(each, None if symbol == " " else owner) for each in stress + symbol]

    result: list[Phoneme] = []
    for at, run in groupby(owned, key=lambda pair: pair[1]):
        symbols = "".join(symbol for symbol, _ in run)
        if at is not None and (given := parts[at].phonemes) is not None:
            symbols = unicodedata.normalize("NFD", given)
        elif at is not None and language == BRITISH and FINAL_A.search(parts[at].text):
            symbols = re.sub(r"(?<!i)ə(z?)$", r"ɐ\1", symbols.removesuffix("ɹ"))
        result += [(symbol, None if at is None else parts[at].token) for symbol in symbols]
    return result


@cache
def _phonemizer() -> EspeakPhonemizer:
    return EspeakPhonemizer()


@cache
def _espeak(text: str, language: str) -> str:
    readings = ("".join(symbols) for symbols in _phonemizer().phonemize(language, text))
    return " ".join(re.sub(r"[.,;:!?]", " ", " ".join(readings)).split())
