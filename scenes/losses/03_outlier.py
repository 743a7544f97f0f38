import numpy as np
from inputs import Inputs
from manim import DOWN, DR, RIGHT
from numpy.typing import ArrayLike
from pictures import road_plot
from story import STUCK, STUCK_TIME, Deliveries, Floats, along, on_line

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Knob,
    LectureScene,
    Number,
    Readout,
    Size,
    Vanish,
    footnote,
    palette,
)
from mathcore import regression

STAGES = 24


class Outlier(LectureScene[Inputs]):
    """One trip is dragged upwards, and the two losses' lines answer differently."""

    def construct(self) -> None:
        trips, stage = Deliveries(self.inputs), Knob(0)
        times = np.array([trips.with_stuck_van(share) for share in np.linspace(0, 1, STAGES + 1)])
        plot, at = road_plot(self.regions.full, trips.y, STUCK_TIME + 4), trips.x[STUCK]
        dots = plot.dots(trips.x, lambda: along(times, stage()), radius=0.13).set_z_index(2)
        van = plot.marker(
            (at, lambda: along(times, stage())[STUCK]), color=palette.DATA, radius=0.22
        )
        lines, moves, shifts, heights = [], [], [], []
        rivals = (
            ("squared error", regression.least_squares, palette.ESTIMATE, False),
            ("absolute error", regression.least_absolute, palette.MODEL, True),
        )
        for name, fit, color, dashed in rivals:
            path = np.array([fit(trips.design, y) for y in times])

            def height(x: ArrayLike, path: Floats = path) -> Floats:
                return on_line(along(path, stage()), x)

            def moved(path: Floats = path) -> float:
                return abs(float((height(at, path) - on_line(path[0], at))[0]))

            lines.append(plot.curve(height, color=color, width=8, dashed=dashed, samples=3))
            heights.append(height)
            words = f"{name}: moved"
            moves.append(
                Readout(moved, words, decimals=1, unit=" min", widest=10, size=0.46, color=color)
            )
            shifts.append(abs(float(np.diff(on_line(path[[0, -1]], at)[:, 0])[0])))
        pull = plot.segments(
            at, lambda: heights[0](at), at, lambda: along(times, stage())[STUCK],
            color=palette.COST, width=9,
        )  # fmt: skip
        table = Figure(*moves).arrange(DOWN, buff=0.2, aligned_edge=RIGHT)
        plot.inner.inset(0.15).place(table, DR)
        view, inner = plot.view(), plot.inner
        end = float(np.interp(table.get_left()[0] - 0.25, (inner.left, inner.right), view.x))
        for row, (_, _, color, dashed) in zip(moves, rivals, strict=True):
            level = np.interp(row.get_center()[1], (inner.bottom, inner.top), view.y)
            lines.append(
                plot.path([end - 0.9, end], [level, level], color=color, width=8, dashed=dashed)
            )

        with self.say(
            "Does it matter? Here's the best line under each loss. Now suppose this van breaks "
            "down, and arrives very late. Which line will chase it?",
            pause=1.2,
        ) as line:
            line.on("Does it", Appear(plot, dots, footnote("Simulated deliveries")))
            line.on("Here's the", Draw(lines), Appear(moves), run_time=1.4)
            line.on("this van", Draw(van))
        tag = plot.label(
            "breakdown", (at, STUCK_TIME), RIGHT, color=palette.DATA, size=Size.LARGE, gap=0.4
        )
        squared, absolute = (Number(shift, 1) for shift in shifts)
        reply = f"moves by {absolute}" if float(absolute.written) else "doesn't budge"
        with self.say(
            f"Up it goes. At that distance, the squared error's line moves by {squared} minutes. "
            f"The absolute error's line {reply}."
        ) as line:
            line.start("Up it", Appear(pull))
            line.on("Up it", stage.to(STAGES), until="minutes")
            line.on("The absolute", Appear(tag))
        with self.say(
            "Under squares, the further off a point is, the harder it pulls. Under absolute "
            "error, all that counts is which side of the line it's on.",
            pause=0.7,
        ) as line:
            line.start("Under squares", Vanish(tag))
            line.on("the further", stage.to(0.55 * STAGES), until="Under absolute")
            line.on("all that", stage.to(STAGES), until=line.END)
