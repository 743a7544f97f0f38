import numpy as np
from inputs import Inputs
from manim import DOWN, UP, UR, ManimColor
from pictures import bell, bell_cost, peak, peak_cost
from story import Floats

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Highlight,
    Label,
    LectureScene,
    Plot,
    Pointer,
    Region,
    Vanish,
    next_time,
    next_up,
    palette,
)
from mathcore import kl, losses

SPAN = (-3.2, 3.2)
COIN = 0.7  # any chance serves for the sketch


def coin_cost(score: Floats) -> Floats:
    return np.asarray(losses.binary_cross_entropy(score, 1))


def sketch(
    room: Region, name: str, top: float, color: ManimColor, edge: Floats
) -> tuple[Plot, Figure]:
    """Bare axes, and their name along one edge."""
    words, picture = room.rows(1, 4, gap=0.1) if edge[1] > 0 else room.rows(4, 1, gap=0.1)[::-1]
    plot = Plot(picture, SPAN, (0, top), axes=False)
    floor = plot.hline(0, color=palette.MUTED, dashed=False, width=2.5)
    return plot, Figure(floor, words.place(Label(name, 0.48, color, bold=True), UP))


class Recap(LectureScene[Inputs]):
    """Three kinds of noise, each over its loss."""

    chapter = "The idea to keep"

    def construct(self) -> None:
        upper, middle, lower = self.regions.full.rows(4, 1, 4, gap=0.1)
        noises, costs = [], []
        for room, name, shape in zip(
            upper.columns(3), ("bell", "Laplace", "coin or die"), (bell, peak, None), strict=True
        ):
            plot, figure = sketch(room, name, 0.73, palette.MODEL, UP)
            if shape:
                figure.add(plot.area(shape, samples=201), plot.curve(shape, width=8, samples=201))
            else:
                figure.add(plot.bars([1, -1], kl.coin_masses(COIN), width=1.6, color=palette.MODEL))
            noises.append(figure)
        for room, name, cost in zip(
            lower.columns(3),
            ("squared error", "absolute error", "cross-entropy"),
            (bell_cost, peak_cost, coin_cost),
            strict=True,
        ):
            plot, figure = sketch(
                room, name, 1.02 * np.max(cost(np.array(SPAN))), palette.COST, DOWN
            )
            figure.add(plot.area(cost, color=palette.COST, samples=201))
            costs.append(figure.add(plot.curve(cost, color=palette.COST, width=8, samples=201)))
        steps = np.array([SPAN[0], 0, 1e-9, SPAN[1]])
        mistakes = [
            plot.path(steps, losses.zero_one(steps, 1), color=palette.TEXT, width=7),
            plot.label("mistakes", (0, 1), UR, size=0.44),
        ]
        arrows = [
            Figure(
                arrow := Pointer(room.point(UP), room.point(DOWN), palette.TEXT, gap=0.02),
                Label("− log", 0.42).next_to(arrow),
            )
            for room in middle.columns(3)
        ]
        with self.say(
            "So here's the idea to keep. A bell gives squared error. Laplace noise gives absolute "
            "error. A coin or a die gives cross-entropy."
        ) as line:
            line.on("So here's", Appear(noises))
            for index, phrase in enumerate(("A bell", "Laplace", "A coin")):
                line.on(phrase, Appear(arrows[index]), Draw(costs[index]), run_time=1.3)
        with self.say(
            "Not every loss comes this way. Simply counting mistakes doesn't. But when you pick "
            "one of these, you're making a claim about your noise. So check that you believe it.",
            pause=0.7,
        ) as line:
            boxes = [[Highlight(figure, gap=0.08) for figure in row] for row in (costs, noises)]
            line.on("Simply", Draw(mistakes))
            line.on("But when", Vanish(mistakes), Draw(boxes[0]))
            line.on("a claim", Vanish(boxes[0]), Draw(boxes[1]))
        if title := self.lesson.next_title:
            card = next_up(title, lower.inset(left=1, right=1))
            with self.say(next_time(title), pause=1.2) as line:
                line.on("Next time", Vanish(costs, arrows, boxes[1]), run_time=0.4)
                self.play(Appear(card))
