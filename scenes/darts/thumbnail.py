from boards import colors
from inputs import Inputs
from throwers import Throwers

from lecturekit.stage import Dartboard, Label, LectureScene, Region, palette


class Thumbnail(LectureScene[Inputs]):
    def construct(self) -> None:
        throwers = Throwers(self.inputs)
        board = Dartboard(Region(-6.9, -3.7, 0.5, 3.7), radius=throwers.near)
        wild, steady = throwers.first.darts[:110], throwers.pulled_mean.darts
        self.add(
            board,
            board.dots(*wild.T, color=colors()["spread"], radius=0.08),
            board.dots(*steady.T, color=colors()["bias"], radius=0.08),
            board.darts(*throwers.pulled_mean.score.centre, length=3.2),
        )
        words = [
            ("Bias", colors()["bias"]),
            ("or", palette.TEXT),
            ("variance?", colors()["spread"]),
        ]
        for (word, color), row in zip(words, Region(0.7, -2.4, 6.8, 2.6).rows(3), strict=True):
            self.add(row.place(Label(word, 1.7 if word == "Bias" else 1.25, color, bold=True)))
