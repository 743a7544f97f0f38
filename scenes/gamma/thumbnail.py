"""The data, their gamma, and the two gauges that agree."""

from inputs import Inputs
from manim import DOWN, LEFT
from parts import SIDE, STAGE
from pile import Pile

from lecturekit.stage import Figure, Formula, Gauge, Label, LectureScene, palette


class Thumbnail(LectureScene[Inputs]):
    def construct(self) -> None:
        sample = self.inputs.sample
        words, picture = STAGE.rows(1, 1.75, gap=0.3)
        pile = Pile(sample, picture, axes=False)
        title = Label("Keep just\ntwo numbers", 1.2, bold=True, align="left")
        model = pile.model(sample.fit.shape, sample.fit.rate)
        model[1].set_stroke(width=13)
        self.add(pile.bars, model, words.place(title, LEFT))
        cells = SIDE.rows(2, gap=0.3)
        for cell, symbol in zip(cells, ("x", "log x"), strict=True):
            dial = Gauge(0, 0, (-1, 1), "", radius=1.35)
            face = Figure(dial.dial.set_stroke(palette.TEXT, width=7), dial.needle, dial.mark)
            name = Formula(f"overline({symbol})", size=0.85, color=palette.ESTIMATE)
            self.add(cell.place(Figure(face, name).arrange(DOWN)))
