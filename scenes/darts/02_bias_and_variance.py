import numpy as np
from boards import (
    FOUR,
    LEFT_HALF,
    RIGHT_HALF,
    UNDER_FOUR,
    Scored,
    cloud_name,
    colors,
    four_boards,
    holes,
)
from inputs import Inputs
from manim import DOWN, UP, Group
from numpy.typing import NDArray
from throwers import TRUTH, Throwers

from lecturekit.stage import (
    Appear,
    Dartboard,
    Draw,
    Knob,
    Label,
    LectureScene,
    Morph,
    Readout,
    Size,
    Vanish,
    palette,
    rimmed,
)
from mathcore import darts


class BiasAndVariance(LectureScene[Inputs]):
    chapter = "Bias and variance"
    fades_out = False

    def construct(self) -> None:
        self.throwers = Throwers(self.inputs)
        self.pull = Knob(0)
        self.board = Dartboard(RIGHT_HALF, radius=self.throwers.near)
        self.holes = holes(self.board, lambda: self.thrown()[:, 0], lambda: self.thrown()[:, 1])
        self.add(self.board, self.holes)
        self.upper, self.lower = LEFT_HALF.inset(top=0.5, bottom=0.5).rows(2, gap=1)
        self.centre()
        self.spread()
        self.bias()
        self.four_throwers()

    def thrown(self) -> NDArray[np.float64]:
        plain, pulled = self.throwers.mean.darts, self.throwers.pulled_mean.darts
        return plain + (pulled - plain) * self.pull()

    def score(self) -> darts.Score:
        return darts.score(self.thrown(), target=TRUTH)

    def centre(self) -> None:
        self.middle = self.board.marker(lambda: self.score().centre, color=colors()["bias"])
        self.unbiased = self.upper.place(Label("unbiased", Size.TITLE, colors()["bias"], bold=True))
        name = cloud_name()
        self.add(name)
        closing = Knob(self.throwers.near)
        finder = self.board.ring(self.score().centre, closing, color=colors()["bias"])
        with self.say(
            "Ask two things of a cloud. First, where's its centre? "
            "This one sits by the bull's-eye, "
            "and with endless throws, it would be dead on. "
            "If that holds wherever the truth is, the estimator's unbiased."
        ) as line:
            line.on("Ask", Draw(finder))
            line.on("First", closing.to(0), until="This one")
            self.remove(finder)
            offset = Readout(
                self.score().bias_length,
                "off by",
                unit=" m",
                size=Size.TITLE,
                color=colors()["bias"],
            )
            line.on("This one", Draw(self.middle), Vanish(name), Appear(self.upper.place(offset)))
            line.on("If that", Morph(offset, self.unbiased))

    def spread(self) -> None:
        color, score, grown = colors()["spread"], self.score(), Knob(0)
        offsets = self.thrown() - score.centre
        spokes = self.board.segments(
            score.centre[0],
            score.centre[1],
            lambda: score.centre[0] + offsets[:, 0] * grown(),
            lambda: score.centre[1] + offsets[:, 1] * grown(),
            color=color,
            width=1.5,
            opacity=0.7,
        )
        self.ring = rimmed(
            self.board.ring(
                lambda: self.score().centre, lambda: self.score().radius, color=color, width=6
            )
        )
        variance = Readout(
            lambda: self.score().variance, "variance", unit=" m²", size=Size.TITLE, color=color
        )
        error = Readout(
            lambda: self.score().radius, "standard error", unit=" m", size=Size.LARGE, color=color
        )
        self.lower.place(Group(variance, error).arrange(DOWN, buff=0.45))
        with self.say(
            "Second, how wide is it? Take each dart's distance from the centre. Square them, "
            "and average. That's the variance. Its square root, the standard error, "
            "is the radius of this ring."
        ) as line:
            line.on("Take each")
            self.add(spokes, self.middle)
            self.play(grown.to(1), run_time=1.8)
            line.on("That's", Appear(variance))
            line.on("the standard", Appear(error))
            line.on("the radius", Vanish(spokes), Draw(self.ring))

    def bias(self) -> None:
        board, color, spot = self.board, colors()["bias"], self.throwers.old_spot
        old = board.marker(spot, color=palette.TEXT, radius=0.14)
        old_name = board.label("old spot", spot, UP, gap=0.55)
        arrow = rimmed(board.arrow(TRUTH, lambda: self.score().centre, color=color, width=9))
        length = self.throwers.pulled_mean.score.bias_length
        bias = self.upper.place(Readout(length, "bias", unit=" m", size=Size.TITLE, color=color))
        with self.say(
            "Now meet another thrower. It remembers where you were a moment ago, "
            "and pulls every estimate halfway towards that old spot."
        ) as line:
            line.on("Now meet", Vanish(self.unbiased))
            line.on("remembers", Draw(old), Appear(old_name))
            line.on("pulls", self.pull.to(1), until=line.END)
        with self.say(
            "The cloud gets tighter. But it's lost the bull's-eye. "
            "This arrow, from the truth to the centre, is the bias.",
            pause=0.9,
        ) as line:
            line.on("This arrow", Draw(arrow), Vanish(self.middle), run_time=1.4)
            line.on("the bias", Appear(bias))

    def four_throwers(self) -> None:
        boards, names = four_boards(self.throwers)
        tags = []
        for each, region in zip(boards, UNDER_FOUR, strict=True):
            aim = "biased" if each.cloud.biased else "unbiased"
            tight = each.cloud is self.throwers.mean or each.cloud is self.throwers.pulled_mean
            top, bottom = region.inset(0.2, bottom=0.4).rows(2, gap=0)
            tags.append(
                Group(
                    top.place(Label(aim, 0.58, colors()["bias"]), UP),
                    bottom.place(
                        Label("tight" if tight else "loose", 0.58, colors()["spread"]), UP
                    ),
                )
            )

        with self.say(
            "Let's step back. Here's the plain average, and here's the pulled one. "
            "Add a lazy thrower, who keeps only the first reading. And a fourth, "
            "who's lazy and pulled."
        ) as line:
            line.on("Let's", Vanish(self.everything()), run_time=0.4)
            self.play(Appear([each.board for each in boards]), run_time=0.4)
            for index, cue in zip(
                [0, 2, 1, 3], ["plain", "pulled one", "lazy thrower", "fourth"], strict=True
            ):
                line.on(cue, Appear(boards[index].parts[1:], names[index], tags[index]))
        self.middle_two(boards, names, tags)

    def middle_two(self, boards: list[Scored], names: list[Label], tags: list[Group]) -> None:
        outer = [*boards[0].parts, *boards[3].parts]
        halves = (LEFT_HALF, RIGHT_HALF)
        titles = [
            half.place(Label(words, Size.LARGE), UP)
            for half, words in zip(
                halves, ("unbiased, but wild", "steady, but biased"), strict=True
            )
        ]
        choice = self.regions.full.place(Label("or?", Size.LARGE, bold=True), UP)
        grow = [
            boards[i].board.move_into(half.inset(top=0.75))
            for i, half in zip((1, 2), halves, strict=True)
        ]
        with self.say(
            "Look at the middle two. This one's right on average, but wild. "
            "This one's steady, but aims at the wrong place. Which would you want in your phone?",
            pause=2,
        ) as line:
            line.on("Look", Vanish(outer, names, tags), run_time=0.3)
            self.play(*grow, run_time=1)
            line.on("right on", Appear(titles[0]), Draw(boards[1].ring))
            line.on("steady", Appear(titles[1]))
            line.on("aims", Draw(boards[2].arrow))
            line.on("Which", Appear(choice))
        shrink = [boards[i].board.move_into(FOUR[i]) for i in (1, 2)]
        self.play(Vanish(titles, choice), *shrink, run_time=0.6)
        self.play(Appear(outer, names), run_time=0.3)
