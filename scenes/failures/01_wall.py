import numpy as np
from inputs import Inputs
from manim import RIGHT, UR, Indicate, linear
from pictures import colors, formula
from story import best_sales_rate, sales_likelihood

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Figure,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Math,
    Percent,
    Plot,
    Readout,
    Shape,
    Size,
    Vanish,
    geometry,
    hill,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.view import View
from mathcore import coin

PER_ROW = 10


def visitors(view: View, count: float, total: int) -> Array:
    """Heads and shoulders, in rows; the next one swells as the count nears it."""
    row, column = np.divmod(np.arange(total), PER_ROW)
    sizes = (count - np.arange(total)).clip(0, 1)
    spots, sizes = view.screen(column + 0.5, -0.5 - row)[sizes > 0], sizes[sizes > 0]
    unit = float(np.abs(view.screen(1, -1) - view.screen(0, 0)).min())
    heads = geometry.discs(spots + geometry.pairs(0, 0.24 * unit), 0.17 * unit * sizes)
    bodies = [
        geometry.rounded((x - half, y - 1.8 * half, x + half, y + 0.1 * half), 0.6 * half)
        for (x, y), half in zip(spots, 0.26 * unit * sizes, strict=True)
    ]
    return np.concatenate([heads, *bodies])


class Wall(LectureScene[Inputs]):
    """No sales: the likelihood is highest against the wall at zero."""

    chapter = "Zero sales: the peak against the wall"

    def construct(self) -> None:
        self.visits = self.inputs.visits
        self.open_the_shop()
        self.climb_to_the_wall()
        self.doubt_it()

    def open_the_shop(self) -> None:
        count, visits = Knob(0), self.visits
        above, below = self.regions.full.rows(3, 1.3)
        rows = -(-visits // PER_ROW)
        self.crowd = Plot(above, (0, min(visits, PER_ROW)), (-rows, 0), axes=False)
        self.people = self.crowd.mark(
            Shape(palette.DATA, fill=1), lambda view, n: visitors(view, n, visits), count
        )
        left, right = below.columns(2)
        seen = left.place(
            Readout(count.whole, "visits", widest=visits, size=Size.HUGE, color=palette.DATA)
        )
        sold = right.place(Label("sales 0", Size.HUGE, palette.DATA_ALT))
        with self.say(
            f"You open an online shop. {visits} people visit, and not one of them buys. "
            "What's the chance that the next one will?",
            pause=1.5,
        ) as line:
            self.add(self.crowd, self.people)
            self.start(Appear(seen))
            line.on("You open", count.to(visits, rate_func=linear), until="and not")
            line.on("not one", Appear(sold))
            self.tally = [seen, sold]

    def climb_to_the_wall(self) -> None:
        visits, p = self.visits, Knob(3 / self.visits)
        main, aside = self.regions.full.columns(1.6, 1, gap=0.3)
        shelf, board, self.verdict = aside.rows(1.7, 2.3, 2)
        self.plot = plot = Plot(
            main, (0, 5 / visits), (0, 1.12), [Math("p"), ", the chance of a sale"], "likelihood"
        )
        steps = Derivation(
            f"L(p) = @model[(1 - p)]^@data[{visits}]",
            f"L(@best[0]) = @model[1]^@data[{visits}] = 1",
            colors=colors(),
            size=0.58,
        )
        board.place(steps)
        dot = plot.marker(lambda: (p(), float(sales_likelihood(p(), visits))), radius=0.17)
        with self.say(
            "Let's ask maximum likelihood, which picks whatever makes the data most probable. "
            "Each visitor walks away with chance one minus p, so we multiply those together."
        ) as line:
            line.on("Let's ask", Vanish(self.tally), self.crowd.move_into(shelf), run_time=1)
            self.play(Appear(plot))
            curve = Figure(*hill(plot, lambda x: sales_likelihood(x, visits)))
            line.on("which picks", Draw(curve), until="most probable")
            line.on("Each visitor", steps.step(0))
            line.on("multiply", Indicate(steps.steps[0]["data"], color=palette.ESTIMATE))
        wall = plot.vline(0, color=palette.TEXT, width=14, dashed=False)
        best = best_sales_rate(visits)
        self.answer = self.verdict.place(formula(f"@best[hat(p) = {best:g}]", 1))
        with self.say(
            "Now climb. There's no rounded summit. We just hit the wall, at zero. "
            "So the answer is that nobody will ever buy. "
            "A sale isn't just unlikely. It's impossible.",
            pause=0.6,
        ) as line:
            line.on("Now climb", Appear(dot.set_z_index(1)), run_time=0.3)
            line.on("There's no", p.to(best), until="the wall")
            line.on("the wall", Draw(wall), steps.step(1))
            line.on("nobody", Draw(self.answer))

    def doubt_it(self) -> None:
        visits, plot = self.visits, self.plot
        rival = 1 / visits
        chance = float(coin.likelihood(rival, heads=0, flips=visits))
        marks = [
            plot.vline(rival, chance, color=palette.TEXT, width=6),
            plot.marker((rival, chance), color=palette.TEXT, radius=0.16),
        ]
        with self.say(
            f"But a shop that sells to one visitor in {visits} would start this badly "
            f"{Percent(round(chance, 2))} of the time. Don't close down yet. "
            "So far, maximum likelihood has served us well. "
            "This is the first of five ways it can fail.",
            pause=0.5,
        ) as line:
            line.on("a shop", Draw(marks))
            share = plot.label(f"{Percent(round(chance, 2))}", (rival, chance), UR, size=Size.HUGE)
            line.on(
                "this badly", Draw(plot.hline(chance, rival, color=palette.TEXT)), Appear(share)
            )
            doubt = Label("?", Size.HUGE, palette.ESTIMATE, bold=True).next_to(self.answer, RIGHT)
            line.on("close down", Appear(doubt))
            line.on("This is the", Draw(Highlight(Figure(self.answer, doubt), palette.COST)))
