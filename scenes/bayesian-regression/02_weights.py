import numpy as np
from inputs import Inputs
from manim import RIGHT, UP, UR, ManimColor, Mobject, linear
from pictures import data_space, ellipse, lines, measurements, weight_space
from story import FEW, LEVEL, LINES, RADIUS, Story

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    Label,
    LectureScene,
    Percent,
    Readout,
    Size,
    Vanish,
    contours,
    on_top,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.live import Pair
from mathcore import regression
from mathcore.bayesian_regression import Belief


class Weights(LectureScene[Inputs]):
    """Weight space beside data space: the ellipse shrinks, and the lines gather."""

    chapter = "Every line is a point"

    def construct(self) -> None:
        self.story = story = Story(self.inputs)
        self.seen, self.shown, self.zoom = Knob(0), Knob(0), Knob(0)
        left, right = self.regions.full.columns(1, 1.1, gap=0.3)
        self.heads = [side.inset(left=1.4).rows(0.55, 5.9)[0] for side in (left, right)]
        self.space = weight_space(
            left.inset(top=0.2), lambda: self.window(0), lambda: self.window(1)
        )
        self.data = data_space(right.inset(top=0.2), story)
        self.add(measurements(self.data, story, self.shown))
        self.one_line()
        self.the_prior()
        self.first_point()
        self.more_points()

    def window(self, axis: int) -> Array:
        wide = 1.12 * RADIUS * self.story.prior.sd[axis] * np.array([-1, 1])
        last = self.story.after(self.story.points)
        reach = max(1.9 * RADIUS * last.sd.max(), 1.3 * abs(last.mean - self.story.truth).max())
        close = last.mean[axis] + reach * np.array([-1, 1])
        return np.asarray(wide + (close - wide) * self.zoom())

    def now(self) -> Belief:
        return self.story.after(self.seen())

    def one_line(self) -> None:
        self.weights = intercept, slope = Knob(0), Knob(0.5)
        self.dot = self.space.marker(self.weights, color=palette.TEXT, radius=0.16).set_z_index(2)
        self.line = lines(self.data, lambda: np.array([intercept(), slope()]), palette.TEXT)
        names = [
            head.place(Label(words, Size.LARGE, bold=True), UP)
            for head, words in zip(self.heads, ("weight space", "data space"), strict=True)
        ]
        self.data_name = names[1]
        with self.say(
            "A line takes two numbers, called weights: an intercept, and a slope. "
            "So each line on the right is one point on the left, in weight space. "
            "Move across, and the line lifts. Move up, and it tilts."
        ) as line:
            line.on("A line takes", Appear(self.data, names[1]), Draw(self.line))
            line.on("weights", Appear(self.space))
            line.on("one point", Draw(self.dot))
            line.on("weight space", Appear(names[0]))
            line.on("Move across", intercept.to(1.3), until="Move up")
            line.on("Move up", slope.to(1.5), until=line.END)

    def crowd(self, color: ManimColor, count: Knob | None = None) -> list[Mobject]:
        """Draws from the present belief: its ellipse, their dots, and their lines."""

        def draws() -> Array:
            return self.now().weights_from(self.story.scores[: count.whole() if count else LINES])

        dots = self.space.dots(
            lambda: draws()[:, 0], lambda: draws()[:, 1], color=color, radius=0.055
        )
        return [*ellipse(self.space, self.now, color), dots, lines(self.data, draws, color, 3, 0.6)]

    def the_prior(self) -> None:
        count = Knob(1)
        self.prior = self.crowd(palette.PRIOR, count)
        edge = RADIUS * self.story.prior.sd[0]
        self.name = on_top(
            self.space.label("prior", (0, -edge), UP, color=palette.PRIOR, size=Size.LARGE, gap=0.3)
        )
        with self.say(
            "Before any data, we only believe that the weights are smallish. That's our prior: "
            f"a Gaussian hill, seen from above. This ring holds {Percent(LEVEL)} of it. "
            "Draw some points from it, and the lines go everywhere."
        ) as line:
            line.on("Before any", *(knob.to(0) for knob in self.weights), until="smallish")
            line.on("our prior", Appear(self.prior[0], self.name))
            line.on("This ring", Draw(self.prior[1]))
            line.on("Draw some", Appear(self.prior[2:]), Vanish(self.dot, self.line), run_time=0.3)
            self.play(count.to(LINES, rate_func=linear), run_time=2.5)

    def stripe(self, index: int) -> Mobject:
        """The likelihood of one measurement."""
        story, one = self.story, slice(index, index + 1)

        def miss(intercept: Array, slope: Array) -> Array:
            weights = np.stack([intercept, slope], axis=-1)
            return regression.residuals(story.design[one], story.y[one], weights)[..., 0]

        levels = (story.noise * np.array([2, 1.3, 0.6])) ** 2
        return contours(self.space, lambda a, b: miss(a, b) ** 2, levels, shade="below")

    def name_beside(self, words: str, color: ManimColor, at: Pair) -> Mobject:
        """To the upper right, since stripes and ellipses lean the other way."""
        return on_top(self.space.label(words, at, UR, color=color, gap=0.4))

    def first_point(self) -> None:
        story, (intercept, slope), stripe = self.story, self.weights, self.stripe(0)
        x, y = story.x[0], story.y[0]
        slope.set_value(y / x)
        name = self.name_beside("likelihood", palette.MODEL, (0, y / x))
        with self.say(
            "Now one measurement arrives, with Gaussian noise of a known size. "
            "Lots of lines pass near it. In weight space they form a stripe. "
            "That's its likelihood."
        ) as line:
            line.on("one measurement", self.shown.to(1), run_time=0.7)
            line.on("known size", Appear(self.dot, self.line.set_z_index(2)))
            line.on("Lots of", intercept.to(1.6), slope.to((y - 1.6) / x), until="In weight")
            line.start("In weight", intercept.to(-1.6), slope.to((y + 1.6) / x), until=line.END)
            line.on("a stripe", Appear(stripe))
            line.on("its likelihood", Appear(name))
        self.after = self.name_beside("posterior", palette.POSTERIOR, lambda: self.now().mean)
        self.posterior = self.crowd(palette.POSTERIOR)
        rim = ellipse(self.space, lambda: story.prior, palette.tint(palette.PRIOR, 0.6))[1]
        with self.say(
            "Multiply the prior by that stripe, and you get the posterior. The circle is squeezed "
            "into an ellipse. Every line now passes near the point, but it's still free to pivot.",
            pause=0.6,
        ) as line:
            line.on("Multiply", Vanish(self.dot, self.line, name))
            line.on("you get", Vanish(self.prior), Appear(rim, self.posterior))
            line.on("The circle", self.seen.to(1), until="passes near")
            line.on("passes near", Appear(self.after))
            line.on("still free", Vanish(stripe))

    def more_points(self) -> None:
        story, stripe = self.story, self.stripe(1)
        with self.say(
            "A second point brings a second stripe, at a new angle. Multiply again."
        ) as line:
            line.on("second point", self.shown.to(FEW))
            line.on("second stripe", Appear(stripe))
            line.on("Multiply", self.seen.to(FEW), run_time=1.6)
        count = Readout(
            self.shown.whole,
            unit=" points",
            widest=story.points,
            size=Size.LARGE,
            color=palette.DATA,
            bold=True,
        )
        self.heads[1].place(count, UP)
        with self.say(
            "Now let them keep coming. The ellipse shrinks, and the lines gather. "
            "It's the same thing, seen in two ways.",
            pause=0.5,
        ) as line:
            line.on("Now let", Vanish(stripe, self.name, self.after, self.data_name), run_time=0.3)
            self.start(Appear(count))
            pour = (knob.to(story.points, rate_func=linear) for knob in (self.shown, self.seen))
            self.play(*pour, run_time=8)
        truth = [
            self.space.marker(story.truth, color=palette.TRUTH, radius=0.13).set_z_index(3),
            on_top(self.space.label("truth", story.truth, UP + RIGHT)),
            self.data.curve(
                lambda x: regression.predict(regression.design(x), story.truth),
                color=palette.TRUTH,
                dashed=True,
                width=6,
            ).set_z_index(2),
        ]
        with self.say(
            "Here's the true line behind our simulation. And look closer at the ellipse. "
            "It leans, because a higher intercept can make up for a lower slope. "
            "But why is it always an ellipse?",
            pause=0.7,
        ) as line:
            line.on("true line", Appear(truth))
            line.on("look closer", self.zoom.to(1), until="It leans")
            last = story.after(story.points)
            rim = last.ellipse(radius=RADIUS)
            start, end = rim[rim[:, 0].argmin()], rim[rim[:, 0].argmax()]
            for knob, value in zip(self.weights, start, strict=True):
                knob.set_value(value)
            self.dot.set_fill(palette.ESTIMATE)
            self.line.set_stroke(palette.ESTIMATE)
            line.on("It leans", Appear(self.dot, self.line))
            slide = (knob.to(value) for knob, value in zip(self.weights, end, strict=True))
            line.on("a higher", *slide, until="But why")
