"""The checkout's .venv, made on first use and kept in step with the pinned versions.

This runs before anything is installed, so it uses the standard library only.
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import system_packages
from system_packages import SetupError

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / ("python.exe" if sys.platform == "win32" else "python")
CONSTRAINTS = ROOT / "constraints.txt"
PYPROJECT = ROOT / "pyproject.toml"
STAMP = VENV / "set-up.json"
SUPPORTED = ((3, 11), (3, 12), (3, 13))


def run(program: str, arguments: Sequence[str], dev: bool = False, slow: bool = False) -> NoReturn:
    """Set up what is missing, then become one of the environment's programs."""
    try:
        if not _is_ready(dev):
            with _one_at_a_time():
                if not _is_ready(dev):
                    _set_up(dev)
        if slow:
            system_packages.install(system_packages.missing_for_slow_tests())
    except SetupError as error:
        sys.exit(f"Set-up stopped: {error}")
    except KeyboardInterrupt:
        sys.exit("Set-up interrupted; run this again to finish it.")
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    os.environ["VIRTUAL_ENV"] = str(VENV)
    command = [str(BIN / program), *arguments]
    if sys.platform == "win32":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _requirements() -> str:
    return hashlib.sha256(PYPROJECT.read_bytes() + CONSTRAINTS.read_bytes()).hexdigest()


def _read_stamp() -> dict[str, object]:
    try:
        return dict(json.loads(STAMP.read_bytes()))
    except (OSError, ValueError):
        return {}


def _write_stamp(**state: object) -> None:
    STAMP.write_text(json.dumps({"root": str(ROOT), **state}))


def _is_ready(dev: bool) -> bool:
    stamp = _read_stamp()
    return (
        stamp.get("root") == str(ROOT)
        and stamp.get("requirements") == _requirements()
        and (bool(stamp.get("dev")) or not dev)
        and PYTHON.exists()
    )


def _set_up(dev: bool) -> None:
    if sys.version_info[:2] not in SUPPORTED:
        raise SetupError(f"this needs Python 3.11 to 3.13, not {sys.version.split()[0]}")
    system_packages.install(system_packages.missing_for_install())
    stamp = _read_stamp()
    dev = dev or bool(stamp.get("dev"))
    requirements = _requirements()
    print(f"Setting up {VENV}; the first time takes a few minutes.", file=sys.stderr, flush=True)

    # A moved environment holds the old paths, and an interrupted one may hold half a package.
    spoilt = STAMP.exists() and (stamp.get("root") != str(ROOT) or stamp.get("unfinished"))
    if VENV.exists() and (spoilt or not PYTHON.exists()):
        shutil.rmtree(VENV)
    VENV.mkdir(exist_ok=True)
    _write_stamp(unfinished=True, dev=dev)
    if not PYTHON.exists() and _call(sys.executable, "-m", "venv", "--without-pip", str(VENV)):
        raise SetupError(f"could not make {VENV}; the reason is above")
    if not shutil.which("pip3", path=BIN) and _call(str(PYTHON), "-m", "ensurepip", quiet=True):
        raise SetupError(f"could not put pip in {VENV}; the reason is above")

    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    status = _call(*pip, "-c", CONSTRAINTS.name, "-e", ".[dev]" if dev else ".")
    if status > 0:
        _write_stamp(dev=dev)  # pip stopped by itself, so what is installed is whole
    if status:
        raise SetupError("pip could not install the project; the reason is above")
    _write_stamp(requirements=requirements, dev=dev)


def _call(*command: str, quiet: bool = False) -> int:
    # Another path would let pip take packages outside .venv for installed ones.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    variables["PIP_USE_PEP517"] = "1"  # or an older pip warns about each package it compiles
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.call(command, cwd=ROOT, env=variables, stdout=output)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    with Path(__file__).open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
