import subprocess
import sys
import tomllib
from itertools import groupby, pairwise

import av
import numpy as np
import pyloudnorm
import pytest
from scipy.signal import resample_poly

from lecturekit.course.folder import bundled_course
from lecturekit.errors import LectureError
from lecturekit.speech.phonemes import sentences
from lecturekit.speech.speaker import SAMPLE_RATE
from lecturekit.speech.synthetic import SyntheticSpeaker
from lecturekit.speech.text import pronounced, spoken, tokenize
from tests.speech.helpers import lesson_in, samples_of, save_sound

LINES = [
    "Here is a coin. I flipped it 10 times, and it came up heads 7 times.",
    "The top of the curve is at 0.65, and the height is 27/256. Then it falls away.",
    "Why?",
    "A product turns into a sum, and the top of the hill stays exactly where it was.",
]


@pytest.fixture(scope="module")
def speaker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("speech")
    return SyntheticSpeaker(lesson_in(folder), folder / "cache")


def phonemes_by_token(text, lexicon=None):
    flat = [p for s in sentences(pronounced(tokenize(text), lexicon or {}), "en") for p in s]
    owned = groupby((p for p in flat if p[1] is not None), key=lambda p: p[1])
    return ["".join(symbol for symbol, _ in run) for _, run in owned]


def test_phonemes_are_shared_out_after_merged_and_split_words():
    # eSpeak writes "of the" and "in the" as one word each, and "NumPy" as two.
    said = phonemes_by_token("Top of the 0.7 NumPy in the box")
    assert said == ["tˈɒp", "ɒv", "ðə", "zˈiəɹəʊpˈɔɪntsˈɛvən", "nˈʌmpˈaɪ", "ɪn", "ðə", "bˈɒks"]


def test_variables_are_said_as_letters():
    said = phonemes_by_token("a coin, p times n, k, x, and a. The function A bends")
    assert [said[at] for at in (0, 2, 4, 5, 6, 8, 11)] == [
        *("ɐ", "pˈiː", "ˈɛn", "kˈeɪ", "ˈɛks", "ˈeɪ", "ˈeɪ")
    ]


def test_lexicon_phonemes_take_endings_and_shape_the_word_before():
    lexicon = {"eta": "[[ˈeɪtɐ]]", "Laplace": "[[ləplˈɒs]]"}
    said = phonemes_by_token("the eta's Laplace's data is", lexicon)
    assert said[:4] == ["ðɪʲ", "ˈeɪtɐz", "ləplˈɒsɪz", "dˈeɪtɐ"]


@pytest.mark.parametrize(
    ("text", "count"),
    [("Dr. R. A. Fisher came, e.g. today.", 1), ("Call it p. Then L. “Why?” Wait", 4)],
)
def test_sentences_end_where_a_reader_ends_them(text, count):
    assert len(sentences(pronounced(tokenize(text), {}), "en")) == count


def test_words_start_where_the_waveform_says(speaker):
    """A hiss is easy to find in the spectrum, and here only the cued words have one."""
    line = "Of the 100 in the bag, shall we take 1.9 or 1/2 of the money? Show me a 9 in the shop."
    speech = speaker.speak(line)
    frames = samples_of(speech)[: int(speech.duration * 100) * 480].reshape(-1, 480)
    power = np.abs(np.fft.rfft(frames * np.hanning(480))) ** 2
    hiss = power[:, 25:70].sum(axis=1)  # 2.5 to 7 kHz
    hissing = (hiss > 0.02 * hiss.max()) & (hiss > 2 * power[:, :25].sum(axis=1))
    onsets = [
        frames[0] / 100
        for on, run in groupby(range(len(hissing)), key=hissing.__getitem__)
        if len(frames := list(run)) >= 6 and on
    ]
    cued = [word.start for word in speech.words if word.text.lower().startswith("sh")]
    assert onsets == pytest.approx(cued, abs=0.06)


def test_a_line_is_tight_at_its_ends_and_pauses_between_sentences(speaker):
    speech = speaker.speak(LINES[0])
    audible = np.flatnonzero(np.abs(samples_of(speech)) > 0.01) / SAMPLE_RATE
    assert [word.text for word in speech.words] == LINES[0].split()
    assert all(a.start < a.end <= b.start for a, b in pairwise(speech.words))
    assert audible[0] < 0.05
    assert speech.duration - audible[-1] < 0.15
    assert 0.35 < speech.words[4].start - speech.words[3].end < 0.7


def test_pace(speaker, tmp_path):
    seconds = sum(speaker.speak(line).duration for line in LINES)
    assert 150 < 60 * len(spoken(" ".join(LINES)).split()) / seconds < 180
    quick = SyntheticSpeaker(lesson_in(tmp_path, pace=1.25), speaker.cache).speak(LINES[0])
    assert speaker.speak(LINES[0]).duration / quick.duration == pytest.approx(1.25, abs=0.06)


def test_a_lesson_of_lines_is_at_the_target_loudness_after_aac(speaker, tmp_path):
    pause = np.zeros(SAMPLE_RATE * 2 // 3, np.float32)
    lesson = np.concatenate([part for x in LINES for part in (samples_of(speaker.speak(x)), pause)])
    with av.open(str(save_sound(tmp_path / "lesson.m4a", lesson))) as file:
        decoded = np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])
    assert pyloudnorm.Meter(SAMPLE_RATE).integrated_loudness(decoded) == pytest.approx(-16, abs=0.5)
    assert 20 * np.log10(np.abs(resample_poly(decoded, 4, 1)).max()) < -1.5


def test_a_line_is_the_same_whatever_was_said_before(speaker, tmp_path):
    speaker.speak(LINES[0])
    later = speaker.speak("Say it again.")
    first = SyntheticSpeaker(speaker.lesson, tmp_path).speak("Say it again.")
    assert first.words == later.words
    assert first.audio.read_bytes() == later.audio.read_bytes()


def test_only_lexicon_entries_that_apply_change_a_line(speaker, tmp_path):
    def audio(lexicon):
        return SyntheticSpeaker(lesson_in(tmp_path, lexicon), speaker.cache).speak("Why?").audio

    assert audio({"theta": "thayta"}) == audio({})
    assert audio({"why": "how"}).read_bytes() != audio({}).read_bytes()


@pytest.mark.parametrize("suffix", [".wav", ".json"])
@pytest.mark.parametrize("keep", [None, 0, 30])
def test_a_damaged_cache_is_mended(speaker, suffix, keep):
    good = speaker.speak("Why?")
    samples, file = good.audio.read_bytes(), good.audio.with_suffix(suffix)
    file.unlink() if keep is None else file.write_bytes(file.read_bytes()[:keep])
    assert speaker.speak("Why?") == good
    assert good.audio.read_bytes() == samples


def test_a_cached_line_loads_nothing_heavy(speaker):
    program = f"""
import json, pathlib, sys
from lecturekit.course.context import LessonContext
from lecturekit.speech import numbers, synthetic, takes, voices
lesson = LessonContext(root=".", **json.loads({speaker.lesson.model_dump_json()!r}))
voices.ensure_voice(lesson)
print(synthetic.SyntheticSpeaker(lesson, pathlib.Path(sys.argv[1])).speak("Why?").duration)
print(*{{"numpy", "onnxruntime", "piper", "scipy", "av", "huggingface_hub"}} & set(sys.modules))
"""
    duration = speaker.speak("Why?").duration
    printed = subprocess.check_output([sys.executable, "-c", program, speaker.cache], text=True)
    assert printed.split() == [str(duration)]


def test_tokens_with_no_sound_keep_their_place(speaker):
    words = speaker.speak("Yes — [*|] no").words
    assert [word.end > word.start for word in words] == [True, False, False, True]
    assert speaker.speak("…").duration == 0


def test_a_phoneme_that_the_voice_lacks_is_named(speaker):
    with pytest.raises(LectureError, match=r"no phoneme 'Q'.*\[\[Qa\]\]"):
        speaker.speak("Say [it|[[Qa]]].")


def test_the_voice_has_every_phoneme_of_our_lexicon(speaker):
    lexicon = tomllib.loads((bundled_course() / "course.toml").read_text("utf-8"))["lexicon"]
    needed = set("".join(phonemes_by_token(", ".join(lexicon), lexicon)))
    assert needed <= set(speaker._synthesiser.config.phoneme_id_map)
