"""Takes, with the recogniser's part played by scores made from a known transcript."""

import numpy as np
import pyloudnorm
import pytest

from lecturekit.errors import LectureError
from lecturekit.speech import recogniser, take_clips
from lecturekit.speech.recogniser import FLOOR, FRAME, LETTERS
from lecturekit.speech.speaker import SAMPLE_RATE
from lecturekit.speech.takes import TakeSpeaker, find_take, stray_takes
from tests.speech.helpers import lesson_in, lines_of, samples_of, save_sound

FRAMES_A_CHARACTER = 3


@pytest.fixture
def lesson(tmp_path):
    lesson = lesson_in(tmp_path, {"Bortkiewicz": "[[bɔːtkjˈeɪvɪtʃ]]", "mm": "millimetres"})
    touch(lesson.folder, "01_flips.py", "02_curve.py", "helper.py")
    return lesson


def touch(folder, *names):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / name).touch()
    return [folder / name for name in names]


@pytest.fixture
def record(lesson, monkeypatch):
    """Makes a take in which the recogniser hears `transcript`; its spaces are silence."""

    def record(transcript, name="flips.wav", **format):
        labels = np.zeros(FRAMES_A_CHARACTER * len(transcript), int)
        labels[::FRAMES_A_CHARACTER] = [max(LETTERS.find(c), 0) for c in transcript]
        scores = np.where(np.arange(len(LETTERS)) == labels[:, None], 0, FLOOR).astype(np.float32)
        monkeypatch.setattr(take_clips, "ensure_recogniser", lambda: None)
        monkeypatch.setattr(recogniser.Recogniser, "__init__", lambda self, weights: None)
        monkeypatch.setattr(recogniser.Recogniser, "letter_scores", lambda self, samples: scores)
        sounding = np.repeat([c != " " for c in transcript], round(seconds(1) * SAMPLE_RATE))
        hum = (0.02 * sounding * np.sin(np.arange(len(sounding)) / 20)).astype(np.float32)
        return save_sound(lesson.root / "takes" / "coins" / name, hum, **format)

    return record


def seconds(characters):
    return characters * FRAMES_A_CHARACTER * FRAME


def speak(take, texts, lesson):
    speaker = TakeSpeaker(take, lines_of(texts), lesson, lesson.root / "cache")
    return [speaker.speak(text) for text in texts]


@pytest.mark.parametrize("name", ["flips.wav", "01_flips.flac", "Flips.MP3", "01_FLIPS.m4a"])
def test_a_take_is_found_by_its_scene(lesson, name):
    (take,) = touch(lesson.root / "takes" / "Coins", name)
    assert find_take(lesson, lesson.folder / "01_flips.py") == take
    assert find_take(lesson, lesson.folder / "02_curve.py") is None
    assert stray_takes(lesson) == []


def test_stray_takes(lesson):
    assert stray_takes(lesson) == []
    files = touch(lesson.root / "takes" / "coins", "flips.ogg", "flps.wav", "helper.wav", "._x.wav")
    assert stray_takes(lesson) == files[:3]


def test_two_takes_for_a_scene_or_two_scenes_for_a_take_are_refused(lesson):
    touch(lesson.root / "takes" / "coins", "flips.wav", "01_flips.mp3", "curve.wav")
    touch(lesson.folder, "03_curve.py")
    with pytest.raises(LectureError, match=r"01_flips\.mp3 and takes/coins/flips\.wav"):
        find_take(lesson, lesson.folder / "01_flips.py")
    with pytest.raises(LectureError, match=r"02_curve\.py or 03_curve\.py"):
        find_take(lesson, lesson.folder / "02_curve.py")


@pytest.mark.parametrize(
    ("name", "rate", "layout"),
    [
        ("flips.wav", 8000, "mono"),
        ("flips.flac", 96_000, "stereo"),
        ("flips.mp3", 44_100, "stereo"),
        ("flips.m4a", 22_050, "mono"),
    ],
)
def test_lines_keep_their_own_pauses_and_are_levelled(lesson, record, name, rate, layout):
    transcript = " " * 20 + "it is point seven here" + " " * 40 + "and so it stays" + " " * 40
    take = record(transcript, name, rate=rate, layout=layout)
    before = take.read_bytes()
    first, second = speak(take, ["It is 0.7 — here.", "And so it stays."], lesson)
    starts = [word.start - first.words[0].start for word in first.words]
    assert [starts[at] for at in (1, 2, 4)] == pytest.approx([seconds(n) for n in (3, 6, 18)])
    assert first.words[0].start == pytest.approx(take_clips.LEAD_IN, abs=0.03)
    assert first.duration == pytest.approx(seconds(62), abs=0.001)
    assert second.duration < seconds(15) + 1
    whole = np.concatenate([samples_of(first), samples_of(second)])
    assert pyloudnorm.Meter(SAMPLE_RATE).integrated_loudness(whole) == pytest.approx(-16, abs=0.7)
    assert take.read_bytes() == before


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("0.65", "point six five"),
        ("0.65", "nought point sixty five"),
        ("0.05", "oh point oh five"),
        ("0.50", "a half"),
        ("0.50", "point five"),
        ("2.0", "two"),
        ("−3%", "negative three per cent"),
        ("120", "a hundred and twenty"),
        ("1,500", "fifteen hundred"),
        ("1879", "eighteen seventy nine"),
        ("27/256", "twenty seven out of two fifty six"),
        ("3/4", "three over four"),
        ("3/4", "three fourths"),
        ("2 × 10⁻⁶", "two times ten to the power of negative six"),
        ("7-in-10", "seven in ten"),
        ("31°F", "thirty one degrees"),
        ("4 mm", "for millimeters"),
        ("[p̂|p hat]", "pea hat"),
        ("MLE", "em el e"),
        ("Bortkiewicz", "bord kay vitch"),
        ("7", "um seven"),
    ],
)
def test_a_fair_reading_passes(lesson, record, script, said):
    (speech,) = speak(record(f"  we get {said} in all  "), [f"We get {script} in all."], lesson)
    said_before = seconds(len(f"we get {said} "))
    assert speech.words[-2].start - speech.words[0].start == pytest.approx(said_before)


SAID = "here is a coin   it gave seven heads or point seven of them   so the curve leans right"
SCRIPT = ["Here is a coin.", "It gave 7 heads, or 0.7 of them.", "So the curve leans right."]


@pytest.mark.parametrize(
    ("line", "old", "new"),
    [
        *((1, " 7 ", f" {other} ") for other in (8, 17, 70, 27, -7, "7%", "7.7", "7th", "many")),
        *((1, "0.7", other) for other in ("0.65", "0.75", "0.07", "1.7", "7")),
        (1, " 7 ", " "),
        (0, "Here is a coin.", "Think of a fair die."),
        (0, "coin.", "coin. Look at both faces."),
        (2, "leans right", "has a single peak"),
        (2, "So the curve leans right.", "So."),
        (2, "right.", "right. That is all for today."),
    ],
)
def test_a_changed_script_is_refused_by_line(lesson, record, line, old, new):
    take = record(SAID)
    speak(take, SCRIPT, lesson)
    script = [text.replace(old, new) if at == line else text for at, text in enumerate(SCRIPT)]
    with pytest.raises(LectureError) as refusal:
        speak(take, script, lesson)
    assert str(refusal.value).startswith(
        f"coins/01_flips.py:{10 * line + 10}: takes/coins/flips.wav does not match this line: "
        f'"{script[line]}"'
    )


def test_the_message_says_which_number_was_heard(lesson, record):
    with pytest.raises(LectureError, match=r'say "point seven" where the script has "0\.65"'):
        speak(record(SAID), [text.replace("0.7", "0.65") for text in SCRIPT], lesson)


def test_alignment_is_cached_by_content_and_mended(lesson, record, monkeypatch):
    take = record(SAID)
    first = speak(take, SCRIPT, lesson)
    for file in (first[1].audio, *(lesson.root / "cache").glob("*.npy")):
        file.write_bytes(file.read_bytes()[:200])
    assert speak(take, SCRIPT, lesson) == first
    with monkeypatch.context() as patch:
        patch.delattr(take_clips, "cut_take")
        assert speak(take.rename(take.with_name("01_flips.wav")), SCRIPT, lesson) == first
    with pytest.raises(LectureError, match="eight"):
        speak(record(SAID.replace("seven heads", "eight heads ")), SCRIPT, lesson)


def test_lines_must_be_asked_for_in_order(lesson, record):
    speaker = TakeSpeaker(record(SAID), lines_of(SCRIPT), lesson, lesson.root / "cache")
    with pytest.raises(LectureError, match="not the next line"):
        speaker.speak(SCRIPT[1])


def test_unusable_recordings_are_named(lesson, record, monkeypatch):
    with pytest.raises(LectureError, match=r"flips\.wav is silent"):
        speak(record("     "), SCRIPT, lesson)
    with pytest.raises(LectureError, match="says nothing"):
        speak(record(SAID), [], lesson)
    monkeypatch.setattr(take_clips, "LONGEST_MINUTES", 0.01)
    with pytest.raises(LectureError, match="minutes long"):
        speak(take := record(SAID), SCRIPT, lesson)
    for content in (b"", b"not a sound file"):
        take.write_bytes(content)
        with pytest.raises(LectureError, match=r"flips\.wav cannot be read"):
            speak(take, SCRIPT, lesson)
