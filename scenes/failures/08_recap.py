from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from inputs import Inputs
from manim import DOWN, UP
from story import (
    FLOOR_SD,
    MANY,
    Classes,
    Clusters,
    Weighings,
    readings_score,
    sales_likelihood,
)

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    Label,
    LectureScene,
    Math,
    Plot,
    Region,
    Size,
    Vanish,
    next_time,
    next_up,
    palette,
)
from lecturekit.stage.geometry import Array
from lecturekit.stage.typesetting import Words


@dataclass
class Failure:
    name: str
    repair: str
    x: Array
    ticks: dict[float, Words]
    score: Callable[[Array, float], Array]
    """Of the parameter, and of how far the repair has gone; NaN where it is forbidden."""
    by_belief: bool = True


def floored(score: Callable[[Array], Array], narrowest: float) -> Callable[[Array, float], Array]:
    """Over minus the log of the width, with the floor sliding in from the narrowest."""

    def repaired(x: Array, share: float) -> Array:
        floor = narrowest * (FLOOR_SD / narrowest) ** share
        return np.where(np.exp(-x) >= 0.999 * floor, score(np.exp(-x)), np.nan)

    return repaired


def widths(power: int) -> dict[float, Words]:
    """Ticks for an axis of minus the log of the width."""
    return {0: Math("sigma = 1"), power * np.log(10): f"{10.0**-power:.{power}f}"}


def failures(inputs: Inputs) -> list[Failure]:
    classes, scale = Classes(inputs.seed), Weighings(inputs.seed)
    clusters = Clusters(inputs.points, inputs.seed)
    unit = np.linspace(0, 1, 240)
    bowl, rate = 50 * round(scale.bowl / 50), float(f"{4 / inputs.visits:.1g}")
    return [
        Failure(
            "Wall",
            "imagined data",
            unit * 1.25 * rate,
            {0: Math("p = 0"), rate: f"{rate:g}"},
            lambda p, t: sales_likelihood(p, inputs.visits, t),
        ),
        Failure(
            "Separation",
            "a penalty",
            unit * 5,
            {0: Math("w = 0"), 2: "2", 4: "4"},
            lambda w, t: -classes.loss(w, t),
        ),
        Failure(
            "Ridge",
            "a new measurement",
            bowl + 160 * (unit - 0.5),
            {bowl - 50: f"bowl {bowl - 50} g", bowl + 50: f"{bowl + 50} g"},
            lambda bowl, t: scale.score(bowl, scale.flour(0, MANY) - bowl, MANY, t),
            by_belief=False,
        ),
        Failure(
            "Spike", "a floor", unit * 12, widths(4), floored(clusters.spike_score, np.exp(-12))
        ),
        Failure(
            "Constant data", "a floor", unit * 4, widths(1), floored(readings_score, np.exp(-4))
        ),
    ]


class Panel:
    """A failure's score curve, which its repair gives a highest point."""

    def __init__(self, failure: Failure, region: Region) -> None:
        self.share = share = Knob(0)
        title, middle, foot = region.rows(1, 4.9, 1.1, gap=0.04)
        x = failure.x
        both = np.concatenate([failure.score(x, 0), failure.score(x, 1)])
        low, high = np.nanmin(both), np.nanmax(both)
        room = 0.12 * (high - low)
        plot = Plot(
            middle, (x[0], x[-1]), (low - room, high + room), x_ticks=failure.ticks, gutter=0.8
        )
        best = int(np.nanargmax(failure.score(x, 1)))
        self.frame = [plot, title.place(Label(failure.name, 0.42, bold=True), UP)]
        self.curve = plot.path(x, lambda: failure.score(x, share()), color=palette.MODEL, width=9)
        self.ghost = plot.path(x, failure.score(x, 0), color=palette.MUTED, dashed=True)
        self.ghost.set_z_index(-1)
        color = palette.PRIOR if failure.by_belief else palette.DATA_ALT
        self.mended = [
            foot.place(Label(failure.repair, 0.38, color), DOWN),
            plot.marker((x[best], failure.score(x, 1)[best]), radius=0.15),
        ]


class Recap(LectureScene[Inputs]):
    """All five, and what their repairs have in common."""

    chapter = "What the repairs have in common"

    def construct(self) -> None:
        *cells, corner = (
            cell for row in self.regions.full.rows(2, gap=0.3) for cell in row.columns(3, gap=0.2)
        )
        panels = [Panel(*each) for each in zip(failures(self.inputs), cells, strict=True)]
        key = corner.place(Label("Higher is a better score", Size.LARGE, palette.MODEL, width=3.4))
        with self.say(
            "So before you trust a best fit, look at the landscape. Is it against a wall? "
            "Still climbing? On a ridge? Up a spike? Or collapsing onto constant data?"
        ) as line:
            line.on("So before", Appear(*([*panel.frame, panel.ghost] for panel in panels)))
            line.on("landscape", Appear(key))
            cues = ("against", "Still", "On a", "Up a", "collapsing")
            for cue, panel in zip(cues, panels, strict=True):
                line.start(cue, Draw(panel.curve))
        with self.say(
            "Imagined visitors, a penalty, a new measurement, a floor. "
            "Every repair adds something: either a different kind of data, or a belief. "
            "And a belief that you bring to the data has a name: a prior.",
            pause=0.7,
        ) as line:
            groups = (panels[:1], panels[1:2], panels[2:3], panels[3:])
            for cue, group in zip(
                ("Imagined", "a penalty", "a new", "a floor"), groups, strict=True
            ):
                line.start(
                    cue,
                    *(panel.share.to(1) for panel in group),
                    Appear(*(panel.mended[0] for panel in group)),
                )
            line.on("Every repair", Draw([panel.mended[1] for panel in panels]), Vanish(key))
            prior = corner.place(Label("a prior", Size.HUGE, palette.PRIOR, bold=True))
            line.on("has a name", Appear(prior))
        if title := self.lesson.next_title:
            card = next_up(title, corner)
            with self.say(next_time(title), pause=1.2) as line:
                line.on("Next time", Vanish(prior), run_time=0.25)
                self.play(Appear(card))
