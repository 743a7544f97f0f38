import numpy as np
from inputs import Inputs
from manim import DR, UP
from pictures import BELL_WIDTH, COST_WIDTH, MISS, Fitting, bell, bell_cost, colors
from story import Deliveries, Floats, on_line

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Morph,
    Readout,
    Shape,
    Vanish,
    footnote,
    palette,
)

SQUARE = f"@cost[({MISS})^2]"
DENSITY = f"@left[q(@y[y] | x)] = @rest[1/(sigma sqrt(2 pi))] e^(-{SQUARE} slash 2 sigma^2)"
COST = f'@left[-log q(@y[y] | x)] = {SQUARE} / (2 sigma^2) + @rest["constant"]'
TOTAL = f'@left[-log L] = (sum {SQUARE}) / (2 sigma^2) + @rest["constant"]'


class Bells(LectureScene[Inputs]):
    """Bells stand sideways along a line, and minus the log turns them into squares."""

    chapter = "Why square the errors?"

    def construct(self) -> None:
        self.trips = Deliveries(self.inputs)
        self.fit, self.grown, self.logged = Fitting(self.trips), Knob(0), Knob(0)
        self.swell = Knob(0)
        self.squares = self.fit.squares(self.grown)
        self.sky = self.regions.full.inset(left=1.7, right=1, top=0.1).rows(1, 3)[0]
        self.ask()
        self.stand_bells()
        self.take_logs()
        self.add_up()

    def ask(self) -> None:
        fit = self.fit
        with self.say(
            "You run a delivery firm, and customers want to know when their parcel will come. "
            "Here are some simulated trips: distance across, minutes up. You draw a line, "
            "and measure how far it misses each one."
        ) as line:
            line.on("You run", Appear(fit.plot, footnote("Simulated deliveries")))
            self.play(Draw(fit.dots), run_time=2.5)
            axes = [Highlight(fit.plot.x_label), Highlight(fit.plot.y_label, underline=True)]
            line.on("distance across", Draw(axes[0]), run_time=0.5)
            line.on("minutes up", Draw(axes[1]), run_time=0.5)
            line.on("You draw", Draw(fit.line), Vanish(axes), until="misses")
            line.on("misses", Draw(fit.stems))
        why = self.sky.place(Label("Why squares?", 0.9, palette.COST, bold=True))
        with self.say(
            "To improve it you need a loss: one number that says how bad the misses are. "
            "The textbook says, square them, and add them up. But why squares? Why not cubes, "
            "or just the lengths?",
            pause=0.7,
        ) as line:
            line.on("To improve", self.fit.fitted.to(0.5), until="The textbook")
            self.add(self.squares)
            line.on("square them", self.grown.to(1), fit.fitted.to(0), run_time=1.4)
            line.on("But why", Draw(why))
            line.on("just the", self.grown.to(0))
        self.why = why

    def depth(self, miss: Floats) -> Floats:
        density = self.swell() * BELL_WIDTH * bell(miss) / bell(np.zeros(1))
        return np.asarray(density + self.logged() * (COST_WIDTH * bell_cost(miss) - density))

    def formula(self, source: str) -> Formula:
        return self.sky.place(Formula(source, colors(), size=0.56), UP)

    def stand_bells(self) -> None:
        fit, trips = self.fit, self.trips
        self.bells, self.bowls = (
            fit.sideways(Shape(color, fill=0.3, stroke=3.5), self.depth, self.logged, self.swell)
            for color in (palette.MODEL, palette.COST)
        )
        self.reaches = fit.plot.segments(
            trips.x,
            trips.y,
            lambda: trips.x + self.depth(trips.misses(fit.weights()) / trips.sd),
            trips.y,
            color=palette.TEXT,
            width=7,
        ).set_z_index(1)
        self.density = self.formula(DENSITY)
        with self.say(
            "The answer is a hidden bet about noise. Suppose the line gives only the typical "
            "time, and real trips scatter around it in a bell curve, a Gaussian. "
            "Stand one bell at every distance, all equally wide."
        ) as line:
            line.on("The answer", Vanish(self.squares, fit.stems))
            line.on("Suppose", Vanish(self.why), fit.zoomed.to(0), until="real trips")
            line.on("real trips", Appear(self.bells))
            line.on("around it", self.swell.to(1), until="Stand one")
        with self.say(
            "How far a bell sticks out at a dot says how likely that time was, for that trip. "
            "Here x is the distance, y is the real time, y hat is the line's, and sigma is the "
            "width. Move the line, and the bells come along."
        ) as line:
            line.on("sticks out", Draw(self.reaches))
            line.on("how likely", Draw(self.density), run_time=1.3)
            miss = Highlight(self.density["cost"], underline=True)
            line.on("real time", Draw(miss))
            line.on("sigma", Vanish(miss))
            line.on("Move the", fit.fitted.to(1), until=line.END)

    def take_logs(self) -> None:
        self.cost = self.formula(COST)
        with self.say(
            "Last time, we scored a model by its surprise: minus the log of that likelihood. "
            "So take minus the log of a bell. What shape do you get?",
            pause=1.2,
        ) as line:
            line.on("Last time", self.fit.fitted.to(0), until="So take")
        with self.say(
            "A parabola. The log undoes the exponential, and out drops the error, squared. "
            "Twice the error costs four times as much."
        ) as line:
            self.start(self.logged.to(1), Appear(self.bowls), Vanish(self.bells), run_time=1.8)
            line.on("undoes", Morph(self.density, self.cost), run_time=1.6)
        with self.say(
            "Nobody put that square there. It was inside the bell all along.", pause=0.6
        ) as line:
            self.add(self.squares)
            line.on("Nobody", Vanish(self.bowls, self.reaches), Appear(self.fit.stems))
            self.play(self.grown.to(1), self.fit.zoomed.to(1), run_time=2)

    def add_up(self) -> None:
        fit, total = self.fit, self.formula(TOTAL)
        area = Readout(
            lambda: self.trips.squared_error(fit.weights()), "total area", decimals=0,
            size=0.52, color=palette.COST,
        )  # fmt: skip
        fit.plot.inner.inset(0.25).place(area, DR)
        with self.say(
            "The trips are independent, so their surprises add. With the bell's width fixed, "
            "the only thing the line can change is the total area of these squares."
        ) as line:
            line.on("so their", Morph(self.cost, total), run_time=1.2)
            line.on("total area", Appear(area))
        best = fit.plot.curve(
            lambda x: on_line(self.trips.best, x), color=palette.ESTIMATE, width=8, samples=3
        )
        with self.say(
            "Shrink that area, and you've found the most likely line. "
            "Least squares is maximum likelihood, with bell-shaped noise.",
            pause=0.8,
        ) as line:
            line.on("Shrink", fit.fitted.to(1), until="Least squares")
            line.on("Least squares", Draw(best))
