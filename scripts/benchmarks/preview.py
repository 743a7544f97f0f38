"""From a save to the new picture in Chromium, against `manim -ql` after the same edit."""

import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.timing import LECTURE, MANIM, Bench, heading, reword, row
from lecturekit.course.folder import Lesson, load_course


def run(bench: Bench) -> None:
    heading("Preview of", "Edit", "Save to picture, s", "`manim -ql`, s", "Ratio")
    bench.run((*LECTURE, "new", "course", "previewed", "--empty"))
    lessons = load_course(bench.folder / "previewed").lessons()[0], bench.course.lessons()[0]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for lesson in lessons:
            files = lesson.scene_files()
            _time(bench, page, lesson, files[len(files) // 2])


def _time(bench: Bench, page: Page, lesson: Lesson, file: Path) -> None:
    name, source = f"{lesson.id}/{file.stem}", file.read_text()
    options = ("--course", lesson.folder.parent, "--out", "drafts", "--no-browser")
    command = (*LECTURE, "preview", name, *options)
    edits: dict[str, Callable[[int], str]] = {
        "a colour": lambda n: source.replace("palette.MODEL", f"palette.MODEL.darker({n} / 50)", 1),
        "a sentence": lambda n: reword(source),
    }
    medians = {}
    with subprocess.Popen(command, cwd=bench.folder, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            page.goto(server.stdout.readline().split()[-1])
            page.wait_for_selector("video[data-draft]", timeout=120_000)
            for edit, text in edits.items():
                saves = [_save(page, file, text(n + 1)) for n in range(bench.repeats)]
                medians[edit] = statistics.median(saves)
        finally:
            server.kill()
            file.write_text(source)
    # The same folder, so that stock finds the other lines already spoken.
    manim = (*MANIM, "-ql", "--media_dir", "drafts", file)
    for edit, text in edits.items():
        saves_again = partial(_write_next, file, text, count(bench.repeats + 1))
        stock = bench.median(manim, before=saves_again)
        row(name, edit, medians[edit], stock, stock / medians[edit])
    file.write_text(source)


def _write_next(file: Path, text: Callable[[int], str], numbers: Iterator[int]) -> None:
    file.write_text(text(next(numbers)))


def _save(page: Page, file: Path, text: str) -> float:
    shown = page.get_attribute("video", "data-draft")
    began = time.perf_counter()
    file.write_text(text)
    page.wait_for_function("shown => video.dataset.draft !== shown", arg=shown, polling=10)
    return time.perf_counter() - began
