import numpy as np
from inputs import Inputs
from manim import LEFT, RIGHT, UP
from numpy.typing import ArrayLike
from runs import Floats, colors

from lecturekit.stage import (
    Appear,
    Coins,
    Draw,
    Knob,
    Label,
    LectureScene,
    Math,
    Number,
    Plot,
    Readout,
    Vanish,
    palette,
)
from mathcore import bernoulli, coin, consistency

GUESS, MANY = 0.5, 100


class StoppedClock(LectureScene[Inputs]):
    chapter = "A guess that ignores the data"

    def construct(self) -> None:
        self.p, self.flips = Knob(self.inputs.true_p), Knob(self.inputs.flips, log=True)
        self.left, self.right = self.regions.body.columns(1, 1.15)
        self.contest()
        self.every_coin()

    def counting(self, p: ArrayLike) -> Floats:
        return np.asarray(consistency.share_errors(p, flips=self.flips()).mse)

    def guessing(self, p: ArrayLike) -> Floats:
        return np.asarray(consistency.constant_errors(p, guess=GUESS).mse)

    def contest(self) -> None:
        n, p, bias = self.inputs.flips, self.p, colors()["bias"]
        tallest = 1.5 * float(coin.count_probabilities(0.85, flips=n).max())
        plot = Plot(
            self.left,
            (-0.6 / n, 1 + 0.6 / n),
            (0, tallest),
            "estimate",
            "chance",
            x_ticks=[0, 0.5, 1],
        )
        bars = plot.bars(
            lambda: np.linspace(0, 1, self.flips.whole() + 1),
            lambda: coin.count_probabilities(p(), flips=self.flips.whole()),
            width=lambda: 0.8 / self.flips.whole(),
            color=palette.ESTIMATE,
        )
        truth = [
            plot.vline(p, 0.92 * tallest),
            plot.label("truth", (p, 0.92 * tallest), UP, color=palette.TRUTH, gap=0.08),
        ]
        # An arrow, since a chance of one is off the top of the plot.
        guess = plot.arrow((GUESS, 0), (GUESS, 0.88 * tallest), color=bias, width=10)
        away = LEFT if p() >= GUESS else RIGHT
        self.certain = plot.label("chance 1", (GUESS, 0.68 * tallest), away, color=bias, gap=0.25)
        tossed = bernoulli.sample(p(), size=n, rng=np.random.default_rng(self.inputs.seed))
        above, below = self.right.inset(left=0.4, top=0.4, bottom=0.6).rows(4, 1)
        coins = Coins([bool(flip) for flip in tossed], above, radius=0.36)
        share = below.place(
            Label(f"one simulated try: {int(tossed.sum())} of {n}", 0.46, palette.ESTIMATE)
        )

        top = 3 * float(self.counting(0.5))
        self.plot = Plot(
            self.right,
            (0, 1),
            (0, top),
            ["true chance of heads, ", Math("p")],
            "mean squared error",
            x_ticks=[0, 0.5, 1],
            gutter=1.1,
        )
        self.dots = [
            self.plot.marker((p, lambda: float(self.counting(p()))), radius=0.14),
            self.plot.marker((p, lambda: float(self.guessing(p()))), color=bias, radius=0.14),
        ]
        self.players = [
            self.plot.label(name, (p(), float(error(p()))), side, color=color, size=0.5, gap=0.3)
            for name, error, side, color in (
                ("you", self.counting, RIGHT, palette.ESTIMATE),
                ("me", self.guessing, LEFT, bias),
            )
        ]
        heads = self.regions.header.columns(5.6, 4.8, 2, gap=0.3)
        count = heads[2].place(Readout(self.flips.whole, Math("n ="), widest=MANY, size=0.46))
        names = [
            heads[0].place(Label("share of heads", 0.42, palette.ESTIMATE), LEFT),
            heads[1].place(Label(f"always {GUESS}", 0.42, bias), LEFT),
        ]
        scores = [
            Readout(
                lambda: float(self.counting(p())),
                "MSE",
                decimals=3,
                size=0.42,
                color=palette.ESTIMATE,
                bold=True,
            ),
            Readout(
                lambda: float(self.guessing(p())),
                "MSE",
                decimals=3,
                size=0.42,
                color=bias,
                bold=True,
            ),
        ]
        for score, name in zip(scores, names, strict=True):
            score.next_to(name, RIGHT, buff=0.3).align_to(name, UP)
        with self.say(
            "So what's best when you have only a little data? "
            f"A coin lands heads with chance {Number(p())}, and you get {n} flips. "
            "The bars show what the share of heads might be. That share is your estimate."
        ) as line:
            aside = above.center[0] * RIGHT
            coins.shift(-aside)
            line.on("So what's", coins.toss(), until="A coin")
            line.on("A coin", coins.animate.shift(aside), run_time=0.6)
            self.play(Appear(plot, truth), Draw(bars))
            line.on("you get", Appear(count))
            line.on("The bars", Appear(names[0]))
            this_try = plot.marker((tossed.mean(), 0), color=palette.DATA, radius=0.13)
            line.on("That share", Appear(share), Draw(this_try.set_z_index(1)))
            self.add(*truth)
        with self.say(
            "I don't even look at the coin. I just say one half, every time. "
            "Who has the smaller mean squared error?",
            pause=1.8,
        ) as line:
            line.on("I just", Draw(guess), Appear(names[1], self.certain))
            line.on("Who has", Vanish(coins, share, this_try), run_time=0.3)
            question = self.right.place(Label("You, or me?", 0.9, bold=True))
            self.play(Appear(question))
        yours, mine = (Number(float(error(p())), 3) for error in (self.counting, self.guessing))
        with self.say(f"You score {yours}. And I score {mine}. I win!", pause=0.6) as line:
            line.on("You", Vanish(question), run_time=0.2)
            self.play(Appear(self.plot, self.dots[0], self.players[0], scores[0]))
            line.on("And I", Draw(self.dots[1]), Appear(self.players[1], scores[1]))

    def every_coin(self) -> None:
        plot, p, bias = self.plot, self.p, colors()["bias"]
        curves = [
            plot.curve(self.counting, color=palette.ESTIMATE),
            plot.curve(self.guessing, color=bias),
        ]

        def window() -> tuple[float, float]:
            return consistency.constant_wins_between(flips=self.flips(), guess=GUESS)

        wins = plot.area(lambda _: 1, window, color=bias, opacity=0.22)
        low, high = (Number(edge, 2) for edge in window())
        with self.say(
            "But I'm a stopped clock, and it happened to be nearly the right time. "
            "Try other coins, and my error shoots up."
        ) as line:
            line.on("stopped", Draw(curves), Vanish(self.certain, self.players), run_time=1.5)
            line.on("Try other", p.to(GUESS + (0.9 * plot.view().y[1]) ** 0.5), until=line.END)
        with self.say(
            f"I only win between {low} and {high}. And with more flips, that window shrinks."
        ) as line:
            line.on("I only", Appear(wins), p.to(self.inputs.true_p), run_time=1.5)
            line.on("flips", self.flips.to(MANY), run_time=2.8)
