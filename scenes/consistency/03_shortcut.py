import numpy as np
from inputs import Inputs
from runs import Floats, bell_draws, colors

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Morph,
    Plot,
    Readout,
    palette,
)
from mathcore import consistency, estimators, samples

SHOWN, REACH = 60, 2  # runs, and the plot's half-width in tolerances


class Shortcut(LectureScene[Inputs]):
    chapter = "A shortcut: mean squared error"

    def construct(self) -> None:
        self.epsilon = epsilon = self.inputs.tolerance
        self.start_size = round(1.6 / epsilon**2)  # so that a fair share of the runs miss
        self.n = Knob(self.start_size, log=True)
        self.errors = samples.running_mean(bell_draws(self.inputs)[:SHOWN]) - self.inputs.truth
        left, right = self.regions.full.columns(1.3, 1)
        self.rows = right.rows(3)
        ticks = {-epsilon: "−ε", 0: "0", epsilon: "ε"}
        self.plot = Plot(
            left,
            (-REACH * epsilon, REACH * epsilon),
            (-0.15, REACH**2),
            "miss",
            "penalty",
            x_ticks=ticks,
            y_ticks="integer",
        )
        self.two_penalties()
        self.average()

    def misses(self) -> Floats:
        below = int(self.n())
        first, second = self.errors[:, below - 1], self.errors[:, below]
        return first + (second - first) * (self.n() - below)

    def two_penalties(self) -> None:
        plot, epsilon, color, lift = self.plot, self.epsilon, colors(), Knob(0)
        edge, charged = REACH * epsilon, Knob(0)
        strip = plot.bars(0, REACH**2, width=2 * epsilon, color=palette.TRUTH, opacity=0.12)
        step = plot.path(
            [-edge, -epsilon, -epsilon, epsilon, epsilon, edge],
            [1, 1, 0, 0, 1, 1],
            color=palette.COST,
            width=7,
        )
        bowl = plot.curve(lambda miss: (miss / epsilon) ** 2, color=palette.TEXT, width=7)

        def flat() -> Floats:
            return np.where(np.abs(self.misses()) > epsilon, charged(), 0.0)

        def height() -> Floats:
            return np.asarray(flat() + lift() * ((self.misses() / epsilon) ** 2 - flat()))

        dots = plot.dots(self.misses, height, color=palette.ESTIMATE, radius=0.075)
        stems = plot.segments(
            self.misses, flat, self.misses, height, color=palette.ESTIMATE, width=2, opacity=0.6
        )
        self.each = self.rows[0].place(
            Formula('@miss["step"] @rest[<= "miss"^2 / epsilon^2]', color, size=0.55)
        )
        with self.say(
            "There's a shortcut for proving it. "
            "Charge each run one point if it's outside the strip, and nothing if it's inside. "
            "That makes a step."
        ) as line:
            line.on("There's", Appear(plot, strip, dots))
            line.on("one point", charged.to(1), run_time=1.2)
            line.on("and nothing", Draw(step), run_time=1.2)
            self.add(dots)
            line.on("a step", Appear(self.each["miss"]))
        with self.say(
            "Now a harsher penalty: the squared miss, scaled to reach one at the edge. "
            "This bowl never dips below the step. So nobody pays less."
        ) as line:
            line.on("the squared", Draw(bowl), run_time=2)
            line.on("This bowl")
            self.add(stems, dots)
            self.play(lift.to(1), run_time=2)
            line.on("So nobody", Draw(self.each["rest"]))

    def average(self) -> None:
        color, epsilon = colors(), self.epsilon
        bound = self.rows[1].place(
            Formula('@miss[P("outside")] @rest[<= "MSE" / epsilon^2]', color, size=0.55)
        )

        def exact() -> estimators.Errors:
            return estimators.mean_errors(self.n())

        chance = Readout(
            lambda: float(consistency.chance_outside(exact(), tolerance=epsilon)),
            "chance",
            color=palette.COST,
            size=0.42,
        )
        ceiling = Readout(
            lambda: float(consistency.markov_bound(exact().mse, tolerance=epsilon)),
            "ceiling",
            size=0.42,
        )
        figures = [Readout(self.n.whole, Math("n ="), widest=300, size=0.45), chance, ceiling]
        for figure, row in zip(
            figures, self.plot.inner.inset(top=0.2, bottom=3).rows(3, gap=0.1), strict=True
        ):
            row.place(figure)
        split = self.rows[2].place(
            Formula('"MSE" = @bias["bias"^2] + @spread["variance"]', color, size=0.48)
        )
        with self.say(
            "Average both penalties. The first becomes the chance of being outside. "
            "The second is the mean squared error, over epsilon squared. "
            "That's Markov's inequality."
        ) as line:
            line.on("The first", Morph(self.each["miss"], bound["miss"], copy=True))
            line.on("The second", Morph(self.each["rest"], bound["rest"], copy=True))
            line.on("That's", Appear(figures))
        with self.say(
            "So push the mean squared error to zero, and the chance is forced down with it. "
            "And that error is just bias squared, plus variance. If both fade away, "
            "you're consistent.",
            pause=0.8,
        ) as line:
            line.on("push", self.n.to(300), until="And that")
            line.on("just bias", Draw(split), run_time=1.5)
            line.on("If both", Draw(Highlight(split, palette.TEXT)))
