"""Too narrow a bell blows up, and too wide a one charges everyone."""

import numpy as np
from bell import NARROW, START, WIDE, Bell, Bill, colors
from inputs import Inputs
from manim import UP

from lecturekit.stage import (
    Appear,
    Brace,
    Draw,
    Formula,
    Highlight,
    LectureScene,
    Readout,
    Size,
    Vanish,
    on_top,
    palette,
)
from mathcore import gaussian


class HowWide(LectureScene[Inputs]):
    chapter = "Too narrow, too wide"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.bell = Bell(self.sample, 0, START[1])
        self.bill = Bill(self.bell, self.regions.full)
        self.squeeze()
        self.two_charges()

    def fee(self) -> float:
        return float(gaussian.width_cost(self.bell.sd() ** 2))

    def squeeze(self) -> None:
        sample, bell, bill = self.sample, self.bell, self.bill
        favourite = float(sample.shown[np.abs(sample.shown - sample.fit.mean).argmin()])
        narrow = NARROW * sample.fit.sd
        with self.say(
            "Now for the width. A narrow bell is a tall bell, and tall means cheap. So let's "
            "park it on one point, and squeeze. Will the total go down, or up?",
            pause=2,
        ) as line:
            self.play(Appear(self.bill.everything))
            line.start("park it", bell.mean.to(favourite), run_time=1.5)
            line.start("the total", Draw(box := Highlight(self.bill.total, palette.COST, gap=0.2)))
        ceilings = bell.ceiling(), bill.ceiling()
        peak = float(gaussian.density(0, 0, narrow**2))
        dearest = float(np.max(gaussian.cost(sample.shown, favourite, narrow**2)))
        bargain = (
            "Its cost even goes negative, because a density can be taller than one."
            if gaussian.width_cost(narrow**2) < 0
            else "Its bar shrinks."
        )
        with self.say(
            f"It explodes. That one point gets a bargain. {bargain} "
            "But to the points outside, this bell says: you're nearly impossible."
        ) as line:
            self.play(bell.sd.to(narrow), bell.ceiling.to(1.1 * peak), Vanish(box), run_time=2)
            price = Readout(self.fee, size=Size.BODY)
            spot = [
                bill.plot.marker((favourite, self.fee), color=palette.COST, radius=0.14),
                on_top(bill.plot.pin(price, (favourite, self.fee), UP, gap=1.35)),
            ]
            line.start("bargain", Draw(spot))
            line.start("points outside", Vanish(spot), Draw(box))
            self.start(bill.ceiling.to(max(1.1 * dearest, ceilings[1])), run_time=2)
        with self.say(
            "So play it safe, and go wide? Now nobody's very surprised. But the bell has spread "
            "itself thin, so everybody pays."
        ) as line:
            self.start(Vanish(box))
            line.on(
                "play it",
                bell.sd.to(WIDE * sample.fit.sd),
                bell.mean.to(sample.at(0)),
                bell.ceiling.to(ceilings[0]),
                bill.ceiling.to(ceilings[1]),
                until="But the",
            )
            self.floor = self.bill.plot.hline(self.fee, color=palette.MODEL, width=5, dashed=False)
            line.start("everybody", Draw(self.floor))

    def two_charges(self) -> None:
        sample, bell, bill = self.sample, self.bell, self.bill
        formula = bill.upper.inset(bottom=0.2).place(
            Formula(
                '@cost["cost"] = @fee[1/2 log(2 pi sigma^2)] + @miss[(@x[x] - mu)^2 / (2 sigma^2)]',
                colors() | {"fee": palette.MODEL, "miss": palette.COST},
                size=0.56,
            ),
            UP,
        )
        braces = [
            Brace(formula["fee"], "fee for width", color=palette.MODEL),
            Brace(formula["miss"], "fine for missing", color=palette.COST),
        ]
        x = sample.shown
        wash = palette.tint(palette.MODEL, 0.55)  # unlike the fines in tone, as well as in hue
        fees = bill.plot.bars(x, self.fee, width=bill.bar_width, color=wash, opacity=1)
        with self.say(
            "You can see both effects in the formula. Every point pays the same fee, which grows "
            "with the width. On top comes a fine for its squared miss. The wider the bell, "
            "the smaller the fine."
        ) as line:
            self.play(Vanish(bill.above, bell.points, bell.curve, bell.stems))
            self.start(Draw(formula), run_time=1.5)
            line.start("same fee", Appear(braces[0], fees))
            line.start("a fine", Appear(braces[1]))
        with self.say(
            "Narrow the bell, and the fee falls while the fines rise. The best width strikes a "
            "balance."
        ) as line:
            line.on("Narrow", bell.sd.to(0.55 * sample.fit.sd), until="The best")
            line.on("The best", bell.sd.to(sample.fit.sd), until=line.END)
