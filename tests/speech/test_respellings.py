import pytest

from lecturekit.speech.lexicon import respell


@pytest.mark.parametrize(
    ("word", "entry", "said"),
    [
        ("Huygens", "HOY-guns", "hoy-guns"),
        ("Euler", "OY-ler the great", "oy-ler the great"),
        ("MySQL", "my-SQL", "my-SQL"),
        ("iid", "I-I-D", "I-I-D"),
        ("xray", "X-ray", "X-ray"),
        ("mle", "MLE", "MLE"),
        ("odd", "[[AB-c]]", "[[AB-c]]"),
    ],
)
def test_capitals_that_mark_stress_are_not_spelt_out(word, entry, said):
    assert respell([word], {word: entry}) == [said]
