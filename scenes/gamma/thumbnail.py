"""The data, their gamma, and the two gauges that agree."""

from inputs import Inputs
from manim import DOWN, LEFT
from parts import SIDE, STAGE
from pile import Pile

from lecturekit.stage import Figure, Formula, Gauge, Label, LectureScene, Size, palette


class Thumbnail(LectureScene[Inputs]):
    def construct(self) -> None:
        sample = self.inputs.sample
        words, picture = STAGE.rows(1, 1.7, gap=0.1)
        pile = Pile(sample, picture, axes=False)
        title = Label("Keep just\ntwo numbers", 1.2, bold=True, align="left")
        self.add(pile.bars, pile.model(sample.fit.shape, sample.fit.rate), words.place(title, LEFT))
        cells = SIDE.rows(2, gap=0.5)
        for cell, symbol in zip(cells, ("x", "log x"), strict=True):
            dial = Gauge(0, 0, (-1, 1), "", radius=1.5)
            face = Figure(dial.dial, dial.needle, dial.mark)
            name = Formula(f"overline({symbol})", size=Size.HUGE, color=palette.ESTIMATE)
            self.add(cell.place(Figure(face, name).arrange(DOWN)))
