import math

from coins import Coins, Seating, pile, pour
from inputs import Inputs
from manim import DOWN, LEFT, RIGHT, UP, Mobject, linear
from pictures import FINE, P_AXIS, RELATIVE, flank
from story import BATCH, MANY, SOME, STRONG_RATIO, Sample, Story, rounded, times

from lecturekit.speech.numbers import Number
from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Math,
    Plot,
    Readout,
    Size,
    Vanish,
    hill,
    on_top,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.hills import roomy_side

WAIST = math.exp(-0.5)  # a bell's height, one error bar from its peak


class Sharpening(LectureScene[Inputs]):
    """Flips pour in, and the hill becomes a spike."""

    chapter = "A thousand flips"

    def construct(self) -> None:
        self.story = Story(self.inputs)
        self.flips = Knob(self.story.flips, log=True)
        self.set_out()
        self.add_batches()
        self.predict()
        self.pour()
        self.judge()

    def now(self) -> Sample:
        return self.story.after(self.flips())

    def set_out(self) -> None:
        story = self.story
        floor, side = self.regions.full.columns(4.5, 1, gap=0.2)
        counter, jar = side.rows(1, 8, gap=0.15)
        stops = story.flips, story.flips + 2 * BATCH, SOME, MANY
        self.seating = Seating(*(pile(jar.inset(top=0.3), count, MANY) for count in stops))
        coins = Coins(story.sequence[:MANY], self.seating, pour(self.flips, stops, jar.top))
        count = Readout(
            self.flips.whole,
            unit=" flips",
            widest=MANY,
            size=0.46,
            color=palette.DATA,
            bold=True,
        )
        self.plot = plot = Plot(floor, (0, 1), (0, 1.02), " ", " ", y_ticks=[0, 0.5, 1])
        names = [
            floor.place(Label(P_AXIS, 0.34), DOWN + roomy_side(story.true_p)),
            floor.place(Label(RELATIVE, 0.34), UP + LEFT),
        ]
        wash, curve = hill(plot, lambda p: self.now().relative(p))
        curve.set_z_index(1)
        peak = (lambda: self.now().best, 1.0)
        value = Readout(peak[0], "estimate", decimals=3, color=palette.ESTIMATE, size=0.42)
        estimate: list[Mobject] = [
            plot.vline(peak[0], 1, color=palette.ESTIMATE, dashed=False),
            plot.marker(peak, radius=0.13).set_z_index(1),
        ]
        # Kept clear of the axis's name and of the count, wherever the peak goes.
        estimate.append(
            plot.pin(value, (lambda: min(max(self.now().best, 0.36), 0.82), 1.0), UP, gap=0.25)
        )
        truth = Label(["true ", Math(f"p = {Number(story.true_p).math}")], 0.42, palette.TRUTH)
        plot.pin(truth, (min(story.true_p, 0.87), 0), DOWN, gap=0.55)
        self.compared = value, truth
        with self.say(
            f"With only {story.flips} flips, a whole range of coins is still in the running. "
            "We need more data."
        ) as line:
            line.on("With only", Appear(plot, names, coins, counter.place(count, UP)))
            self.play(Draw(wash, curve), run_time=1.1)
            line.on("still in", Appear(estimate))
        with self.say(
            f"I'll simulate the rest, from a coin whose true p is {Number(story.true_p)}. "
            "The curve doesn't know that."
        ) as line:
            line.on("simulate", self.seating.plan.to(1), until="whose true")
            line.on("whose true", Draw(plot.vline(story.true_p, 1, width=5)), Appear(truth))

    def ghost(self, level: float, side: Array) -> list[Mobject]:
        """The curve as it is now, to stay behind."""
        sample = self.now()
        name = f"{Number(round(sample.flips))} flips"
        if not 0.16 < flank(sample, level, side) < 0.875:
            side = roomy_side(sample.best)
        at = (flank(sample, level, side), level)
        faint = palette.tint(palette.MODEL, 0.55)
        return [
            self.plot.curve(sample.relative, color=faint, width=3.5, samples=FINE),
            on_top(self.plot.label(name, at, side, color=palette.MODEL, gap=0.15, size=Size.SMALL)),
        ]

    def add_batches(self) -> None:
        story, flips = self.story, self.flips
        self.outward = RIGHT if story.first.best > story.true_p else LEFT
        outline, name = self.ghost(0.42, self.outward)
        self.ghosts = [outline, name]
        self.add(outline)
        with self.say(f"Here come {BATCH} more flips. And another {BATCH}.", pause=0.5) as line:
            line.on(
                "Here come", flips.to(story.flips + BATCH, rate_func=linear), until="And another"
            )
            line.on(
                "And another", flips.to(story.flips + 2 * BATCH, rate_func=linear), run_time=1.8
            )
        narrows = story.after(SOME).error_bar < 0.85 * self.now().error_bar
        sides = "look at the sides. They're closing in" if narrows else "keep an eye on the width"
        with self.say(
            "Every head nudges the peak to the right, and every tail nudges it left. "
            f"But {sides}. That's {SOME} flips.",
            pause=0.6,
        ) as line:
            self.start(Appear(name))
            self.play(self.seating.plan.to(2), run_time=0.7)
            self.play(flips.to(SOME, rate_func=linear), run_time=line.time_of("That's") - self.time)

    def width_bar(self, sample: Sample | None = None) -> Mobject:
        def end(side: int) -> float:
            now = sample or self.now()
            return now.best + side * now.error_bar

        color, width = (palette.MUTED, 5) if sample else (palette.TEXT, 9)
        return self.plot.segments(
            lambda: [end(-1), end(-1), end(1)],
            [WAIST, WAIST - 0.02, WAIST - 0.02],
            lambda: [end(1), end(-1), end(1)],
            [WAIST, WAIST + 0.02, WAIST + 0.02],
            color=color,
            width=width,
        ).set_z_index(1)

    def headline(self, figure: str | Math, words: str) -> Mobject:
        """A large figure over its words, in the corner that the peak has left free."""
        corner = self.plot.inner.inset(left=0.25, right=0.15, top=0.15).columns(
            3.4, 2.4, 3.4, gap=0
        )
        space = corner[0 if self.now().best >= 0.5 else -1].rows(2)[0]
        parts = (space.place(Label(figure, 1, bold=True)), space.place(Label(words, Size.LARGE)))
        return on_top(space.place(Figure(*parts).arrange(DOWN), UP))

    def predict(self) -> None:
        some = self.now()
        self.bars = [self.width_bar(some), self.width_bar()]
        self.question = self.headline(f"{MANY // SOME}×", "narrower?")
        with self.say(
            f"Here's its width. Now let's take {MANY // SOME} times as much data. "
            f"Will it get {MANY // SOME} times narrower?",
            pause=1.6,
        ) as line:
            line.on("its width", Appear(self.bars))
            line.on("Now let's", self.seating.plan.to(3), until="Will it")
            line.on("Will it", Appear(self.question))

    def pour(self) -> None:
        story = self.story
        outline, name = self.ghost(0.18, self.outward)
        self.ghosts += [outline, name]
        self.add(outline)
        self.start(Vanish(self.question), run_time=0.5)
        self.start(self.flips.to(MANY, rate_func=linear), run_time=12)
        with self.say(
            "Let them pour. On average, a wrong p loses a little ground to the true one "
            "with every flip. And those losses multiply, until only a sliver of coins is left."
        ) as line:
            line.start("And those", Appear(name))
        self.wait(0.6)

        narrowing = story.after(SOME).error_bar / story.after(MANY).error_bar
        answer = self.headline(f"{Number(narrowing, digits=2)}×", "narrower")
        rule = self.headline(Math('1 slash sqrt("flips")'), "sets the width")
        with self.say(
            f"The curve is now a spike, {times(narrowing)} narrower. "
            "As a rule, its width shrinks with the square root of the number of flips."
        ) as line:
            line.on("spike", Appear(answer))
            line.on("As a rule", Vanish(answer), run_time=0.3)
            self.play(Appear(rule))
        self.passing = [rule, *self.bars, *self.ghosts]

    def judge(self) -> None:
        story, plot, last = self.story, self.plot, self.now()
        lead, at = last.lead_over(story.claim), (story.claim, float(last.relative(story.claim)))
        verdict = "The owner may be honest."
        if lead >= STRONG_RATIO:
            verdict = "That's strong evidence that the owner is wrong."
        dot = plot.marker(at, color=palette.TEXT, radius=0.15).set_z_index(2)
        name = on_top(plot.label("owner", at, UP + (LEFT if story.claim < last.best else RIGHT)))
        colors = palette.ESTIMATE, palette.TRUTH
        rings = [Highlight(*pair, gap=0.07) for pair in zip(self.compared, colors, strict=True)]
        excuse = f"Our first {story.flips} flips still pull on it. " if story.opening_pulls else ""
        score = self.headline(rounded(lead), "times the owner’s")
        with self.say(
            f"It peaks at {Number(last.best, 3)}, against a true {Number(story.true_p)}. "
            f"{excuse}And that peak is {times(lead)} as high as the owner's coin. {verdict}",
            pause=0.8,
        ) as line:
            line.on("It peaks", Vanish(self.passing), Draw(rings[0]), run_time=0.7)
            line.on("against", Draw(rings[1]))
            line.on("And that", Vanish(rings), Draw(dot), Appear(name))
            line.on("as high", Appear(score))
