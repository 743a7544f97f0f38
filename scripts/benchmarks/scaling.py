"""Workers, length and memory, on one scene that never stops moving."""

from benchmarks.timing import LECTURE, Bench, Command, heading, row

SCENE = """\
from manim import *

class Long(Scene):
    def construct(self):
        self.add(NumberPlane(), star := Star(outer_radius=2, fill_opacity=0.6))
        self.play(Rotate(star, 0.7 * {0}, rate_func=linear), run_time={0})
"""
SHORT, LONG = 15, 150


def run(bench: Bench) -> None:
    def render(seconds: int, *options: str) -> Command:
        file = bench.folder / f"long{seconds}.py"
        file.write_text(SCENE.format(seconds))
        return (*LECTURE, "render", file, "Long", "--out", "long", *options)

    heading("One scene", "Time, s", "Largest process, MB")
    times = {}
    for name, command in {
        f"{SHORT} s, hd": render(SHORT),
        f"{LONG} s, hd, two jobs": render(LONG, "--jobs", "2"),
        f"{LONG} s, hd, one job": render(LONG, "--jobs", "1"),
        f"{SHORT} s, 4k": render(SHORT, "--quality", "4k"),
    }.items():
        times[name] = bench.median(command, before=lambda: bench.empty("long"))
        bench.empty("long")
        row(name, times[name], round(bench.peak_megabytes(command)))
    short, two, one, _ = times.values()
    row("Ten times the length, ratio", two / short, "")
    row("One job over two, ratio", one / two, "")
