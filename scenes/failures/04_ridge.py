from collections.abc import Callable

import numpy as np
from inputs import Inputs
from manim import DL, ORIGIN, UP
from pictures import formula
from story import FEW, MANY, SCALE_SD, Weighings

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Knob,
    LectureScene,
    Plot,
    Vanish,
    contours,
    dot_strip,
    footnote,
    hill,
    palette,
)
from mathcore import failures, gaussian

LEVELS = (-12, -7, -3, -0.8)
LIGHT, HEAVY, LIMIT = 110, 380, 560  # grams


class Ridge(LectureScene[Inputs]):
    """The data see only a sum, so a whole line of answers ties."""

    chapter = "A ridge of ties"

    def construct(self) -> None:
        self.data = Weighings(self.inputs.seed)
        self.bowl, self.shortfall = Knob(LIGHT), Knob(170)
        self.count, self.alone = Knob(FEW), Knob(0)
        left, right = self.regions.full.columns(1.1, 1)
        self.head, self.below = left.rows(1, 5.5, gap=0.1)
        self.scale = Plot(
            self.regions.full.inset(top=left.top - self.below.top),
            (0, 700),
            (-0.0046, 0.011),
            "reading (g)",
            y_ticks=(),
        )
        self.map = Plot(right, (0, LIMIT), (0, LIMIT), "bowl (g)", "flour (g)")
        self.weigh()
        self.walk_the_ridge()
        self.weigh_the_bowl()

    def flour(self) -> float:
        return self.data.flour(self.bowl(), self.count.whole()) - self.shortfall()

    def block(
        self, name: str, start: Callable[[], float], size: Callable[[], float], strength: float
    ) -> Figure:
        def middle() -> float:
            return start() + size() / 2

        color = palette.tint(palette.MODEL, strength)
        return Figure(
            self.scale.bars(middle, 0.003, base=-0.004, width=size, color=color, opacity=1),
            self.scale.label(name, (middle, -0.0025), ORIGIN, color=palette.BACKGROUND, size=0.34),
        )

    def weigh(self) -> None:
        scale = self.scale
        dots = dot_strip(
            scale, self.data.together, (0.0004, 0.004), count=self.count, radius=0.1, opacity=1
        )
        bell = Figure(
            *hill(scale, lambda x: gaussian.density(x, self.bowl() + self.flour(), SCALE_SD**2))
        )
        blocks = [
            self.block("bowl", lambda: 0, self.bowl, 0.82),
            self.block("flour", self.bowl, self.flour, 1),
        ]
        note = footnote("Simulated data")
        mean = self.head.place(formula('"mean" = @model["bowl" + "flour"]'))
        with self.say(
            "The third failure is too many answers. You weigh a bowl of flour a few times, "
            "on a wobbly scale. The model says: bowl, plus flour, plus noise. "
            "How much is flour?",
            pause=1.2,
        ) as line:
            line.on("The third", Appear(scale, note, blocks))
            line.on("a few times", Draw(dots.set_z_index(1)))
            line.on("The model", Draw(mean))
            line.on("plus noise", Draw(bell))

    def walk_the_ridge(self) -> None:
        data, bowl = self.data, self.bowl
        land = contours(
            self.map,
            lambda a, b: data.score(a, b, self.count.whole(), self.alone()),
            LEVELS,
            samples=110,
        )
        dot = self.map.marker((bowl, self.flour), radius=0.17).set_z_index(1)
        self.crest = self.map.curve(
            lambda a: data.flour(0, self.count.whole()) - a, color=palette.ESTIMATE, dashed=True
        )
        self.verdict = self.map.label("not identifiable", (LIMIT, LIMIT), DL, size=0.46)
        with self.say(
            "This is the likelihood of every pair, seen from above. Climb to the top. "
            "Now trade flour for bowl. The bell doesn't move, so neither does the score.",
        ) as line:
            line.on("This is", self.scale.move_into(self.below), run_time=0.7)
            self.play(Appear(self.map, land, dot))
            line.on("Climb", self.shortfall.to(0), until="Now trade")
            line.on("Now trade", bowl.to(HEAVY), until=line.END)
        with self.say(
            "The top is a whole ridge of ties. We say the model isn't identifiable. "
            "And more of the same data only makes the ridge thinner. It's still level.",
            pause=0.5,
        ) as line:
            line.on("The top", Draw(self.crest), run_time=1.2)
            line.start("We say", Appear(self.verdict))
            line.on("We say", bowl.to(LIGHT), until="And more")
            line.on("And more", self.count.to(MANY), until="It's still")
            line.on("It's still", bowl.to(HEAVY), run_time=1.4)

    def weigh_the_bowl(self) -> None:
        data = self.data
        dots = dot_strip(
            self.scale, data.alone, (0.0004, 0.004), color=palette.DATA_ALT, radius=0.1, opacity=1
        )
        name = self.scale.label(
            "bowl alone", (data.bowl, 0.0045), UP, color=palette.DATA_ALT, size=0.44
        )
        with self.say(
            "A penalty would pick a winner, but that would be your choice, not the data's. "
            "Better to ask a different question. Weigh the empty bowl, "
            "and the ridge closes up into a single peak.",
            pause=0.8,
        ) as line:
            picked = failures.tied_best(data.together, penalty=1e-5, variance=SCALE_SD**2)[0]
            ring = self.map.ring(
                (0, 0),
                lambda: float(np.hypot(self.bowl(), self.flour())),
                color=palette.PRIOR,
                width=7,
            )
            line.on("A penalty", Appear(ring), self.bowl.to(picked), until="but that")
            line.on("Better to", Vanish(ring))
            line.on("Weigh the", Draw(dots), Appear(name), Vanish(self.crest, self.verdict))
            line.on("the ridge", self.alone.to(1), self.bowl.to(data.bowl), until=line.END)
