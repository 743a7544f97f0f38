import numpy as np
from inputs import Inputs
from manim import DL, LEFT, UP, linear
from story import Floats, Waits

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    Label,
    LectureScene,
    Number,
    Plot,
    Readout,
    Vanish,
    contours,
    histogram,
    palette,
)
from mathcore import gaussian

STEPS, FIRST_SAMPLE = 40, 8
LEVELS = np.array([0.03, 0.12, 0.3, 0.6, 1, 1.6, 2.6])  # above the least KL


class WrongFamily(LectureScene[Inputs]):
    """No bell matches an exponential, so the fit stops at the nearest."""

    chapter = "When the model is wrong"

    def construct(self) -> None:
        self.waits = waits = Waits(self.inputs)
        unit = waits.mean
        start = gaussian.Fit(2.6 * unit, (0.55 * unit) ** 2)
        self.means, variances = gaussian.descent(start, waits.nearest, steps=STEPS, pace=0.15)
        self.sds, self.step = np.sqrt(variances), Knob(0)
        self.left, right = self.regions.full.columns(1.25, 1, gap=0.3)
        self.plot = Plot(
            self.regions.full,
            (-2 * unit, 4.6 * unit),
            (0, 1.1 / unit),
            "wait, in minutes",
            "density",
        )
        self.map = Plot(
            right, (0, 3 * unit), (0.3 * unit, 2.2 * unit), "the bell's mean", "the bell's spread"
        )

        self.descend()
        self.fit_data()

    def bell(self) -> tuple[float, float]:
        steps = np.arange(STEPS + 1)
        mean, sd = (float(np.interp(self.step(), steps, path)) for path in (self.means, self.sds))
        return mean, sd

    def descend(self) -> None:
        waits, plot, land, unit = self.waits, self.plot, self.map, self.waits.mean

        def model(x: Floats) -> Floats:
            mean, sd = self.bell()
            return np.asarray(gaussian.density(x, mean, sd**2))

        self.wash = plot.area(waits.density, (0, np.inf), color=palette.TRUTH, opacity=0.22)
        truth = [
            plot.curve(waits.density, (0, np.inf), color=palette.TRUTH, dashed=True, width=7),
            plot.label("truth", (0, 0.95 / unit), LEFT, color=palette.TRUTH, size=0.44, gap=0.2),
        ]
        self.model = [plot.area(model), plot.curve(model, width=8)]
        with self.say(
            "And if none is? Suppose waiting times really follow this exponential curve, but we "
            "insist on a bell. A sample's spikes are infinitely far from any smooth curve, "
            "so here we measure KL from the truth."
        ) as line:
            line.on("And if", Appear(plot, self.wash))
            line.on("waiting", Draw(truth), until="but we")
            mean, sd = self.bell()
            top = (mean, float(gaussian.density(mean, mean, sd**2)))
            name = plot.label("model", top, UP, color=palette.MODEL, size=0.44)
            line.on("insist", Draw(self.model), Appear(name))

            value = Readout(
                lambda: float(waits.kl(*self.bell())), "KL", decimals=3, size=0.56,
                color=palette.COST, bold=True,
            )  # fmt: skip
            line.on("measure KL", Appear(plot.pin(value, (4.6 * unit, 1.1 / unit), DL, gap=0)))
        rings = contours(land, waits.kl, waits.least_kl + LEVELS, shade="below", color=palette.COST)
        trail = land.path(self.means, self.sds, upto=self.step, color=palette.MODEL, width=6)
        dot = land.marker(self.bell, color=palette.MODEL, radius=0.17)
        with self.say(
            "Every bell is a point on this map of the KL. Roll downhill, and we stop at the one "
            "with the truth's own mean and spread. But its KL is still "
            f"{Number(waits.least_kl, 2)}. It even predicts negative waits."
        ) as line:
            line.on("Every bell", plot.move_into(self.left), Vanish(name), run_time=0.7)
            self.play(Appear(land, rings, trail, dot))
            roll = self.step.to(STEPS, rate_func=lambda time: time**2.5)
            line.on("Roll downhill", roll, until="But its")
            self.negative = plot.area(model, (-np.inf, 0), color=palette.COST, opacity=0.8)
            line.on("It even", Draw(self.negative))
        self.trail = trail

    def fit_data(self) -> None:
        waits, plot = self.waits, self.plot
        size = Knob(FIRST_SAMPLE, log=True)
        fits: dict[int, gaussian.Fit] = {}

        def fit() -> gaussian.Fit:
            if size.whole() not in fits:
                fits[size.whole()] = waits.fitted(size.whole())
            return fits[size.whole()]

        edges = waits.mean * np.linspace(0, 4.5, 16)
        bars = histogram(
            plot, lambda: waits.values[: size.whole()], edges, density=True, opacity=0.5
        )
        fitted = [
            plot.curve(
                lambda x: gaussian.density(x, fit().mean, fit().variance), color=palette.ESTIMATE
            ),
            self.map.marker(lambda: (fit().mean, fit().sd), radius=0.12),
        ]
        count = Readout(size.whole, "waits", widest=self.inputs.records, color=palette.DATA)
        name = Label("most likely bell", color=palette.ESTIMATE)
        plot.pin(count, (3.1 * waits.mean, 0.75 / waits.mean), UP)
        plot.pin(name, (3.2 * waits.mean, 0.6 / waits.mean), UP)
        with self.say(
            "Now simulate some waits, and fit a bell by maximum likelihood. As the data pour in, "
            "it heads for that very same spot. No amount of data can fix the wrong family. "
            "You just get its nearest member.",
            pause=0.8,
        ) as line:
            line.on(
                "Now simulate", Appear(bars, count), Vanish(self.wash, self.negative, self.trail)
            )
            line.on("fit a bell", Appear(fitted, name))
            line.on("As the data", size.to(self.inputs.records, rate_func=linear), until="You just")
