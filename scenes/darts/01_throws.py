import numpy as np
from boards import LEFT_HALF, RIGHT_HALF, cloud_name
from inputs import Inputs
from manim import DOWN, LEFT, ORIGIN, UL, linear
from throwers import THROWS, TRUTH, Throwers
from throwing import AVERAGED, DRAWN, LANDINGS, SLOW, Throwing

from lecturekit.stage import (
    Appear,
    Change,
    Dartboard,
    Knob,
    Label,
    LectureScene,
    Plot,
    Readout,
    Size,
    Vanish,
    palette,
    rimmed,
)


class Accelerate(Change):
    """Turns a knob by equal ratios in equal times."""

    def __init__(self, knob: Knob, value: float) -> None:
        super().__init__(knob, rate_func=linear)
        self.knob, self.first, self.last = knob, knob(), value

    def show(self, progress: float) -> None:
        self.knob.set_value(self.last * (self.first / self.last) ** (1 - progress))


class Throws(LectureScene[Inputs]):
    chapter = "Every estimate is a dart"
    fades_out = False

    def construct(self) -> None:
        self.throwers = throwers = Throwers(self.inputs)
        reach = max(throwers.near, 1.1 * float(np.abs(throwers.samples[:SLOW]).max()))
        span = (-reach, reach)
        self.field = Plot(
            self.regions.full.columns(2, 1)[0],
            span,
            span,
            "metres east",
            "metres north",
            equal=True,
            grid=True,
        )
        self.board = Dartboard(RIGHT_HALF, radius=throwers.near)
        self.throws = Throwing(self.field, self.board, throwers)
        self.one_estimate()
        self.first_dart()
        self.fresh_samples()
        self.whole_cloud()

    def one_estimate(self) -> None:
        throws, clock, n = self.throws, self.throws.clock, self.inputs.readings
        self.you = self.field.ring(TRUTH, 0.12 * self.inputs.noise, color=palette.TRUTH, width=5)
        self.key = [
            Label("○ you", Size.LARGE, palette.TRUTH),
            Label("● readings", Size.LARGE, palette.DATA),
            Label("● average", Size.LARGE, palette.ESTIMATE),
        ]
        for entry, row in zip(self.key, self.regions.aside.rows(5)[1:], strict=False):
            row.place(entry, UL)
        with self.say(
            "Where are you standing? Every reading your phone takes is a bit wrong. "
            f"So it takes {n}, and averages them."
        ) as line:
            line.on("Where", Appear(self.field, self.you, self.key[0]))
            self.add(throws.spokes, throws.readings, throws.average)
            line.on("Every reading", clock.to(DRAWN / n), Appear(self.key[1]), run_time=0.5)
            line.on("So it", clock.to(DRAWN, rate_func=linear), until="averages")
            line.on("averages", clock.to(AVERAGED), Appear(self.key[2]), run_time=1.1)

    def first_dart(self) -> None:
        rivals = [
            self.board.dots(*cloud.darts[:80].T, color=color, radius=0.06)
            for cloud, color in (
                (self.throwers.pulled_mean, palette.MODEL),
                (self.throwers.first, palette.ESTIMATE),
            )
        ]
        near = self.throwers.near
        names = [
            rimmed(self.board.label(words, spot, ORIGIN, size=Size.LARGE, color=color))
            for words, spot, color in (
                ("wrong on average", (0.1 * near, 0.66 * near), palette.MODEL),
                ("right on average", (0, -0.66 * near), palette.ESTIMATE),
            )
        ]
        self.allow_overlap(*names)  # each lies on the darts that it names
        with self.say(
            "How good is that recipe? And could one that's wrong on average "
            "ever beat one that's right on average?"
        ) as line:
            line.on("How good", Vanish(self.key), self.field.move_into(LEFT_HALF), run_time=0.8)
            self.play(Appear(self.board))
            line.on("wrong", Appear(rivals[0], names[0]), run_time=0.8)
            line.start("right", Appear(rivals[1], names[1]), run_time=0.8)
            self.add(names[0])  # above the new darts
        self.add(self.throws.holes, self.throws.flying)
        truth = self.board.label("the truth", TRUTH, DOWN, color=palette.TRUTH, gap=0.35)
        with self.say(
            "Let's simulate it, and keep score. The bull's-eye is your true position. "
            "And the estimate lands like a dart."
        ) as line:
            line.on("keep score", Vanish(rivals, names))
            line.on("The bull's-eye", Appear(truth))
            line.on("And the estimate", Vanish(truth), run_time=0.3)
            line.on("lands", self.throws.clock.to(1, rate_func=linear), run_time=1.1)

    def fresh_samples(self) -> None:
        clock = self.throws.clock
        self.count = RIGHT_HALF.place(
            Readout(self.throws.landed, "darts", widest=THROWS, color=palette.ESTIMATE), UL
        ).shift(0.6 * LEFT)
        self.term = self.board.label(
            "one estimator",
            (0, -self.board.view().y[1] * 0.78),
            ORIGIN,
            size=Size.LARGE,
            color=palette.ESTIMATE,
        )
        with self.say("Now start again. Take a fresh sample. Find its average. And throw.") as line:
            line.on("Now start", Appear(self.count))
            line.on("Take", clock.to(1 + DRAWN, rate_func=linear), until="Find")
            line.on("Find", clock.to(1 + AVERAGED), until="And throw")
            line.on("And throw", clock.to(2, rate_func=linear), run_time=0.9)
        with self.say(
            "Same recipe, same truth, but new noise. "
            "A recipe like this, which turns a sample into a guess, is called an estimator.",
            pause=0.5,
        ) as line:
            line.start("Same recipe", clock.to(SLOW, rate_func=linear), until=line.END)
            line.on("is called", Appear(self.term))

    def whole_cloud(self) -> None:
        throws = self.throws
        with self.say(
            "In real life you get one throw, and you can't see the bull's-eye. "
            "So we judge the thrower, "
            f"by all the darts it might have thrown. Here are {THROWS}.",
            pause=0.6,
        ) as line:
            line.start("In real", Vanish(self.term))
            line.on("In real", Accelerate(throws.clock, LANDINGS[-1]), until=line.END)
        name = cloud_name()
        with self.say("This cloud shows the estimator's sampling distribution.") as line:
            line.on("This cloud", Vanish(self.field, self.field.marks, self.count))
            line.on("shows", Appear(name))
