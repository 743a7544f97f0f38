"""After any change, a rebuild gives what a cold build gives, and says why it had to."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from lecturekit.build.ingredients import own_packages
from lecturekit.build.stamps import is_current
from lecturekit.course.folder import load_course
from lecturekit.quality import DRAFT
from tests.build.small_course import as_played, contents, edit

TOML = "scenes/course.toml"
CHANGES = {
    "scene": ("scenes/dots/01_row.py", "radius=0.3", "radius=0.4", "dots/01_row.py changed"),
    "sentence": ("scenes/dots/01_row.py", "Here are", "Look at", "dots/01_row.py changed"),
    "helper": ("scenes/dots/layout.py", "1.0", "0.5", "dots/layout.py changed"),
    "opened file": ("side.txt", "2", "3", "side.txt changed"),
    "input": (TOML, "count = 3", "count = 4", "(inputs) changed"),
    "theme": (TOML, "[lexicon]", '[colors]\ndata = "#00FF00"', "(colors) changed"),
    "lexicon": (TOML, "[lexicon]", '[lexicon]\nsquare = "quadrilateral"', "(lexicon) changed"),
    "pace": (TOML, "[lexicon]", "[voice]\npace = 0.8", "(voice) changed"),
    "voice": (TOML, "[lexicon]", '[voice]\nname = "en_US-john-medium"', "the voice changed"),
}


def assert_as_if_cold(build, before):
    build("dots", "--out", "cold")
    assert as_played("media/draft/dots") == as_played("cold/draft/dots") != before


@pytest.mark.parametrize("change", CHANGES)
def test_a_rebuild_follows_a_change(build, change):
    file, old, new, reason = CHANGES[change]
    before = as_played("media/draft/dots")
    edit(file, old, new)
    course = load_course(Path("scenes"))
    assert not is_current(course, course.lesson("dots"), DRAFT, Path("media"))
    assert reason in build("dots").text
    assert is_current(course, course.lesson("dots"), DRAFT, Path("media"))
    assert_as_if_cold(build, before)


def test_a_rebuild_follows_the_order_of_scenes_without_painting(build):
    before = as_played("media/draft/dots")
    Path("scenes/dots/01_row.py").rename("scenes/dots/03_row.py")
    assert " 0 painted" in build("dots").text
    assert_as_if_cold(build, before)


def test_an_edit_redoes_its_own_scene_only(build):
    edit("scenes/dots/01_row.py", "radius=0.3", "radius=0.4")
    assert "Scenes: 1 recorded, 2 reused" in build().text


def test_a_new_summary_runs_no_scene(build):
    edit(TOML, 'title = "Dots"', 'title = "Dots"\nsummary = "All about dots."')
    assert "Scenes: 0 recorded" in build().text
    assert "All about dots." in Path("media/draft/dots/description.txt").read_text()


def test_set_holds_for_one_build_only(build):
    before = contents("media/draft/dots")
    build("dots", "--set", "count=5")
    assert "5 dots" in Path("media/draft/dots/dots.srt").read_text()
    build("dots")
    assert contents("media/draft/dots") == before


def test_touching_files_redoes_nothing(build):
    for path in Path("scenes").rglob("*"):
        os.utime(path, (1, 1))
    text = build().text
    assert text.count("Up to date") == 2
    assert "Scenes: 0 recorded" in text


def test_moving_to_an_awkward_path_paints_nothing(build, monkeypatch):
    home = Path('it\'s a "café": 100%')
    home.mkdir()
    for name in ("scenes", "media", "side.txt"):
        Path(name).rename(home / name)
    monkeypatch.chdir(home)
    before = as_played("media/draft/dots")
    assert " 0 painted" in build("--out", Path("media").absolute(), "--fresh").text
    assert as_played("media/draft/dots") == before


def test_a_deleted_output_file_is_written_again(build):
    before = contents("media/draft/dots")
    Path("media/draft/dots/dots.vtt").unlink()
    build()
    assert contents("media/draft/dots") == before


@pytest.mark.parametrize("changed", ["mathcore", "lecturekit", "a library's version"])
def test_a_rebuild_follows_the_installed_code(build, tmp_path, changed):
    library = tmp_path / "library"
    for name, folder in own_packages().items():
        shutil.copytree(folder, library / name)

    def build_with_library():
        command = [sys.executable, "-m", "lecturekit", "build", "rings", "--quality", "draft"]
        environment = os.environ | {"PYTHONPATH": str(library)}
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)

    assert "Up to date" in build_with_library().stdout
    if changed in own_packages():
        (library / changed / "extra.py").write_text("")
    else:
        (library / "anything-2.0.dist-info").mkdir()
    assert f"rings/01_ring: {changed} changed" in build_with_library().stderr


def test_a_build_with_nothing_to_do_loads_nothing_heavy(build):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "lecturekit",
        "build",
        "--quality",
        "draft",
    ]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "pydantic" in loaded
    assert not loaded & {"manim", "numpy", "av", "scipy", "jinja2", "onnxruntime"}
