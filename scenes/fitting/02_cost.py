"""Each point charges the bell for its surprise."""

from bell import GUTTER, Bell, Bill
from inputs import Inputs
from manim import DOWN, UR, Mobject

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Highlight,
    Label,
    LectureScene,
    Morph,
    Vanish,
    on_top,
    palette,
)


class EveryPointCharges(LectureScene[Inputs]):
    chapter = "Every point charges a cost"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.bell = Bell(self.sample)
        self.bill = Bill(self.bell, self.regions.full)
        self.remarks: list[Mobject] = []
        self.charge()
        self.slide()

    def charge(self) -> None:
        bell, bill = self.bell, self.bill
        picture, side = self.regions.full.columns(2.2, 1)
        bill.above.anchor.span(bill.above.box_in(picture.inset(bottom=0.6)))
        name = picture.inset(left=GUTTER).place(Label(self.sample.data.axis_label), DOWN)
        corner = side.inset(top=3.6)
        inks = {"cost": palette.COST, "x": palette.DATA}
        product = corner.place(Formula('L = product @x["height"]', inks))
        rule = corner.place(Formula('@cost["cost"] = -log @x["height"]', inks, size=0.44))
        with self.say(
            "Above each point, measure the height of the bell. A tall stem says: just what I "
            "expected. A short one says: what a surprise. Multiply the heights, as we did for "
            "coin flips, and you have the likelihood."
        ) as line:
            self.play(Appear(bill.above, name, bell.points, bell.curve, bill.sliders))
            line.start("measure", Draw(bell.stems), run_time=1.5)
            heights = bell.height(self.sample.shown)
            line.start("tall stem", Draw(self.single_out(int(heights.argmax()), "expected")))
            line.start("short one", Draw(self.single_out(int(heights.argmin()), "a surprise")))
            line.start("Multiply", Draw(product), run_time=2)
        bill.grown.set_value(0)
        with self.say(
            "Sums are easier than products. So take minus the log of each height, and call it that "
            "point's cost. The bigger the surprise, the bigger the bar."
        ) as line:
            self.play(bill.above.move_into(bill.upper), Vanish(self.remarks, name))
            line.start(
                "minus the log", Morph(product, rule), Appear(bill.plot, bill.zero, bill.bars)
            )
            line.start("call it", bill.grown.to(1), run_time=2.5)
        with self.say(
            "Add up every point's cost, and you get the negative log-likelihood. Making the "
            "likelihood large is the same as making this bill small."
        ) as line:
            self.play(Vanish(rule))
            self.play(Appear(bill.total))
            line.start("this bill", Draw(box := Highlight(bill.total, palette.COST, gap=0.2)))
        self.start(Vanish(box))

    def single_out(self, index: int, words: str) -> list[Mobject]:
        plot, x = self.bill.above, self.sample.shown
        top = (float(x[index]), float(self.bell.height(x)[index]))
        marks: list[Mobject] = [
            plot.marker(top, color=palette.TEXT, radius=0.15).set_z_index(3),
            on_top(plot.label(words, top, UR, gap=0.2)),
        ]
        self.remarks += marks
        return marks

    def slide(self) -> None:
        sample, bell = self.sample, self.bell
        with self.say(
            "So let's shop around. Slide the bell towards the points, and the total falls. "
            "Slide it too far, and the points we've left behind start to complain."
        ) as line:
            line.on("Slide the bell", bell.mean.to(sample.at(0)), until="Slide it")
            line.on("Slide it", bell.mean.to(sample.at(1.6)), until=line.END)
        with self.say(
            "Notice that the tops of the bars lie on a parabola. That's what the log does to a "
            "bell. So far-off points get expensive fast."
        ) as line:
            line.start("the tops", Draw(self.bill.parabola), run_time=2)
            line.on("So far-off", bell.mean.to(sample.at(0)), until=line.END)
