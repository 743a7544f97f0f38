from inputs import Inputs
from manim import UP
from pictures import HEADROOM, P_AXIS, RELATIVE, label_sides
from story import Story

from lecturekit.speech.numbers import Number
from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    Label,
    LectureScene,
    Math,
    Plot,
    Pointer,
    Size,
    Vanish,
    hill,
    on_top,
    palette,
)
from lecturekit.stage.hills import roomy_side

GUTTER = 1.5  # room for the longest tick that the zoom passes


class Area(LectureScene[Inputs]):
    """The area under a likelihood is not 1, so only its ratios mean anything."""

    def construct(self) -> None:
        self.story = Story(self.inputs)
        self.top = Knob(HEADROOM * self.story.first.peak, log=True)
        self.plot = Plot(
            self.regions.full, (0, 1), (0, self.top), P_AXIS, "likelihood", gutter=GUTTER
        )
        self.measure()
        self.rescale()

    def measure(self) -> None:
        story, plot, best = self.story, self.plot, self.story.first.best
        filled = plot.area(story.first.likelihood, opacity=0.5)
        question = Label("area = 1?", Size.TITLE, palette.MODEL)
        plot.inner.inset(left=0.4, right=0.4).place(question, UP + roomy_side(best))
        with self.say(
            "Here's a trap. The curve looks like a probability distribution for p. "
            "If so, its area would be one. Is it?",
            pause=1,
        ) as line:
            wash, curve = hill(plot, story.first.likelihood, samples=300)
            line.on("Here's", Appear(plot, wash), Draw(curve))
            line.on("If so", Draw(filled), Appear(question), until="Is it")

        box = plot.bars(0.5, 1, width=1, color=palette.MUTED, opacity=0.16)
        one = plot.inner.inset(0.3).place(Label("area = 1", Size.TITLE), UP + roomy_side(best))
        x = min(max(best, 0.3), 0.7)
        answer = Label(f"area = {story.area}", 0.8, palette.MODEL, bold=True)
        plot.pin(answer, (x, 0.42), UP, gap=0.1)
        with self.say(
            "Let's zoom out, and keep going. This whole box has an area of one. "
            f"Our curve covers just {story.area} of it.",
            pause=0.7,
        ) as line:
            self.start(Vanish(question))
            line.on("zoom out", self.top.to(1), until="This whole")
            line.on("This whole", Draw(box), Appear(one))
            arrow = Pointer(plot.point(x, 0.41), plot.point(best, story.first.peak), palette.MODEL)
            line.on("Our curve", Draw(arrow))
            self.play(Appear(answer))
        self.passing = [box, one, arrow, answer, filled]

    def rescale(self) -> None:
        story, plot, first = self.story, self.plot, self.story.first
        claim_side = label_sides(story)[1]
        peak = plot.marker((first.best, first.peak), radius=0.16)
        warning = plot.label(
            ["not the chance that ", Math(f"p = {story.best.math}")],
            (min(max(first.best, 0.35), 0.7), first.peak),
            color=palette.ESTIMATE,
            size=Size.LARGE,
            gap=0.3,
        )
        with self.say(
            f"So this height is not the chance that p is {story.best}. For that, you'd need "
            "a prior: what you believed before the flips."
        ) as line:
            self.start(Vanish(self.passing))
            line.on("So this", self.top.to(HEADROOM * first.peak), until="the chance")
            line.on("the chance", Draw(peak), Appear(warning))
            prior = on_top(Label("that needs a prior", Size.LARGE, palette.PRIOR))
            line.on("a prior", Appear(plot.inner.inset(0.3).place(prior, roomy_side(first.best))))
        scaled = Plot(
            self.regions.full,
            (0, 1),
            (0, HEADROOM),
            P_AXIS,
            RELATIVE,
            y_ticks=[0, 0.5, 1],
            gutter=GUTTER,
        )
        share = float(first.relative(story.claim))
        rule = scaled.hline(1, first.best, color=palette.ESTIMATE)
        owner = [
            scaled.hline(share, story.claim, color=palette.TEXT),
            scaled.marker((story.claim, share), color=palette.TEXT, radius=0.16),
            on_top(
                scaled.label(f"owner: {Number(share, digits=2)}", (story.claim, share), claim_side)
            ),
        ]
        with self.say(
            "Likelihood is for comparing. So let's divide by the peak, "
            "and the best coin always scores one."
        ) as line:
            line.on("Likelihood", Vanish(warning, prior))
            line.on("comparing", Appear(owner[1]))
            line.on("So let's", Vanish(plot.y_numbers, plot.y_label), until="divide")
            line.on("divide", Appear(scaled))
            self.remove(*plot.get_family())
            line.on("the best coin", Draw(rule, owner[0]), Appear(owner[2]))
