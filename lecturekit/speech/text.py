"""Narration is written as captions show it; this derives what the voice says."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from lecturekit.speech.lexicon import PHONEMES, look_up, respell
from lecturekit.speech.numerals import MINUS, NUMERAL, TIMES_TEN, spell_numbers

OPENERS = "\"'“‘(…—–"
CLOSERS = "\"'”’).,;:!?…—–"
# [written|spoken]; a backslash makes the next character of the written form literal.
MARK = re.compile(r"\[((?:\\.|[^\\\[\]|])+)\|((?:\[\[[^\[\]]*\]\]|[^\[\]|])*)\]")
TOKEN = re.compile(rf"(?:{MARK.pattern}|[0-9]{TIMES_TEN}|\S)+")
LETTER = "A-Za-zÀ-ÖØ-öø-ž"
UNSAYABLE = re.compile(
    rf"[^{LETTER}\s{OPENERS}{CLOSERS}-]"
    r"|\w[(:,]\w|\w\w\.\w"  # f(x), 3:1, 1,5 and np.log
    r"|(?<![\w'’.)])-[A-Za-z]"  # a minus sign that would go unsaid
)
# n-1, 1-p, 5-3 and n!, whose signs pass for punctuation
SILENT_MATHS = re.compile(r"(?<![\w-])([a-z]-[0-9]|[0-9.]+-([a-z]|[0-9.]+)(?![\w-])|[nkx]!)")
GREEK = re.compile(r"(?<!\w)[α-ωΑ-Ω](?![\w\u0300-\u036f])")
# No article comes before these words, so an "a" that does is the letter.
NEVER_AFTER_ARTICLE = re.compile(
    r"(is|was|and|or|of|to|in|by|for|as|at|the|equals|over|times|gets|goes|grows|has|counts)\W*$"
    r"|(plus|minus)\W*$"
)
SYMBOL_NAMES = {
    "#": "number",
    "$": "dollars",
    "€": "euros",
    "£": "pounds",
    "%": "percent",
    "&": "and",
    "+": "plus",
    MINUS: "minus",
    "±": "plus or minus",
    "×": "times",
    "=": "equals",
    "<": "less than",
    ">": "greater than",
    "≤": "at most",
    "≥": "at least",
    "/": "per",
    "@": "at",
    "°": "degrees",
    "²": "squared",
    "³": "cubed",
    "µ": "micro",
}


@dataclass(frozen=True)
class Token:
    """One word of a caption, with its punctuation. In `spoken`, a lone "A" is the letter."""

    written: str
    spoken: str
    marked: bool = False  # its spoken form was given, not derived


def tokenize(text: str) -> list[Token]:
    return list(_tokens(text))


def written(text: str) -> str:
    """The line as captions show it."""
    return " ".join(token.written for token in _tokens(text))


def spoken(text: str) -> str:
    """The line in words, before any lexicon."""
    return " ".join(token.spoken for token in _tokens(text) if token.spoken)


def pronounced(tokens: Sequence[Token], lexicon: Mapping[str, str]) -> list[str]:
    """What the voice is given for each token: words, and [[phonemes]] from the lexicon."""
    # An entry such as "km/s" or "L2" names the written form, which `spoken` has lost.
    forms = [
        token.written
        if not token.marked and look_up(_core(token.written), lexicon)
        else token.spoken
        for token in tokens
    ]
    return respell(forms, lexicon)


def misread(text: str, lexicon: Mapping[str, str]) -> list[str]:
    """The written tokens that hold symbols which the voice would skip or get wrong."""
    tokens = _tokens(text)
    return [
        token.written
        for token, said in zip(tokens, pronounced(tokens, lexicon), strict=True)
        if UNSAYABLE.search(PHONEMES.sub("x", said))
        or (said == token.spoken and not token.marked and SILENT_MATHS.search(token.written))
    ]


def plain(user_text: str) -> str:
    """Narration that shows `user_text` as typed, and in which nothing of it is markup."""
    printable = "".join(" " if unicodedata.category(c) == "Cc" else c for c in user_text)
    return " ".join(_plain_word(word) for word in printable.split())


def find_phrase(text: str, phrase: str) -> int:
    """The index of the token at which `phrase`, in written or spoken form, starts."""
    tokens = _tokens(text)
    as_written = [_written_words(token.written) for token in tokens]
    as_spoken = [_spoken_words(token.spoken) for token in tokens]
    wanted = written(phrase)
    starts = (
        _starts(as_written, _written_words(wanted), whole_tokens=False)
        or _starts(as_spoken, _spoken_words(wanted), whole_tokens=True)
        or _starts(as_spoken, _spoken_words(wanted), whole_tokens=False)
    )
    if not starts:
        raise ValueError(f'the phrase "{wanted}" is not in its line: "{written(text)}"')
    if len(starts) > 1:
        raise ValueError(
            f'the phrase "{wanted}" comes {len(starts)} times in "{written(text)}"; '
            "add the next word or two to say which is meant"
        )
    return starts[0]


@lru_cache(maxsize=1024)
def _tokens(text: str) -> tuple[Token, ...]:
    tokens = [_token(found[0]) for found in TOKEN.finditer(text)]
    return tuple(
        replace(token, spoken=(str.upper if _is_letter(tokens, at) else str.lower)(token.spoken))
        if _core(token.written) in ("a", "A") and not token.marked
        else token
        for at, token in enumerate(tokens)
    )


def _token(source: str) -> Token:
    pieces = MARK.split(source)  # text, then (written, spoken, text) for each mark
    shown, said = pieces[0], _in_words(pieces[0])
    for form, words, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        shown += re.sub(r"\\(.)", r"\1", form) + after
        said += " " * said[-1:].isalnum() + _mark_in_words(words) + _in_words(after)
    return Token(" ".join(shown.split()), " ".join(said.split()), marked=len(pieces) > 1)


def _mark_in_words(words: str) -> str:
    pieces = PHONEMES.split(words)
    return "".join(f"[[{p}]]" if at % 2 else _in_words(p) for at, p in enumerate(pieces))


def _in_words(text: str) -> str:
    text = unicodedata.normalize("NFC", text).replace("[[", "[ [")  # phonemes need a mark
    text = re.sub(r"\ba(?=['’]s\b)", "A", text)
    return spell_numbers(GREEK.sub(lambda letter: _greek_name(letter[0]), text))


def _greek_name(letter: str) -> str:
    return unicodedata.name(letter, "").rpartition(" ")[2].lower().replace("lamda", "lambda")


def _is_letter(tokens: Sequence[Token], at: int) -> bool:
    """Whether the lone "a" or "A" at `at` is a variable, not the article."""
    word = tokens[at].written
    following = [token.written for token in tokens[at + 1 : at + 3]]
    if not following or word[-1] in CLOSERS:
        return True
    if NEVER_AFTER_ARTICLE.match(following[0]) and _core(following[-1]) != "sign":
        return True
    return word == "A" and at > 0 and not re.search(r"[.!?:…—]\W*$", tokens[at - 1].written)


def _core(word: str) -> str:
    return word.lstrip(OPENERS).rstrip(CLOSERS)


def _plain_word(word: str) -> str:
    if not re.search(r"[\[\]|\\]", word) and not misread(word, {}):
        return word
    words = NUMERAL.sub(lambda found: f" {spell_numbers(found[0])} ", _core(word))
    words = "".join(_plain_character(c) for c in unicodedata.normalize("NFC", words))
    words = re.sub(r"(?<![A-Za-z])['’-]|['’-](?![A-Za-z])", " ", words)
    ending = word[-1] if word[-1] in ".,;:!?" else ""
    escaped = re.sub(r"[\[\]|\\]", r"\\\g<0>", word)
    return f"[{escaped}|{' '.join(words.split())}{ending}]"


def _plain_character(character: str) -> str:
    if re.match(f"[{LETTER}'’-]", character):
        return character
    if GREEK.match(character):
        return f" {_greek_name(character)} "
    if character in SYMBOL_NAMES:
        return f" {SYMBOL_NAMES[character]} "
    base = unicodedata.normalize("NFKD", character)[0]  # ₂ is 2, and ạ is a
    if base.isascii() and base.isalnum():
        return f" {spell_numbers(base)} " if base.isdigit() else base
    return " "


def _written_words(text: str) -> list[str]:
    words = (_core(word) for word in text.casefold().replace("’", "'").replace(MINUS, "-").split())
    return [word for word in words if word]


def _spoken_words(text: str) -> list[str]:
    return _written_words(re.sub(r"(?<=\w)[-–—](?=\w)", " ", text))


def _starts(words: Sequence[list[str]], wanted: list[str], *, whole_tokens: bool) -> list[int]:
    """The tokens in which a run of `wanted` begins, given the words of each token."""
    flat = [word for token in words for word in token]
    owners = [at for at, token in enumerate(words) for _ in token]
    edges = {0, len(flat)} | {at for at in range(1, len(flat)) if owners[at] != owners[at - 1]}
    return [
        owners[at]
        for at in range(len(flat) if wanted else 0)
        if flat[at : at + len(wanted)] == wanted
        and (not whole_tokens or {at, at + len(wanted)} <= edges)
    ]
