import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from lecturekit.cli.new import command
from lecturekit.course import scaffold
from lecturekit.course.folder import bundled_course, load_course
from lecturekit.errors import LectureError

ROOT = Path(__file__).parents[2]


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


@pytest.fixture
def course(tmp_path):
    return load_course(scaffold.new_course(tmp_path / "tides", empty=True))


def test_a_copy_of_our_course_leaves_out_takes_uploads_and_output(tmp_path, monkeypatch):
    ours = shutil.copytree(bundled_course(), tmp_path / "ours")
    unwanted = ["takes/a/b.wav", "uploads.json", "media/a.mp4", "out/.cache/a", "a/__pycache__/b"]
    for name in [*unwanted, "a/01_b.py"]:
        (ours / name).parent.mkdir(parents=True, exist_ok=True)
        (ours / name).write_text("x")
    monkeypatch.setattr(scaffold, "bundled_course", lambda: ours)
    copied = contents(scaffold.new_course(tmp_path / "new/theirs"))
    assert set(copied).isdisjoint([*unwanted, "takes", "media", "out"])
    for name in ("course.toml", "data/seattle_rain.csv", "a/01_b.py"):
        assert copied[name] == (ours / name).read_bytes()


def test_an_empty_course_takes_its_folder_s_name_as_plain_text(tmp_path):
    course = load_course(scaffold.new_course(tmp_path / 'a "$title" \\ #1', empty=True))
    assert course.settings.title == 'A "$title" \\ #1'
    assert [path.name for path in course.lesson("welcome").scene_files()] == ["01_intro.py"]


def test_a_course_can_start_in_a_new_git_repository(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".gitignore").write_text("mine")
    scaffold.new_course(tmp_path, empty=True)
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {".git", ".gitignore", "course.toml", "welcome"}
    assert (tmp_path / ".gitignore").read_text() == "mine"


@pytest.mark.parametrize(
    "settings",
    [
        '# ours\r\ntitle = "T"\r\n[lessons.a]\r\ntitle = "A"  # first\r\n[voice]\r\npace = 1.1',
        '\ufeff# ours\ntitle = "T"\nlessons = { a = { title = "A" } }\n',
        '# ours\ntitle = "T"\nlessons.a.title = "A"\n',
    ],
)
def test_a_new_lesson_comes_last_and_keeps_the_rest_of_the_file(tmp_path, settings):
    file = tmp_path / "course.toml"
    file.write_bytes(settings.encode())
    file.chmod(0o600)
    before = load_course(tmp_path)
    scaffold.new_lesson(before, "höhere-wellen")
    after = load_course(tmp_path)
    assert [lesson.settings.title for lesson in after.lessons()] == ["A", "Höhere wellen"]
    assert after.settings.voice == before.settings.voice
    assert after.lessons()[1].scene_files()[0].name == "01_intro.py"
    assert file.read_text("utf-8").startswith("# ours")
    assert file.stat().st_mode & 0o777 == 0o600


def test_a_new_scene_takes_the_number_after_the_last(course):
    (course.root / "welcome/09_later.py").touch()
    made = scaffold.new_scene(course, "welcome/spring tide.py")
    assert made == course.root / "welcome/10_spring_tide.py"
    assert "class SpringTideScene(LectureScene)" in made.read_text()


@pytest.mark.parametrize(
    ("make", "name", "message"),
    [
        (scaffold.new_lesson, "Welcome", "has a lesson 'Welcome' already"),
        (scaffold.new_lesson, "notes", "notes exists already"),
        (scaffold.new_lesson, "takes", "keeps the folder"),
        (scaffold.new_lesson, "../up", "only letters"),
        (scaffold.new_scene, "welcome/intro", "exists already"),
        (scaffold.new_scene, "welcom/next", "did you mean 'welcome'"),
        (scaffold.new_scene, "welcome", "LESSON/NAME"),
        (scaffold.new_scene, "welcome/../up", "LESSON/NAME"),
        (lambda course, name: scaffold.new_course(course.root / name), "", "not an empty folder"),
        (lambda course, name: scaffold.new_course(course.root / name), "notes", "not an empty"),
        (lambda course, name: scaffold.new_course(course.root / name), "notes/in", "cannot write"),
    ],
)
def test_a_refusal_changes_nothing(course, tmp_path, make, name, message):
    (course.root / "notes").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(LectureError, match=message):
        make(course, name)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("writes_allowed", [0, 1, 2])
@pytest.mark.parametrize("kind", ["course", "lesson"])
def test_a_full_disk_leaves_nothing_half_made(course, tmp_path, monkeypatch, kind, writes_allowed):
    before, write, written = contents(tmp_path), Path.write_bytes, []

    def write_until_full(path, content):
        if len(written) == writes_allowed:
            raise OSError(28, "No space left on device")
        written.append(write(path, content))

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(LectureError, match="No space left"):
        if kind == "course":
            scaffold.new_course(tmp_path / "a/b")
        else:
            scaffold.new_lesson(course, "waves")
    assert contents(tmp_path) == before


def test_the_course_inside_an_installed_package_is_never_edited(tmp_path, monkeypatch):
    installed = load_course(scaffold.new_course(tmp_path / "lecturekit/bundled_course", True))
    monkeypatch.setattr(
        "lecturekit.course.folder.__file__", str(tmp_path / "lecturekit/course/f.py")
    )
    with pytest.raises(LectureError, match="lecture new course"):
        scaffold.new_scene(installed, "welcome/more")


def test_the_commands_make_a_course_whose_code_passes_our_linters(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for arguments, says in [
        ("course tides --empty", "lecture build welcome"),
        ("lesson waves --course tides", "lecture preview waves --course tides"),
        ("scene waves/plot --course tides", "lecture preview waves/02_plot"),
    ]:
        result = CliRunner().invoke(command, arguments.split(), catch_exceptions=False)
        assert says in result.output
    for check in (["check"], ["format", "--check"]):
        ruff = [sys.executable, "-m", "ruff", *check, "--config", ROOT / "pyproject.toml", "tides"]
        done = subprocess.run(ruff, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("theme", ["dark", pytest.param("light", marks=pytest.mark.slow)])
def test_a_new_course_passes_the_checks(course, theme):
    file = course.root / "course.toml"
    file.write_text(file.read_text().replace('"dark"', f'"{theme}"'))
    check = [sys.executable, "-m", "lecturekit", "check"]
    done = subprocess.run(check, cwd=course.root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
