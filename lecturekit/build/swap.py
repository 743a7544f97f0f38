"""Replace a lesson's output folder all at once."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lecturekit.build.cache import WriteError
from lecturekit.files import PARTIAL


def recover(folder: Path) -> None:
    """Finish or undo a swap that a killed build left half done."""
    old, new = _sides(folder)
    if old.is_dir():
        if folder.is_dir():
            # What the user keeps beside our files stays with them.
            for path in old.iterdir():
                if not (folder / path.name).exists():
                    path.rename(folder / path.name)
            shutil.rmtree(old)
        else:
            old.rename(folder)
    shutil.rmtree(new, ignore_errors=True)


@contextmanager
def swapping(folder: Path) -> Iterator[Path]:
    """Yield an empty folder that takes the place of `folder` only if the block succeeds."""
    old, new = _sides(folder)
    try:
        new.mkdir(parents=True)
        yield new
        if folder.is_dir():
            folder.rename(old)
        new.rename(folder)
    except OSError as error:
        raise WriteError(folder, error) from None
    finally:
        recover(folder)


def _sides(folder: Path) -> tuple[Path, Path]:
    return folder.with_name(f".{folder.name}.old"), folder.with_name(f".{folder.name}{PARTIAL}")
