"""Boards with their darts, arrows and rings, as several scenes show them."""

from manim import UP, ManimColor, Mobject
from throwers import TRUTH, Cloud, Throwers

from lecturekit.stage import Dartboard, Label, Region, Shape, Size, palette, rimmed
from lecturekit.stage.live import Live, Values
from lecturekit.stage.regions import Regions

LEFT_HALF, RIGHT_HALF = Regions.full.columns(2, gap=0.3)
_TOP, UNDER_BOARDS = Regions.full.inset(top=0.5).rows(3.1, 2.7, gap=0.2)
FOUR = _TOP.columns(4, gap=0.25)
UNDER_FOUR = UNDER_BOARDS.columns(4, gap=0.25)
MSE_SPLIT = '@miss["MSE"] = @bias["bias"^2] + @spread["variance"]'


def colors() -> dict[str, ManimColor]:
    return {"miss": palette.COST, "bias": palette.MODEL, "spread": palette.DATA_ALT}


def cloud_name() -> Label:
    return LEFT_HALF.place(
        Label("sampling distribution", Size.TITLE, palette.ESTIMATE, bold=True, width=5)
    )


def holes(board: Dartboard, x: Values, y: Values, count: Live[float] | None = None) -> Shape:
    """Where the darts landed, on a large board."""
    return board.dots(x, y, count=count, color=palette.ESTIMATE, radius=0.05, opacity=0.8)


class Scored:
    """One thrower's board, with the bias as an arrow and the spread as a ring."""

    def __init__(self, region: Region, cloud: Cloud, reach: float, dot: float = 0.035) -> None:
        self.cloud, score = cloud, cloud.score
        self.board = board = Dartboard(region, radius=reach)
        large = board.width > 4
        self.darts = board.dots(
            *cloud.darts.T, color=palette.ESTIMATE, radius=dot, opacity=0.8 if large else 0.6
        )

        self.ring = board.ring(
            score.centre, score.radius, color=colors()["spread"], width=6 if large else 5
        )
        self.arrow = board.arrow(
            TRUTH, score.centre, color=colors()["bias"], width=9 if large else 6
        )
        rimmed(self.ring, 7 if large else 5)
        rimmed(self.arrow, 7 if large else 4)
        self.parts: list[Mobject] = [board, self.darts, self.ring, self.arrow]


def four_boards(throwers: Throwers) -> tuple[list[Scored], list[Label]]:
    boards = [
        Scored(region, cloud, throwers.far)
        for region, cloud in zip(FOUR, throwers.all, strict=True)
    ]
    names = [Label(each.cloud.name).move_to(each.board) for each in boards]
    return boards, [name.align_to(Regions.full.point(UP), UP) for name in names]
