import numpy as np
from inputs import Inputs
from manim import DOWN, DR, ORIGIN, UL, UP
from orings import CREDIT, LAUNCH_F, Flights
from pictures import ETA_AXIS, colors, formula, partition_curve, touching

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Knob,
    LectureScene,
    Number,
    Percent,
    Plot,
    Readout,
    Size,
    Vanish,
    footnote,
    next_time,
    next_up,
    palette,
)
from lecturekit.stage.geometry import Array
from mathcore.natural import BERNOULLI

WARM = (50, 84)
STACK = 0.04  # between the dots of flights that coincide


class ORings(LectureScene[Inputs]):
    """Let eta follow the temperature, and the template is logistic regression."""

    chapter = "Challenger, and logistic regression"

    def construct(self) -> None:
        self.flights, self.progress, self.cold = Flights(), Knob(0), Knob(WARM[0])
        self.main, aside = self.regions.full.columns(1.1, 1, gap=0.2)
        self.board, self.gauges = aside.rows(4.7, 1.5, gap=0.3)
        self.plot = Plot(
            self.regions.full,
            (self.cold, WARM[1]),
            (-0.16, 1.12),
            "launch temperature (°F)",
            "chance of damage",
            y_ticks=[0, 0.5, 1],
        )
        self.show_the_flights()
        self.fit()
        self.extrapolate()
        self.close()

    def show_the_flights(self) -> None:
        flights, plot = self.flights, self.plot
        heights = flights.damaged + (2 * flights.damaged - 1) * STACK * flights.repeats()
        safe, hit = (
            plot.dots(flights.temperature[rows], heights[rows], radius=0.11, color=color)
            for rows, color in (
                (flights.damaged == 0, palette.DATA_ALT),
                (flights.damaged == 1, palette.DATA),
            )
        )
        self.dots = [safe.set_z_index(1), hit.set_z_index(1)]
        self.names = names = [
            plot.label("no damage", (72, 0.05), UP, color=palette.DATA_ALT, size=Size.TITLE),
            plot.label("damage", (62, 0.95), DOWN, color=palette.DATA, size=Size.TITLE),
        ]
        self.credit(CREDIT)
        self.note = footnote(CREDIT)
        with self.say(
            f"Here's why it matters. These are {len(heights)} shuttle flights "
            f"before the Challenger disaster. On {int(flights.damaged.sum())} of them, "
            "the rubber O-ring seals were damaged."
        ) as line:
            line.on("Here's why", Appear(plot, self.note))
            line.on("These are", Draw(safe), Appear(names[0]))
            line.on("of them", Draw(hit), Appear(names[1]))

    def fit(self) -> None:
        flights, plot, progress = self.flights, self.plot, self.progress
        dial, board = self.board.rows(1, 4, gap=0.2)
        link = dial.place(
            formula('@eta[eta] = bold(w) dot bold(x), quad bold(x) = (1, "temp")', 0.54)
        )
        steps = Derivation(
            '"loss" = sum (@A[A(eta)] - @T[y] thin @eta[eta])',
            '"gradient" = sum (@mean[A\'(eta)] - @T[y]) thin bold(x)',
            "0 = sum (@mean[p] - @T[y]) thin bold(x)",
            colors=colors(),
            size=0.52,
        )
        board.place(steps)
        self.curve = plot.curve(lambda t: flights.chance(t, progress()), (WARM[0], 90), width=9)
        with self.say(
            "Treat each flight as a coin, and let its eta be a straight line in the temperature. "
            "That's logistic regression."
        ) as line:
            line.on("Treat", Vanish(self.names), plot.move_into(self.main), run_time=1)
            line.start("a coin", Draw(self.curve))
            line.on("straight", Draw(link))

        def chances() -> Array:
            return flights.chance(flights.temperature, progress())

        misses = plot.segments(
            flights.temperature,
            flights.damaged,
            flights.temperature,
            chances,
            color=palette.COST,
            width=5,
        )
        seen, expected = (
            row.place(Readout(value, name, decimals=1, size=Size.LARGE, color=color))
            for row, value, name, color in zip(
                self.gauges.rows(2, gap=0.1),
                (float(flights.damaged.sum()), lambda: float(chances().sum())),
                ("damaged", "expected"),
                (palette.DATA, palette.ESTIMATE),
                strict=True,
            )
        )
        with self.say(
            "Its loss is that same gap, added over flights. "
            "The gradient comes from each prediction, minus its outcome, y. "
            "Go downhill until these pulls balance, and the model expects "
            "exactly as many damaged flights as there were.",
            pause=0.7,
        ) as line:
            line.on("Its loss", steps.step(0))
            line.on("The gradient", steps.step(1))
            line.on("prediction", Draw(misses), Appear(seen, expected))
            line.start("Go downhill", progress.to(1), until="the model expects")
            line.on("balance", steps.step(2))

    def extrapolate(self) -> None:
        flights, plot = self.flights, self.plot
        chance = float(flights.chance([LAUNCH_F])[0])
        at_least = Percent(np.floor(100 * chance) / 100)
        below = Number(float(flights.temperature.min()) - LAUNCH_F)
        beyond = plot.curve(flights.chance, (0, WARM[0]), width=7, dashed=True)
        launch = [
            plot.vline(LAUNCH_F, chance, color=palette.ESTIMATE),
            plot.marker((LAUNCH_F, chance), radius=0.17),
            *(
                plot.label(words, (LAUNCH_F + 0.5, y), DR, color=palette.ESTIMATE, size=Size.TITLE)
                for words, y in (("Challenger", 0.92), (f"over {at_least}", 0.7))
            ),
        ]
        unseen = plot.bars(
            flights.temperature.min() / 2,
            3,
            base=-1,
            width=flights.temperature.min(),
            color=palette.MUTED,
            opacity=0.13,
        ).set_z_index(-1)
        warning = plot.label("no data here", (42, 0.2), ORIGIN, size=Size.LARGE)
        with self.say(
            f"The forecast for Challenger was {LAUNCH_F} degrees Fahrenheit. "
            f"There, the model's chance of damage is over {at_least}. "
            f"That forecast is {below} degrees colder than any flight in the data, "
            "so distrust the digits. But the warning is plain.",
            pause=0.9,
        ) as line:
            kept = (plot, self.curve, self.note, *self.dots)
            line.on("The forecast for", Vanish(self.everything(but=kept)), run_time=0.3)
            self.add(beyond)
            self.play(plot.move_into(self.regions.full), self.cold.to(27), run_time=2)
            line.on("There,", Appear(launch))
            line.on("colder", Appear(unseen, warning))

    def close(self) -> None:
        left, right = self.regions.full.columns(1.2, 1)
        plot, eta = Plot(left, (-4, 4), (-0.5, 4.2), ETA_AXIS), Knob(-2.5)
        board, last = right.rows(3.2, 2)
        facts = board.place(
            Derivation(
                "@mean[A'] = EE[@T[T]]",
                "A'' = op(\"Var\")[@T[T]]",
                "@mean[A'(hat(eta))] = @T[overline(T)]",
                colors=colors(),
                size=0.7,
                gap=0.5,
            )
        ).steps
        with self.say(
            "So keep this one curve. Its slope is the mean. Its bend is the variance. "
            "And to fit, you slide until the slope matches your data."
        ) as line:
            line.on("So keep", Vanish(self.everything()), run_time=0.3)
            name = plot.pin(formula("@A[A(eta)]", 0.7), (2.9, 3.3), UL)
            self.play(Appear(plot, name), Draw(partition_curve(plot, BERNOULLI)), run_time=0.7)
            line.start("Its slope", Appear(facts[0], touching(plot, BERNOULLI, eta, 1.8)))
            line.on("Its bend", Appear(facts[1]), eta.to(-0.8), run_time=1)
            ray = plot.curve(lambda x: x * BERNOULLI.mean(1), color=palette.DATA, width=8)
            line.start("And to fit", Draw(ray), Appear(facts[2]))
            line.on("you slide", eta.to(1), until=line.END)
        if title := self.lesson.next_title:
            with self.say(next_time(title), pause=1.2) as line:
                line.on("Next time", Appear(next_up(title, last)))
