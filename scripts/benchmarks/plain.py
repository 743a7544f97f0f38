"""`lecture render` against `manim -qh` on scenes that use nothing of ours."""

import re
from pathlib import Path
from statistics import geometric_mean

from benchmarks.timing import LECTURE, MANIM, Bench, heading, row

FILE = Path(__file__).with_name("plain_scenes.py")


def run(bench: Bench) -> None:
    heading("Plain scene", "Ours, s", "`manim -qh`, s", "Ratio")
    pairs = []
    for name in re.findall(r"^class (\w+)", FILE.read_text(), re.MULTILINE):
        ours, stock = (
            bench.median(command, before=lambda: bench.empty("plain"))
            for command in (
                (*LECTURE, "render", FILE, name, "--out", "plain"),
                (*MANIM, "-qh", "--media_dir", "plain", FILE, name),
            )
        )
        pairs.append((ours, stock))
        row(name, ours, stock, stock / ours)
    ours, stock = (sum(column) for column in zip(*pairs, strict=True))
    row("Summed", ours, stock, stock / ours)
    row("Geometric mean", "", "", geometric_mean(stock / ours for ours, stock in pairs))
    ours, stock = (
        bench.median(command, before=lambda: bench.empty("plain"))
        for command in (
            (*LECTURE, "render", FILE, "--out", "plain"),
            (*MANIM, "-qh", "--write_all", "--media_dir", "plain", FILE),
        )
    )
    row("The whole file, one command each", ours, stock, stock / ours)
