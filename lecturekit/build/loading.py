"""Import a course's Python files, always from their source."""

import sys
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    SourceFileLoader,
)
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from manim import Scene

from lecturekit.build.audit import is_library
from lecturekit.errors import LectureError, unknown


class _SourceOnly(SourceFileLoader):
    """Cached bytecode goes by size and whole seconds, so it can miss a quick edit."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def import_from(folder: Path, root: Path) -> None:
    """Let files import their neighbours by bare name, as the `manim` command does."""

    def finder(path: str) -> FileFinder:
        if is_library(Path(path).absolute(), root) or not Path(path).is_dir():
            raise ImportError
        return FileFinder(path, (ExtensionFileLoader, EXTENSION_SUFFIXES), (_SourceOnly, [".py"]))

    # Before the hook is set, since finding the libraries' folders goes through the import system.
    is_library(root, root)
    for path in list(sys.path_importer_cache):
        if not is_library(Path(path).absolute(), root):
            del sys.path_importer_cache[path]
    sys.path_hooks.insert(0, finder)
    sys.path.insert(0, str(folder))


def load_module(file: Path, name: str = "lecture_scene") -> ModuleType:
    spec = spec_from_file_location(name, file, loader=_SourceOnly(name, str(file)))
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def scene_classes(module: ModuleType) -> dict[str, type[Scene]]:
    return {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type)
        and issubclass(value, Scene)
        and value.__module__ == module.__name__
    }


def scene_class(module: ModuleType, name: str | None, file: str) -> type[Scene]:
    classes = scene_classes(module)
    if name is not None:
        if name not in classes:
            raise LectureError(f"{file}: {unknown('scene', name, classes)}")
        return classes[name]
    if len(classes) != 1:
        found = ", ".join(classes) or "none"
        raise LectureError(f"{file} must define exactly one scene class; it has: {found}")
    return next(iter(classes.values()))
