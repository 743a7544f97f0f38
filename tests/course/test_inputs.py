import pytest
from pydantic import model_validator

from lecturekit.course import notices
from lecturekit.course.context import lesson_context
from lecturekit.course.folder import load_course
from lecturekit.course.inputs import DataFile, LessonInputs, read_inputs
from lecturekit.errors import LectureError

SETTINGS = """title = "Course"
[lessons.coin]
title = "Coin"
inputs = { flips = 12 }
[lessons.next]
title = "Next"
"""


class Point(LessonInputs):
    weight: float = 1


class Inputs(LessonInputs):
    flips: int = 10
    heads: int = 7
    true_p: float = 0.6
    data: DataFile = "rain.csv"
    points: list[Point] | None = None

    @model_validator(mode="after")
    def possible(self):
        if self.heads > self.flips:
            raise ValueError("heads cannot exceed flips")
        return self


def context_in(folder, settings=SETTINGS, **overrides):
    folder.mkdir(exist_ok=True)
    (folder / "course.toml").write_text(settings)
    (folder / "rain.csv").touch()
    course = load_course(folder)
    return lesson_context(course, course.lesson("coin"), overrides)


def test_set_beats_the_course_file_which_beats_the_default(tmp_path):
    inputs = read_inputs(Inputs, context_in(tmp_path))
    assert (inputs.flips, inputs.heads) == (12, 7)
    assert read_inputs(Inputs, context_in(tmp_path, flips="20")).flips == 20


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"Flip": "3"}, "unknown input 'Flip'; did you mean 'flips'?"),
        ({"flips": "2.5"}, "flips: should be a whole number, got '2.5'"),
        ({"true_p": "0,6"}, "true_p: should be a number, like 0.5, got '0,6'"),
        ({"true_p": "nan"}, "true_p: input should be a finite number"),
        ({"heads": "13"}, "heads cannot exceed flips"),
        ({"data": "snow.csv"}, "data: no file 'snow.csv'"),
    ],
)
def test_bad_inputs_are_refused_by_name(tmp_path, overrides, message):
    with pytest.raises(LectureError) as caught:
        read_inputs(Inputs, context_in(tmp_path, **overrides))
    assert f"inputs of coin: {message}" in str(caught.value)


def test_a_wrong_key_deep_in_an_input_gets_its_nearest(tmp_path):
    settings = SETTINGS.replace("flips = 12", "points = [{ wieght = 2 }]")
    with pytest.raises(LectureError, match=r"points\.0: unknown input 'wieght'.*'weight'"):
        read_inputs(Inputs, context_in(tmp_path, settings))


def test_only_a_file_typed_with_set_is_sought_in_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rain.csv").touch()
    course = tmp_path / "course"
    assert read_inputs(Inputs, context_in(course)).data == course / "rain.csv"
    assert read_inputs(Inputs, context_in(course, data="rain.csv")).data == tmp_path / "rain.csv"


def test_a_context_is_the_same_wherever_the_course_lies(tmp_path):
    here, there = context_in(tmp_path / "a"), context_in(tmp_path / "b")
    assert here.model_dump_json() == there.model_dump_json()
    assert (here.folder, here.next_title) == (tmp_path / "a" / "coin", "Next")


def test_notices_are_handed_over_once_each_in_order():
    notices.drain()
    for text in ("b", "a", "b"):
        notices.notice(text)
    assert (notices.drain(), notices.drain()) == (["b", "a"], [])
