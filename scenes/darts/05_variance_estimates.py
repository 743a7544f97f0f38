import numpy as np
from boards import colors
from inputs import Inputs
from manim import LEFT, RIGHT, UL, UP, ManimColor
from rows import FEW, MANY, REPEATS, Row, VarianceTrials

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Knob,
    LectureScene,
    Math,
    Percent,
    Plot,
    Readout,
    Size,
    palette,
)
from mathcore import estimators, samples


class VarianceEstimates(LectureScene[Inputs]):
    chapter = "Why divide by n − 1?"

    def construct(self) -> None:
        self.trials = VarianceTrials(self.inputs)
        self.runs_low()
        self.three_rows()
        self.slide()

    def runs_low(self) -> None:
        n = self.inputs.points
        data, centre, grown = self.trials.samples[0, :n], Knob(0), Knob(0)
        mean, levels, reach = (
            samples.mean(data),
            (np.arange(n) + 1) / (n + 1),
            max(1.6, 1.1 * np.abs(data).max()),
        )
        left, right = self.regions.body.columns(1.15, 1)
        plot = Plot(left.inset(top=0.3), (-reach, reach), None, "value")
        points = plot.dots(data, levels, radius=0.11)
        gaps = plot.segments(
            data,
            levels,
            lambda: data + (centre() - data) * grown(),
            levels,
            color=palette.COST,
            width=5,
        )
        truth, rule = plot.vline(0), plot.vline(centre, color=palette.ESTIMATE, dashed=False)
        swing = abs(mean) + 0.7
        top = float(estimators.squares_about(data, mean + 1.25 * swing))
        bowl = Plot(
            right, (mean - 1.2 * swing, mean + 1.2 * swing), (0, top), "centre", "total of squares"
        )
        curve = bowl.curve(lambda c: estimators.squares_about(data, c), color=palette.COST)
        ball = bowl.marker((centre, lambda: float(estimators.squares_about(data, centre()))))
        least = float(estimators.squares_about(data, mean))
        name = bowl.label(Math("D"), (mean, least), UP, color=palette.COST, size=Size.LARGE)
        side = RIGHT if mean > 0 else LEFT
        true_name = plot.label("true mean", (0, 1), UP - side, color=palette.TRUTH, gap=0.08)
        own_name = plot.label("average", (mean, 1), UP + side, color=palette.ESTIMATE, gap=0.08)
        total = Formula(
            "@miss[D] = sum (@data[x_i] - @mean[overline(x)])^2", self.colors(), size=0.46
        )
        expected = Formula(
            '"average" @miss[D] = (n - 1) times "true variance"', self.colors(), size=0.44
        )
        heads = self.regions.header.inset(bottom=0.15).columns(1, 1.3)
        heads[0].place(total)
        heads[1].place(expected)
        with self.say(
            "The same trade hides in a famous formula. "
            f"Here are {n} points from a bell curve, and we want that curve's variance. "
            "So we add up their squared distances from the middle."
        ) as line:
            line.on("The same", Appear(plot, truth, true_name))
            self.play(Draw(points), run_time=1.5)
            line.on("So we add")
            self.add(gaps, points)
            self.play(grown.to(1), Appear(rule), run_time=1.2)
            self.play(Appear(bowl, curve, ball))
        with self.say(
            "But we don't know the true mean. We have to use the sample's own average. "
            "And that's the very spot that makes the total smallest."
        ) as line:
            line.on("don't know", centre.to(mean - np.copysign(swing, mean)), until="We have")
            line.on("sample's", centre.to(mean), until="very spot")
            line.on("smallest", Appear(name, total, own_name))
        with self.say(
            f"So the total, D, runs low. On average, it holds {n - 1} variances, not {n}. "
            "That's one less than the number of points, [n|en].",
            pause=0.7,
        ) as line:
            line.on("On average", Draw(expected), until="That's")
        self.fade_out()

    def colors(self) -> dict[str, ManimColor]:
        return colors() | {"data": palette.DATA, "mean": palette.ESTIMATE}

    def three_rows(self) -> None:
        n, self.size, count = self.inputs.points, Knob(self.inputs.points, log=True), Knob(0)
        names, picture, table = self.regions.full.columns(1.6, 6.7, 4.6, gap=0.15)
        plot = Plot(picture.inset(top=0.55), (0, 3), None, "estimate of the variance")
        rows = [
            Row(plot, self.trials, self.size, extra, count, names, table) for extra in (-1, 0, 1)
        ]
        truth = [plot.vline(1), plot.label("truth", (1, 1), UP, color=palette.TRUTH, gap=0.12)]
        self.readout = names.place(
            Readout(self.size.whole, Math("n ="), widest=MANY, size=Size.LARGE), UL
        )
        heads = rows[0].headings()
        with self.say(
            "So should we divide by [n − 1|en minus one]? "
            "By [n|en] itself, as maximum likelihood does? Or even by [n + 1|en plus one]?"
        ) as line:
            line.start("So should", Appear(plot, truth, self.readout))
            for cue, row in zip(["divide", "itself", "even"], rows, strict=True):
                line.on(cue, Appear(row.name, row.outline))
        self.add(*(row.dots for row in rows), truth[0])
        with self.say(
            f"Let's simulate {REPEATS} samples. Each dot is one estimate: a dart, on a line."
        ) as line:
            line.on("simulate", count.to(REPEATS), until=line.END)
        low = Percent(-float(estimators.variance_errors(n, n).bias))
        with self.say(
            "Divide by [n − 1|en minus one], and you're unbiased. Divide by [n|en], "
            f"and you average {low} low. "
            "The third row is lower still. But these estimates have a variance of their own, "
            "and each row is tighter than the last.",
            pause=0.6,
        ) as line:
            line.on("and you're", Appear(heads[0], rows[0].bias_marks))
            line.on("and you average", Appear(rows[1].bias_marks))
            line.on("The third", Appear(rows[2].bias_marks))
            line.on("a variance", Appear(heads[1], *(row.variances for row in rows)))

    def slide(self) -> None:
        with self.say(
            f"With {MANY} points, the three nearly agree. "
            f"With only {FEW}, the choice matters a great deal.",
            pause=1.2,
        ) as line:
            line.on(f"With {MANY}", self.size.to(MANY), until="agree")
            line.on("With only", self.size.to(FEW), until=line.END)
