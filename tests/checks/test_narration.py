import subprocess
import sys

import pytest
from manim import RIGHT, Dot

from lecturekit.checks.inspector import Inspector
from lecturekit.quality import DRAFT, HD
from lecturekit.stage.scene import LectureScene
from lecturekit.timeline import Cue, Line, Narration, Place, Word
from tests.checks.recording import kinds, record

PLACE = Place("coin/01_flip.py", 7)


def line(text="Heads.", start=0.0, end=1.0):
    return Line(text, (Word(text, start, end),), start, end, PLACE)


def heard(*lines, cues=(), lexicon=None, duration=1.0, take=False):
    narration = Narration(lines=list(lines), cues=list(cues), from_take=take)
    return Inspector().findings(narration, lexicon or {}, duration)


@pytest.mark.parametrize(("start", "found"), [(0.67, []), (0.8, []), (0.81, ["late cue"])])
def test_a_cue_may_be_100_ms_late(start, found):
    assert kinds(heard(line(), cues=[Cue("Heads", 0.7, start, PLACE)])) == found


@pytest.mark.parametrize("quality", [DRAFT, HD], ids=lambda quality: quality.name)
@pytest.mark.parametrize(("overrun", "found"), [(0, []), (0.2, ["late cue"])])
def test_an_overrun_makes_the_next_cue_late(overrun, found, quality):
    def construct(scene):
        with scene.say("First this moves, then that.") as said:
            room = said.time_of("then") - said.time_of("this")
            said.on("this", Dot().animate.shift(RIGHT), run_time=room + overrun)
            said.on("then", Dot().animate.shift(-RIGHT), run_time=0.2)

    assert kinds(record(construct, quality, base=LectureScene)) == found


def test_a_symbol_is_named_unless_its_reading_is_given():
    (finding,) = heard(line("The ratio k/n, yes k/n, is 0.7."))
    assert str(finding).startswith(
        'coin/01_flip.py:7: at 0.0 s, misread: the voice would misread "k/n'
    )
    assert heard(line("The ratio [k/n|k over n] is 0.7.")) == []
    assert heard(line("The ratio k/n is 0.7."), lexicon={"k/n": "k over n"}) == []


@pytest.mark.parametrize(
    ("opening", "between", "close", "times"),
    [(2, 5.5, 3.5, []), (2.1, 1, 1, [0]), (1, 5.6, 1, [2]), (1, 1, 3.6, [4])],
)
def test_silence_is_limited_within_a_scene_and_across_a_join(opening, between, close, times):
    second = opening + 1 + between
    lines = line(start=opening, end=opening + 1), line(start=second, end=second + 1)
    found = heard(*lines, duration=second + 1 + close)
    assert [(finding.kind, finding.time) for finding in found] == [("silence", t) for t in times]


def test_a_take_may_pause_but_its_cues_must_be_on_time():
    cues = [Cue("Heads", 0.2, 0.9, PLACE)]
    assert kinds(heard(line(), cues=cues, duration=30, take=True)) == ["late cue"]


def test_a_finding_is_light_to_import():
    code = "import sys, lecturekit.checks.finding; print({'numpy', 'manim'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
