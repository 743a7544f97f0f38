"""Watch which files and folders a scene reads, through Python's audit hook."""

import os
import site
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from lecturekit.build.ingredients import IN_WORKING_FOLDER, Ingredients, content_key, own_packages

SYSTEM_FOLDERS = ("/proc", "/sys", "/dev")


def is_library(path: Path, root: Path) -> bool:
    """Whether a file is keyed by version or as part of a package, and so needs no watching."""
    # A course can lie inside a library's folder, and a library inside the course's.
    in_root = path.is_relative_to(root)
    return any(
        path.is_relative_to(folder) and not (in_root and root.is_relative_to(folder))
        for folder in _library_folders()
    )


@cache
def _library_folders() -> list[Path]:
    python = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
    return [*map(Path, (*python, *SYSTEM_FOLDERS)), *own_packages().values()]


class Audit:
    """Hooks cannot be removed, so this belongs in a process that runs one job."""

    def __init__(self, root: Path, ignored: Sequence[Path], *, in_course: bool) -> None:
        self.opened: Ingredients = {}
        self._root = root
        self._in_course = in_course
        self._ours = tuple(f"{folder}/" for folder in ignored)
        self._written: set[str] = set()
        self._watching = True
        sys.addaudithook(self._hook)

    @contextmanager
    def paused(self) -> Iterator[None]:
        before, self._watching = self._watching, False
        try:
            yield
        finally:
            self._watching = before

    def _hook(self, event: str, args: tuple[Any, ...]) -> None:
        if event not in ("open", "os.listdir", "os.scandir") or not self._watching:
            return
        if isinstance(args[0], int):
            return
        # The import system lists every folder on the path, and then opens what it uses.
        if event != "open" and "importlib" in sys._getframe(1).f_code.co_filename:
            return
        given = os.fsdecode(args[0] or ".")
        name = os.path.abspath(given)  # noqa: PTH100 (also folds "..", without following links)
        if event == "open" and args[2] & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
            self._written.add(name)
        elif name not in self._written and not f"{name}/".startswith(self._ours):
            with self.paused():
                self._note(Path(name), was_relative=not Path(given).is_absolute())

    def _note(self, path: Path, was_relative: bool) -> None:
        if is_library(path, self._root):
            return
        # We cannot tell how the scene came by the path, so each way of getting there must agree.
        names = [os.path.relpath(path, self._root)]
        if not path.is_relative_to(self._root):
            names.append(str(path))
        # Manim looks for a plain scene's assets in the working folder, whatever the path's form.
        is_asset = not self._in_course and path.suffix != ".py" and path.is_relative_to(Path.cwd())
        if was_relative or is_asset:
            names.append(IN_WORKING_FOLDER + os.path.relpath(path))
        if not all(name in self.opened for name in names):
            self.opened = dict.fromkeys(names, content_key(path)) | self.opened
