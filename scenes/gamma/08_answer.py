"""The opening question, answered."""

import numpy as np
from inputs import Inputs
from manim import DOWN, UP
from parts import SIDE, STAGE, Candidate, gauges
from pile import Pile

from lecturekit.course.measurements import figure
from lecturekit.speech.text import plain
from lecturekit.stage import (
    Appear,
    Dim,
    Draw,
    Figure,
    Label,
    LectureScene,
    Size,
    Undim,
    Vanish,
    data_credit,
    next_time,
    next_up,
    on_top,
    palette,
)
from mathcore import gamma, samples

RARE = 0.95


class TheTail(LectureScene[Inputs]):
    chapter = "The answer"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.pile = Pile(self.sample, STAGE)
        self.model = Candidate(self.sample, self.sample.fit.shape)
        self.tail()
        self.keep()

    def tail(self) -> None:
        sample, pile, fit = self.sample, self.pile, self.sample.fit
        rare = samples.quantile(sample.data.values, RARE)
        first = 1 + int(np.abs(pile.edges[1:-1] - rare).argmin())
        limit = float(pile.edges[first])
        chance = f"{figure(100 * float(gamma.survival(limit, fit.shape, fit.rate)), 2)}%"
        seen = int(pile.tally.counts[first:].sum()) + pile.tally.outside
        share = f"{figure(100 * seen / sample.n, 2)}%"
        amount = sample.data.amount(limit, None)

        rule = pile.plot.vline(limit, color=palette.COST)
        area = pile.plot.area(
            lambda x: gamma.density(x, fit.shape, fit.rate),
            (limit, pile.edges[-1]),
            color=palette.COST,
            opacity=0.8,
        ).set_z_index(0.5)
        name = pile.plot.label(
            f"{sample.data.number(limit, None)} or more",
            (np.clip(limit, *np.quantile(pile.edges, [0.35, 0.75])), pile.ceiling),
            UP,
            color=palette.COST,
        )
        self.rows = [
            cell.place(
                Figure(
                    Label(words, color=color), Label(number, Size.HUGE, color, bold=True)
                ).arrange(DOWN)
            )
            for cell, words, number, color in zip(
                SIDE.inset(bottom=0.6).rows(2),
                ("the gamma says", f"the data: {seen:,} of {sample.n:,}"),
                (chance, share),
                (palette.MODEL, palette.DATA),
                strict=True,
            )
        ]
        outline = pile.plot.bars(
            pile.centres[first:],
            pile.tally.density[first:],
            width=0.92 * pile.step,
            color=palette.COST,
        )
        near = float(gamma.density(limit, fit.shape, fit.rate))
        zoom = min(pile.top, 2.5 * max(near, pile.tally.density[first:].max()))
        event = sample.pick("a wet day brings", "a new value is")
        with self.say(
            f"So, back to {sample.pick('that drain', 'our question')}. "
            f"What's the chance that {event} {plain(amount)} or more?"
        ) as line:
            curve = pile.model(self.model.shape, self.model.rate)
            self.play(
                Appear(
                    pile.plot, pile.bars, pile.overflow(), data_credit(self, sample.data.credit)
                ),
                Draw(curve),
            )
            line.start(
                "What's the chance",
                Draw(rule),
                Appear(on_top(name)),
                pile.ceiling.to(zoom, run_time=2.5),
            )
        caveat = (
            f"With only {sample.n} values, both are rough."
            if sample.n < 50
            else f"{sample.pick('Rain is', 'Real data are')} never exactly gamma."
        )
        with self.say(f"It's this area: {chance}. In the record, it was {share}. {caveat}") as line:
            line.start("this area", Draw(area), Appear(self.rows[0]))
            line.start("In the record", Appear(self.rows[1]), Vanish(area), Draw(outline))
        self.answer = [rule, outline, name, *self.rows]

    def keep(self) -> None:
        model, best = self.model, self.sample.fit.shape
        dials = gauges(self.sample, model)
        with self.say(
            "Here's the idea to keep. A gamma hears only two things from your data: the average, "
            "and the average log. Match them both, and you've maximised the likelihood.",
            pause=0.8,
        ) as line:
            self.play(Vanish(self.answer), run_time=0.4)
            self.start(self.pile.ceiling.to(self.pile.top), run_time=1.5)
            self.start(model.shape.to(2 * best), model.on_log.to(0.5), Appear(dials), run_time=1.5)
            line.start("hears", Dim(self.pile.bars, to=0.3))
            line.start("Match them", model.shape.to(best), Undim(self.pile.bars), run_time=2)
        if title := self.lesson.next_title:
            with self.say(next_time(title), pause=1.5):
                self.play(Vanish(dials))
                self.play(Appear(next_up(title, SIDE)))
