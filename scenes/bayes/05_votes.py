import numpy as np
from inputs import Inputs
from manim import DOWN, LEFT, UP, linear
from pictures import FLOOR, P_AXIS, SHELF, colors, corner
from story import Story

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Number,
    Percent,
    Plot,
    Readout,
    Size,
    Vanish,
    on_top,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.hills import roomy_side
from mathcore import coin

SLICES, AHEAD = 12, 10
WIDTH = 0.9 / SLICES


class Votes(LectureScene[Inputs]):
    """Every p votes with its weight, and the votes for heads stack into one prediction."""

    chapter = "Every coin gets a vote"

    def construct(self) -> None:
        self.story = Story(self.inputs)
        self.p, self.weights = self.story.posterior.votes(SLICES)
        self.x = (np.arange(SLICES) + 0.5) / SLICES
        self.rule = Formula(
            '@answer[P("head" | "data")] @is[=] @sum[integral_0^1] @heads[p] @by[times] '
            '@post["posterior"(p)] thin @sum[dif p]',
            colors(),
        )
        SHELF.place(self.rule)
        self.slice_up()
        self.count_the_votes()
        self.look_further()

    def slice_up(self) -> None:
        belief, p, weights, x = self.story.posterior, self.p, self.weights, self.x
        left, self.right = FLOOR.columns(4, 1.15, gap=0.3)
        self.plot = plot = Plot(left, (0, 1), (0, 1.22 * weights.max()), P_AXIS, "weight")
        self.curve = plot.curve(
            lambda at: belief.density(at) / SLICES, color=palette.POSTERIOR, width=8
        )
        self.bars = plot.bars(x, weights, width=WIDTH, color=palette.POSTERIOR, opacity=0.5)
        self.question = question = self.right.place(
            Label("next flip?", Size.LARGE, palette.DATA, bold=True)
        )
        with self.say(
            "Now, what about the next flip? Don't pick one p. Hold an election. "
            "Slice the posterior into candidate coins, each weighted by your belief in it."
        ) as line:
            line.on("Now", Appear(plot), Draw(self.curve))
            line.on("next flip", Appear(question))
            line.on("Slice", Draw(self.bars), run_time=1.5)
            line.on("each weighted", Appear(self.rule["post"]), Vanish(self.curve))
        first, one, rest = int(np.argmax(weights)), Knob(0), Knob(0)

        def filled() -> Array:
            return np.asarray(p * weights * np.where(np.arange(SLICES) == first, one(), rest()))

        self.votes = plot.bars(x, filled, width=WIDTH, opacity=1)
        note = plot.label(
            f"{Percent(p[first])} for heads", (x[first], weights[first]), color=palette.DATA
        )
        with self.say(
            f"This coin lands heads {Percent(p[first])} of the time, so that share of its weight "
            "votes for heads. Every other coin does the same, with its own p."
        ) as line:
            box = plot.bars([x[first]], [weights[first]], width=WIDTH, hollow=True)
            line.on("This coin", Appear(box, on_top(note)))
            self.add(self.votes)
            line.on("that share", one.to(1), until="Every other")
            line.start(
                "Every other", Vanish(box, note), Appear(self.rule["heads"], self.rule["by"])
            )
            self.play(rest.to(1), run_time=1.8)

    def count_the_votes(self) -> None:
        story, plot, moved = self.story, self.plot, Knob(0)
        votes, belief = self.p * self.weights, story.posterior
        urn = Plot(self.right, (0, 1), (0, 1), " ", "all votes", x_ticks={0.5: "heads"})
        stage = Plot(self.regions.full, (-6.6, 6.6), (-3, 3.52), axes=False)
        here, there = plot.view(), urn.view()

        def progress() -> Array:
            share = (moved() * 4 - 3 * np.cumsum(self.weights)).clip(0, 1)
            return np.asarray(share * share * (3 - 2 * share))

        def between(start: Array, end: Array) -> Array:
            return start + (end - start) * progress()

        floor, ones = plot.inner.bottom, np.ones(SLICES)
        flying = stage.bars(
            lambda: between(here.across(self.x), there.across(0.5 * ones)),
            lambda: between(here.up(votes) - floor, there.up(votes) - urn.inner.bottom),
            width=lambda: between(WIDTH * plot.inner.width * ones, 0.7 * urn.inner.width * ones),
            base=lambda: between(floor * ones, there.up(np.cumsum(votes) - votes)),
            opacity=1,
        )
        total = Readout(
            lambda: float(votes @ progress()), size=0.56, color=palette.POSTERIOR, bold=True
        )
        urn.pin(total, (0.5, lambda: float(votes @ progress())), UP, gap=0.15)
        smooth = plot.area(
            lambda at: at * belief.density(at) / SLICES, color=palette.DATA, opacity=0.55
        )
        with self.say(
            "Now add up the votes. With thinner and thinner slices, that sum is an integral. "
            f"The chance of a head comes to {Number(belief.mean, 2)}. "
            "A forecast made this way is called the predictive distribution."
        ) as line:
            self.remove(self.votes)
            self.add(flying.set_stroke(palette.BACKGROUND, width=1.5, opacity=1))
            line.start("Now add", Appear(urn, total), Vanish(self.question))
            self.start(moved.to(1, rate_func=linear), run_time=line.time_of("comes to") - self.time)
            line.on("an integral", Appear(self.rule["sum"]))
            line.start("The chance", Appear(self.rule["answer"], self.rule["is"]))
            self.play(Vanish(self.bars), Draw(self.curve, smooth), run_time=1.4)
            underline = Highlight(self.rule["answer"], palette.POSTERIOR, underline=True)
            line.on("predictive", Draw(underline))
        marks = [
            plot.vline(story.best, color=palette.ESTIMATE, width=5),
            plot.vline(belief.mean, color=palette.POSTERIOR, width=7, dashed=False),
        ]
        top, inward = plot.view().y[1], roomy_side(story.best)
        best = Number(story.best, digits=2)
        names = [
            plot.label(
                f"peak {best}", (max(story.best, 0.2), top), color=palette.ESTIMATE, gap=0.1
            ),
            plot.label(
                f"vote {Number(belief.mean, 2)}",
                (belief.mean, top),
                DOWN + inward,
                color=palette.POSTERIOR,
            ),
        ]
        verdict = (
            "The vote is a little closer to a half, because the hill has more weight on that side."
        )
        if story.heads == story.tails:
            verdict = "The vote agrees this time, but only because the hill is perfectly balanced."
        with self.say(f"The peak alone said {best}. {verdict}") as line:
            line.on("The peak", Draw(marks[0]), Appear(on_top(names[0])))
            line.on("The vote", Draw(marks[1]), Appear(on_top(names[1])))

    def look_further(self) -> None:
        story, mix, heads = self.story, Knob(0), np.arange(AHEAD + 1)
        single = coin.count_probabilities(story.best, flips=AHEAD)
        voted = story.posterior.predictive(flips=AHEAD)
        plot = Plot(
            self.regions.full,
            (-0.6, AHEAD + 0.6),
            (0, 1.1 * single.max()),
            f"heads in the next {AHEAD} flips",
            "probability",
            x_ticks=heads.tolist(),
        )
        outline = plot.bars(heads, single, color=palette.ESTIMATE, hollow=True).set_z_index(1)
        bars = plot.bars(
            heads, lambda: single + (voted - single) * mix(), color=palette.POSTERIOR, opacity=0.55
        )
        key = Figure(
            Label("outline: best p alone", Size.LARGE, palette.ESTIMATE),
            Label("solid: every p votes", Size.LARGE, palette.POSTERIOR),
        ).arrange(DOWN, aligned_edge=LEFT)
        corner(plot, roomy_side(story.best), 0.4).place(key, UP + roomy_side(story.best))
        with self.say(
            f"Look {AHEAD} flips ahead, and the difference grows. Here's the forecast from the "
            "best p alone. And here's the vote. It's wider, because your doubt about the coin is "
            "now part of the forecast.",
            pause=0.8,
        ) as line:
            line.on("Look", Vanish(self.everything()), run_time=0.3)
            self.play(Appear(plot))
            line.on("the difference", Draw(outline), until="from the")
            line.on("best p", Appear(key[0]))
            line.on("And here's", Appear(bars, key[1]))
            line.on("It's wider", mix.to(1), run_time=2)
