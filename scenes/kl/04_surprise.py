import numpy as np
from inputs import Inputs
from manim import DOWN
from pictures import credit, middles
from story import horse_kicks
from surprises import CROSS_ENTROPY, Surprises

from lecturekit.stage import (
    Appear,
    Brace,
    Draw,
    Figure,
    Label,
    LectureScene,
    Math,
    Morph,
    Size,
    Vanish,
    palette,
)


class Surprise(LectureScene[Inputs]):
    """From a product of chances to an area: the cross-entropy."""

    chapter = "Likelihood as average surprise"
    fades_out = False

    def construct(self) -> None:
        kicks = horse_kicks()
        picture = Surprises(kicks, self.inputs.start_rate, logged=False)
        plot, deaths = picture.plot, kicks.values.astype(int)
        strips = plot.bars(
            (np.arange(kicks.size) + 0.5) / kicks.size,
            lambda: picture.heights()[deaths],
            width=0.6 / kicks.size,
            color=palette.MODEL,
        )
        product, total, average, grouped = map(
            picture.formula,
            (
                "@left[L] = @sum[product_i] @cost[@q[q(x_i)]]",
                "@left[-log L] = @sum[sum_i] @cost[(-log @q[q(x_i)])]",
                "@left[-1/n log L] = @sum[sum_i] @weight[1/n] @cost[(-log @q[q(x_i)])]",
                CROSS_ENTROPY,
            ),
        )
        for step in (product, total, average):
            step.align_equals(grouped)
        chance, surprise = picture.title("chance"), picture.title("surprise")
        with self.say(
            "To see why, go back to the poor model, and line up the records. Each gets a strip, "
            "as tall as the chance the model gave it. Their product is the likelihood."
        ) as line:
            line.on("To see", Appear(plot, chance, credit()))
            line.on("go back", Draw(strips), until="as tall")
            line.on("Their product", Draw(product))
        with self.say(
            "Take minus the log of each chance, and call that the surprise. The smaller the "
            "chance, the bigger the surprise. Our product becomes a sum, "
            "and we want it to be small."
        ) as line:
            line.start("Take minus", picture.logged.to(1), until="The smaller")
            self.play(Vanish(chance))
            line.on("call that", Appear(surprise))
            line.on("Our product", Morph(product, total), run_time=1.3)
        widths = [
            plot.label(
                ["width ", Math(f"p({count})")],
                (at, picture.heights()[count]),
                color=palette.DATA,
                size=0.5,
            )
            for count, at in enumerate(middles(kicks.shares)[:2])
        ]
        with self.say(
            "Divide by n, the number of records, to get an average. Then merge the strips that "
            "match. Each block is as wide as its share of the data."
        ) as line:
            line.on("Divide", Morph(total, average), run_time=1.3)
            line.on("merge", Appear(picture.area, picture.joins), Vanish(strips), run_time=1.2)
            line.on("Each block", Morph(average, grouped), Appear(widths), run_time=1.3)
        name = Label("cross-entropy", Size.LARGE, palette.MODEL, bold=True)
        brace = Brace(Figure(grouped["sum"], grouped["cost"]), name, DOWN, color=palette.MODEL)
        with self.say(
            "So this area is the model's average surprise. It's called the cross-entropy. "
            "Maximising the likelihood means shrinking it."
        ) as line:
            line.on("It's called", Vanish(widths), Appear(brace))
            line.on("Maximising", picture.rate.to(2 * kicks.best), until=line.END)
        self.play(Vanish(brace), picture.rate.to(self.inputs.start_rate), run_time=0.8)
