from coins import Coins, Seating, pile, pour
from inputs import Inputs
from manim import UP, linear
from pictures import P_AXIS, RELATIVE
from story import MANY, Story

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    LectureScene,
    Plot,
    Size,
    Vanish,
    hill,
    next_time,
    next_up,
    palette,
)
from lecturekit.stage.hills import roomy_side


class Recap(LectureScene[Inputs]):
    """The whole lesson once more, in one picture."""

    chapter = "The idea to keep"

    def construct(self) -> None:
        story = Story(self.inputs)
        flips, p = Knob(story.flips, log=True), Knob(0)
        floor, jar = self.regions.full.columns(4.5, 1, gap=0.2)
        stops = story.flips, MANY
        seating = Seating(*(pile(jar, count, MANY) for count in stops))
        coins = Coins(story.sequence[:MANY], seating, pour(flips, stops, jar.top))
        plot = Plot(floor, (0, 1), (0, 1.08), P_AXIS, RELATIVE, y_ticks=[0, 0.5, 1])
        slider = plot.marker(
            (p, lambda: float(story.first.relative(p()))), color=palette.MODEL, radius=0.15
        )
        stem = plot.vline(p, lambda: story.first.relative(p()), color=palette.MODEL)
        curve = hill(plot, lambda x: story.after(flips()).relative(x))
        with self.say(
            "So here's the idea to keep. Hold the data still, vary the model, and ask how "
            "probable each version makes what you saw. That's likelihood."
        ) as line:
            line.on("So here's", Appear(plot, coins, curve))
            line.on("Hold the", Appear(stem, slider))
            line.on("vary the", p.to(1), until="That's likelihood")
            self.play(Vanish(stem, slider))

        peak = plot.marker((lambda: story.after(flips()).best, 1), radius=0.16)
        name = plot.label(
            "estimate",
            (lambda: min(max(story.after(flips()).best, 0.3), 0.9), 1),
            UP,
            color=palette.ESTIMATE,
            size=Size.LARGE,
            gap=0.22,
        )
        with self.say(
            "The peak is your estimate. And the more data you have, the sharper it gets.",
            pause=0.6,
        ) as line:
            line.on("The peak", Draw(peak), Appear(name), seating.plan.to(1), until="the more")
            line.on("the more", flips.to(MANY, rate_func=linear), run_time=3.5)

        if title := self.lesson.next_title:
            side = roomy_side(story.after(MANY).best)
            space = plot.inner.inset(0.2).columns(1, 0.2, 1, gap=0)[0 if side[0] < 0 else 2]
            with self.say(
                f"And this works far beyond coins. {next_time(title)}", pause=1.2
            ) as line:
                line.on("Next time", Appear(next_up(title, space)))
