from collections.abc import Callable

import numpy as np
from inputs import Inputs
from manim import LEFT, RIGHT, UP, ManimColor, Mobject, linear
from pictures import BELIEF, FLOOR, P_AXIS, SHELF
from story import MANY, TRUSTING, Story, peak

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    LectureScene,
    Number,
    Plot,
    Readout,
    Size,
    Vanish,
    hill,
    on_top,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore.beta import FLAT, Beta

OFFSET = 4  # lets a logarithmic knob count from no flips at all
WALL_GAP = 0.12  # between the truth and the nearest p that a closed mind allows


class Priors(LectureScene[Inputs]):
    """Two unlike priors meet the same flips and come to agree. A closed mind never does."""

    chapter = "Two priors, one coin"

    def construct(self) -> None:
        self.story = story = Story(self.inputs)
        self.clock = Knob(OFFSET, log=True)
        self.priors = TRUSTING, story.suspicious
        self.plot = Plot(FLOOR, (0, 1), (0, self.ceiling), P_AXIS, BELIEF)
        self.sides = (RIGHT, LEFT) if story.suspects == "tails" else (LEFT, RIGHT)
        self.disagree()
        self.converge()
        self.close_a_mind()

    def flips(self) -> float:
        return self.clock() - OFFSET

    def now(self, prior: Beta) -> Beta:
        return self.story.after(prior, self.flips())

    def ceiling(self) -> float:
        return 1.3 * max(peak(self.now(prior)) for prior in self.priors)

    def name(self, words: str, at: Callable[[], tuple[float, float]], side: Array) -> Mobject:
        return on_top(self.plot.label(words, at, UP * 0.6 + side, size=Size.LARGE, gap=0.3))

    def disagree(self) -> None:
        plot = self.plot
        self.before, self.names = [], []
        self.after: list[Mobject] = []
        for prior, words, side in zip(self.priors, ("Alice", "Bob"), self.sides, strict=True):

            def height(p: Array, prior: Beta = prior) -> Array:
                return np.asarray(self.now(prior).density(p))

            def summit(prior: Beta = prior) -> tuple[float, float]:
                return self.now(prior).mode, peak(self.now(prior))

            dashed = prior != TRUSTING
            self.before.append(hill(plot, prior.density, color=palette.PRIOR, dashed=dashed))
            self.after += hill(plot, height, color=palette.POSTERIOR, dashed=dashed)
            self.names.append(self.name(words, summit, side))
        left, right = SHELF.columns(1, 1.3)
        self.count = Readout(
            lambda: round(self.flips()),
            "flips:",
            widest=MANY,
            size=Size.TITLE,
            color=palette.DATA,
            bold=True,
        )
        self.apart = Readout(self.gap, "averages differ by", decimals=3, size=Size.LARGE)
        left.place(self.count)
        right.place(self.apart)
        with self.say(
            "But who picks the prior? You do, and people differ. Alice trusts coins to be nearly "
            f"fair. Bob thinks this one is loaded towards {self.story.suspects}. "
            "Show them the same flips. Will they ever agree?",
            pause=1.3,
        ) as line:
            flat = hill(plot, FLAT.density, color=palette.PRIOR)
            line.on("But who", Appear(plot, flat))
            line.on("Alice", Vanish(flat), Draw(self.before[0]), Appear(self.names[0]))
            line.on("Bob", Draw(self.before[1]), Appear(self.names[1]))
            line.on("Show them", Appear(self.count, self.apart))

    def gap(self) -> float:
        return abs(self.now(self.priors[0]).mean - self.now(self.priors[1]).mean)

    def converge(self) -> None:
        story, plot = self.story, self.plot
        with self.say(
            f"After our {story.flips} flips, not yet. When data are scarce, the prior matters."
        ) as line:
            self.play(Appear(self.after), Vanish([wash for wash, _ in self.before]), run_time=0.3)
            self.play(self.clock.to(OFFSET + story.flips), run_time=2.5)
        self.truth = plot.vline(story.true_p)
        name = plot.label(
            f"true p = {Number(story.true_p)}",
            (story.true_p, self.ceiling),
            UP,
            color=palette.TRUTH,
        )
        with self.say(
            f"So let's simulate more, from a coin whose true p is {Number(story.true_p)}. "
            "Each prior counts just once, but the likelihood gains a factor with every flip. "
            f"By {MANY} flips, the two hills are nearly one. The data have outvoted them both.",
            pause=0.7,
        ) as line:
            line.on("from a coin", Draw(self.truth), Appear(name))
            line.on(
                "Each prior", self.clock.to(OFFSET + MANY, rate_func=linear), until="nearly one"
            )
            line.on("outvoted", Vanish([curve for _, curve in self.before]))

    def close_a_mind(self) -> None:
        story, plot = self.story, self.plot
        side = self.sides[1]
        wall = story.true_p + WALL_GAP * side[0]
        low, high = sorted((wall, float(side[0] > 0)))

        def height(p: Array) -> Array:
            belief = self.now(FLAT)
            return np.asarray(belief.confined(p.clip(low, high), low=low, high=high))

        def stubborn(ink: ManimColor) -> list[Mobject]:
            return [
                plot.area(height, (low, high), color=ink, opacity=0.4, samples=400),
                plot.curve(height, (low, high), color=ink, width=8, samples=400),
            ]

        prior, posterior = stubborn(palette.PRIOR), stubborn(palette.POSTERIOR)
        barred = plot.area(
            lambda p: 0 * p + self.ceiling(),
            (wall, float(side[0] < 0)),
            color=palette.MUTED,
            opacity=0.12,
        )
        at = (float(side[0] < 0), lambda: 0.5 * self.ceiling())
        name = plot.label("prior = 0", at, side, color=palette.PRIOR, size=Size.LARGE, gap=0.4)
        with self.say(
            "There's one catch. Suppose your prior is exactly zero where the truth lies. "
            "Zero times anything is zero, so your belief just piles up against the wall. "
            "Keep your prior open to being wrong.",
            pause=0.6,
        ) as line:
            line.on("Suppose", Vanish(self.after, self.names, self.apart), run_time=0.3)
            self.clock.set_value(OFFSET)
            self.play(Appear(prior), run_time=0.3)
            line.on("exactly zero", Appear(barred, name))
            line.on("Zero times", Vanish(prior), Appear(posterior), run_time=0.3)
            self.play(self.clock.to(OFFSET + MANY), run_time=line.time_of("Keep your") - self.time)
