"""OUT/.cache: values stored by key. A damaged entry reads as a missing one."""

import os
import pickle
import shutil
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from lecturekit.errors import LectureError
from lecturekit.files import PARTIAL, write_whole

LIMIT_VARIABLE = "LECTURE_CACHE_MB"
DEFAULT_LIMIT_MB = 5000
CHECKSUM_BYTES = 4


class WriteError(LectureError):
    """The disk's fault, so no scene is blamed for it."""

    def __init__(self, place: Path, error: OSError) -> None:
        super().__init__(f"cannot write to {place}: {error.strerror or error}")


class Cache:
    def __init__(self, out: Path) -> None:
        self.root = out.absolute() / ".cache"
        self.entries = self.root / "entries"
        self.speech = self.root / "speech"
        self.manim = self.root / "manim"  # a folder for each scene's Typst and TeX files

    def put(self, key: str, value: object) -> None:
        body = pickle.dumps(value, protocol=5)
        try:
            write_whole(self.entries / key, _checksum(body) + body)
        except OSError as error:
            raise WriteError(self.root, error) from None

    def get(self, key: str) -> Any:
        """The value, or None."""
        body = self._body(key)
        return None if body is None else pickle.loads(body)

    def has(self, key: str) -> bool:
        return self._body(key) is not None

    def _body(self, key: str) -> memoryview | None:
        path = self.entries / key
        try:
            content = memoryview(path.read_bytes())
            os.utime(path)  # pruning goes by last use
        except FileNotFoundError:
            return None
        body = content[CHECKSUM_BYTES:]
        return body if body and content[:CHECKSUM_BYTES] == _checksum(body) else None

    @contextmanager
    def held(self, on_wait: Callable[[], None]) -> Iterator[None]:
        """Have the cache and the output folder to ourselves."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.root / "lock")
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            lock.acquire()
        except OSError as error:
            raise WriteError(self.root, error) from None
        try:
            yield
        finally:
            lock.release()

    def prune(self, limit_bytes: int, keep_since: float) -> None:
        """Drop what a killed build left, then the longest unused, but nothing used just now."""
        entries = []
        for folder in (self.entries, self.speech, self.manim):
            if folder.is_dir() and not folder.is_symlink():
                for path in folder.iterdir():
                    if path.name.endswith(PARTIAL):
                        _remove(path)
                    else:
                        entries.append((path.lstat().st_mtime, _size(path), path))
        excess = sum(size for _, size, _ in entries) - limit_bytes
        for used, size, path in sorted(entries):
            if excess <= 0 or used >= keep_since:
                break
            _remove(path)
            excess -= size


def size_limit() -> int:
    text = os.environ.get(LIMIT_VARIABLE, str(DEFAULT_LIMIT_MB))
    if not text.isdecimal():
        raise LectureError(f"{LIMIT_VARIABLE} must be a whole number of megabytes, got {text!r}")
    return int(text) * 10**6


def file_clock() -> float:
    """Now, or a little before: file times come from a coarser clock."""
    return time.time() - 0.05


def _checksum(body: bytes | memoryview) -> bytes:
    return zlib.crc32(body).to_bytes(CHECKSUM_BYTES)


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _size(path: Path) -> int:
    return sum(map(_size, path.iterdir())) if _is_folder(path) else path.lstat().st_size


def _remove(path: Path) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(path) if _is_folder(path) else path.unlink()
