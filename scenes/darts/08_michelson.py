import numpy as np
from boards import LEFT_HALF, MSE_SPLIT, RIGHT_HALF, Scored, colors
from inputs import Inputs
from manim import DOWN, LEFT, RIGHT, UP, linear
from throwers import Throwers

from lecturekit.course.table import read_column
from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Knob,
    Label,
    LectureScene,
    Number,
    Plot,
    Size,
    Vanish,
    footnote,
    next_time,
    next_up,
    palette,
)
from mathcore import estimators, gaussian, samples

LIGHT = 299_792.458  # km/s in a vacuum, by the definition of the metre; the runs are in air
RECORDED_FROM = 299_000
IN_TURN = 10
CREDIT = "Data: Michelson (1882), Astronomical Papers 1, 135-138; Stigler (1977)"


class Michelson(LectureScene[Inputs]):
    chapter = "Tight, and off the truth"

    def construct(self) -> None:
        self.runs()
        self.fade_out()
        self.keep()

    def runs(self) -> None:
        file = self.lesson.root / "data" / "michelson_1879.csv"
        speeds = read_column(file, "speed_minus_299000_km_s").values + RECORDED_FROM
        n, mean, count, color = len(speeds), samples.mean(speeds), Knob(0), colors()
        error = float(
            estimators.mean_errors(n, variance=gaussian.unbiased_variance(speeds)).standard_error
        )
        levels = (
            np.array([np.sum(speeds[:index] == speed) for index, speed in enumerate(speeds)]) + 0.7
        )
        high = 1 / 1.5  # the share of the plot that the runs fill
        levels *= high / (levels.max() + 1.2)
        plot = Plot(
            self.regions.full,
            (speeds.min() - 20, speeds.max() + 20),
            None,
            "measured speed of light, km/s",
        )

        dots = plot.dots(speeds, levels, count=count, radius=0.115)
        level = 1.17 * high
        average = [
            plot.marker((mean, level), radius=0.1),
            plot.label(
                "his average", (mean + error, level), RIGHT, color=palette.ESTIMATE, size=Size.LARGE
            ),
        ]
        bar = plot.bars(
            mean,
            0.2 * high,
            base=level - 0.1 * high,
            width=2 * error,
            color=color["spread"],
            opacity=0.45,
        )
        bar_name = plot.label(
            f"± {Number(error, 0)}", (mean, level + 0.1 * high), UP, color=color["spread"], gap=0.12
        )
        truth = plot.vline(LIGHT, width=5)
        true_name = plot.label(
            "true speed in a vacuum", (LIGHT, 0.95), LEFT, color=palette.TRUTH, size=0.42
        )
        # Only a direction: published values for the speed in his air differ.
        slower = [
            plot.arrow((LIGHT, level), (LIGHT - 35, level), color=palette.TRUTH, width=6),
            plot.label("slower in air", (LIGHT - 35, level), LEFT, color=palette.TRUTH, size=0.42),
        ]
        arrow = plot.arrow((LIGHT, level), (mean - 2, level), color=color["bias"], width=9)
        self.credit(CREDIT)
        credit = footnote(CREDIT)
        with self.say(
            "One last thrower, a real one. In [1879|eighteen seventy-nine], "
            f"Albert Michelson measured the speed of light, {n} times."
        ) as line:
            line.on("One last", Appear(plot, credit))
            self.add(dots)
            line.on("a real", count.to(n, rate_func=linear), until=line.END)
        with self.say(
            "Here's his average. Treat the runs as independent, and its standard error is just "
            f"{Number(error, 0)} kilometres a second. That's tight."
        ) as line:
            line.on("his average", Appear(average))
            line.on("standard", Appear(bar, bar_name))
            self.add(average[0])
        with self.say(
            "But today we know the speed in a vacuum. "
            f"He is {Number(mean - LIGHT, 0)} above it. "
            "And he measured in air, where light is slower, so his real miss is bigger still."
        ) as line:
            line.on("we know", Draw(truth), Appear(true_name))
            miss = plot.label(
                f"{Number(mean - LIGHT, 0)}",
                ((LIGHT + mean - error) / 2, level),
                UP,
                color=color["bias"],
            )
            line.on("He is", Draw(arrow), Appear(miss))
            line.on("in air", Draw(slower[0]), Appear(slower[1]))
        with self.say(
            "The runs weren't really independent, and they shared one apparatus. "
            "An error they all share never shows in their scatter. And averaging can't remove it.",
            pause=0.8,
        ) as line:
            # In the order they were made, to show the drift.
            first = Knob(0)
            in_turn = plot.dots(
                lambda: speeds[first.whole() : first.whole() + IN_TURN],
                lambda: levels[first.whole() : first.whole() + IN_TURN],
                radius=0.14,
                color=palette.TEXT,
            )
            caption = plot.label(f"{IN_TURN} runs in a row", (speeds.max() - 70, 0.4), UP)
            line.on("The runs", Appear(in_turn, caption), run_time=0.3)
            line.on("really", first.to(n - IN_TURN, rate_func=linear), until="apparatus")
            shift = Knob(0)
            ghosts = plot.dots(
                lambda: speeds - shift(), levels, radius=0.115, color=palette.TRUTH, opacity=0.45
            )
            line.on("apparatus", Vanish(in_turn, caption), Appear(ghosts))
            line.on("An error", shift.to(mean - LIGHT), until="never")
            line.on("And averaging", shift.to(0), until=line.END)
            self.remove(ghosts)

    def keep(self) -> None:
        throwers = Throwers(self.inputs)
        scored = Scored(LEFT_HALF, throwers.pulled_first, throwers.near, dot=0.045)
        rows = RIGHT_HALF.inset(left=0.2).rows(1, 1.1, 1.1, 1.3)
        aim = rows[0].place(Label("bias: the aim", 0.56, colors()["bias"]), DOWN)
        spread = rows[1].place(Label("variance: the scatter", 0.56, colors()["spread"]))
        formula = rows[2].place(Formula(MSE_SPLIT, colors(), size=0.58))
        with self.say(
            "So when someone hands you an estimate, picture all the darts they didn't throw. "
            "Ask where the cloud is centred, and how wide it is. You pay for both."
        ) as line:
            line.on("So when", Appear(scored.board))
            line.on("an estimate", Appear(one := scored.board.darts(*scored.cloud.darts[0])))
            line.on("picture", Appear(scored.darts), run_time=1.5)
            line.on("Ask", Draw(scored.arrow), Vanish(one), Appear(aim))
            line.on("how wide", Draw(scored.ring), Appear(spread))
            line.on("You pay", Draw(formula))
        if title := self.lesson.next_title:
            with self.say(next_time(title), pause=1.2) as line:
                line.on("Next time", Appear(next_up(title, rows[3])))
