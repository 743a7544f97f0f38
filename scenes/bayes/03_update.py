from itertools import pairwise

import numpy as np
from inputs import Inputs
from manim import DOWN, LEFT, RIGHT, UP, UR, Mobject, linear
from pictures import BELIEF, FLOOR, P_AXIS, SHELF, colors, corner
from story import Story, peak

from lecturekit.stage import (
    Appear,
    Coins,
    Draw,
    Figure,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Morph,
    Number,
    Percent,
    Plot,
    Readout,
    Size,
    Vanish,
    hill,
    on_top,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.hills import roomy_side
from mathcore import coin
from mathcore.beta import FLAT

LEVEL = 0.95
FACES = "tail", "head"


class Update(LectureScene[Inputs]):
    """Multiply by a flip's likelihood, stretch the area back to 1, and repeat."""

    chapter = "Prior times likelihood"

    def construct(self) -> None:
        self.story = story = Story(self.inputs)
        self.beliefs = FLAT.history(story.opening)
        # Two stages a flip: at odd numbers multiplied, at even numbers rescaled.
        self.stage, self.top = Knob(0), Knob(1.12 * max(map(peak, self.beliefs)))
        self.plot = Plot(FLOOR, (0, 1), (0, self.top), P_AXIS, BELIEF)
        self.desk, tray = SHELF.columns(1.5, 1)
        self.coins = Coins(story.opening, tray)
        self.rule = Formula(
            '@post["posterior"] @is[=] @over[(@prior["prior"] @by[times] @like["likelihood"]) / '
            '@area["evidence"]]',
            colors(),
        )
        self.desk.place(self.rule)
        self.begin_flat()
        self.first_flip()
        self.second_flip()
        self.the_rest()
        self.read_it()

    def shape(self, stage: int, p: Array) -> Array:
        flip, multiplied = divmod(stage, 2)
        if not multiplied:
            return np.asarray(self.beliefs[flip].density(p))
        face = self.story.opening[flip]
        return np.asarray(self.beliefs[flip].times_likelihood(p, heads=face, flips=1))

    def height(self, p: Array) -> Array:
        stage = min(int(self.stage()), 2 * self.story.flips - 1)
        before, after = self.shape(stage, p), self.shape(stage + 1, p)
        return before + (after - before) * (self.stage() - stage)

    def evidence(self, flip: int) -> float:
        return self.beliefs[flip].evidence(heads=self.story.opening[flip], flips=1)

    def ramp(self, flip: int) -> list[Mobject]:
        """One flip's likelihood, and its name."""
        face, plot = int(self.story.opening[flip]), self.plot
        line = plot.curve(lambda p: coin.likelihood(p, heads=face, flips=1), width=8)
        words, side = f"likelihood of a {FACES[face]}", UP + (LEFT if face else RIGHT)
        name = plot.label(words, (face, 1), side, color=palette.MODEL, gap=0.25)
        return [line.set_z_index(1), on_top(name)]

    def begin_flat(self) -> None:
        plot = self.plot
        self.prior = hill(plot, FLAT.density, color=palette.PRIOR)
        self.name = plot.label("prior", (0.5, 1), color=palette.PRIOR, size=Size.TITLE)
        areas = [a for flip in range(self.story.flips) for a in (1, self.evidence(flip))] + [1]
        self.area = Readout(
            lambda: float(np.interp(self.stage(), range(len(areas)), areas)),
            "area =",
            size=Size.LARGE,
            bold=True,
        )
        FLOOR.inset(top=0.1, right=0.3).place(self.area, UR)
        with self.say(
            "We can build that hill exactly, one flip at a time. Start with what you believe "
            "before any data. That's your prior. Ours is flat: no p is favoured. "
            "And like any probability density, it has an area of one."
        ) as line:
            goal = hill(plot, self.story.posterior.density, color=palette.POSTERIOR)
            line.on("We can", Appear(plot), Draw(goal))
            line.on(
                "Start with",
                Vanish(goal),
                Draw(self.prior[1]),
                self.top.to(2.3),
                until="before any",
            )
            line.on("your prior", Appear(self.name))
            line.on("like any", Draw(self.prior[0]), until="it has")
            line.on("an area", Appear(self.area))

    def first_flip(self) -> None:
        face, rule, ramp = int(self.story.opening[0]), self.rule, self.ramp(0)
        self.belief = hill(self.plot, self.height, color=palette.POSTERIOR)
        with self.say(
            f"The first flip is a {FACES[face]}. Its likelihood is this ramp: the "
            f"{'bigger' if face else 'smaller'} p is, the more probable that flip. "
            "Now multiply the prior by the likelihood, at every p."
        ) as line:
            line.on("The first", self.coins.toss(0, 1))
            line.on("Its likelihood", Draw(ramp), run_time=1.5)
            line.start("Now multiply", Morph(self.name, rule["prior"]), run_time=0.9)
            self.play(Appear(self.belief), Vanish(self.prior[0]))
            line.start("by the", Appear(rule["by"], rule["like"]))
            self.play(self.stage.to(1), run_time=1.8)
        bar = [run for run in rule["over"] if run.setting.glyphs[0].parts[-1] == "over"]
        with self.say(
            f"The area has dropped to {Number(self.evidence(0))}. That's the chance we gave this "
            "flip, and it's called the evidence. Divide by it, and the area is back to one."
        ) as line:
            box = Highlight(self.area)
            line.on("The area has", Draw(box))
            line.on("called the", Appear(rule["area"], bar))
            line.on("Divide", self.stage.to(2), Vanish(ramp), until=line.END)
        with self.say(
            "This is the posterior: your belief after the data. And that's all of Bayes' rule.",
            pause=0.6,
        ) as line:
            line.on("This is", Appear(rule["post"], rule["is"]), Vanish(box, self.prior[1]))
            self.box = Highlight(rule, palette.POSTERIOR, gap=0.1)
            line.on("that's all", Draw(self.box))

    def second_flip(self) -> None:
        first, second = self.story.opening[:2]
        old, ramp = hill(self.plot, self.beliefs[1].density, color=palette.PRIOR), self.ramp(1)
        name = self.plot.label(
            "new prior", (0.75 if first else 0.25, 1.5), UP + roomy_side(first), color=palette.PRIOR
        )
        with self.say(
            "That posterior is the prior for the next flip. "
            f"It's {'another' if first == second else 'a'} {FACES[second]}. Multiply by its ramp. "
            "Then stretch the area back to one."
        ) as line:
            line.on("the prior", Appear(old[1], on_top(name)), Vanish(self.box))
            line.on("next flip", self.coins.toss(1, 2))
            self.start(Draw(ramp), run_time=0.6)
            line.on("Multiply", self.stage.to(3), until="Then stretch")
            room = self.top.to(1.12 * max(map(peak, self.beliefs)))
            line.on("Then stretch", self.stage.to(4), room, Vanish(ramp, name), until=line.END)
        self.play(Vanish(old[1]), run_time=0.3)

    def the_rest(self) -> None:
        story, ramps = self.story, [self.ramp(flip)[0] for flip in range(self.story.flips)]
        with self.say(
            "And again. Each head tips your belief to the right. Each tail tips it to the left. "
            "A p that keeps predicting well gains weight, and the others lose it. "
            "The hill usually narrows as it goes."
        ) as line:
            beats = np.linspace(self.time, line.time_of(line.END), story.flips - 1)
            for flip, (start, end) in enumerate(pairwise(beats), 2):
                third = (end - start) / 3
                self.play(self.coins.toss(flip, flip + 1), Appear(ramps[flip]), run_time=third)
                self.play(self.stage.to(2 * flip + 1), run_time=third)
                self.play(self.stage.to(2 * flip + 2), Vanish(ramps[flip]), run_time=third)

    def read_it(self) -> None:
        story, plot, belief = self.story, self.plot, self.story.posterior
        counts = Formula(
            f'@post["posterior"] @is[=] "Beta"(1 + @heads[{story.heads}], '
            f"thin 1 + @tails[{story.tails}])",
            colors(),
        )
        product = Formula(
            f'@post["posterior"] @is[prop] @heads[p^{story.heads}] @tails[(1 - p)^{story.tails}]',
            colors(),
        )
        height = Knob(0.25 * peak(belief))
        old = plot.curve(
            lambda p: height() * coin.relative_likelihood(p, heads=story.heads, flips=story.flips),
            width=8,
            dashed=True,
        )
        with self.say(
            "In all, that's a factor of p for each head, and one minus p for each tail. "
            "Since the prior was flat, it's our old likelihood curve, rescaled."
        ) as line:
            line.on("In all", Morph(self.rule, self.desk.place(product)), Vanish(self.area))
            side = roomy_side(story.best)
            name = corner(plot, side).place(
                Label("likelihood, rescaled", Size.LARGE, palette.MODEL)
            )
            line.on("Since", Draw(old), until="curve")
            self.start(Appear(name))
            line.on("curve", height.to(peak(belief)), run_time=1.2)
        with self.say(
            "This shape is called a beta distribution, and it runs on two counters. "
            "Flat means both start at one. Add the heads to the first, and the tails to the second."
        ) as line:
            self.desk.place(counts)
            line.on("called a", Morph(product, counts), Vanish(old, name))
            boxes = [
                Highlight(counts[face], colors()[face], underline=True)
                for face in ("heads", "tails")
            ]
            line.on("the heads", Draw(boxes[0]))
            line.on("the tails", Draw(boxes[1]))
        (low, high), spread = belief.interval(LEVEL), Knob(0)
        middle = plot.area(
            belief.density,
            lambda: story.best + (np.array([low, high]) - story.best) * spread(),
            color=palette.POSTERIOR,
            opacity=0.5,
        )
        top = (belief.mode, peak(belief))
        summit = [
            plot.marker(top, radius=0.15).set_z_index(1),
            on_top(
                plot.label(f"peak {Number(belief.mode, digits=2)}", top, UR, color=palette.ESTIMATE)
            ),
        ]
        claim = Figure(
            Label(str(Percent(LEVEL)), 0.9, palette.POSTERIOR, bold=True),
            Label(f"from {Number(low, 2)} to {Number(high, 2)}", Size.LARGE),
        ).arrange(DOWN)
        with self.say(
            f"Its peak is our old estimate, {Number(belief.mode, digits=2)}. But now areas are "
            f"probabilities. Given that prior, you're {Percent(LEVEL)} sure that p is "
            f"between {Number(low, 2)} and {Number(high, 2)}.",
            pause=0.8,
        ) as line:
            line.on("Its peak", Appear(summit), Vanish(boxes))
            self.add(middle)
            line.on("now areas", spread.to(1, rate_func=linear), until="you're")
            line.on("you're", Appear(on_top(corner(plot, roomy_side(story.best)).place(claim))))
