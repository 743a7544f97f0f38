from collections.abc import Callable

import numpy as np
from inputs import Inputs
from manim import LEFT, RIGHT, UP, ManimColor
from pictures import MISS, bell, bell_cost, colors, peak, peak_cost
from story import Floats

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Knob,
    Label,
    LectureScene,
    Morph,
    Plot,
    Pointer,
    Shape,
    Size,
    Vanish,
    palette,
)

SPAN, FAR = (-5.2, 5.2), 4.9  # in standard deviations


class Laplace(LectureScene[Inputs]):
    """Change the noise on the left, and the loss on the right changes with it."""

    chapter = "Other noise, another loss"

    def construct(self) -> None:
        sharp, bent, miss = Knob(0), Knob(0), Knob(0)

        def density(x: Floats) -> Floats:
            return bell(x) + sharp() * (peak(x) - bell(x))

        def cost(x: Floats) -> Floats:
            return bell_cost(x) + bent() * (peak_cost(x) - bell_cost(x))

        heads, body = self.regions.header.columns(2), self.regions.body.columns(2)
        axis = "miss, in standard deviations"
        noise = Plot(body[0], SPAN, (0, 0.75), axis, "density")
        loss = Plot(body[1], SPAN, (0, 13.6), axis, "loss")
        names = [
            [head.place(Label(name, Size.TITLE, color, bold=True), UP) for name in pair]
            for head, color, pair in zip(
                heads,
                (palette.MODEL, palette.COST),
                (("bell noise", "Laplace noise"), ("squared error", "absolute error")),
                strict=True,
            )
        ]
        ghosts = [
            plot.curve(shape, color=palette.MUTED, dashed=True, width=4)
            for plot, shape in ((noise, bell), (loss, bell_cost))
        ]
        was = noise.label("bell", (-1.1, 0.3), LEFT, color=palette.MUTED)
        steeper = loss.label("bell", (-4.9, 12.4), RIGHT, color=palette.MUTED)
        squared, absolute = (
            loss.pin(Formula(source, colors(), size=0.6), (0, 8.5), UP)
            for source in (f"prop @cost[({MISS})^2]", f"prop @cost[abs({MISS})]")
        )
        left = [noise.area(density, samples=401), noise.curve(density, width=8, samples=401)]
        right = [
            loss.area(cost, color=palette.COST, samples=401),
            loss.curve(cost, color=palette.COST, width=8, samples=401),
        ]
        arrow = Pointer(noise.point(2.7, 0.5), noise.point(5.9, 0.5), palette.TEXT)
        log = noise.label("− log", (4.2, 0.5), UP, size=Size.LARGE)
        with self.say(
            "That gives us a recipe. Choose the noise, take minus the log, and you get a loss. "
            "So let's change the noise."
        ) as line:
            line.on("That gives", Appear(noise, left, names[0][0]))
            line.on("take minus", Draw(arrow), Appear(log, loss))
            line.on("a loss", Draw(right), Appear(names[1][0], squared))
        with self.say(
            "This is Laplace noise. It has the same spread, but a sharp peak, and heavier tails. "
            "It falls off exponentially, so its log is made of straight lines. "
            "With the spread fixed, the loss is just the size of the error: its absolute value."
        ) as line:
            line.on("This is", Appear(ghosts[0], was), sharp.to(1), Morph(*names[0]), run_time=2)
            line.start("its log", bent.to(1), until="With the")
            self.play(Appear(ghosts[1], steeper), Vanish(names[1][0], squared))
            line.on("size of", Draw(names[1][1], absolute))

        def rider(plot: Plot, shape: Callable[[Floats], Floats], color: ManimColor) -> Shape:
            at = (miss, lambda: float(shape(np.array(miss()))))
            return plot.marker(at, color=color, radius=0.16)

        dots = [
            rider(loss, bell_cost, palette.MUTED),
            rider(loss, peak_cost, palette.COST),
            rider(noise, peak, palette.MODEL),
        ]
        with self.say(
            "Now walk out to a big error. The bell's penalty keeps getting steeper. "
            "Laplace expects the odd disaster, and just charges by the minute.",
            pause=0.6,
        ) as line:
            line.on("Now walk", Appear(dots))
            line.on("big error", miss.to(FAR), until="just charges")
