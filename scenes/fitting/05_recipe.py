"""A flat tangent gives the bell's two formulas."""

import numpy as np
from bell import Bell, colors
from inputs import Inputs
from manim import RIGHT, UP, UR
from valley import Valley

from lecturekit.speech.text import plain
from lecturekit.stage import (
    Appear,
    Derivation,
    Dim,
    Draw,
    Highlight,
    Knob,
    LectureScene,
    Math,
    Percent,
    Size,
    Vanish,
    data_credit,
    on_top,
    palette,
)
from mathcore import estimators, gaussian

FEW = 30  # below this many points, the variance's bias is worth a figure


class Recipe(LectureScene[Inputs]):
    chapter = "The recipe: find where it's flat"

    def construct(self) -> None:
        self.sample = self.inputs.sample
        self.bell = Bell(self.sample, -1.5, 1.25)
        self.picture, self.side = self.regions.full.columns(1.25, 1)
        self.centre()
        self.width()
        self.answer()

    def derive(self, *steps: str) -> Derivation:
        return self.side.inset(bottom=0.4).place(
            Derivation(*steps, colors=colors(), size=0.52, gap=0.4)
        )

    def centre(self) -> None:
        sample, bell = self.sample, self.bell
        span = sample.at(-2.2), sample.at(2.2)
        levels = sample.total_cost([sample.at(0), span[0]], [sample.fit.variance, bell.sd() ** 2])
        valley = Valley(
            self.picture,
            lambda mean: sample.total_cost(mean, bell.sd() ** 2),
            bell.mean,
            span,
            ["centre ", Math("mu")],
            (levels[0], levels[1]),
        )
        steps = self.derive(
            '@cost["cost"] = sum (@m[mu] - @x[x])^2 / (2 @m[sigma^2]) + "fees"',
            '"slope" = 1 / @m[sigma^2] sum (@m[mu] - @x[x])',
            "0 = sum (@m[mu] - @x[x])",
            "@hat[hat(mu)] = @x[overline(x)]",
        )
        with self.say(
            "But we don't have to walk. There's a recipe. Write down the cost. Find where its "
            "slope is zero. Then check that it really is the lowest point, edges included."
        ) as line:
            self.play(Appear(valley.plot, valley.ball), Draw(valley.curve))
            line.start("Write down", steps.step(0))
            line.start("Find where", Appear(valley.tangent), steps.step(1))
            line.on("Then check", bell.mean.to(sample.at(1.8)), until=line.END)
        with self.say(
            "For the centre, the cost is a parabola. It's flat where the misses on the left cancel "
            "those on the right. That's the plain average, x bar, whatever the width. The hat "
            "marks it as our estimate."
        ) as line:
            line.start("For the", bell.mean.to(sample.at(0)), until="the misses")
            line.start("the misses", steps.step(2))
            line.start("plain average", steps.step(3), Draw(valley.drop))
            line.start("whatever", bell.sd.to(sample.fit.sd), run_time=1.5)
            line.start("The hat", Draw(Highlight(steps.steps[3], gap=0.15)))

    def width(self) -> None:
        sample, best = self.sample, self.sample.fit.variance
        variance = Knob(0.38 * best)
        valley = Valley(
            self.picture,
            lambda v: sample.total_cost(sample.fit.mean, v),
            variance,
            (0.27 * best, 3.5 * best),
            ["variance ", Math("v = sigma^2")],
        )
        steps = self.derive(
            "@cost[D] = sum (@x[x] - @x[overline(x)])^2",
            '@cost["cost"] = n / 2 log(2 pi @m[v]) + @cost[D] / (2 @m[v])',
            '"slope" = n / (2 @m[v]) - @cost[D] / (2 @m[v]^2)',
            "@hat[hat(v)] = @cost[D] slash n",
        )
        with self.say(
            "Now the variance, which is sigma squared. Add up the squared misses, and call that D. "
            "The cost is a fee for each of our n points, and a fine for D. As the variance grows, "
            "the fees rise and the fine falls. The two slopes cancel at D over n: the average "
            "squared miss."
        ) as line:
            self.fade_out()
            self.start(Appear(valley.plot, valley.ball, valley.tangent), Draw(valley.curve))
            line.start("Add up", steps.step(0))
            line.start("The cost", Draw(steps.steps[1]), run_time=1.5)
            line.start("As the variance", variance.to(2.4 * best), until="The two")
            line.start("the fees rise", steps.step(2))
            line.start("The two", variance.to(best), run_time=1.5)
            line.start("over n", steps.step(3), Draw(valley.drop))
        bias = float(estimators.variance_errors(sample.n, sample.n).bias)
        amount = f"{Percent(-bias)} low" if sample.n < FEW else "very slightly low"
        with self.say(
            "You may have learned to divide by n minus one. The likelihood says n. "
            f"With {sample.n:,} points, that runs {amount} on average."
        ) as line:
            unbiased = gaussian.unbiased_variance(sample.data.values)
            middle, level = np.interp([0.5, 0.7], [0, 1], valley.plot.view().y)
            name = valley.plot.label(Math("D slash (n - 1)"), (unbiased, level), UR, gap=0.1)
            rival = valley.plot.vline(unbiased, level, color=palette.TEXT, dashed=False)
            line.start("minus one", Draw(rival), Appear(name))
            arrow = valley.plot.arrow((unbiased, middle), (best, middle), color=palette.ESTIMATE)
            line.start("The likelihood", Draw(Highlight(steps.steps[3], gap=0.15)))
            line.start("says n", Draw(valley.plot.vline(best, level, color=palette.ESTIMATE)))
            line.start("that runs", Draw(arrow))

    def answer(self) -> None:
        sample, data, fit = self.sample, self.sample.data, self.sample.fit
        bell = Bell(sample, 0, 1)
        plot = bell.draw_on(self.regions.full)
        peak, shoulder = (float(bell.height(np.array(x))) for x in (fit.mean, sample.at(1)))
        rule = plot.vline(fit.mean, peak, color=palette.ESTIMATE)
        arrow = plot.arrow((fit.mean, shoulder), (sample.at(1), shoulder), color=palette.ESTIMATE)
        names = [
            on_top(
                plot.label(
                    [Math(f"hat({symbol}) ="), f" {text}"],
                    at,
                    side,
                    color=palette.ESTIMATE,
                    size=Size.TITLE,
                )
            )
            for symbol, text, at, side in (
                ("mu", data.number(fit.mean), (fit.mean, peak), UP),
                ("sigma", data.number(fit.sd, 1), (sample.at(1.15), shoulder), RIGHT),
            )
        ]
        few = sample.n <= len(sample.shown)
        caveat = f" With only {sample.n} points, both figures are rough." if few else ""
        origin = f", measured from {data.origin_text}" if data.origin else ""
        mean, sd = plain(data.amount(fit.mean)), plain(data.amount(fit.sd, 1))
        with self.say(
            sample.pick(
                f"So our best guess is that the scale reads {mean} heavy.",
                f"So our best bell is centred on {mean}{origin}.",
            )
        ):
            self.fade_out()
            self.play(Appear(plot, bell.points, data_credit(self, data.credit)), Draw(bell.curve))
            self.play(Draw(rule), Appear(names[0]))
        with self.say(
            f"By this bell, a single {sample.pick('reading', 'value')} typically strays from that "
            f"by about {sd}.{caveat}",
            pause=1,
        ) as line:
            line.start("strays", Draw(arrow))
            line.start("by about", Appear(names[1]), run_time=1)
        if not few:
            with self.say("But compare it with the bars. Even the best bell can be a poor model."):
                self.play(Dim(bell.curve[0], to=0.1), Vanish(names, arrow, rule))
