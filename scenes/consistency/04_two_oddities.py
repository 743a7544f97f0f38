from inputs import Inputs
from manim import linear
from runs import LONGEST, Race, bell_draws, colors

from lecturekit.stage import (
    Appear,
    Draw,
    Label,
    LectureScene,
    Math,
    Morph,
    Vanish,
    palette,
    rimmed,
)
from mathcore import consistency

GLIMPSE = 3  # how much of the runs is seen before the viewer guesses


class TwoOddities(LectureScene[Inputs]):
    chapter = "Unbiased is not consistent"

    def construct(self) -> None:
        truth, offset, tolerance = self.inputs.truth, self.inputs.offset, self.inputs.tolerance
        draws, bias = bell_draws(self.inputs), colors()["bias"]
        first = consistency.running_first(draws)
        nudged = consistency.running_offset_mean(draws, offset=offset)
        heads, plots, feet = (
            row.columns(2) for row in self.regions.full.rows(0.6, 5, 0.6, gap=0.12)
        )
        lazy, biased = (Race(region, truth, 2.5, "", headroom=offset - 0.5) for region in plots)
        names = [
            heads[0].place(Label("first measurement only", 0.46)),
            heads[1].place(Label(["average ", Math(f"+ {offset} slash n")], 0.46)),
        ]
        aims = [
            lazy.plot.hline(truth, color=bias, width=7, dashed=False),
            biased.plot.curve(
                lambda n: truth + offset / n,
                lambda: (1, max(GLIMPSE, biased.n())),
                color=bias,
                width=7,
            ),
        ]
        for aim in aims:  # a rim sets each apart from the runs behind it
            rimmed(aim, 6)
        cells = [foot.inset(left=0.3).columns(1, 1.4, gap=0.2) for foot in feet]
        tags = [
            cell[0].place(Label(word, 0.46, bias))
            for cell, word in zip(cells, ("unbiased", "biased"), strict=True)
        ]
        shares = [
            cells[0][1].place(lazy.outside(first, tolerance)),
            cells[1][1].place(biased.outside(nudged, tolerance)),
        ]
        with self.say(
            "Now, is consistent the same as unbiased? Try two odd estimators. "
            "One keeps only the first measurement. On average it's exactly right, so it's unbiased."
        ) as line:
            for race, estimates in ((lazy, first), (biased, nudged)):
                marks = race.strip(tolerance), race.many(estimates), race.front(estimates)
                line.start("Now", Appear(race.plot, *marks, race.rule))
            line.on("is consistent", lazy.n.to(GLIMPSE), biased.n.to(GLIMPSE), until="One keeps")
            line.on("One keeps", Appear(names[0]))
            line.on("On average", Draw(aims[0]), Appear(tags[0]), run_time=1.5)
        with self.say(
            f"The other takes the average, and adds {offset} over [n|en]. "
            "It aims too high at every sample size. Which one passes the test?",
            pause=2,
        ) as line:
            line.on("The other", Appear(names[1]))
            line.on("It aims", Draw(aims[1]), Appear(tags[1]), run_time=2)
            line.on("Which", Appear(shares))
        with self.say(
            "The unbiased one never learns. A run that starts outside the strip stays there for "
            "ever."
        ) as line:
            line.on("The unbiased", lazy.n.to(LONGEST, rate_func=linear), until=line.END)
        verdicts = [
            cell.place(Label(word, 0.46, color, bold=True))
            for cell, word, color in (
                (feet[0], "unbiased, not consistent", palette.COST),
                (feet[1], "biased, yet consistent", palette.ESTIMATE),
            )
        ]
        with self.say(
            "But the other one's bias melts away, along with its variance. It arrives."
        ) as line:
            line.on("But", biased.n.to(LONGEST, rate_func=linear), until=line.END)
        with self.say(
            "So unbiased is about where you aim, at one sample size. "
            "Consistent is about where you end up.",
            pause=0.6,
        ) as line:
            line.on("where you aim", Draw(aims), run_time=1.5)
            line.on("Consistent is", Vanish(shares, run_time=0.3), *map(Morph, tags, verdicts))
