"""The set-up's decisions, on a copy of the scripts and with pip and the system played by mocks."""

import importlib
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


class Started(Exception):
    pass


class Checkout:
    def __init__(self, root, monkeypatch):
        self.root, self.monkeypatch = root, monkeypatch
        self.pip_outcome = 0

    def load(self, name):
        self.monkeypatch.syspath_prepend(self.root / "scripts")
        for module in ("environment", "system_packages"):
            sys.modules.pop(module, None)
        return importlib.import_module(name)

    def run(self, dev=False):
        """What was made and installed before the program started."""
        environment, steps = self.load("environment"), []

        def call(command, **_):
            if "venv" in command:
                environment.BIN.mkdir()
                environment.PYTHON.touch()
                steps.append("venv")
            elif "pip" in command:
                assert command[command.index("-c") + 1] == "constraints.txt"
                steps.append(command[-1])
                if isinstance(self.pip_outcome, BaseException):
                    raise self.pip_outcome
                return self.pip_outcome
            return 0

        def start(program, command):
            assert command == [str(self.root / ".venv/bin/lecture"), "build", "a b"]
            raise Started

        with self.monkeypatch.context() as patch:
            patch.setattr(subprocess, "call", call)
            patch.setattr("os.execv", start)
            patch.setattr("os.environ", {})
            patch.setattr(environment.system_packages, "missing_for_install", list)
            with pytest.raises(Started):
                environment.run("lecture", ["build", "a b"], dev=dev)
        return steps


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "it's here"
    shutil.copytree(ROOT / "scripts", root / "scripts")
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, root)
    return Checkout(root, monkeypatch)


def test_building_installs_once_and_testing_adds_the_dev_extra(checkout):
    assert checkout.run() == ["venv", "."]
    assert checkout.run() == []
    assert checkout.run(dev=True) == [".[dev]"]
    assert checkout.run() == checkout.run(dev=True) == []


@pytest.mark.parametrize("name", ["pyproject.toml", "constraints.txt"])
def test_changed_requirements_are_installed_in_the_same_environment(checkout, name):
    checkout.run(dev=True)
    with (checkout.root / name).open("a") as file:
        file.write("# changed\n")
    assert checkout.run() == [".[dev]"]


def test_a_moved_checkout_gets_a_new_environment(checkout):
    checkout.run()
    checkout.root = checkout.root.rename(checkout.root.with_name("moved"))
    assert checkout.run() == ["venv", "."]


@pytest.mark.parametrize(
    ("outcome", "steps"), [(KeyboardInterrupt(), ["venv", "."]), (-9, ["venv", "."]), (1, ["."])]
)
def test_a_set_up_that_did_not_finish_is_done_again(checkout, outcome, steps):
    checkout.pip_outcome = outcome
    with pytest.raises(SystemExit, match="Set-up"):
        checkout.run()
    checkout.pip_outcome = 0
    assert checkout.run() == steps


@pytest.fixture
def system(checkout, monkeypatch):
    module = checkout.load("system_packages")

    def having(programs, user, status=0):
        ran = []
        monkeypatch.setattr(shutil, "which", lambda name: name if name in programs else None)
        monkeypatch.setattr("os.geteuid", lambda: user)
        monkeypatch.setattr("os.isatty", lambda _: True)
        monkeypatch.setattr(subprocess, "call", lambda c, **_: ran.append(" ".join(c)) or status)
        return module, ran

    return having


@pytest.mark.parametrize(
    ("programs", "user", "command"),
    [
        (["apt-get"], 0, "apt-get install .* pkg-config libcairo2-dev libpango1.0-dev"),
        (["apt-get", "sudo"], 1000, "sudo apt-get install .* libcairo2-dev .*"),
        (["dnf"], 0, "dnf install -y pkgconf-pkg-config cairo-devel pango-devel"),
        (["brew", "sudo"], 501, "brew install pkgconf cairo pango"),
    ],
)
def test_missing_libraries_are_installed_and_the_command_shown(
    system, capsys, programs, user, command
):
    module, ran = system([*programs, "cc"], user)
    module.install(module.missing_for_install())
    assert re.fullmatch(command, ran[-1])
    assert ran[-1] in capsys.readouterr().err


def test_without_the_right_the_command_is_only_printed(system):
    module, ran = system(["apt-get"], 1000)
    with pytest.raises(module.SetupError, match=r"sudo apt-get install .* chromium git"):
        module.install(module.missing_for_slow_tests())
    assert ran == []


def test_a_failed_system_install_stops_the_set_up(system):
    module, _ = system(["apt-get"], 0, status=100)
    with pytest.raises(module.SetupError, match="could not install Cairo"):
        module.install(["Cairo"])


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"==[\w.]+", str(pin.specifier)) and not pin.url for pin in pins)
    versions = {canonicalize_name(pin.name): str(pin.specifier)[2:] for pin in pins}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for needed in map(Requirement, group):
            if needed.name != project["name"]:
                pinned = versions.get(canonicalize_name(needed.name))
                assert pinned and pinned in needed.specifier, f"{needed}: run scripts/pin.py"
