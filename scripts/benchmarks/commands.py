"""Every other command, on a one-scene course, on one lesson and on all that were asked for."""

import sys
import time

from benchmarks.timing import LECTURE, Bench, Command, heading, row


def run(bench: Bench) -> None:
    lessons = [lesson.id for lesson in bench.course.lessons(bench.lessons)]
    bench.run((*LECTURE, "new", "course", "small", "--empty"))
    (small,) = (path.parent.name for path in bench.folder.glob("small/*/01_*.py"))
    subjects = {"One scene": (small, "--course", "small"), lessons[0]: (lessons[0],)}

    def cold(*args: str, repeats: int | None = None) -> float:
        command = (*LECTURE, *args, "--out", "ours")
        return bench.median(command, before=lambda: bench.empty("ours"), repeats=repeats)

    for subject in (*subjects.values(), lessons):
        cold("check", *subject, repeats=1)  # makes the speech
    heading("From an empty cache, s", *subjects, f"{len(lessons)} lessons")
    for name in ("script", "storyboard"):
        row(f"`{name}`", *(cold(name, *subject) for subject in subjects.values()), "")
    row(
        "`check`",
        *(cold("check", *s) for s in subjects.values()),
        cold("check", *lessons, repeats=1),
    )
    peaks = {}
    for quality in ("4k", "hd"):
        build = ("build", "--quality", quality)
        bench.empty("ours")
        began = time.perf_counter()
        peaks[quality] = bench.peak_megabytes((*LECTURE, *build, lessons[0], "--out", "ours"))
        seconds = time.perf_counter() - began
        row(f"`build`, {quality}", cold(*build, *subjects["One scene"]), seconds, "")
    draft = ("build", "--quality", "draft")
    row("`build`, draft", *(cold(*draft, *s, repeats=1) for s in (*subjects.values(), lessons)))

    heading("Nothing to do", "Time, s")
    idle: dict[str, Command] = {
        "`import manim`": (sys.executable, "-c", "import manim"),
        "`lecture --help`": (*LECTURE, "--help"),
        f"`build`, {len(lessons)} lessons unchanged": (
            *LECTURE, "build", *lessons, "--quality", "draft", "--out", "ours",
        ),
    }  # fmt: skip
    for name, command in idle.items():
        row(name, bench.median(command, repeats=7))

    heading(f"Building {lessons[0]}", "Largest process, MB")
    for quality, peak in peaks.items():
        row(quality, round(peak))
