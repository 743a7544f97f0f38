"""What the system must supply: the libraries that pycairo and ManimPango compile against."""

from __future__ import annotations

import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from pathlib import Path

_PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
PACKAGES = {
    "apt-get": {
        "a C compiler": "build-essential",
        "pkg-config": "pkg-config",
        "Cairo": "libcairo2-dev",
        "Pango": "libpango1.0-dev",
        "Python's headers": f"{_PYTHON}-dev",
        "Python's venv": f"{_PYTHON}-venv",
        "Chromium": "chromium",
        "git": "git",
    },
    "dnf": {
        "a C compiler": "gcc",
        "pkg-config": "pkgconf-pkg-config",
        "Cairo": "cairo-devel",
        "Pango": "pango-devel",
        "Python's headers": f"{_PYTHON}-devel",
        "Chromium": "chromium",
        "git": "git",
    },
    "brew": {"pkg-config": "pkgconf", "Cairo": "cairo", "Pango": "pango", "git": "git"},
}


class SetupError(Exception):
    """Shown as a message with no traceback."""


def missing_for_install() -> list[str]:
    if sys.platform == "win32":
        return []  # everything comes as a wheel there
    present = {
        "a C compiler": bool(shutil.which("cc") or shutil.which("gcc")),
        "pkg-config": bool(shutil.which("pkg-config")),
        "Cairo": _succeeds("pkg-config", "--exists", "cairo"),
        "Pango": _succeeds("pkg-config", "--exists", "pangocairo"),
        "Python's headers": Path(sysconfig.get_path("include"), "Python.h").exists(),
        "Python's venv": importlib.util.find_spec("ensurepip") is not None,
    }
    return [need for need, found in present.items() if not found]


def missing_for_slow_tests() -> list[str]:
    programs = {"Chromium": ("chromium", "chromium-browser"), "git": ("git",)}
    return [need for need, names in programs.items() if not any(map(shutil.which, names))]


def install(needs: Sequence[str]) -> None:
    """Show the commands and run them, or stop with the commands where we lack the right."""
    if not needs:
        return
    wanted = ", ".join(needs)
    manager = next(filter(shutil.which, PACKAGES), None)
    if manager is None or not set(needs) <= set(PACKAGES[manager]):
        raise SetupError(f"install {wanted} (with development files), then run this again")
    commands = _commands(manager, [PACKAGES[manager][need] for need in needs])
    if manager != "brew" and os.geteuid() != 0:
        commands = [["sudo", *command] for command in commands]
        if not _may_sudo():
            raise SetupError(f"missing {wanted}. Have this run, then try again:{_shown(commands)}")
    print(f"Missing {wanted}. Running:{_shown(commands)}", file=sys.stderr, flush=True)
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        # One dead source fails `apt-get update` and spoils nothing: only the last status counts.
        statuses = [subprocess.call(command, env=quiet, stdout=log) for command in commands]
        if statuses[-1]:
            log.seek(0)
            print("".join(log.readlines()[-20:]), end="", file=sys.stderr)
            raise SetupError(f"could not install {wanted}; the reason is above")


def _commands(manager: str, packages: list[str]) -> list[list[str]]:
    if manager == "apt-get":
        return [
            ["apt-get", "update", "-qq"],
            ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages],
        ]
    return [[manager, "install", *(["-y"] if manager == "dnf" else []), *packages]]


def _shown(commands: list[list[str]]) -> str:
    return "".join(f"\n    {shlex.join(command)}" for command in commands)


def _may_sudo() -> bool:
    return bool(shutil.which("sudo")) and (os.isatty(0) or _succeeds("sudo", "-n", "true"))


def _succeeds(*command: str) -> bool:
    if not shutil.which(command[0]):
        return False
    return subprocess.run(command, capture_output=True).returncode == 0
