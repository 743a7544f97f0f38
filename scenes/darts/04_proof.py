import numpy as np
from boards import MSE_SPLIT, Scored, colors
from inputs import Inputs
from manim import LEFT
from throwers import THROWS, TRUTH, Throwers

from lecturekit.stage import (
    Appear,
    Dim,
    Draw,
    Formula,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Morph,
    Readout,
    Size,
    Vanish,
    palette,
    rimmed,
)
from mathcore import samples


class Proof(LectureScene[Inputs]):
    chapter = "Why the error splits"

    def construct(self) -> None:
        throwers = Throwers(self.inputs)
        picture, algebra = self.regions.full.columns(5.7, 7.3, gap=0.3)
        self.rows = algebra.rows(5)
        self.result = self.rows[4].place(Formula(MSE_SPLIT, colors(), size=0.56), LEFT)
        self.cloud = throwers.pulled_first
        self.scored = Scored(picture, self.cloud, throwers.near, dot=0.045)
        self.one_dart()
        self.square()
        self.cancel()

    def formula(self, source: str, row: int) -> Formula:
        formula = self.rows[row].place(Formula(source, colors(), size=0.48))
        return formula.align_equals(self.result).set_y(self.rows[row].center[1])

    def one_dart(self) -> None:
        board, centre, color = self.scored.board, self.cloud.score.centre, colors()
        # The dart that makes the most open triangle, so that its three sides can be told apart.
        corner = centre + np.array([-centre[1], centre[0]]) * 0.9 + 0.3 * centre
        dart = self.cloud.darts[np.linalg.norm(self.cloud.darts - corner, axis=1).argmin()]
        self.miss = rimmed(board.arrow(TRUTH, dart, color=color["miss"], width=8))
        self.scatter = rimmed(board.arrow(centre, dart, color=color["spread"], width=8))
        self.dart = board.darts(*dart)
        middle = (centre + dart) / 3
        self.names = []
        for name, part, spot, leg in (
            ("m", "miss", dart / 2, dart),
            ("b", "bias", centre / 2, centre),
            ("s", "spread", (centre + dart) / 2, dart - centre),
        ):
            across = np.array([-leg[1], leg[0]]) / np.linalg.norm(leg)
            side = np.append(across * np.sign(across @ (spot - middle)), 0)
            label = board.label(
                Math(name), spot, side, color=color[part], size=Size.TITLE, gap=0.22
            )
            self.names.append(rimmed(label))
        self.allow_overlap(*self.names)  # they lie on the dimmed darts
        self.sum = self.formula("@miss[m] = @bias[b] + @spread[s]", 0)
        with self.say(
            "That's no accident. Pick any dart. Its miss, [m|em], has two legs: the bias, [b|bee], "
            "out to the centre, and then this dart's own scatter, [s|ess]."
        ) as line:
            line.on("That's", Appear(board, self.scored.darts))
            line.on("Pick", Dim(self.scored.darts, to=0.3), Appear(self.dart))
            line.on("Its miss", Draw(self.miss), Appear(self.names[0]))
            line.on("the bias", Draw(self.scored.arrow), Appear(self.names[1]))
            line.on("and then", Draw(self.scatter), Appear(self.names[2], self.sum))

    def square(self) -> None:
        squared = self.formula(
            "@miss[abs(m)^2] = @bias[abs(b)^2] + @spread[abs(s)^2] + "
            "@cross[2 @bias[b] dot @spread[s]]",
            1,
        )
        self.averaged = self.formula(
            '@miss["MSE"] = @bias[abs(b)^2] + @spread["variance"] + '
            "@cross[2 @bias[b] dot @spread[overline(s)]]",
            2,
        )
        box = Highlight(squared["cross"], palette.TEXT, gap=0.08)
        with self.say("Square it. You get the square of each leg, and a cross term.") as line:
            line.on("Square it", Morph(self.sum, squared, copy=True), run_time=1.3)
            line.on("cross", Draw(box), run_time=0.6)
        board, centre = self.scored.board, self.cloud.score.centre
        self.spokes = board.segments(
            *centre, *self.cloud.darts.T, color=colors()["spread"], width=1.5, opacity=0.5
        )
        with self.say(
            "Now average over all the darts. The bias is the same for each, so it stays put. "
            "The squared scatter becomes the variance."
        ) as line:
            one = [self.miss, self.scatter, self.dart, *self.names, box]
            line.on(
                "Now average", Vanish(one), Morph(squared, self.averaged, copy=True), run_time=1.4
            )
            line.on("The bias", Draw(self.scored.arrow))
            line.start("The squared", Appear(self.spokes))
            self.add(self.scored.arrow)
            line.on("the variance", Draw(self.scored.ring))

    def cancel(self) -> None:
        board, centre, count = self.scored.board, self.cloud.score.centre, Knob(1, log=True)
        running = samples.running_mean((self.cloud.darts - centre).T).T

        def mean_scatter() -> tuple[float, float]:
            x, y = (np.interp(count(), np.arange(1, THROWS + 1), each) for each in running.T)
            return float(x), float(y)

        counted = board.segments(
            centre[0],
            centre[1],
            lambda: self.cloud.darts[: count.whole(), 0],
            lambda: self.cloud.darts[: count.whole(), 1],
            color=colors()["spread"],
            width=1.5,
            opacity=0.4,
        )
        arrow = rimmed(board.arrow(centre, lambda: centre + mean_scatter(), width=8))
        length = Readout(
            lambda: float(np.hypot(*mean_scatter())),
            ["average scatter ", Math("abs(overline(s)) =")],
        )
        self.rows[3].place(length)
        box = Highlight(self.averaged["cross"], palette.TEXT, gap=0.08)
        with self.say(
            "And the cross term holds the average scatter. "
            "But scatter is measured from the centre. So as we count the darts in, it cancels, "
            "to exactly zero."
        ) as line:
            line.on("And the", Draw(box), Vanish(self.spokes))
            line.start("average", Appear(counted, length))
            self.add(self.scored.arrow, arrow)
            line.on("So as", count.to(THROWS), until=line.END)
        result = self.result
        with self.say(
            "What's left? Mean squared error is bias squared, plus variance.", pause=1.1
        ) as line:
            line.on("What's", Vanish(counted, arrow))
            line.on("Mean squared", Morph(self.averaged, result, copy=True), run_time=1.4)
            line.on("plus", Draw(Highlight(result, palette.TEXT, gap=0.18)))
