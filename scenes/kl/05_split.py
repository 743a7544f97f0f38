import numpy as np
from inputs import Inputs
from manim import DOWN, ORIGIN, UL
from pictures import RATE_AXIS, colors, credit, middles
from story import Floats, horse_kicks
from surprises import CROSS_ENTROPY, Surprises

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Highlight,
    LectureScene,
    Morph,
    Readout,
    StackedBar,
    Vanish,
    palette,
)
from mathcore import kl

TALLEST = 6  # the most surprise that the plot must hold
SPLIT = '@left[-1/n log L] = @entropy[H(p)] @plus[+] @kl[op("KL")(@p[p] thin || thin @q[q])]'
DIFFERENCE = "@q[(-log q)] - @p[(-log p)] = @kl[log] (@p[p]) / (@q[q])"


class Split(LectureScene[Inputs]):
    """The same area is a block that never moves, plus the KL."""

    chapter = "Cross-entropy is entropy plus KL"

    def construct(self) -> None:
        self.kicks = horse_kicks()
        self.picture = picture = Surprises(self.kicks, self.inputs.start_rate, logged=True)
        self.before, self.after = picture.formula(CROSS_ENTROPY), picture.formula(SPLIT)
        self.after.align_equals(self.before)
        self.add(picture.plot, picture.area, picture.joins)
        self.add(picture.title("surprise"), credit(), self.before)
        self.split()
        self.shrink()

    def split(self) -> None:
        picture, kicks, after = self.picture, self.kicks, self.after
        own = np.asarray(kl.surprise(kicks.shares))

        def excess() -> Floats:
            return np.asarray(kl.log_ratio(kicks.shares, kicks.masses(picture.rate())))

        edges = np.repeat([0, *np.cumsum(kicks.shares)], 2)[1:-1]
        outline = picture.plot.path(edges, np.repeat(own, 2), color=palette.DATA, width=7)
        model = picture.plot.path(
            edges, lambda: np.repeat(picture.heights(), 2), color=palette.MODEL, width=7
        )
        floor = picture.blocks(own, palette.DATA)
        charges = picture.blocks(lambda: excess().clip(0), palette.COST, own)
        grey = palette.tint(palette.MUTED, 0.7)
        refunds = picture.blocks(lambda: excess().clip(None, 0), grey, own)
        at, tops = middles(kicks.shares), np.maximum(own, picture.heights())
        # The first outcome is charged at any rate allowed, and the third is refunded.
        names = [
            picture.plot.label(
                "charge",
                (at[0], (own[0] + tops[0]) / 2),
                ORIGIN,
                color=palette.BACKGROUND,
                size=0.5,
            ),
            picture.plot.label(
                "refund", (at[2] + 0.04, tops[2]), UL, color=palette.MUTED, size=0.5
            ),
        ]
        entropy = picture.plot.label(
            "entropy", (at[1], own[1] / 2), ORIGIN, color=palette.BACKGROUND, size=0.46
        )
        difference = picture.sky.place(Formula(DIFFERENCE, colors(), size=0.52), DOWN)
        with self.say(
            "How small could it get? Even a model that copied the data's shares exactly would "
            "be surprised sometimes. Its area, in blue, is the entropy of the data."
        ) as line:
            line.on("How small", picture.ceiling.to(TALLEST), until="Even a")
            line.on("Even a", Draw(outline), until="be surprised")
            line.on("Its area", Appear(floor, model))
            line.on(
                "the entropy", Morph(self.before, after_entropy := self.partial()), Appear(entropy)
            )
        with self.say(
            "Now look at the differences. One log minus another is a log-ratio. And each is as "
            "wide as a share. They're our charges and refunds. They add up to the KL."
        ) as line:
            line.on("look at", Appear(charges, refunds), Vanish(picture.area, picture.joins))
            self.bring_to_front(model)
            line.on("One log", Draw(difference), run_time=1.5)
            line.on("charges", Appear(names[0]))
            line.on("refunds", Appear(names[1]))
            line.on("They add", Morph(after_entropy, after))
        self.start(Vanish(names, difference, entropy))

    def partial(self) -> Formula:
        source = "@left[-1/n log L] = @entropy[H(p)] @plus[+] dots"
        return self.picture.formula(source).align_equals(self.before)

    def shrink(self) -> None:
        picture, kicks, rate = self.picture, self.kicks, self.picture.rate

        def gap() -> float:
            return float(kicks.kl(rate()))

        entropy = Readout(kicks.entropy, "entropy", decimals=3, color=palette.DATA, size=0.44)
        rest = Readout(gap, "KL", decimals=3, color=palette.COST, size=0.44)
        bar = StackedBar(
            [(entropy, kicks.entropy, palette.DATA), (rest, gap, palette.COST)],
            float(kicks.cross_entropy(rate())),
            width=7.5,
            height=0.6,
        )
        shelf, side = picture.sky.inset(top=1.55, bottom=-0.2).columns(3.4, 1, gap=0.3)
        shelf.place(bar, DOWN)
        dial = side.place(Readout(rate, [*RATE_AXIS, " ="], color=palette.MODEL))
        with self.say(
            "So cross-entropy is entropy, plus KL. Turn the dial, and the entropy can't move. "
            "It belongs to the data. Only the KL gets squeezed.",
            pause=0.6,
        ) as line:
            line.on("So cross-entropy", Draw(bar), Appear(dial), until="Turn the")
            line.on("Turn the", rate.to(kicks.best), until=line.END)
        with self.say(
            "So raising the likelihood and lowering the KL are the same job.",
            pause=0.8,
        ) as line:
            line.on(
                "raising",
                Draw(Highlight(self.after["left"], palette.MODEL, underline=True, gap=0.1)),
            )
            line.on("lowering", Draw(Highlight(self.after["kl"], palette.COST, underline=True)))
