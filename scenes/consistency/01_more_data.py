import numpy as np
from inputs import Inputs
from manim import DOWN, UP, linear
from runs import DRAWN, LONGEST, Race, bell_draws, colors, one_by_one

from lecturekit.stage import (
    Appear,
    Dartboard,
    Draw,
    Formula,
    Knob,
    Label,
    LectureScene,
    Math,
    Readout,
    Size,
    Vanish,
    palette,
)
from mathcore import consistency, darts, samples

THROWS, LARGEST = 150, 200


class MoreData(LectureScene[Inputs]):
    chapter = "What more data buys"

    def construct(self) -> None:
        self.shrinking_cloud()
        self.fade_out()
        self.draws = bell_draws(self.inputs)
        self.means = samples.running_mean(self.draws)
        self.race = Race(self.regions.full, self.inputs.truth, title="value")
        self.one_run()
        self.many_runs()

    def shrinking_cloud(self) -> None:
        rng = np.random.default_rng(self.inputs.seed)
        drawn = darts.draw_samples(target=(0, 0), sd=1, n=LARGEST, darts=THROWS, rng=rng)
        x, y = samples.running_mean(drawn.transpose(2, 0, 1))
        n, count = Knob(1, log=True), Knob(0)

        def at(estimates: np.ndarray) -> np.ndarray:
            below = min(int(n()), LARGEST - 1)
            first, second = estimates[:, below - 1], estimates[:, below]
            return np.asarray(first + (second - first) * (n() - below))

        left, right = self.regions.full.columns(2)
        board = Dartboard(left, radius=3)
        cloud = board.dots(
            lambda: at(x), lambda: at(y), count=count, color=palette.ESTIMATE, radius=0.055
        )
        top, bottom = right.rows(2)
        size = top.place(
            Readout(n.whole, "sample size", widest=LARGEST, size=Size.TITLE, color=palette.DATA),
            DOWN,
        )
        doubt = bottom.place(Label("Always?", Size.HUGE, bold=True))
        with self.say(
            "Will more data get you to the truth? "
            "Each of these darts is an estimate, made from its own simulated sample. "
            "The bull's-eye is the truth. Now pay for bigger samples, and watch."
        ) as line:
            line.start("Will", Appear(board))
            self.add(cloud)
            line.on("more data", count.to(THROWS), until="The bull's-eye")
            line.on("The bull's-eye", Appear(size))
            line.on("pay", n.to(LARGEST), run_time=3.5)
        with self.say(
            "Here, it works. But does it always? "
            "Soon you'll meet an average that learns nothing from a thousand measurements."
        ) as line:
            line.on("But does", Appear(doubt))
            line.on("Soon", n.to(1), until=line.END)

    def one_run(self) -> None:
        race, plot = self.race, self.race.plot
        self.points = plot.dots(
            np.arange(1, LONGEST + 1), self.draws[0], count=race.n, radius=0.045, opacity=0.65
        )
        self.early = plot.dots(np.arange(1, 11), self.draws[0, :10], count=race.n, radius=0.09)
        self.path = race.one(self.means[0])
        self.key = [
            Label(name, color=color)
            for name, color in (
                ("measurements", palette.DATA),
                ("average so far", palette.ESTIMATE),
                ("truth, dashed", palette.TRUTH),
            )
        ]
        for label, cell in zip(self.key, self.regions.header.inset(left=2).columns(3), strict=True):
            cell.place(label, UP)
        with self.say(
            "First, the happy case. Simulated measurements arrive one by one, "
            "with bell-shaped noise. After each, we average everything so far."
        ) as line:
            line.on("First", Appear(plot, race.rule, self.points, self.early, self.key[2]))
            line.start("happy", race.n.to(10, rate_func=one_by_one), until=line.END)
            line.on("Simulated", Appear(self.key[0]))
            line.on("After each", Appear(self.path, self.key[1]))
        with self.say(
            "Each step along this axis is ten times more data. And the average settles down."
        ) as line:
            line.on("Each step", race.n.to(LONGEST, rate_func=linear), until=line.END)

    def many_runs(self) -> None:
        race, plot, truth, color = self.race, self.race.plot, self.inputs.truth, colors()["spread"]
        with self.say(f"Was that luck? Here are {DRAWN} runs, each with its own data.") as line:
            line.on("Was", Vanish(self.points, self.early, self.key))
            line.on("Here", Vanish(self.path), run_time=0.2)
            race.n.set_value(1)
            paths = race.many(self.means)
            self.add(paths)
            self.play(race.n.to(LONGEST, rate_func=linear), run_time=3.8)
        edges = [
            plot.curve(lambda n: truth + consistency.band(n), color=color),
            plot.curve(lambda n: truth - consistency.band(n), color=color),
        ]
        band = plot.area(
            lambda n: truth + consistency.band(n),
            base=lambda n: truth - consistency.band(n),
            color=color,
            opacity=0.18,
        )
        at = Knob(4, log=True)
        gauge = plot.segments(
            at,
            lambda: truth - consistency.band(at()),
            at,
            lambda: truth + consistency.band(at()),
            color=palette.TEXT,
            width=10,
        )
        rows = plot.inner.inset(left=6.5, bottom=3.2).rows(1)
        law = rows[0].place(Formula('"width" prop 1 / sqrt(n)', color=color, size=0.56))
        readouts = plot.inner.inset(left=5, top=3.7, bottom=0.2).columns(2)
        figures = [
            readouts[0].place(Readout(at.whole, Math("n ="), widest=400, size=Size.LARGE)),
            readouts[1].place(
                Readout(
                    lambda: 2 * float(consistency.band(at())), "width", size=Size.LARGE, color=color
                )
            ),
        ]
        with self.say(
            "They're squeezed into a funnel. At any sample size, "
            "this band holds about nineteen runs in twenty. But it narrows slowly. "
            "To make it half as wide, "
            "you need four times the data.",
            pause=0.8,
        ) as line:
            line.on("squeezed", Draw(band, edges), run_time=2)
            line.on("But it", Appear(gauge, figures))
            line.on("To make", at.to(16), until="the data")
            line.on("the data", Appear(law))
