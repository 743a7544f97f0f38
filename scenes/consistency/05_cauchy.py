import numpy as np
from inputs import Inputs
from manim import DL, LEFT, UP, UR, linear
from runs import LONGEST, Race, bell_draws, cauchy_draws, one_by_one

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    Label,
    LectureScene,
    Number,
    Plot,
    Region,
    Size,
    Vanish,
    histogram,
    on_top,
    palette,
)
from mathcore import consistency, gaussian, samples

WALL = 7  # how far the wall is shown, each way
SETTLED = 30  # the draw from which a jolt counts as a surprise


class Cauchy(LectureScene[Inputs]):
    chapter = "An average that never settles"

    def construct(self) -> None:
        self.draws = cauchy_draws(self.inputs)
        self.means = samples.running_mean(self.draws)
        self.lamp()
        self.fade_out()
        self.one_run()
        self.fade_out()
        self.mean_and_median()

    def lamp(self) -> None:
        truth, hits, count = self.inputs.truth, self.draws[0], Knob(0.5, log=True)
        span = (truth - WALL, truth + WALL)
        top, bottom = self.regions.full.rows(1.7, 4.6, gap=0.1)

        plot = Plot(bottom, span, None, "where the flash hits the wall", gutter=0.3)
        room = Plot(
            Region(plot.inner.left, top.bottom, plot.inner.right, top.top),
            span,
            (0, 1.7),
            axes=False,
        )
        wall = room.hline(0, color=palette.MUTED, width=7, dashed=False)
        lamp = room.marker((truth, 1), color=palette.TEXT, radius=0.17)
        name = room.label("lamp", (truth, 1), UP, gap=0.28)

        def recent() -> np.ndarray:
            return np.asarray(hits[max(int(count()) - 6, 0) : int(count())])

        beams = room.segments(truth, 1, recent, 0, color=palette.DATA, width=4)
        spots = room.dots(recent, 0, radius=0.1)
        peak = 1.25 * float(consistency.cauchy_density(0))
        heights = Plot(
            plot.inner, span, (0, lambda: peak * (count() + 25) / (LONGEST + 25)), axes=False
        )
        bars = histogram(heights, hits, np.linspace(*span, 36), count=count, density=True)
        curve = heights.curve(lambda x: consistency.cauchy_density(x, truth), width=7)
        # The bell with the same peak.
        bell = heights.curve(
            lambda x: gaussian.density(x, truth, np.pi / 2),
            color=palette.TEXT,
            dashed=True,
            width=4,
        )
        names = [
            heights.label("Cauchy", (truth + 4.5, 0.06), UP, color=palette.MODEL, size=Size.TITLE),
            heights.label("bell curve, dashed", (truth - 2, 0.22), LEFT),
        ]
        with self.say(
            "Now for the average I promised you. A lamp spins beside a long wall, "
            "and flashes at random angles. "
            "You see only where the flashes hit, and you want to find the lamp."
        ) as line:
            line.on("Now", Appear(wall, plot, lamp, name))
            self.add(beams, spots, lamp, bars)
            line.on("promised", count.to(30, rate_func=linear), until=line.END)
        with self.say(
            "Simulate a thousand, and they pile up around it. This is the Cauchy distribution. "
            "It looks like a bell, "
            "but its tails are far heavier. A flash that just grazes the wall lands a very long "
            "way off."
        ) as line:
            line.on("Simulate", count.to(LONGEST, rate_func=linear), until="This is")
            line.on("This is", Draw(curve), Appear(names[0]))
            line.on("like a bell", Draw(bell), Appear(names[1]))
            aim = Knob(1, log=True)
            grazing = room.segments(truth, 1, lambda: truth + aim(), 0, color=palette.DATA, width=6)
            line.on("A flash", Vanish(beams, spots), Appear(grazing), run_time=0.3)
            line.on("grazes", aim.to(40), until=line.END)

    def one_run(self) -> None:
        truth, means = self.inputs.truth, self.means[0]
        jolt = SETTLED + int(np.abs(np.diff(means[SETTLED - 1 :])).argmax())
        # The view widens a little ahead of each wild swing.
        stops = np.geomspace(1, LONGEST, 22)
        reaches = [max(2, 1.2 * np.abs(means[: int(1.4 * stop)] - truth).max()) for stop in stops]
        n = Knob(1, log=True)
        race = Race(
            self.regions.full,
            truth,
            lambda: float(np.interp(n(), stops, reaches)),
            "average of the hits",
            n=n,
        )
        with self.say(
            "The pile is symmetric, so let's average the hits. Will that find the lamp?", pause=1.5
        ) as line:
            name = race.plot.label(
                "the lamp", (LONGEST, truth), DL, color=palette.TRUTH, size=Size.LARGE
            )
            line.start("The pile", Appear(race.plot, race.rule, on_top(name), race.one(means)))
            line.on("The pile", race.n.to(10, rate_func=one_by_one), until=line.END)
        arrow = race.plot.arrow(
            (jolt + 1, means[jolt - 1]), (jolt + 1, means[jolt]), color=palette.COST, width=9
        )
        far = Number(abs(self.draws[0, jolt] - truth), 0)
        note = self.regions.header.place(
            Label(f"flash {Number(jolt + 1)} lands {far} away", Size.LARGE, palette.COST), UR
        )
        with self.say(
            f"Keep going, up to flash number {Number(jolt + 1)}. It lands {far} units away, "
            "and jolts the whole average. "
            "However long you wait, a flash wild enough to do that is still to come. "
            "With tails this heavy, there's no mean to settle on."
        ) as line:
            line.on("Keep", race.n.to(jolt, rate_func=linear), until="It lands")
            line.on("It lands", race.n.to(jolt + 1), Draw(arrow), Appear(note))
            line.on("However", race.n.to(LONGEST, rate_func=linear), until=line.END)

    def mean_and_median(self) -> None:
        truth, tolerance = self.inputs.truth, self.inputs.tolerance
        medians = samples.running_median(self.draws)
        heads, plots, feet = (
            row.columns(2) for row in self.regions.full.rows(0.6, 5, 0.6, gap=0.12)
        )
        races = [Race(region, truth, 5, "") for region in plots]
        parts = [
            [
                race.plot,
                race.strip(tolerance),
                race.many(estimates),
                race.front(estimates),
                race.rule,
                head.place(Label(name, Size.LARGE), UP),
                foot.place(race.outside(estimates, tolerance)),
            ]
            for race, estimates, name, head, foot in zip(
                races, (self.means, medians), ("Average", "Median"), heads, feet, strict=True
            )
        ]
        happy = [
            races[1].finished(samples.running_mean(bell_draws(self.inputs)), palette.MUTED),
            heads[1].place(Label("Average, if noise is a bell", 0.44, palette.MUTED), UP),
        ]
        with self.say(
            "Across many runs, there's no funnel at all. The average of a thousand flashes "
            "has exactly the same distribution as a single flash.",
            pause=0.7,
        ) as line:
            line.on("Across", Appear(parts[0], races[1].plot, happy, races[1].rule), run_time=0.4)
            line.on("many runs", races[0].n.to(LONGEST, rate_func=linear), until="as a single")
        with self.say(
            "But take the very same data, and use the median, the middle hit. "
            "It doesn't care how far away the wild ones land. And the funnel is back.",
            pause=1.2,
        ) as line:
            line.on("the median", Vanish(happy), run_time=0.25)
            self.start(Appear([part for part in parts[1][1:] if part is not races[1].rule]))
            self.play(
                races[1].n.to(LONGEST, rate_func=linear),
                run_time=line.time_of("is back") - self.time,
            )
