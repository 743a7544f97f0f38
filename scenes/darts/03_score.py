from boards import UNDER_FOUR, Scored, colors, four_boards
from inputs import Inputs
from manim import RIGHT, UP
from throwers import TRUTH, Throwers

from lecturekit.stage import (
    Appear,
    Draw,
    Highlight,
    Knob,
    LectureScene,
    Number,
    Plot,
    Readout,
    Region,
    Size,
    Vanish,
    palette,
)
from mathcore import darts, samples

WIDTH = 0.26  # of a bar, as a share of its column


class Bars:
    """A board's mean squared miss, and beside it the two pieces that add up to the same."""

    def __init__(self, region: Region, scored: Scored, tallest: float, grown: Knob) -> None:
        cloud, score, color = scored.cloud, scored.cloud.score, colors()
        self.mse = mse = samples.mean(darts.squared_misses(cloud.darts, target=TRUTH))
        plot = Plot(region.inset(top=0.45), (0, 1), (0, 1.001 * tallest), axes=False)
        left, right, low = 0.6 * WIDTH, 1.65 * WIDTH, score.bias_squared
        self.misses = scored.board.segments(
            *TRUTH, *cloud.darts.T, color=color["miss"], width=1.2, opacity=0.7
        )
        self.total = plot.bars(left, lambda: mse * grown(), width=WIDTH, color=color["miss"])
        figure = Readout(mse, "MSE", decimals=1, color=color["miss"])
        self.figure = plot.pin(figure, (0, mse), UP + RIGHT, gap=0.15)
        self.bias = plot.bars(right, low, width=WIDTH, color=color["bias"])
        self.spread = plot.bars(right, score.variance, base=low, width=WIDTH, color=color["spread"])
        edge = right + WIDTH / 2
        self.level = plot.segments(left - WIDTH / 2, mse, edge, mse, color=palette.TEXT, width=5)
        self.spread_name = plot.label(
            "variance",
            (edge, low + score.variance / 2),
            RIGHT,
            color=color["spread"],
            size=Size.SMALL,
            gap=0.1,
        )
        self.bias_name = plot.label(
            "bias²", (edge, low / 2), RIGHT, color=color["bias"], size=Size.SMALL, gap=0.1
        )


class Score(LectureScene[Inputs]):
    chapter = "Mean squared error"

    def construct(self) -> None:
        throwers, self.grown = Throwers(self.inputs), Knob(0)
        self.boards, names = four_boards(throwers)
        self.add(*(part for each in self.boards for part in each.parts), *names)
        tallest = max(cloud.score.mse for cloud in throwers.all)
        self.bars = [
            Bars(region, each, tallest, self.grown)
            for region, each in zip(UNDER_FOUR, self.boards, strict=True)
        ]
        self.keep_score()
        self.split()

    def keep_score(self) -> None:
        misses = [bars.misses for bars in self.bars]
        self.add(*(bars.total for bars in self.bars))
        with self.say(
            "We need a score. Measure each dart's miss, from the bull's-eye this time. "
            "Square the misses, and average. That's the mean squared error. Smaller is better."
        ) as line:
            line.on("Measure", Draw(misses), run_time=1.8)
            line.on("Square the", self.grown.to(1), until="That's")
            line.on("That's", Appear([bars.figure for bars in self.bars]), Vanish(misses))
        wild, steady = self.bars[1:3]
        verdict = (
            "Of those two, the biased one wins!"
            if steady.mse < wild.mse
            else "This time, the wild one wins."
        )
        self.boxes = [Highlight(bars.figure, colors()["miss"], gap=0.08) for bars in (wild, steady)]
        with self.say(
            f"The wild thrower scores {Number(wild.mse, 1)}. "
            f"The steady one scores {Number(steady.mse, 1)}. {verdict}",
            pause=0.8,
        ) as line:
            line.on("wild thrower", Draw(self.boxes[0]))
            line.on("steady", Draw(self.boxes[1]))
        plain = self.bars[0]
        if plain.mse < min(wild.mse, steady.mse):
            self.boxes.append(Highlight(plain.figure, palette.TEXT, gap=0.08))
            with self.say("Though here, the plain average beats them both.") as line:
                line.on("plain", Draw(self.boxes[-1]))

    def split(self) -> None:
        biased = [
            bars for bars, each in zip(self.bars, self.boards, strict=True) if each.cloud.biased
        ]
        with self.say(
            "Now watch. Take the length of each arrow, and square it. "
            "Take the radius of each ring, square that, and stack it on top."
        ) as line:
            line.on("Now watch", Vanish(self.boxes))
            line.on("length", Draw([each.arrow for each in self.boards]))
            line.on(
                "square it",
                Draw([bars.bias for bars in self.bars]),
                Appear([bars.bias_name for bars in biased]),
            )
            line.on("radius", Draw([each.ring for each in self.boards]))
            line.on(
                "square that",
                Draw([bars.spread for bars in self.bars]),
                Appear([bars.spread_name for bars in self.bars]),
                until=line.END,
            )
        with self.say("The two pieces match the score exactly. On every board.", pause=0.9) as line:
            line.on("match", Draw([bars.level for bars in self.bars]))
