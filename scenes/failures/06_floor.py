import numpy as np
from inputs import Inputs
from pictures import NEEDLE, bell, formula
from story import FLOOR_SD, Clusters, blend

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    LectureScene,
    Math,
    Plot,
    Readout,
    Vanish,
    footnote,
    histogram,
    palette,
)
from mathcore.mixture import Mixture


class Floor(LectureScene[Inputs]):
    """Fresh data expose the spike, and a floor under the width forbids it."""

    def construct(self) -> None:
        self.data = Clusters(self.inputs.points, self.inputs.seed)
        self.sd, self.restart, self.step = Knob(NEEDLE, log=True), Knob(0), Knob(0)
        self.top = Knob(0.45)
        self.head, body = self.regions.full.rows(0.8, 5.7, gap=0.1)
        self.plot = Plot(body, (-5, 5), (0, self.top), Math("x"), "density")
        self.test_on_fresh_data()
        self.forbid()

    def model(self) -> Mixture:
        steps, done = self.data.steps, int(self.step())
        fitted = blend(steps[done], steps[min(done + 1, len(steps) - 1)], self.step() - done)
        return blend(self.data.spike(self.sd()), fitted, self.restart())

    def test_on_fresh_data(self) -> None:
        plot, data = self.plot, self.data
        count = Knob(0)
        pile = histogram(
            plot, data.fresh, np.linspace(-5, 5, 41), count=count, density=True, opacity=0.5
        )
        truth = plot.curve(data.truth.density, color=palette.TRUTH, width=7, dashed=True)
        note = footnote("Simulated data")
        self.bells = [bell(plot, self.model, which) for which in (0, 1)]
        scores = [
            region.place(
                Readout(model.log_likelihood(data.fresh), name, decimals=0, size=0.56, color=color)
            )
            for region, model, name, color in zip(
                self.head.columns(2),
                (data.spike(NEEDLE), data.truth),
                ("spike’s score", "truth’s score"),
                (palette.MODEL, palette.TRUTH),
                strict=True,
            )
        ]
        with self.say(
            "The spike has only memorised a point. Simulate fresh data, and it's no help at all. "
            "On average, the truth still scores best. "
            "The trouble is that any one sample has points to cheat on."
        ) as line:
            line.on("The spike", Appear(plot, self.bells, note))
            self.add(pile.set_z_index(-1))
            line.on("Simulate", count.to(len(data.fresh)), until="no help")
            line.on("no help", Appear(scores[0]))
            line.on("the truth", Draw(truth), Appear(scores[1]))
            dots = plot.dots(data.x, 0, radius=0.11).set_z_index(1)
            line.on("points to", Vanish(pile, truth, scores), Appear(dots))

    def forbid(self) -> None:
        left, right = self.head.columns(2)
        rule = left.place(formula(f"@repair[sigma >= {FLOOR_SD}]", 0.7))
        score = right.place(
            Readout(
                lambda: self.model().log_likelihood(self.data.x),
                "log-likelihood",
                decimals=1,
                size=0.56,
                color=palette.MODEL,
            )
        )
        peak = float(self.data.sensible.parts(self.data.sensible.means).max())
        with self.say(
            "So forbid the cheat. Put a floor under each bell's width. Then start again. "
            "The usual fitting "
            "method, called EM, can climb in safety, and here it finds the two clusters.",
            pause=0.8,
        ) as line:
            line.on(
                "Put a floor",
                Appear(rule),
                self.sd.to(FLOOR_SD),
                self.top.to(1.1),
                until="Then start",
            )
            line.on("Then start", self.restart.to(1), until="The usual")
            self.start(Appear(score))
            moving = sum(
                step.log_likelihood(self.data.x) < self.data.sensible_score - 0.01
                for step in self.data.steps
            )
            line.on("can climb", self.step.to(moving), self.top.to(1.15 * peak), until=line.END)
