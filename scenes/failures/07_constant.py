import numpy as np
from inputs import Inputs
from manim import UP
from pictures import colors, formula
from story import FLOOR_SD, READING, READINGS, readings, readings_score

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Figure,
    Knob,
    LectureScene,
    Math,
    Morph,
    Percent,
    Plot,
    Size,
    Vanish,
    hill,
    palette,
)
from mathcore import estimators, failures, gaussian

NARROWEST, WIDEST = 0.02, 3


class Constant(LectureScene[Inputs]):
    """When every reading agrees, nothing stops a bell from narrowing."""

    chapter = "Constant data, and small samples"

    def construct(self) -> None:
        self.spread = Knob(1)
        self.sd = Knob(gaussian.fit(readings(1)).sd, log=True)
        self.head, body = self.regions.full.rows(1.25, 5.2, gap=0.1)
        left, right = body.columns(2)
        self.plot = Plot(
            left,
            (READING - 2, READING + 2),
            (0, 2.3),
            "temperature (°C)",
            "density",
            x_ticks="integer",
        )
        self.side = Plot(
            right,
            (WIDEST, NARROWEST),
            (-14, 17),
            ["width ", Math("sigma"), ", narrower →"],
            "log-likelihood",
            x_log=True,
        )
        self.collapse()
        self.floor()
        self.small_samples()

    def collapse(self) -> None:
        plot, side, sd, spread = self.plot, self.side, self.sd, self.spread
        steps = Derivation(
            'ell = @model[-n log sigma] @data[- D slash (2 sigma^2)] + "const"',
            'ell = @model[-n log sigma] @data[- 0] + "const"',
            'ell = @model[-n log sigma] + "const" quad -> quad oo',
            colors=colors(),
            size=0.62,
            in_place=True,
        )
        self.head.place(steps)
        self.last_step = steps.steps[-1]
        heights = 0.08 + 0.16 * np.arange(READINGS)
        dots = plot.dots(
            lambda: readings(spread()),
            lambda: 0.08 + (heights - 0.08) * (1 - spread()),
            radius=0.12,
        )
        bell = Figure(*hill(plot, lambda x: gaussian.density(x, READING, sd() ** 2), samples=801))
        curve = side.curve(lambda width: readings_score(width, spread()), width=9)
        dot = side.marker(
            lambda: (sd(), float(readings_score(sd(), spread()))), radius=0.16
        ).set_z_index(1)
        with self.say(
            "Even a single bell can collapse. Normally, narrowing it makes it taller, "
            "but it pays more for D, the sum of the squared misses. The balance makes a peak."
        ) as line:
            line.on("Even a", Appear(plot, bell, dots.set_z_index(1), side, curve, dot))
            best = sd()
            line.on("Normally", steps.step(0), sd.to(0.3), until="The balance")
            line.on("The balance", sd.to(best), until=line.END)
        with self.say(
            f"But suppose a cheap thermometer reads {READING}, every time. That's failure five. "
            "With no misses to pay for, the peak is gone. Narrower is always better.",
            pause=0.6,
        ) as line:
            line.on("suppose", spread.to(0), until="That's failure")
            line.on("no misses", steps.step(1))
            line.on("the peak", steps.step(2), sd.to(1.2 * NARROWEST), until=line.END)

    def floor(self) -> None:
        side = self.side
        best = failures.floored_fit(readings(0), floor=FLOOR_SD**2).sd
        banned = side.area(
            lambda _: 100, (NARROWEST, best), base=-100, color=palette.PRIOR, opacity=0.3
        )
        wall = side.vline(best, color=palette.PRIOR, width=9, dashed=False)
        name = side.label("forbidden", (0.063, -10), UP, size=0.44)
        with self.say(
            "The same floor repairs it. You know that no thermometer is perfect, "
            "so tell the model.",
            pause=0.6,
        ) as line:
            line.on("The same", Draw(wall), Appear(banned.set_z_index(-1), name))
            rule = formula(
                f'ell = @model[-n log sigma] + "const", quad @repair[sigma >= {FLOOR_SD}]', 0.62
            )
            self.start(Morph(self.last_step, rule.align_equals(self.last_step)))
            line.on("You know", self.sd.to(best), until=line.END)

    def small_samples(self) -> None:
        sizes = np.arange(2, 13)
        shares = estimators.variance_errors(sizes, sizes).mean
        plot = Plot(
            self.regions.full,
            (1.4, 12.6),
            (0, 1.3),
            ["points in the sample, ", Math("n")],
            "average fitted variance",
            x_ticks=sizes.astype(float),
            y_ticks=[0, 0.5, 1],
        )
        shown = Knob(1)
        bars = plot.bars(
            sizes,
            lambda: shares * (shown() - np.arange(len(sizes))).clip(0, 1),
            color=palette.ESTIMATE,
        )
        truth = [
            plot.hline(1, width=5),
            plot.label("truth", (2, 1), UP, color=palette.TRUTH, size=Size.LARGE),
        ]
        with self.say(
            "Small samples suffer a milder version. With two points, the fitted variance averages "
            f"just {Percent(float(np.ravel(shares)[0]))} of the truth. "
            "That bias fades as the data grow.",
            pause=0.7,
        ) as line:
            line.on("Small samples", Vanish(self.everything()), run_time=0.3)
            self.play(Appear(plot, truth))
            line.on("With two", Draw(bars))
            line.start("That bias", shown.to(len(sizes)), until=line.END)
            line.on("fades", Draw(plot.pin(formula("@best[(n - 1) slash n]", 0.66), (10, 1), UP)))
