from functools import lru_cache

import numpy as np
from inputs import Inputs
from manim import UR
from pictures import NEEDLE, bell, colors
from story import Clusters, blend

from lecturekit.stage import (
    Appear,
    Derivation,
    Draw,
    Knob,
    LectureScene,
    Math,
    Plot,
    Scientific,
    footnote,
    palette,
)
from mathcore.mixture import Mixture


class Spike(LectureScene[Inputs]):
    """One bell shrinks onto one point, and its likelihood passes the sensible fit's."""

    chapter = "A mixture’s spike"

    def construct(self) -> None:
        self.data = data = Clusters(self.inputs.points, self.inputs.seed)
        self.swap, self.cheat, self.sd = Knob(0), Knob(0), Knob(data.widest, log=True)
        self.narrowest = data.overtaking_sd() ** 1.45
        self.head, body = self.regions.full.rows(1.25, 5.2, gap=0.1)
        self.halves = body.columns(1.05, 1)
        top = 1.25 * float(data.sensible.parts(data.sensible.means).max())
        self.plot = Plot(self.regions.full, (-5, 5), (0, top), Math("x"), "density")
        self.fit_sensibly()
        self.put_a_bell_on_a_point()
        self.race()

    def mixture(self, swap: float, cheat: float, sd: float) -> Mixture:
        sensible = self.data.sensible
        swapped = Mixture(sensible.means[::-1], sensible.variances[::-1])
        if cheat == 1:
            return self.data.spike(max(sd, NEEDLE))
        return blend(blend(sensible, swapped, swap), self.data.spike(sd), cheat)

    def fit_sensibly(self) -> None:
        plot, data = self.plot, self.data
        dots = plot.dots(data.x, 0, radius=0.1).set_z_index(1)
        mixture = lru_cache(1)(self.mixture)  # every curve of a frame asks for the same one

        def model() -> Mixture:
            return mixture(self.swap(), self.cheat(), self.sd())

        bells = [bell(plot, model, 0), bell(plot, model, 1, dashed=True)]
        note = footnote("Simulated data")
        with self.say(
            f"The fourth is the strangest. Here are {len(data.x)} simulated points, and a mixture: "
            "two bells, each with half the probability. Swap the bells, and that's another tie, "
            "but a harmless one. So, can any mixture beat this fit?",
            pause=1.4,
        ) as line:
            line.on("The fourth", Appear(plot, note), Draw(dots))
            line.on("two bells", Draw(bells))
            line.on("Swap the", self.swap.to(1), until="another tie")
            line.on("a harmless", self.swap.to(0), until="can any")

    def put_a_bell_on_a_point(self) -> None:
        plot, data = self.plot, self.data
        chosen = plot.marker((data.at, 0), radius=0.15).set_z_index(2)
        with self.say(
            "Try something silly. Centre one bell exactly on one point, "
            "and spread the other over everything. That scores worse, for now."
        ) as line:
            line.on("Try something", Draw(chosen))
            line.on("Centre one", self.cheat.to(1), until="over everything")
            scores = data.spike_score(np.geomspace(self.narrowest, data.widest, 200))
            room = 0.12 * float(np.ptp(scores))
            self.side = side = Plot(
                self.halves[1],
                (data.widest, self.narrowest),
                (scores.min() - room, scores.max() + room),
                ["width ", Math("sigma"), ", narrower →"],
                "log-likelihood",
                x_log=True,
            )
            line.on("over everything", plot.move_into(self.halves[0]), run_time=0.8)
            line.on(
                "That scores",
                Appear(
                    side,
                    side.hline(data.sensible_score, width=5),
                    side.label(
                        "sensible fit",
                        (data.widest, data.sensible_score),
                        UR,
                        color=palette.TRUTH,
                        size=0.44,
                    ),
                    side.curve(data.spike_score, (self.sd, data.widest), width=9),
                    side.marker(
                        lambda: (self.sd(), float(data.spike_score(self.sd()))), radius=0.16
                    ),
                ),
            )

    def race(self) -> None:
        data, sd, plot = self.data, self.sd, self.plot
        steps = Derivation(
            "@best[p(x_1)] >= 1 slash (2 sqrt(2 pi) thin @model[sigma])",
            'ell >= @best[-log] @model[sigma] + @data["const"]',
            'ell >= @best[-log] @model[sigma] + @data["const"] quad -> quad oo',
            colors=colors(),
            size=0.6,
            in_place=True,
        )
        self.head.place(steps)
        broad = data.spike(data.widest).parts(data.x)[:, 1]
        stems = plot.segments(data.x, 0, data.x, broad, color=palette.DATA, width=6)
        with self.say(
            "But now squeeze that bell. Its area is fixed, "
            "so half the width means twice the height. "
            "That one point's score grows without limit."
        ) as line:
            line.on("But now", sd.to(0.7), until="Its area")
            line.start("Its area", steps.step(0))
            line.on("half the", sd.to(0.35), until="That one")
            line.on("That one", sd.to(0.01), until=line.END)
        with self.say(
            "The other points lose out, but only so far, because the broad bell holds them up. "
            "From here, the total just keeps climbing."
        ) as line:
            line.on("other points", Draw(stems))
            line.on("holds them", steps.step(1))
            line.on("From here", sd.to(data.overtaking_sd() ** 0.8), until=line.END)
        crossing = self.side.marker(
            (data.overtaking_sd(), data.sensible_score), color=palette.TEXT, radius=0.14
        )
        with self.say(
            f"At a width of about {Scientific(data.overtaking_sd(), 1)}, "
            "it passes the sensible fit. "
            "And it never stops. This likelihood has no top at all.",
            pause=0.8,
        ) as line:
            line.on("At a width", sd.to(data.overtaking_sd()), until="passes")
            line.start("passes", Draw(crossing))
            line.start("And it", sd.to(self.narrowest), until=line.END)
            line.on("This likelihood", steps.step(2))
