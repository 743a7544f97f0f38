from dataclasses import dataclass

import pytest

from lecturekit.cli.main import main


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
