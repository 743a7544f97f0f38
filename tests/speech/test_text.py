import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from lecturekit.speech.estimate import EstimatedSpeaker
from lecturekit.speech.numerals import cardinal, ordinal
from lecturekit.speech.text import (
    find_phrase,
    misread,
    plain,
    pronounced,
    spoken,
    tokenize,
    written,
)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("0.7.", "zero point seven."),
        (".05", "point zero five"),
        ("(−3.50),", "(minus three point five zero),"),
        ("-2", "minus two"),
        ("+2", "plus two"),
        ("12.5%", "twelve point five percent"),
        ("1,000,001", "one million one"),
        ("1,879", "one thousand eight hundred seventy-nine"),
        ("1879,", "eighteen seventy-nine,"),
        ("1905 2000 2008", "nineteen oh five two thousand two thousand eight"),
        ("1875–1894", "eighteen seventy-five to eighteen ninety-four"),
        ("1920s", "nineteen twenties"),
        ("21st 100th", "twenty-first one hundredth"),
        ("27/256", "twenty-seven over two hundred fifty-six"),
        ("1/2 3/4 7/10", "one half three quarters seven tenths"),
        ("5.07 × 10⁻²⁶⁶", "five point zero seven times ten to the minus two hundred sixty-six"),
        ("5.07e-266", "five point zero seven times ten to the minus two hundred sixty-six"),
        ("10⁶", "ten to the sixth"),
        ("7-in-10", "seven-in-ten"),
        ("31°F $1 $2", "thirty-one degrees Fahrenheit one dollar two dollars"),
        ("3D", "three D"),
        ("λ's θ", "lambda's theta"),
        ("([p̂|p hat]),", "(p hat),"),
        ("[n − 1|n minus 1]", "n minus one"),
    ],
)
def test_spoken_form(text, said):
    assert spoken(text) == said
    assert misread(text, {}) == []


@given(st.integers(0, 10**15 - 1))
def test_whole_numbers_agree_with_another_library(n):
    def american(words):
        return words.replace(",", "").replace(" and ", " ")

    assert cardinal(n) == american(num2words(n))
    assert ordinal(n) == american(num2words(n, to="ordinal"))


def test_a_mark_or_a_power_of_ten_is_one_word_of_the_caption():
    tokens = tokenize("So\n  [n − 1|n minus one], not 5 × 10⁻³.")
    assert [token.written for token in tokens] == ["So", "n − 1,", "not", "5 × 10⁻³."]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A coin has a side.", "a coin has a side."),
        ("Take a and b.", "Take A and b."),
        ("Call it a.", "Call it A."),
        ("The function A bends.", "The function A bends."),
        ("A is convex.", "A is convex."),
        ("Add a minus sign.", "Add a minus sign."),
        ("Then a minus b.", "Then A minus b."),
        ("Give [a|A] more heads.", "Give A more heads."),
        ("It is “A fair coin”.", "It is “a fair coin”."),
    ],
)
def test_the_letter_a_is_told_from_the_article(text, said):
    assert spoken(text) == said


@pytest.mark.parametrize(
    "symbol",
    [
        *("k/n", "σ²", "x_i", "=", "2^3", "p̂", "f(x)", "3:1", "1,5", "n−1", "n-1", "1-p", "-x"),
        *("√2", "<", "[[p]]", "[p|", "[k/n|k/n]", "1/2/3", "1.2.3", "5-3", "n!", "50+", "2x+1"),
    ],
)
def test_misread_symbols_are_found(symbol):
    assert misread(f"Look at {symbol} here.", {}) == [written(symbol)]


def test_ordinary_prose_is_not_misread():
    assert misread("“Well—it's Cramér-Rao (e.g. R. A. Fisher's x-axis)… isn’t it?!”", {}) == []


def test_the_lexicon_can_teach_a_symbol():
    assert misread("3 km/s, or σ².", {"km/s": "kilometres a second", "σ²": "sigma squared"}) == []


def test_lexicon_matches_any_case_and_inside_compounds():
    lexicon = {"Rao": "[[ɹaʊ]]", "theta": "thayta", "MAP": "em ay pee", "von Mises": "fon meezes"}
    text = "Cramér-RAO's θ, (Theta) thetas map MAP Von Mises."
    assert pronounced(tokenize(text), lexicon) == [
        *("Cramér-[[ɹaʊ]]'s", "thayta,", "(thayta)", "thetas", "map", "em ay pee"),
        *("fon", "meezes."),
    ]


LINE = "Now, at −0.7 or 0.7, [p̂|p hat] has 7 heads: the log-likelihood of the data."


@pytest.mark.parametrize(
    ("phrase", "index"),
    [
        ("now", 0),
        ("-0.7", 2),
        ("0.7", 4),
        ("zero point seven", 4),
        ("p̂", 5),
        ("p hat has", 5),
        ("[p̂|p hat]", 5),
        ("7", 7),
        ("seven", 7),
        ("Heads. The", 8),
        ("likelihood", 10),
        ("the data", 12),
    ],
)
def test_find_phrase(phrase, index):
    assert find_phrase(LINE, phrase) == index


@pytest.mark.parametrize(
    ("phrase", "fault"), [("the", "2 times"), ("tails", "not in"), ("", "not in"), ("0", "not in")]
)
def test_a_missing_or_ambiguous_phrase_is_refused(phrase, fault):
    with pytest.raises(ValueError, match=fault):
        find_phrase(LINE, phrase)


def test_plain_text_is_said_sensibly():
    assert (
        spoken(plain("wait_time (mm/day) <5 #2"))
        == "wait time mm per day less than five number two"
    )


@given(
    st.text("ab A1-.,'\"#$<>[]|\\{}_()/×⁻²é雨😀") | st.text(st.characters(exclude_categories=["C"]))
)
def test_plain_text_is_shown_as_typed_and_is_never_markup(text):
    line = f"The [x|ex] of {plain(text)} and [y|why] too."
    assert written(line) == " ".join(f"The x of {text} and y too.".split())
    assert "[[" not in spoken(line)
    assert misread(line, {}) == []


def test_estimated_times_follow_the_spoken_form_and_the_pace():
    line = "It is 7. It is 27/256."
    usual, quick = EstimatedSpeaker().speak(line), EstimatedSpeaker(2).speak(line)
    lengths = {word.text: word.end - word.start for word in usual.words}
    assert usual.audio is None
    assert lengths["27/256."] > 4 * lengths["7."]
    assert quick.duration == pytest.approx(usual.duration / 2)
