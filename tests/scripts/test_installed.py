"""The project as a course team gets it: installed in a new environment, far from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import av
import pytest

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
UV = shutil.which("uv", path=Path(sys.executable).parent) or "uv"
PRIVATE = ("scenes/uploads.json", "scenes/takes/likelihood/intro.wav", "scenes/media/old.mp4")


def run(*command, cwd):
    variables = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
    done = subprocess.run(
        command, cwd=cwd, env=variables, capture_output=True, text=True, timeout=1200
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def find_python(version):
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    from_uv = subprocess.run(
        [UV, "python", "find", "--system", "--no-project", version], capture_output=True, text=True
    )
    for python in (
        sys.executable,
        shutil.which(f"python{version}"),
        *sorted(pyenv.glob(f"versions/{version}.*/bin/python")),
        from_uv.stdout.strip(),
    ):
        # A pyenv shim is on the PATH even for a version that it will not run.
        reply = python and subprocess.run([python, "-V"], capture_output=True, text=True).stdout
        if reply and reply.startswith(f"Python {version}."):
            return python
    pytest.skip(f"no Python {version} on the PATH, in pyenv or in uv")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it stands, committed, with what a team would add to its course."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-coz", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "-qm", "Snapshot", cwd=folder)
    for name in PRIVATE:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("private")
    return folder


@pytest.fixture(scope="module")
def wheel(repository):
    run(UV, "build", "--wheel", "--python", sys.executable, cwd=repository)
    (built,) = (repository / "dist").glob("*.whl")
    return built


@pytest.fixture(scope="module", params=["3.11", "3.13"])
def machine(request, tmp_path_factory):
    """An interpreter and a working folder. Both installs share it, so one build is from cache."""
    return find_python(request.param), tmp_path_factory.mktemp("work")


@pytest.fixture(scope="module", params=["wheel", "git"])
def lecture(request, machine, repository, wheel, tmp_path_factory):
    python, work = machine
    environment = tmp_path_factory.mktemp("environment")
    source = wheel if request.param == "wheel" else f"git+{repository.as_uri()}"
    pins = ("--constraint", "constraints.txt")
    run(UV, "venv", "--no-project", "--python", python, environment, cwd=work)
    run(UV, "pip", "install", "--python", environment, *pins, source, cwd=repository)
    yield lambda *arguments: run(environment / "bin/lecture", *arguments, cwd=work)
    shutil.rmtree(environment)


def test_the_wheel_carries_the_course_as_data_and_nothing_private(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    packages = {name.split("/")[0] for name in names if ".dist-info/" not in name}
    assert packages == {"lecturekit", "mathcore"}
    assert "lecturekit/bundled_course/course.toml" in names
    private = {name.replace("scenes", "lecturekit/bundled_course") for name in PRIVATE}
    assert private.isdisjoint(names)


def test_the_installed_command_makes_courses(lecture, tmp_path):
    lecture("new", "course", tmp_path / "copy")
    assert (tmp_path / "copy/data/seattle_rain.csv").is_file()
    lecture("new", "course", tmp_path / "own", "--empty")
    assert len(lecture("script", "welcome", "--course", tmp_path / "own").split()) > 20


def test_the_installed_command_builds_the_first_lesson(lecture, machine):
    folder = machine[1] / "media/draft/likelihood"
    shutil.rmtree(folder, ignore_errors=True)
    lecture("build", "likelihood", "--quality", "draft")
    with av.open(str(folder / "likelihood.mp4")) as video:
        assert video.duration / av.time_base > 60
        assert sorted(stream.type for stream in video.streams)[0] == "audio"
        assert next(video.decode(video=0)).height > 0
    assert "likelihood" in (folder / "likelihood.srt").read_text("utf-8").lower()
