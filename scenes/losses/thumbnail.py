import numpy as np
from inputs import Inputs
from manim import UL
from pictures import Fitting, bell
from story import TRUE_LINE, Deliveries, on_line

from lecturekit.stage import Label, LectureScene, Plot, Region, Shape, palette

SKETCH_SD, SKETCH_MISSES = 5, (1.9, -1.5, 1.3, -2.2, -1.6)  # a design, not a sample


class Thumbnail(LectureScene[Inputs]):
    """Bells along the line, with the squares that they give."""

    def construct(self) -> None:
        trips = Deliveries(self.inputs)
        trips.x, trips.best = trips.x[::2], TRUE_LINE
        trips.sd = SKETCH_SD
        trips.y = on_line(TRUE_LINE, trips.x) + SKETCH_SD * np.array(SKETCH_MISSES)
        low, high = on_line(trips.best, trips.x[[0, -1]])
        heights = (low - 3 * trips.sd, high + 3 * trips.sd)
        plot = Plot(Region(-7.1, -3.9, 7.1, 2.8), (0, 11.4), heights, axes=False)
        fit = Fitting(trips, plot)
        fit.fitted.set_value(1)
        bells = Shape(palette.MODEL, fill=0.45, stroke=9)
        self.add(fit.sideways(bells, lambda miss: 3.4 * bell(miss)))
        self.add(fit.line.set_stroke(width=14), fit.squares(lambda: 1).set_fill(opacity=0.95))
        self.add(plot.dots(trips.x, trips.y, radius=0.22))
        self.add(Region(-6.6, 1.6, 4.5, 3.6).place(Label("Why squares?", 1.6, bold=True), UL))
