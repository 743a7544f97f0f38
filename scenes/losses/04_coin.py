from collections.abc import Callable

import numpy as np
from inputs import Inputs
from manim import DR, LEFT, UL, UP, UR
from numpy.typing import ArrayLike
from pictures import colors
from story import Floats

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Formula,
    Knob,
    LectureScene,
    Math,
    Morph,
    Plot,
    Readout,
    StackedBar,
    Vanish,
    palette,
    tangent,
)
from mathcore import bernoulli, losses

SCORES, SURE = (-4.2, 4.2), 3
AXIS: list[str | Math] = ["score ", Math("z")]


class Coin(LectureScene[Inputs]):
    """A yes or a no: the loss's slope is the gap between prediction and target."""

    chapter = "Cross-entropy, from a coin"

    def construct(self) -> None:
        self.z, self.late = Knob(0), Knob(1)
        self.top, self.body = self.regions.full.rows(1, 5.2, gap=0.15)
        self.left, right = self.body.columns(2)
        self.chance = Plot(
            self.regions.full, SCORES, (-0.04, 1.14), AXIS, "chance of late", y_ticks=[0, 0.5, 1]
        )
        self.loss = Plot(right, SCORES, (-0.15, 4.4), AXIS, "loss")
        self.predict()
        self.charge()
        self.slope()

    def predicted(self) -> float:
        return float(bernoulli.sigmoid(self.z()))

    def blend(self, measure: Callable[[ArrayLike, int], ArrayLike], z: ArrayLike) -> Floats:
        """For the target, which slides from one outcome to the other."""
        on_time, late = (np.asarray(measure(z, y)) for y in (0, 1))
        return np.asarray(on_time + self.late() * (late - on_time))

    def cost(self, z: ArrayLike) -> Floats:
        return self.blend(losses.binary_cross_entropy, z)

    def steepness(self) -> float:
        return float(self.blend(losses.binary_cross_entropy_slope, self.z()))

    def formula(self, source: str) -> Formula:
        return self.top.place(Formula(source, colors(), size=0.6))

    def predict(self) -> None:
        plot, z = self.chance, self.z
        dot = plot.marker((z, self.predicted), color=palette.MODEL, radius=0.18).set_z_index(2)
        self.value = Readout(self.predicted, Math("q ="), size=0.5, color=palette.MODEL)
        plot.pin(self.value, (SCORES[1], 0.2), LEFT, gap=0.1)
        self.sigmoid = plot.label(
            "sigmoid", (1, float(bernoulli.sigmoid(1))), DR, color=palette.MODEL, size=0.5
        )
        faces = [
            ("late", self.predicted, palette.MODEL),
            ("on time", lambda: 1 - self.predicted(), palette.MUTED),
        ]
        self.coin = StackedBar(faces, 1, width=4.6, height=0.8, size=0.46)
        plot.inner.inset(0.5).place(self.coin, UL)
        with self.say(
            "Now a different question. Will the parcel be late: yes or no? The noise here is a "
            "coin flip. The model puts out a score, and this curve, the sigmoid, turns the score "
            "into the coin's chance."
        ) as line:
            line.on("Now a", Appear(plot, dot, self.value))
            line.on("Will the", Draw(plot.curve(bernoulli.sigmoid, width=10)), until="The noise")
            line.on("The noise", Draw(self.coin))
            line.start("The model", z.to(-SURE), until="turns the")
            line.on("the sigmoid", Appear(self.sigmoid))
            line.on("turns the", z.to(SURE), until=line.END)

    def charge(self) -> None:
        plot, loss, z = self.chance, self.loss, self.z
        target = [
            plot.hline(self.late, color=palette.DATA, width=7, dashed=False),
            plot.label(["target ", Math("y")], (-2.9, self.late), UP, color=palette.DATA, gap=0.14),
        ]
        curve = [
            loss.area(self.cost, color=palette.COST, opacity=0.2),
            loss.curve(self.cost, color=palette.COST, width=8),
        ]
        dot = loss.marker(lambda: (z(), float(self.cost(z()))), color=palette.COST, radius=0.18)
        self.rule = self.formula('@cost["loss"] = -log @model[q]')
        with self.say(
            "Say it was late. We call that a target of one. Same recipe: the loss is minus the "
            "log of the chance we gave to what happened. Confident and right costs almost "
            "nothing. Confident and wrong costs a lot."
        ) as line:
            self.start(Vanish(self.coin, self.sigmoid), run_time=0.3)
            line.on("Say it", plot.move_into(self.left), Appear(loss), until="We call")
            line.on("target of", Appear(target))
            line.on("the loss", Draw(self.rule), Draw(curve), run_time=1.5)
            line.on("Confident and right", Draw(dot.set_z_index(2)))
            line.on("Confident and wrong", z.to(-SURE), until=line.END)
        self.both = self.formula(
            '@cost["loss"] = -@y[y] log @model[q] - (1 - @y[y]) log(1 - @model[q])'
        )
        self.loss_name = loss.label(
            "binary cross-entropy", (-0.6, 3.7), UP, color=palette.COST, size=0.4
        )
        with self.say(
            "If it came on time, the target would be zero, and the loss curve would flip. "
            "One formula covers both. It's the binary cross-entropy."
        ) as line:
            line.start("If it", Vanish(target[1]), run_time=0.3)
            line.on("the target", self.late.to(0), until="One formula")
            line.on("One formula", Morph(self.rule, self.both), run_time=1.3)
            line.on("binary", Appear(self.loss_name))
        self.target_name = target[1]

    def slope(self) -> None:
        plot, loss, z = self.chance, self.loss, self.z
        gap = plot.segments(z, self.predicted, z, self.late, color=palette.ESTIMATE, width=11)
        touching = tangent(loss, z, lambda: float(self.cost(z())), self.steepness, 1.6)
        values = Figure(
            Readout(self.steepness, "slope", size=0.46, color=palette.ESTIMATE),
            Readout(
                lambda: self.predicted() - self.late(), Math("q - y ="), size=0.46, widest=-1.0,
                color=palette.ESTIMATE,
            ),
        )  # fmt: skip
        for value, column in zip(values, self.body.columns(2)[::-1], strict=True):
            column.inset(right=0.3).place(value, UR)
        rule = self.formula('@cost["slope of the loss"] = @model[q] - @y[y]')
        with self.say(
            "Back to our late parcel. To learn, a model follows the slope of its loss downhill. "
            "Compare that slope with this gap, the prediction minus the target."
        ) as line:
            self.start(Vanish(self.loss_name), run_time=0.3)
            line.on("Back to", self.late.to(1), z.to(-2), until="To learn")
            self.start(Appear(self.target_name))
            line.on("the slope", Draw(touching), Appear(values[0]))
            line.on("this gap", Draw(gap), Appear(values[1]))
        with self.say(
            "They're the same number, everywhere. A big mistake gets a big push. "
            "And as the gap closes, the push fades away.",
            pause=0.8,
        ) as line:
            line.start("They're", Morph(self.both, rule))
            line.on("everywhere", z.to(SURE), until=line.END)
