from collections.abc import Callable

import numpy as np
from inputs import Inputs
from manim import DL, DOWN, UL, UP, UR, linear
from pictures import colors, road_plot
from story import BusyRoads, Floats

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Knob,
    LectureScene,
    Percent,
    Readout,
    Vanish,
    footnote,
    palette,
)
from mathcore import gaussian, regression, samples

LOSS = (
    '@cost["loss"] @is[=] @miss[(@y[y] - @model[hat(y)])^2 / (2 @model[sigma(x)^2])] '
    "@fee[+ log @model[sigma(x)]]"
)
LEVEL = 0.95  # the share of trips that the band should hold
TOO_WIDE = 2.2  # times the width
WAIST = 0.3  # kilometres over which the band closes on one trip


class Band(LectureScene[Inputs]):
    """The bell's width is learned too."""

    chapter = "A band that learns its own width"

    def construct(self) -> None:
        roads, shown = BusyRoads(self.inputs), Knob(0)
        learned, swell, pinch = Knob(0), Knob(1, log=True), Knob(0)
        misses = np.abs(roads.y - roads.learned.mean(regression.design(roads.x)))
        closest = int(np.where(roads.x > 0.7 * roads.x[-1], misses, np.inf).argmin())
        lucky = float(roads.x[closest]), float(roads.y[closest])
        plot = road_plot(self.regions.full, roads.y, 78)

        def bell_at(x: Floats) -> tuple[Floats, Floats]:
            band, design = roads.even.towards(roads.learned, learned()), regression.design(x)
            waist = 1 - pinch() * np.exp(-np.abs(x - lucky[0]) / WAIST)
            return band.mean(design), (swell() * waist) ** 2 * band.variance(design)

        def edge(side: int) -> Callable[[Floats], Floats]:
            def height(x: Floats) -> Floats:
                mean, variance = bell_at(x)
                return np.asarray(mean + side * gaussian.half_width(variance, level=LEVEL))

            return height

        span = (0, roads.x[-1])
        band = [
            plot.area(edge(1), span, base=edge(-1), opacity=0.22, samples=150),
            *(plot.curve(edge(side), span, width=3, samples=150) for side in (-1, 1)),
            plot.curve(edge(0), span, width=8, samples=3),
        ]
        dots = plot.dots(roads.x, roads.y, count=shown, radius=0.065).set_z_index(1)
        formula = plot.inner.inset(left=0.9, top=-0.4).place(Formula(LOSS, colors(), size=0.54), UL)
        score = Readout(
            lambda: samples.mean(gaussian.cost(roads.y, *bell_at(roads.x))),
            "average surprise", size=0.44, color=palette.COST,
        )  # fmt: skip
        self.regions.full.place(score, UR)
        self.add(dots)
        with self.say(
            "The recipe can invent new losses, too. In this simulation, short trips are "
            "predictable, and long ones aren't. Squared error assumes one width everywhere. "
            f"So its {Percent(LEVEL)} band is too wide here, and too narrow there."
        ) as line:
            line.start("The recipe", Appear(plot, footnote("Simulated deliveries")))
            self.play(shown.to(len(roads.x), rate_func=linear), run_time=4)
            line.on("Squared error", Draw(band), until="So its")
            ends = roads.x[[len(roads.x) // 12, -len(roads.x) // 12]]
            spans = [
                plot.segments(at, edge(-1)(at), at, edge(1)(at), color=palette.ESTIMATE, width=10)
                for at in ends[:, None]
            ]
            near, far = ends
            lowest = float(roads.y[len(roads.y) // 2 :].min())
            verdicts = [
                plot.label(words, spot, side, color=palette.ESTIMATE, size=0.46)
                for words, spot, side in (
                    ("too wide", (near + 0.2, float(edge(1)(ends)[0]) + 2), UP),
                    ("too narrow", (far, max(lowest, 10)), DOWN),
                )
            ]
            line.on("too wide", Draw(spans[0]), Appear(verdicts[0]), run_time=0.6)
            line.on("too narrow", Draw(spans[1]), Appear(verdicts[1]), run_time=0.6)
        with self.say(
            "So let the model predict the width as well, and take minus the log again. "
            "A wider bell gets a discount on its misses. Then why not go wide everywhere?"
        ) as line:
            line.on("So let", Vanish(spans, verdicts))
            line.on("take minus", Draw(formula["cost"], formula["is"], formula["miss"]))
            line.on("A wider", swell.to(TOO_WIDE), until=line.END)
        with self.say(
            "Because part of what we called a constant grows with the width. It's the fee "
            "we met when we fitted a bell. Minimise the two together, and the band learns where to "
            "be sure, and where to hedge.",
            pause=0.6,
        ) as line:
            line.on("part of", Draw(formula["fee"]))
            line.on("It's the fee", Appear(score), swell.to(1), until="Minimise")
            line.on("Minimise", learned.to(1), until="where to hedge")
        floor = Formula('@model[sigma(x)] >= "floor"', colors(), size=0.54)
        plot.inner.inset(0.3).place(floor, DL)
        with self.say(
            "But be careful. A very flexible band could collapse onto a single point, where the "
            "fee falls without limit. So keep the width above some floor.",
            pause=0.6,
        ) as line:
            spot = plot.marker(lucky, color=palette.DATA, radius=0.14).set_z_index(2)
            line.on("be careful", Vanish(score), Draw(spot))
            line.on("collapse", pinch.to(1), until="where the")
            line.on("So keep", Draw(floor), pinch.to(0.5), until=line.END)
