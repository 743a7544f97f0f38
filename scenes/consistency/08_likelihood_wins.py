import numpy as np
from inputs import Inputs
from manim import RIGHT, UP, linear
from runs import LONGEST, Race, bell_draws, colors

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Knob,
    Label,
    LectureScene,
    Math,
    Plot,
    Readout,
    Size,
    next_time,
    next_up,
    palette,
)
from mathcore import consistency, estimators, exponential, gaussian, samples

FEW = 4


class LikelihoodWins(LectureScene[Inputs]):
    chapter = "Maximum likelihood reaches the floor"

    def construct(self) -> None:
        self.efficiency()
        self.fade_out()
        self.keep()

    def efficiency(self) -> None:
        n, information = Knob(FEW, log=True), exponential.information(1)
        left, right = self.regions.full.columns(1.7, 1)
        rows = right.rows(4)
        plot = Plot(left, (-4, 5), (0, 0.5), ["miss, magnified by ", Math("sqrt(n)")], "density")

        def magnified(miss: np.ndarray) -> np.ndarray:
            zoom = np.sqrt(n())
            return np.asarray(estimators.rate_estimate_density(1 + miss / zoom, n()) / zoom)

        cloud = [
            plot.area(magnified, color=palette.ESTIMATE, opacity=0.4),
            plot.curve(magnified, color=palette.ESTIMATE),
        ]
        floor = float(consistency.cramer_rao(information, n=1))
        bell = plot.curve(
            lambda miss: gaussian.density(miss, 0, floor), color=palette.COST, width=7, dashed=True
        )
        bell_name = plot.label("the floor’s bell", (0.9, 0.33), RIGHT, color=palette.COST)
        cloud_name = plot.label("maximum likelihood", (0.6, 0.44), RIGHT, color=palette.ESTIMATE)
        size = rows[0].place(Readout(n.whole, Math("n ="), widest=LONGEST, size=Size.TITLE))

        def errors() -> estimators.Errors:
            return estimators.rate_errors(n())

        def excess() -> float:
            return float(errors().variance / consistency.cramer_rao(information, n=n()))

        ratio = rows[1].place(
            Readout(excess, "variance ÷ floor", size=0.42, color=colors()["spread"])
        )
        limit = rows[2].place(
            Formula(
                "@estimate[hat(theta)] approx cal(N)(@truth[theta], @miss[1 / (n I)])",
                colors(),
                size=0.56,
            )
        )
        fine_print = rows[3].place(
            Label(["large ", Math("n"), ", regular models"], color=palette.MUTED), UP
        )
        with self.say(
            "Usually, nothing sits exactly on the floor. This bell has the floor's variance. "
            f"Here's the maximum likelihood estimate of a rate, from {FEW} waiting times. "
            "It's lopsided, and its variance is far above the floor."
        ) as line:
            line.start("Usually", Appear(plot))
            self.play(Draw(bell), run_time=1.5)
            line.on("This bell", Appear(bell_name))
            line.on("Here's", Draw(cloud), Appear(size, cloud_name), run_time=2)
            self.add(bell)
            line.on("and its", Appear(ratio))
        with self.say(
            "Now add data, and zoom in as the cloud shrinks. It straightens into a bell, "
            "centred on the truth, with just the floor's variance."
        ) as line:
            line.on("add data", n.to(LONGEST), until=line.END)
        with self.say(
            "That's called efficiency. In a well-behaved model, "
            "no well-behaved estimator beats maximum likelihood in the limit.",
            pause=0.8,
        ) as line:
            line.on("efficiency", Draw(limit))
            line.on("no well-behaved", Appear(fine_print))

    def keep(self) -> None:
        truth, color = self.inputs.truth, colors()["spread"]
        race = Race(self.regions.full, truth, 2.5)
        plot = race.plot
        band = plot.area(
            lambda n: truth + consistency.band(n),
            base=lambda n: truth - consistency.band(n),
            color=color,
            opacity=0.3,
        )
        upper, _, lower = plot.inner.inset(left=4.2).rows(2, 1, 2)
        first, second = upper.rows(2)
        words = [
            first.place(Label("consistency: the funnel closes", 0.46, palette.ESTIMATE)),
            second.place(Label("information: how fast", 0.46, palette.COST)),
        ]
        with self.say(
            "So, does more data find the truth? Only if your estimator is consistent. "
            "And the information in each measurement sets how fast the funnel can close."
        ) as line:
            line.on("So", Appear(plot, race.rule))
            self.add(race.many(samples.running_mean(bell_draws(self.inputs))))
            line.start("more data", race.n.to(LONGEST, rate_func=linear), until="And the")
            line.on("consistent", Appear(words[0]))
            line.on("the information", Draw(band), Appear(words[1]), run_time=2)
        if title := self.lesson.next_title:
            with self.say(next_time(title), pause=1.2) as line:
                line.on("Next time", Appear(next_up(title, lower)))
