"""Cold builds and one-sentence rebuilds of each lesson, against `manim -qh` on its scenes."""

import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks import pictures
from benchmarks.timing import AT_ITS_BEST, LECTURE, MANIM, Bench, heading, reword, row
from lecturekit.build.processes import cores
from lecturekit.course.folder import Lesson
from lecturekit.deliver.manifest import Manifest


def run(bench: Bench) -> None:
    heading(
        "Lesson", "Length, s", "Ours, s", "`manim -qh`, s", "Ratio", "Stock's best, s", "Ratio",
        "Reworded, s", "Ratio", "Mbit/s", "Middle scene: PSNR ours, dB", "PSNR stock, dB",
        "Ours, s", "Encoder alone, s",
    )  # fmt: skip
    for lesson in bench.course.lessons(bench.lessons):
        _time(bench, lesson)


def _time(bench: Bench, lesson: Lesson) -> None:
    build = (*LECTURE, "build", lesson.id, "--out", "ours")
    bench.run((*LECTURE, "check", lesson.id, "--out", "ours"))  # makes the speech
    speech = ".cache/speech"
    for out in ("stock", "best"):
        shutil.copytree(
            bench.folder / "ours" / speech, bench.folder / out / speech, dirs_exist_ok=True
        )
    files = lesson.scene_files()
    middle = files[len(files) // 2]

    ours = bench.median(build, before=lambda: bench.empty("ours"))
    folder = bench.folder / "ours/hd" / lesson.id
    manifest = Manifest.load(folder)
    assert manifest
    rate = (folder / f"{lesson.id}.mp4").stat().st_size * 8e-6 / manifest.duration
    source = middle.read_text()
    reworded = bench.median(build, before=lambda: middle.write_text(reword(source)))
    middle.write_text(source)

    stock = bench.median(
        *((*MANIM, "-qh", "--media_dir", "stock", file) for file in files),
        before=lambda: bench.empty("stock"),
        repeats=bench.stock_repeats,
    )
    best = bench.median(
        *((*MANIM, "-qh", *AT_ITS_BEST, "--media_dir", "best", file) for file in files),
        before=lambda: bench.empty("best"),
        at_once=cores(),
        repeats=bench.stock_repeats,
    )
    row(
        lesson.id, round(manifest.duration), ours, stock, stock / ours, best, best / ours,
        reworded, stock / reworded, rate, *_judge(bench, middle),
    )  # fmt: skip


def _judge(bench: Bench, file: Path) -> list[float]:
    """Both PSNRs of a scene that stock has rendered, our time, and the encoder's a core."""
    (stock_video,) = (bench.folder / "stock/videos" / file.stem).glob("*/*.mp4")
    ours = bench.median(
        (*LECTURE, "render", file, "--out", "ours"), before=lambda: bench.empty("ours")
    )
    (video,) = (bench.folder / "ours").glob("*.mp4")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        media = bench.folder / "stock"
        scores = fresh.submit(pictures.psnrs, file, media, [video, stock_video]).result()
        floor = fresh.submit(pictures.encoder_seconds, file, media).result() / cores()
    return [*scores, ours, floor]
