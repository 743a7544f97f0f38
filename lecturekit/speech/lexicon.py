"""A course's own pronunciations: a word to its respelling or its [[phonemes]]."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

PHONEMES = re.compile(r"\[\[([^\[\]]*)\]\]")
BETWEEN_TOKENS = "\n"
_SYLLABLES = re.compile(rf"{PHONEMES.pattern}|(?P<joined>\w+(?:-\w+)+)")


def look_up(word: str, lexicon: Mapping[str, str]) -> str | None:
    """The entry for `word` in any case; but an entry in capitals (MAP) leaves "map" alone."""
    entries = _index(tuple(lexicon.items()))[0]
    word = _normal(word)
    return entries.get(word) or entries.get(word.lower())


def respell(forms: Sequence[str], lexicon: Mapping[str, str]) -> list[str]:
    """Each token's spoken form with the lexicon applied. An entry may span tokens."""
    if not lexicon or not forms:
        return list(forms)

    def entry(found: re.Match[str]) -> str:
        said = None if PHONEMES.fullmatch(found[0]) else look_up(found[0], lexicon)
        if said is None:
            return found[0]
        # Share the entry's words among the tokens that it spans, so that each has a time.
        spanned = found[0].count(BETWEEN_TOKENS) + 1
        words = PHONEMES.sub(lambda run: " ".join(f"[[{w}]]" for w in run[1].split()), said)
        shares = words.split(maxsplit=spanned - 1)
        return BETWEEN_TOKENS.join(shares + [""] * (spanned - len(shares)))

    pattern = _index(tuple(lexicon.items()))[1]
    text = unicodedata.normalize("NFC", BETWEEN_TOKENS.join(forms))
    return pattern.sub(entry, text).split(BETWEEN_TOKENS)


def _normal(word: str) -> str:
    word = unicodedata.normalize("NFC", word).replace("–", "-").replace("’", "'")
    return " ".join(word.split())


def _without_stress(word: str, said: str) -> str:
    """Dictionaries mark stress with capitals, as in KOH-shee, which the voice would spell out.

    Capitals that the written word has too, as in my-SQL for MySQL, are initials.
    """

    def lowered(found: re.Match[str]) -> str:
        if not found["joined"] or found[0].isupper():
            return found[0]
        return "-".join(
            part.lower() if len(part) > 1 and part.isupper() and part not in word else part
            for part in found[0].split("-")
        )

    return _SYLLABLES.sub(lowered, " ".join(said.split()))


@lru_cache(maxsize=8)
def _index(items: tuple[tuple[str, str], ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    entries = {
        _normal(word if word.isupper() else word.lower()): _without_stress(word, said)
        for word, said in items
        if word.strip()
    }
    variants = {"-": "[-–]", "'": "['’]", " ": r"\s"}
    words = "|".join(
        "".join(variants.get(c) or re.escape(c) for c in word)
        for word in sorted(entries, key=len, reverse=True)
    )
    return entries, re.compile(rf"{PHONEMES.pattern}|(?<!\w)(?:{words})(?!\w)", re.IGNORECASE)
