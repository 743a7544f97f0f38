"""Whole processes, timed from outside."""

import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

import psutil

from lecturekit.course.folder import Course, bundled_course, load_course

Command = Sequence[str | Path]
LECTURE: Command = (sys.executable, "-m", "lecturekit")
# --silent only stops Manim from asking the internet for a newer version.
MANIM: Command = (sys.executable, "-m", "manim", "--silent")
AT_ITS_BEST: Command = ("--disable_caching", "--encoder-option", "preset=ultrafast")
SENTENCE = re.compile(r'self\.say\(\s*f?"')
_wordings = count(1)


@dataclass
class Bench:
    folder: Path
    lessons: list[str]
    repeats: int
    stock_repeats: int

    @cached_property
    def course(self) -> Course:
        """A copy, since sentences get reworded in it."""
        return load_course(shutil.copytree(bundled_course(), self.folder / "scenes"))

    def run(self, command: Command) -> None:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")

    def median(
        self,
        *commands: Command,
        before: Callable[[], object] = lambda: None,
        at_once: int = 1,
        repeats: int | None = None,
    ) -> float:
        """Seconds for all of `commands`, with `before` run untimed ahead of each repeat."""
        seconds = []
        for _ in range(repeats or self.repeats):
            before()
            began = time.perf_counter()
            with ThreadPoolExecutor(at_once) as threads:
                list(threads.map(self.run, commands))
            seconds.append(time.perf_counter() - began)
        return statistics.median(seconds)

    def peak_megabytes(self, command: Command) -> float:
        """The largest resident size of any one process of the command, sampled every 50 ms."""
        peak = 0
        quiet = subprocess.DEVNULL
        process = psutil.Popen(command, cwd=self.folder, stdout=quiet, stderr=quiet)
        while process.poll() is None:
            with suppress(psutil.Error):
                for member in (process, *process.children(recursive=True)):
                    peak = max(peak, member.memory_info().rss)
            time.sleep(0.05)
        if process.returncode:
            sys.exit(f"failed: {' '.join(map(str, command))}")
        return peak / 1e6

    def empty(self, out: str) -> None:
        """Remove an output folder and its caches, all but the speech."""
        folder = self.folder / out
        for path in (*folder.glob("[!.]*"), *folder.glob(".cache/*")):
            if path.name != "speech":
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def reword(source: str) -> str:
    """Open a scene's middle line with words that have not been spoken before."""
    lines = list(SENTENCE.finditer(source))
    at = lines[len(lines) // 2].end()
    return f"{source[:at]}Point {next(_wordings)}. {source[at:]}"


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    texts = (
        f"{cell:.{1 if cell >= 3 else 2}f}" if isinstance(cell, float) else cell for cell in cells
    )
    print("|", " | ".join(map(str, texts)), "|", flush=True)
