import shutil
from dataclasses import dataclass

import pytest

from lecturekit.cli.main import main
from tests.build import small_course


@dataclass
class Run:
    code: int
    text: str


@pytest.fixture
def lecture(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, from an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def run(*args, succeeds=True):
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        result = Run(stop.value.code or 0, "".join(capsys.readouterr()))
        assert (result.code == 0) == succeeds, result.text
        assert "Traceback" not in result.text
        return result

    return run


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    small_course.write(folder / "scenes")
    places = ["--course", str(folder / "scenes"), "--out", str(folder / "media")]
    with pytest.raises(SystemExit, match="0"):
        main(["build", "--quality", "draft", *places])
    return folder


@pytest.fixture
def build(lecture, built_once, tmp_path):
    """Builds in draft, in a folder that holds a built copy of the small course."""
    shutil.copytree(built_once, tmp_path, dirs_exist_ok=True)

    def run(*args, **kwargs):
        return lecture("build", "--quality", "draft", *args, **kwargs)

    run()
    return run
