import numpy as np
from inputs import Inputs
from runs import LONGEST, SIZES, bell_draws, cauchy_draws

from lecturekit.stage import Label, LectureScene, Plot, Region, palette
from mathcore import samples


class Thumbnail(LectureScene[Inputs]):
    def construct(self) -> None:
        truth = self.inputs.truth
        plot = Plot(
            Region(-6.9, -3.8, 6.9, 2),
            (1, LONGEST),
            (truth - 2.4, truth + 2.4),
            x_log=True,
            axes=False,
        )
        settling = samples.running_mean(bell_draws(self.inputs)[:40])[:, SIZES - 1]
        wild = samples.running_mean(cauchy_draws(self.inputs))[:, SIZES - 1]
        # Of the Cauchy runs that stay in view, the one that strays furthest late on.
        in_view = wild[np.abs(wild - truth).max(axis=1) < 2.3]
        wandering = in_view[in_view[:, len(SIZES) // 2 :].std(axis=1).argmax()]
        self.add(
            plot.path(SIZES, settling, width=4, opacity=0.75),
            plot.path(SIZES, wandering, color=palette.COST, width=13),
            plot.hline(truth, color=palette.TEXT, width=7),
            Region(-6.6, 2.2, 6.6, 3.6).place(Label("More data, more truth?", 1.2, bold=True)),
        )
