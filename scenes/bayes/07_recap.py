import numpy as np
from inputs import Inputs
from manim import DOWN, UP
from story import Story, peak

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Knob,
    Label,
    LectureScene,
    Math,
    Plot,
    Size,
    Vanish,
    hill,
    next_time,
    next_up,
    palette,
)
from lecturekit.stage.hills import roomy_side
from mathcore import coin

CANDIDATES = 12  # along each axis of a grid


class Recap(LectureScene[Inputs]):
    """What it costs, the idea to keep, and what comes next."""

    chapter = "Keep the whole curve"

    def construct(self) -> None:
        self.count_the_cost()
        self.sum_up()

    def count_the_cost(self) -> None:
        rows, spread = Knob(1), np.linspace(0.05, 0.95, CANDIDATES)
        left, right = self.regions.full.columns(1, 1)
        plot = Plot(left, (0, 1), (0, 1), "first parameter", "second parameter")
        x, y = np.meshgrid(spread, spread)
        dots = plot.dots(
            x.ravel(),
            y.ravel(),
            count=lambda: CANDIDATES * rows(),
            color=palette.POSTERIOR,
            radius=0.11,
        )
        tallies = []
        for size, words, region in zip(
            (1, 2, 10),
            ("1 parameter", "2 parameters", "10 parameters"),
            right.rows(3),
            strict=True,
        ):
            count = Label(f"{CANDIDATES**size:,} voters", 0.6, palette.POSTERIOR, bold=True)
            name = Label(words, Size.LARGE).next_to(count, UP, 0.15)
            tallies.append(region.place(Figure(name, count)))
        with self.say(
            "The price is all that voting. We used a dozen candidates for one parameter. "
            "For two, you need a dozen dozen. For ten, it's tens of billions. "
            "So big models usually take shortcuts."
        ) as line:
            line.on("The price", Appear(plot), Draw(dots))
            line.on("We used", Appear(tallies[0]))
            line.start("For two", rows.to(CANDIDATES), until="For ten")
            line.on("you need", Appear(tallies[1]))
            line.on("For ten", Appear(tallies[2]))

    def sum_up(self) -> None:
        story = Story(self.inputs)
        above, self.below = self.regions.full.rows(4.6, 1.5)
        first, times, second, gives, third = above.columns(4, 0.7, 4, 0.9, 4, gap=0.05)
        # From a flat prior, the last two panels would be the same picture.
        prior, posterior = story.suspicious, story.after(story.suspicious, story.flips)
        top = 1.1 * max(peak(prior), peak(posterior))
        panels, symbols = [], []
        for region, name, symbol, color, height, ceiling in (
            (first, "prior", "P(p)", palette.PRIOR, prior.density, top),
            (
                second,
                "likelihood",
                'P("data" | p)',
                palette.MODEL,
                lambda p: coin.relative_likelihood(p, heads=story.heads, flips=story.flips),
                1.1,
            ),
            (third, "posterior", 'P(p | "data")', palette.POSTERIOR, posterior.density, top),
        ):
            head, floor = region.rows(1, 4)
            plot = Plot(floor, (0, 1), (0, ceiling), Math("p"), x_ticks=[0, 0.5, 1], y_ticks=())
            words = head.place(Label(name, Size.TITLE, color, bold=True), UP)
            symbols.append(self.below.place(Label(Math(symbol), Size.TITLE, color)).match_x(words))
            panels.append((Appear(plot, words, symbols[-1]), Draw(hill(plot, height, color=color))))
        at = (posterior.mean, top)
        vote = [
            plot.vline(*at, color=palette.POSTERIOR, width=7, dashed=False),
            plot.label("vote", at, DOWN + roomy_side(posterior.mean), color=palette.POSTERIOR),
        ]
        with self.say(
            "But the idea is small. Take what you believed. Multiply by how well each value "
            "explains the data. Bring the area back to one. Then keep the whole curve, and "
            "let it vote.",
            pause=0.8,
        ) as line:
            line.on("But the", Vanish(self.everything()), run_time=0.3)
            self.play(*panels[0])
            line.on("Multiply", Appear(times.place(Label(Math("times"), 0.9))), *panels[1])
            line.start("Bring", Appear(gives.place(Label(Math("->"), 0.8))), *panels[2])
            line.on("let it", Draw(vote))
        if title := self.lesson.next_title:
            card = next_up(title, self.below)
            with self.say(next_time(title), pause=1.2) as line:
                line.on("Next time", Vanish(symbols), run_time=0.3)
                self.play(Appear(card))
