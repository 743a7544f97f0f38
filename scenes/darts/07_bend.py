import numpy as np
from boards import colors
from inputs import Inputs
from manim import DOWN, RIGHT, UP, UR, Mobject, linear
from numpy.typing import NDArray
from rows import REPEATS

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Knob,
    Label,
    LectureScene,
    Percent,
    Plot,
    Readout,
    Size,
    Vanish,
    palette,
)
from mathcore import estimators, exponential, samples

WIDE, HIGH = 2.4, 3.5
SHORT, LONG = 0.5, 1.5  # average gaps that miss the true minute equally


class Bend(LectureScene[Inputs]):
    chapter = "How a curve creates bias"

    def construct(self) -> None:
        picture, aside = self.regions.full.columns(2, 1)
        self.rows = aside.rows(4)
        self.plot = Plot(
            picture, (0, WIDE), (0, HIGH), "average gap, minutes", "estimated calls a minute"
        )
        rng = np.random.default_rng(self.inputs.seed)
        self.gaps, self.rates = estimators.simulate_rate_estimates(
            self.inputs.gaps, repeats=REPEATS, rng=rng
        )
        self.jitter = rng.uniform(0.015, 0.1, REPEATS)
        self.one_over()
        self.two_misses()
        self.whole_cloud()

    def one_over(self) -> None:
        plot, self.travel, count = self.plot, Knob(0), Knob(0)
        self.averages = plot.dots(
            self.gaps, HIGH * self.jitter, count=count, radius=0.03, opacity=0.8
        )
        curve = plot.curve(lambda x: 1 / x, (1 / HIGH, WIDE), color=palette.TEXT)
        name = self.rows[0].place(
            Formula(
                '@rate["rate"] = 1 / @gap["average gap"]',
                {"rate": palette.ESTIMATE, "gap": palette.DATA},
                size=0.48,
            )
        )
        truth = plot.path([1, 1, 0], [0, 1, 1], color=palette.TRUTH, dashed=True)
        true_name = plot.label("truth", (1, 1), UR, color=palette.TRUTH)
        # The same seed gives the gaps behind the first simulated average.
        first = exponential.sample(
            1, size=self.inputs.gaps, rng=np.random.default_rng(self.inputs.seed)
        )
        times, heard = np.r_[0, first.cumsum()], Knob(0)
        region = self.regions.full.inset(left=2.2, top=1.1, bottom=2.9)
        timeline = Plot(
            region, (-0.03 * times[-1], 1.03 * times[-1]), None, "times of calls, minutes"
        )
        calls = timeline.dots(times, 0.25, count=heard, color=palette.TEXT, radius=0.13)
        levels = 0.55 + 0.25 * (np.arange(len(first)) % 2)
        spans = timeline.segments(
            times[:-1], levels, times[1:], levels, color=palette.DATA, width=12
        )
        with self.say(
            "Bias can also sneak in. Calls reach a help desk at random, one a minute. "
            f"You time {self.inputs.gaps} gaps, and average them. Simulate that many times, "
            "and the cloud balances on the truth."
        ) as line:
            self.add(calls)
            line.start("Bias can", Appear(timeline), heard.to(1), run_time=0.5)
            line.on("sneak", heard.to(len(times), rate_func=linear), until="You time")
            line.on("You time", Draw(spans), until="average them")
            self.add(self.averages)
            line.on("average them", Appear(plot), count.to(1), run_time=0.4)
            line.start("Simulate", count.to(REPEATS), until="balances")
            line.on("the cloud", Vanish(timeline, calls, spans))
            line.on("balances", Draw(truth), Appear(true_name))
        with self.say("To estimate the rate of calls, you take one over that average.") as line:
            line.on("you take", Draw(curve), Appear(name), run_time=1.4)

    def two_misses(self) -> None:
        plot = self.plot
        longer, shorter = Knob(1), Knob(1)

        def probe(gap: Knob, at: float) -> list[Mobject]:
            def rate() -> float:
                return exponential.fit([gap()]).rate

            return [
                plot.path(lambda: [gap(), gap(), 0], lambda: [0, rate(), rate()]),
                plot.marker((gap, rate)),
                plot.arrow((at, 1), (at, rate), color=colors()["bias"], width=7),
            ]

        self.probes = [probe(longer, 0.3), probe(shorter, 0.15)]
        with self.say(
            "But this curve bends. Come out half a minute too long, and the rate drops a little. "
            "Half a minute too short, and it shoots up."
        ) as line:
            line.on("Come out", Appear(self.probes[0]), run_time=0.3)
            line.on("too long", longer.to(LONG), until="a little")
            line.on("Half a minute too short", Appear(self.probes[1]), run_time=0.3)
            line.on("too short", shorter.to(SHORT), until=line.END)

    def spots(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Each estimate on its way up to the curve, and then across to the axis."""
        up, across = np.clip([self.travel(), self.travel() - 1], 0, 1)
        x0, y0 = 0.6 * WIDE * self.jitter, HIGH * self.jitter
        return self.gaps + (x0 - self.gaps) * across, y0 + (self.rates - y0) * up

    def whole_cloud(self) -> None:
        plot, n, bias = self.plot, self.inputs.gaps, colors()["bias"]
        flying = plot.dots(
            lambda: self.spots()[0],
            lambda: self.spots()[1],
            color=palette.ESTIMATE,
            radius=0.03,
            opacity=0.8,
        )
        simulated, exact = estimators.measure(self.rates, truth=1), estimators.rate_errors(n)
        mean = plot.hline(simulated.mean, 0.5, color=bias, width=8, dashed=False)
        mean_name = plot.label("mean", (0.16, float(simulated.mean)), UR, color=bias, gap=0.15)
        title = self.rows[1].place(Label("mean rate", Size.LARGE, bias), DOWN)
        figures = [
            row.place(Readout(float(errors.mean), name, color=bias, size=0.44), RIGHT)
            for row, name, errors in zip(
                self.rows[2].inset(right=0.5).rows(2),
                ("simulated", "exact"),
                (simulated, exact),
                strict=True,
            )
        ]
        beyond = int((self.rates > HIGH).sum())
        note = self.rows[3].place(
            Label(f"{beyond} of {REPEATS} off the chart", Size.SMALL, palette.MUTED), UP
        )
        with self.say(
            "Send the whole cloud through, and it comes out stretched upwards. "
            f"On average, the rate is {Percent(float(exact.bias))} too high. "
            "Errors that balance going into a curve may not balance coming out.",
            pause=0.7,
        ) as line:
            line.on("Send", Vanish(*self.probes), Appear(flying), run_time=0.3)
            self.play(self.travel.to(1), run_time=1.3)
            self.play(self.travel.to(2), run_time=1.5)
            line.start(
                "the rate is",
                Draw(mean),
                Appear(mean_name, title, figures, [note] if beyond else []),
            )
            line.on(
                "going into",
                Draw(plot.vline(samples.mean(self.gaps), 0.5, color=bias, width=8, dashed=False)),
            )
            line.on("coming out", Draw(mean))
