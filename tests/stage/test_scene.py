import re
from pathlib import Path

import pytest
from manim import config, linear
from PIL import Image

from lecturekit.course.inputs import LessonInputs
from lecturekit.errors import LectureError
from lecturekit.speech.estimate import EstimatedSpeaker
from lecturekit.stage import Appear, Dim, Knob, Label, LectureScene, Readout, Vanish, session

TEXT = "First we slide the bias along, and then the curve appears at last."


class Inputs(LessonInputs):
    flips: int
    heads: int


def test_time_is_whole_frames_for_stills_and_animations():
    scene, knob = LectureScene(), Knob()
    for frames in range(1, 25):
        scene.wait(frames / 15)
        scene.play(knob.to(frames), run_time=frames / 15)
        assert scene.renderer.time * 15 == pytest.approx(frames * (frames + 1))


@pytest.mark.parametrize("fps", [15, 60])
def test_cues_start_and_end_on_their_words(fps):
    config.frame_rate = fps
    scene = LectureScene()
    scene.wait(1)
    with scene.say(TEXT) as line:
        line.on("slide", Knob().to(1), until="then")
        ended = scene.time
    (spoken,), (cue,) = scene.narration.lines, scene.narration.cues
    words = {word.text: word.start for word in spoken.words}
    assert spoken.start == words["First"] == 1
    assert cue.due == words["slide"]
    assert cue.start == pytest.approx(cue.due, abs=0.5 / fps)
    assert ended == pytest.approx(words["then"], abs=0.5 / fps)
    assert spoken.end == pytest.approx(spoken.words[-1].end + 0.35, abs=0.5 / fps)


def test_a_sweep_goes_on_while_other_cues_fire():
    scene, knob, label = LectureScene(), Knob(), Label("curve")
    with scene.say(TEXT) as line:
        line.start("First", knob.to(10, rate_func=linear), run_time=10)
        line.on("the curve", Appear(label))
        assert knob() == pytest.approx(scene.time)
        assert scene.in_transition
    assert knob() == 10
    assert scene.time == pytest.approx(10.35, abs=0.04)
    assert all(abs(cue.start - cue.due) < 0.04 for cue in scene.narration.cues)


def test_an_unfinished_entrance_does_not_leave_text_faint():
    scene, label = LectureScene(), Label("curve")
    scene.start(Appear(label, run_time=5))
    scene.wait(1)
    scene.play(Dim(label, to=0.5))
    assert label.get_fill_opacity() == 0.5


def test_a_still_shows_a_knob_that_was_just_set():
    scene, knob = LectureScene(), Knob(1)
    readout = Readout(knob)
    scene.add(readout)
    knob.set_value(2)
    scene.wait(1)
    assert scene.is_current_animation_frozen_frame()
    assert readout.digits.text_tag.content == "2.00"


@pytest.mark.parametrize(
    ("phrase", "options", "message"),
    [
        ("absent", {}, "not in its line"),
        ("the", {}, "2 times"),
        ("then", {"until": "slide"}, "not spoken after"),
    ],
)
def test_a_bad_cue_names_its_file_and_line(phrase, options, message):
    scene = LectureScene()
    with pytest.raises(LectureError, match=rf"test_scene.py:\d+: .*{message}"):  # noqa: SIM117
        with scene.say(TEXT) as line:
            line.on(phrase, **options)


def test_say_without_with_is_refused():
    scene = LectureScene()
    scene.say(TEXT)
    with pytest.raises(LectureError, match=r"with self\.say"):
        scene.tear_down()


def test_a_take_gets_no_added_breath(lesson):
    speaker = EstimatedSpeaker()
    speaker.from_take = True
    session.begin(session.Session(lesson, speaker))
    scene = LectureScene()
    with scene.say(TEXT):
        pass
    assert scene.time == pytest.approx(speaker.speak(TEXT).duration, abs=0.04)


def test_all_but_the_logo_fades_at_the_end(lesson):
    Image.new("RGB", (40, 20), "red").save(lesson.root / "logo.png")
    branded = lesson.model_copy(update={"logo": "logo.png"})
    session.begin(session.Session(branded, EstimatedSpeaker()))
    scene = LectureScene()
    (logo,) = scene.mobjects
    scene.play(Appear(Label("here")), Vanish(Label("never shown")))
    assert len(scene.mobjects) == 2
    scene.tear_down()
    assert scene.mobjects == [logo]
    assert logo.get_bottom()[1] > scene.regions.full.top


def test_the_guide_s_example_renders():
    guide = (Path(__file__).parents[2] / "docs" / "authoring.md").read_text(encoding="utf-8")
    source = re.search(r"```python\nfrom inputs import Inputs\n(.*?)```", guide, re.DOTALL)[1]
    names = {"Inputs": Inputs, "__name__": __name__}
    exec(source, names)
    scene = names["Sliding"]()
    scene.render()
    assert scene.narration.lines[0].text.endswith("7 heads.")
    assert all(cue.start - cue.due < 0.1 for cue in scene.narration.cues)
