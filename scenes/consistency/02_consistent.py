import numpy as np
from inputs import Inputs
from manim import UP, linear
from runs import LONGEST, RUNS, SIZE_AXIS, SIZES, Floats, Race, bell_draws, colors

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Knob,
    Label,
    LectureScene,
    Math,
    Percent,
    Plot,
    Size,
    palette,
)
from mathcore import consistency, samples


class Consistent(LectureScene[Inputs]):
    chapter = "Consistency"

    def construct(self) -> None:
        truth = self.inputs.truth
        self.means = samples.running_mean(bell_draws(self.inputs))
        self.tolerance = Knob(self.inputs.tolerance)
        self.left, right = self.regions.full.columns(1.35, 1)
        self.race = Race(self.regions.full, truth, 2)
        self.misses = Plot(
            right,
            (1, LONGEST),
            (0, 1),
            SIZE_AXIS,
            f"outside, of {RUNS} runs",
            x_log=True,
            x_ticks=[1, 10, 100, 1000],
            y_ticks=[0, 0.5, 1],
            y_format=Percent,
        )
        self.game()
        self.definition()

    def game(self) -> None:
        race, tolerance, truth = self.race, self.tolerance, self.inputs.truth
        at_corners = self.means[:, SIZES - 1]
        strip = race.strip(tolerance)
        name = race.plot.label(
            Math("plus.minus epsilon"),
            (400, lambda: truth + tolerance()),
            UP,
            color=colors()["allowed"],
            size=Size.TITLE,
        )

        def share(n: Floats) -> Floats:
            shares = consistency.share_outside(at_corners, truth=truth, tolerance=tolerance())
            return np.asarray(np.interp(n, SIZES, shares))

        curve = self.misses.curve(share, (1, race.n), color=palette.COST, width=7)
        area = self.misses.area(share, (1, race.n), color=palette.COST)
        dot = self.misses.marker(
            lambda: (race.n(), float(share(np.array(race.n())))), color=palette.COST
        )
        front = [race.plot.vline(race.n, color=palette.COST, dashed=False), race.front(self.means)]
        with self.say(
            "Let's make that a test. You draw a strip around the truth, as thin as you like. "
            "Call the miss it allows epsilon. Then we count the runs that are outside it."
        ) as line:
            line.on("Let's", Appear(race.plot, race.finished(self.means), race.rule))
            line.on("You draw", Draw(strip), run_time=1.5)
            line.on("Call", Appear(name))
            line.on("Then", race.plot.move_into(self.left), run_time=0.6)
            race.n.set_value(1.5)
            self.play(Appear(self.misses, area, curve, front, dot))
            line.on("are outside", race.n.to(2, rate_func=linear), until=line.END)
        with self.say(
            "At first, plenty miss. But as the samples grow, that share drains away."
        ) as line:
            line.on("At first", race.n.to(LONGEST, rate_func=linear), until=line.END)
        with self.say(
            "Too easy? Make the strip thinner. It takes longer, but the runs still get in."
        ) as line:
            line.on("Make", tolerance.to(self.inputs.tolerance / 3), until="but the")

    def definition(self) -> None:
        left, right = self.regions.header.columns(1, 2)
        word = left.place(Label("consistent", Size.TITLE, palette.ESTIMATE, bold=True))
        formula = right.place(
            Formula(
                "@chance[P(abs(@estimate[hat(theta)] - @truth[theta]) > @allowed[epsilon])] "
                "@limit[-> 0]",
                colors() | {"chance": palette.COST},
                size=0.58,
            )
        )
        with self.say(
            "That's a consistent estimator. The chance that the estimate, theta hat, misses the "
            "true theta by more than epsilon goes to zero. "
            "And that must hold for every strip, and wherever the truth may be.",
            pause=0.8,
        ) as line:
            below = self.regions.body.columns(1.35, 1)
            line.on(
                "That's",
                self.race.plot.move_into(below[0]),
                self.misses.move_into(below[1]),
                run_time=0.7,
            )
            self.play(Appear(word))
            line.on("The chance", Draw(formula["chance"]), until="goes")
            line.on("goes", Draw(formula["limit"]))
            line.on("And that", self.tolerance.to(self.inputs.tolerance), until="and wherever")
            line.on("and wherever", self.tolerance.to(self.inputs.tolerance / 3), until=line.END)
