"""The data pile up, and only two numbers may be kept."""

from dataclasses import astuple

import numpy as np
from inputs import Inputs
from manim import linear
from pile import Pile, some, tally

from lecturekit.speech.text import plain
from lecturekit.stage import (
    Appear,
    Dim,
    Draw,
    Knob,
    Label,
    LectureScene,
    Morph,
    Shape,
    Size,
    Undim,
    Vanish,
    data_credit,
    palette,
)
from lecturekit.stage.geometry import Array, rounded


class TwoNumbers(LectureScene[Inputs]):
    chapter = "Keep only two numbers"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.pile = Pile(self.sample, self.regions.full)
        self.pour()
        self.left_out()
        self.ask_for_a_curve()
        self.keep_two()

    def pour(self) -> None:
        sample, pile, data = self.sample, self.pile, self.sample.data
        batches = np.array_split(data.values, min(sample.n, 150))
        counts = np.cumsum([0 * pile.centres, *(tally(b, pile.edges).counts for b in batches)], 0)
        drops = some(data.values, self.inputs.seed)
        lands = np.arange(1, len(drops) + 1) / len(drops)
        poured, fall = Knob(-0.1), 0.14

        def heights() -> Array:
            done = int(np.clip(poured(), 0, 1) * len(batches))
            return np.asarray(counts[done] / (sample.n * pile.step))

        radius = 0.06 if sample.n > 40 else 0.12
        falling = pile.plot.dots(drops, lambda: pile.top * (lands - poured()) / fall, radius=radius)
        self.bars = pile.bars_of(heights)
        self.add(self.bars, falling)
        opening = sample.pick(
            f"Here's four years of rain in Seattle: {sample.n:,} wet days, by amount.",
            f"Here are {plain(data.description)}, piling up by size.",
        )
        with self.say(f"{opening} {data.rescaling}") as line:
            self.start(Appear(pile.plot, data_credit(self, data.credit)))
            self.play(poured.to(1.001, rate_func=linear), run_time=line.speech.duration)
        self.remove(falling)

    def left_out(self) -> None:
        sample, empty = self.sample, self.sample.data.empty
        zeros = sample.pick("dry days", "zeros" if sample.zeros > 1 else "zero")
        gaps = [f"{sample.zeros:,} {zeros}"] if sample.zeros else []
        gaps += [f"{empty:,} empty cell{'s' * (empty > 1)}"] if empty else []
        if self.pile.tally.outside:
            self.start(Appear(self.pile.overflow()))
        if not gaps:
            return
        note = self.regions.header.place(Label(f"left out: {', '.join(gaps)}", color=palette.MUTED))
        why = " Our model only covers amounts above zero." if sample.zeros else ""
        with self.say(f"We've set aside {' and '.join(gaps)}.{why}"):
            self.play(Appear(note))
        self.start(Vanish(note))

    def ask_for_a_curve(self) -> None:
        sample, pile = self.sample, self.pile
        tail = (sample.mean + 1.5 * sample.sd, float(pile.edges[-1]))
        zone = pile.plot.area(lambda _: 0.55 * pile.top, tail, color=palette.COST, opacity=0.14)
        query = pile.plot.label(
            "how likely?", (sum(tail) / 2, 0.55 * pile.top), color=palette.COST, size=Size.LARGE
        )
        shape = self.shape = Knob(2.5 * sample.fit.shape, log=True)
        self.model = pile.model(shape, lambda: sample.match.rate(shape()))
        stake = sample.pick("If you're building a drain,", "If you're planning ahead,")
        with self.say(
            f"{stake} you care about this end, where the record is thin. You'd like a smooth "
            "curve to fill it in. But which curve?"
        ) as line:
            line.start("you care", Appear(zone, query))
            line.on("smooth curve", Draw(self.model), until="But which")
            line.start(
                "But which", shape.to(0.6 * sample.fit.shape), Vanish(zone, query), run_time=1.5
            )

    def keep_two(self) -> None:
        main, aside = self.regions.full.columns(2.3, 1)
        slots = [cell.inset(0.3) for cell in aside.inset(top=0.6, bottom=0.6).rows(2)]
        boxes = [
            Shape(palette.ESTIMATE, stroke=4).outline(rounded(astuple(slot), 0.2)) for slot in slots
        ]
        marks = [slot.place(Label("?", Size.HUGE, palette.ESTIMATE, bold=True)) for slot in slots]
        guesses = [
            slot.place(Label(word, Size.LARGE, bold=True))
            for slot, word in zip(slots, ("mean?", "variance?"), strict=True)
        ]
        with self.say(
            "Here's the catch. I'll throw the data away, and you may keep just two numbers. "
            "Which two?",
            pause=2,
        ) as line:
            line.start("the catch", self.pile.plot.move_into(main))
            line.start("throw", Dim(self.bars, to=0.15), run_time=1.5)
            line.start("just two", Draw(boxes), Appear(marks))
        with self.say(
            "The mean and the variance? Only one of those is right. And the right pair picks "
            "exactly the curve you'd get from all the data."
        ) as line:
            line.start("mean", Morph(marks[0], guesses[0]), run_time=0.4)
            line.start("variance", Morph(marks[1], guesses[1]), run_time=0.4)
            line.start("right pair", self.shape.to(self.sample.fit.shape), run_time=2)
            line.start("all the data", Undim(self.bars))
