import re
from pathlib import Path

import pytest

from lecturekit.course.folder import bundled_course, find_course, load_course
from lecturekit.course.settings import (
    ColorSettings,
    CourseSettings,
    LessonSettings,
    VoiceSettings,
)
from lecturekit.errors import LectureError

TOP = 'title = "Café #1"\n'
LESSONS = '[lessons.zeta]\ntitle = "First"\n[lessons.alpha]\ntitle = "Second"\n'
TABLES = {
    "": CourseSettings,
    "voice": VoiceSettings,
    "colors": ColorSettings,
    "lessons.third": LessonSettings,
}


def write(folder, text=TOP + LESSONS):
    folder.mkdir(exist_ok=True)
    (folder / "course.toml").write_bytes(text.encode() if isinstance(text, str) else text)
    return folder


def refusal(folder, text):
    with pytest.raises(LectureError) as caught:
        load_course(write(folder, text))
    assert str(folder / "course.toml") in str(caught.value)
    return str(caught.value)


def test_lessons_keep_the_order_of_the_file(tmp_path):
    course = load_course(write(tmp_path))
    first, second = course.lessons(["alpha", "zeta", "alpha"])
    assert (first.id, second.id) == ("zeta", "alpha")
    assert (course.after(first), course.after(second)) == (second, None)
    with pytest.raises(LectureError, match="unknown lesson 'Alpah'; did you mean 'alpha'"):
        course.lessons(["Alpah"])


def test_a_file_saved_on_windows_is_the_same_course(tmp_path):
    clean = load_course(write(tmp_path))
    write(tmp_path, "\ufeff" + (TOP + LESSONS).replace("\n", "\r\n"))
    assert load_course(tmp_path) == load_course(tmp_path / "course.toml") == clean


@pytest.mark.parametrize("mistype", [lambda key: key + key[-1], str.upper])
@pytest.mark.parametrize("table", TABLES)
def test_every_key_is_suggested_for_its_misspelling(tmp_path, table, mistype):
    for key in TABLES[table].model_fields:
        wrong = f"{mistype(key)} = 1\n"
        text = f"{TOP}{LESSONS}[{table}]\n{wrong}" if table else TOP + wrong + LESSONS
        expected = f"{table}: unknown key {mistype(key)!r}; did you mean {key!r}?"
        assert expected in refusal(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TOP + "pace = 1.2\n" + LESSONS, "the key 'pace' belongs under [voice]"),
        (TOP + LESSONS + 'logo = "a.png"', "lessons.alpha: the key 'logo' belongs at the top"),
        (TOP + LESSONS + "flips = 20", "an input goes in inputs = { flips = ... }"),
        (TOP + LESSONS + 'credits = "Us"', "lessons.alpha.credits: should be a list"),
        (TOP + LESSONS + '[colors]\ndata = "blue"', "colors.data: should be a colour like"),
        (TOP + LESSONS + "[voice]\npace = 9", "voice.pace: input should be less than"),
        (TOP + '[lessons."../up"]\ntitle = "A"', "lessons.../up: this name may hold only"),
        (TOP + "[lessons.a]", "lessons.a.title: this key is required"),
        (TOP, "lessons: this key is required"),
        ("title = “A”\n", "line 1, column 9) in 'title = “A”'; use straight quotes"),
        ('\ntitle =\u00a0"A"\n', r"""in 'title =\xa0"A"'"""),
        ('title = """A', "Unterminated string"),
        ((TOP + LESSONS).encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(tmp_path, text, message):
    assert message in refusal(tmp_path, text)


def test_a_folder_without_the_file_is_no_course(tmp_path):
    with pytest.raises(LectureError, match=r"holds no course\.toml"):
        find_course(tmp_path)


def test_the_nearest_course_is_found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_course().root == bundled_course()
    scenes = write(tmp_path / "scenes")
    assert find_course().root == scenes
    (scenes / "zeta").mkdir()
    monkeypatch.chdir(scenes / "zeta")
    assert find_course().root == scenes
    assert find_course(write(tmp_path / "other")).root == tmp_path / "other"


def test_scenes_play_by_number_and_answer_to_their_names(tmp_path):
    lesson = load_course(write(tmp_path)).lesson("zeta")
    with pytest.raises(LectureError, match="has no scenes"):
        lesson.scene_files()
    lesson.folder.mkdir()
    for name in ("10_last.py", "9_sliding.py", "inputs.py", "3_notes.txt"):
        (lesson.folder / name).touch()
    assert [path.name for path in lesson.scene_files()] == ["9_sliding.py", "10_last.py"]
    for name in ("sliding", "9_sliding", "9_sliding.py"):
        assert lesson.scene_file(name) == lesson.folder / "9_sliding.py"
    with pytest.raises(LectureError, match="did you mean 'sliding'"):
        lesson.scene_file("slide")


def test_the_manual_lists_every_key_and_its_example_loads(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/course.md").read_text("utf-8")
    keys = {key for model in TABLES.values() for key in model.model_fields}
    assert {key for key in keys if not re.search(rf"`\[?{key}\b", manual)} == set()
    example = re.search(r"(?s)```toml\n(.*?)```", manual)[1]
    assert load_course(write(tmp_path, example)).settings.colors.theme == "light"
