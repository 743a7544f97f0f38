import numpy as np
from inputs import Inputs
from manim import DOWN, RIGHT, UL, UP, ManimColor
from numpy.typing import ArrayLike
from pictures import P_AXIS
from story import TRIAL_P, Story

from lecturekit.speech.numbers import Number, Percent, counted
from lecturekit.stage import (
    Appear,
    Dim,
    Draw,
    Knob,
    Label,
    LectureScene,
    Math,
    Plot,
    Size,
    Undim,
    Vanish,
    on_top,
    palette,
)
from lecturekit.stage.geometry import Array, polygons
from lecturekit.stage.live import keep_drawn
from lecturekit.stage.shapes import Shape
from mathcore import coin

CANDIDATES = np.arange(1, 10) / 10
MOST_LABELLED = 12  # flips for which every row has room for a number
CELL, THICKNESS = 0.094, 0.76  # in p, and in heads


def lying(plot: Plot, left: ArrayLike, length: ArrayLike, heads: ArrayLike) -> Array:
    """The corners of level bars, on screen."""
    left, length, heads = np.broadcast_arrays(left, length, heads)
    x = left.reshape(-1, 1) + length.reshape(-1, 1) * [0, 1, 1, 0]
    y = heads.reshape(-1, 1) + np.array([1, 1, -1, -1]) * THICKNESS / 2
    return np.stack([plot.view().across(x), plot.view().up(y)], axis=-1)


def standing(plot: Plot, heights: Array) -> Array:
    """The same corners after a quarter turn, one bar on each candidate."""
    x = CANDIDATES[:, None] + np.array([-1, -1, 1, 1]) * 0.02
    y = heights[:, None] * [0, 1, 1, 0]
    return np.stack([plot.view().across(x), plot.view().up(y)], axis=-1)


def bars(color: ManimColor, *poses: Array, pose: Knob | None = None) -> Shape:
    """Bars that pass from each pose to the next as the knob turns."""

    def draw(shape: Shape, at: float) -> None:
        here, there = poses[int(at)], poses[min(int(at) + 1, len(poses) - 1)]
        shape.outline(polygons(here + (there - here) * (at % 1)))

    return keep_drawn(Shape(color, fill=1), lambda _: (pose() if pose else 0,), draw)


class RowAndColumn(LectureScene[Inputs]):
    """One table: its columns are probability distributions, its rows are likelihoods."""

    chapter = "Probability or likelihood?"

    def construct(self) -> None:
        self.story = Story(self.inputs)
        flips = self.story.flips
        self.counts = np.arange(flips + 1)
        self.chances = coin.count_probabilities(CANDIDATES, flips=flips)
        self.lengths = CELL * self.chances / self.chances.max()
        self.grid = self.by_heads(P_AXIS, [0, *CANDIDATES, 1])
        self.fix_the_coin()
        self.fill_the_table()
        self.fix_the_data()
        self.contrast()

    def by_heads(self, x_label: str | list[str | Math], x_ticks: list[float]) -> Plot:
        flips = self.story.flips
        return Plot(
            self.regions.full,
            (0, 1),
            (-0.6, flips + 0.6),
            x_label,
            f"heads in {flips} flips",
            x_ticks=x_ticks,
            y_ticks=range(0, flips + 1, 1 if flips <= MOST_LABELLED else 5),
        )

    def fix_the_coin(self) -> None:
        self.ruler = plot = self.by_heads("probability", [0, 0.25, 0.5, 0.75, 1])
        index = int(np.argmin(np.abs(CANDIDATES - TRIAL_P)))
        chances, lengths, self.pose = self.chances[index], self.lengths[index], Knob(0)
        self.column = bars(
            palette.DATA,
            lying(plot, 0, chances, self.counts),
            lying(plot, np.cumsum(chances) - chances, chances, self.counts),
            lying(self.grid, TRIAL_P - lengths / 2, lengths, self.counts),
            pose=self.pose,
        ).set_z_index(1)
        fixed = Label(["one coin: ", Math(f"p = {TRIAL_P}")], Size.TITLE, palette.MODEL)
        self.regions.full.place(fixed, UP)
        with self.say(
            "Isn't that just probability? Not quite. Fix one coin, "
            "and draw the chance of every possible count of heads."
        ) as line:
            line.on("Isn't", Appear(plot), Draw(self.column))
            line.on("Fix one", Appear(fixed))
            values = [
                plot.label(f"{Percent(chance)}", (chance, heads), RIGHT, color=palette.DATA)
                for heads, chance in enumerate(chances)
                if chance > 0.005 and (self.story.flips <= MOST_LABELLED or chance == chances.max())
            ]
            line.on("the chance", Appear(values))
        total = plot.label(
            f"total = {Number(float(chances.sum()))}",
            (0.99, -0.5),
            UL,
            color=palette.DATA,
            size=Size.TITLE,
        )
        self.passing = [fixed, total, plot.vline(1, color=palette.DATA)]
        with self.say("Put them end to end, and they add up to exactly one.", pause=0.8) as line:
            self.start(Vanish(values), run_time=0.3)
            line.on("Put them", self.pose.to(1), until="exactly")
            line.on("exactly", Appear(self.passing[1:]))

    def fill_the_table(self) -> None:
        grid, p = self.grid, CANDIDATES[:, None]
        self.cells = bars(palette.PANEL, lying(grid, p - CELL / 2, CELL, self.counts))
        self.rest = bars(
            palette.tint(palette.MUTED, 0.7),
            lying(grid, p - self.lengths / 2, self.lengths, self.counts),
        )
        with self.say(
            "Now make that one column of a table, and give other coins a column each."
        ) as line:
            line.start("Now make", self.pose.to(2), until="and give")
            self.play(Vanish(self.ruler, self.passing), run_time=0.4)
            self.play(Appear(grid, self.cells))
            line.on("and give", Draw(self.rest), until=line.END)

    def fix_the_data(self) -> None:
        story, grid, pose = self.story, self.grid, Knob(0)

        def chance(p: ArrayLike) -> Array:
            return np.asarray(coin.count_probability(p, heads=story.heads, flips=story.flips))

        top = 1.1 * float(chance(story.first.best))
        name = f"chance of {counted(story.heads, 'head')}"
        plot = Plot(self.regions.full, (0, 1), (0, top), P_AXIS, name, x_ticks=[0, *CANDIDATES, 1])
        lengths = self.lengths[:, story.heads]
        row = bars(
            palette.MODEL,
            lying(grid, CANDIDATES - lengths / 2, lengths, story.heads),
            standing(plot, self.chances[:, story.heads]),
            pose=pose,
        ).set_z_index(1)
        self.row_box = grid.bars(
            0.5, 1, width=0.91, base=story.heads - 0.5, color=palette.MODEL, hollow=True
        ).set_z_index(1)
        with self.say(
            f"But we got {counted(story.heads, 'head')}, "
            "so only this row matters. It takes one bar from every coin."
        ) as line:
            line.on("we got", Appear(self.row_box))
            line.on("It takes", Draw(row), Dim(self.rest, self.column, to=0.4), until=line.END)
        table = [grid, self.cells, self.rest, self.column, self.row_box]
        curve = plot.curve(chance, width=7)
        with self.say(
            "Stand them up, and there's our curve again, only taller, because each count "
            "includes every order of the flips."
        ) as line:
            line.start("Stand", pose.to(1), run_time=1.5)
            self.play(Vanish(table), run_time=0.5)
            self.play(Appear(plot))
            line.on("curve again", Draw(curve), run_time=2)
            wash = plot.area(chance, opacity=0.22)
            line.on("includes", Appear(wash))
        self.play(Vanish(plot, curve, wash), run_time=0.4)
        self.play(pose.to(0), Appear(table), run_time=0.6)

    def contrast(self) -> None:
        story, grid = self.story, self.grid
        box = grid.bars(
            TRIAL_P, story.flips + 1, width=0.1, base=-0.5, color=palette.DATA, hollow=True
        )
        down = grid.label(
            "probability",
            (TRIAL_P, story.flips + 0.5),
            UP,
            color=palette.DATA,
            size=Size.LARGE,
            gap=0.1,
        )
        # The row's emptier end, on the side where the table has room.
        above = story.heads <= 0.8 * story.flips
        at = (0.18 if story.first.best >= 0.5 else 0.82, story.heads + (0.5 if above else -0.5))
        side = UP if above else DOWN
        along = grid.label("likelihood", at, side, color=palette.MODEL, size=Size.LARGE, gap=0.12)
        with self.say(
            "So, probability fixes the coin, and varies the data. "
            "Likelihood fixes the data, and varies the coin.",
            pause=0.8,
        ) as line:
            line.on("fixes the coin", Undim(self.column), Appear(box, down))
            line.on("Likelihood", Appear(on_top(along)))
