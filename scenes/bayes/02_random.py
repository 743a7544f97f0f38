import numpy as np
from inputs import Inputs
from manim import DOWN, LEFT, UP, linear
from manim.utils.rate_functions import ease_in_quad
from pictures import P_AXIS, corner
from story import Story, peak

from lecturekit.stage import (
    Appear,
    Coins,
    Dim,
    Draw,
    Figure,
    Knob,
    Label,
    LectureScene,
    Number,
    Plot,
    Readout,
    Size,
    Vanish,
    on_top,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.hills import roomy_side
from mathcore import coin
from mathcore.beta import FLAT

REPEATS, COINS, BINS = 120, 3000, 25
COLUMN = 0.018  # half the width of the frequentist's column of dots, in p
JITTER = 0.3  # half the height of a row of dots, in heads


def places_in_line(groups: Array) -> Array:
    """For each member of a group, how many of that group came before it."""
    return np.asarray(np.tril(groups[:, None] == groups, -1).sum(axis=1))


class Random(LectureScene[Inputs]):
    """One cloud of simulated coins. A frequentist reads a column of it, a Bayesian a row."""

    chapter = "What is random?"

    def construct(self) -> None:
        self.story = story = Story(self.inputs)
        self.rng = np.random.default_rng(story.seed)
        self.title, self.floor = self.regions.full.rows(0.6, 5.8, gap=0.05)
        self.plot = Plot(
            self.floor,
            (0, 1),
            (-0.6, story.flips + 0.6),
            P_AXIS,
            f"heads in {story.flips} simulated flips",
            y_ticks="integer",
        )
        self.flip()
        self.fix_the_coin()
        self.fix_the_data()
        self.pile_up()

    def school(self, words: str) -> Label:
        return self.title.place(Label(words, Size.LARGE, bold=True), UP)

    def flip(self) -> None:
        story = self.story
        above, below = self.regions.full.inset(1).rows(2.4, 1)
        coins = Coins(story.opening, above, radius=0.75)
        tally = below.place(Label(story.tally, 0.9, palette.DATA, bold=True))
        with self.say(
            f"Let's practise on a coin, with some unknown chance of heads, p. It gives "
            f"{story.tally} flips. Now, what here is random? There are two schools."
        ) as line:
            line.on("Let's practise", coins.toss(), until="It gives")
            line.on("It gives", Appear(tally))
        self.opening = [coins, tally]

    def fix_the_coin(self) -> None:
        story, plot, shown = self.story, self.plot, Knob(0)
        flips = coin.simulate(story.true_p, flips=REPEATS * story.flips, rng=self.rng)
        heads = flips.reshape(REPEATS, -1).sum(axis=1).astype(float)
        estimates = np.asarray(coin.estimate(heads=heads, flips=story.flips))
        across, up = np.random.default_rng(story.seed).uniform(-1, 1, (2, REPEATS))
        dots = plot.dots(
            story.true_p + COLUMN * across, heads + JITTER * up, count=shown, radius=0.045
        )

        def latest() -> int:
            return max(int(np.ceil(shown())) - 1, 0)

        def guess() -> float:
            return float(estimates[latest()])

        floor = plot.view().y[0]
        traces = plot.dots(
            estimates, 0 * estimates + floor, count=shown, color=palette.ESTIMATE, radius=0.08
        )
        hoppers = [
            plot.segments(
                story.true_p, lambda: heads[latest()], guess, floor, color=palette.ESTIMATE, width=5
            ),
            plot.marker((guess, floor), radius=0.17),
            plot.marker(
                (story.true_p, lambda: heads[latest()]), color=palette.DATA, radius=0.2
            ).set_z_index(1),
        ]
        readouts = Figure(
            Readout(
                lambda: int(heads[latest()]),
                "heads",
                decimals=0,
                widest=story.flips,
                size=Size.TITLE,
                color=palette.DATA,
            ),
            Readout(guess, "estimate", size=Size.TITLE, color=palette.ESTIMATE),
        ).arrange(DOWN, buff=0.3, aligned_edge=LEFT)
        side = roomy_side(story.true_p)
        on_top(corner(plot, side).place(readouts))
        truth = plot.vline(story.true_p, width=5)
        name = plot.label(
            f"true p = {Number(story.true_p)}",
            (story.true_p, story.flips),
            -side,
            gap=0.35,
            color=palette.TRUTH,
        )
        title = self.school("Frequentist: fix p, and let the data vary")
        with self.say(
            "A frequentist says that p is one fixed number. It's the data that are random. "
            "Simulate the experiment again and again, and the count jumps around. "
            "So does your estimate."
        ) as line:
            line.on("A frequentist", Vanish(self.opening), run_time=0.3)
            self.play(Appear(plot, title))
            line.on("one fixed", Draw(truth), Appear(on_top(name)))
            self.add(dots, traces)
            line.start("the data", Appear(hoppers, readouts))
            line.on("the data", shown.to(4, rate_func=linear), until="Simulate")
            line.on("Simulate", shown.to(REPEATS, rate_func=ease_in_quad), until=line.END)
        self.column = [dots, truth, name, title, traces, *hoppers, readouts]

    def fix_the_data(self) -> None:
        story, plot, shown = self.story, self.plot, Knob(0)
        p, heads = FLAT.simulate(coins=COINS, flips=story.flips, rng=self.rng)
        y, match = heads + self.rng.uniform(-JITTER, JITTER, COINS), heads == story.heads
        self.kept, self.kept_y = p[match], y[match]
        cloud = plot.dots(p, y, count=shown, color=palette.PRIOR, radius=0.032)
        self.band = plot.bars([0.5], [1], width=1, base=story.heads - 0.5, hollow=True)
        side = roomy_side(story.best)
        self.seen = seen = plot.label(
            "what we saw",
            (0.5 + 0.37 * side[0], story.heads - side[0] / 2),
            -side[0] * UP,
            color=palette.DATA,
            gap=0.12,
        )
        title = self.school("Bayesian: fix the data, and weigh every p")
        with self.say(
            "A Bayesian says the flips have happened. They're fixed. It's p that we're unsure of, "
            "so p gets the probabilities. Simulate thousands of coins, with every p equally "
            f"common, and flip each one {story.flips} times."
        ) as line:
            line.on("A Bayesian", Vanish(self.column), run_time=0.4)
            self.play(Appear(title))
            line.on("have happened", Draw(self.band), Appear(on_top(seen)))
            self.add(cloud)
            line.on("It's p", shown.to(60, rate_func=linear), until="Simulate")
            line.on("Simulate", shown.to(COINS, rate_func=linear), until="and flip")
        self.cloud = cloud

    def pile_up(self) -> None:
        story, plot, fallen = self.story, self.plot, Knob(0)
        column = np.minimum(np.floor(self.kept * BINS), BINS - 1)
        # Each dot stands for an equal share of an area of 1.
        density = (places_in_line(column) + 0.5) * BINS / len(column)
        top = 1.06 * max(peak(story.posterior), density.max())
        piles = Plot(self.floor, (0, 1), (0, top), P_AXIS, "belief (density)")
        start = np.interp(self.kept_y, plot.view().y, (0, top))

        def between(first: Array, last: Array) -> Array:
            return first + (last - first) * fallen()

        dots = piles.dots(
            lambda: between(self.kept, (column + 0.5) / BINS),
            lambda: between(start, density),
            color=palette.POSTERIOR,
            radius=0.06,
        )
        curve = piles.curve(story.posterior.density, color=palette.POSTERIOR, width=8)
        wash = piles.area(story.posterior.density, color=palette.POSTERIOR, opacity=0.2)
        name = Label(f"coins that gave {story.tally}", Size.LARGE, palette.POSTERIOR, width=3.4)
        corner(piles, roomy_side(story.best)).place(name, DOWN)
        with self.say(
            "Now keep only the coins that did what ours did, and pile them up. "
            "If every p started out equal, that hill is what you should believe. "
            "The coin itself never changes. The spread is your doubt.",
            pause=0.7,
        ) as line:
            line.on("keep only", Dim(self.cloud), Appear(dots), run_time=1)
            line.on("and pile", Vanish(self.cloud, self.band, self.seen, plot), run_time=0.3)
            self.start(Appear(piles))
            self.start(fallen.to(1), run_time=1.6)
            line.on("should believe", Draw(curve), Appear(on_top(name)))
            line.on("The spread", Draw(wash))
