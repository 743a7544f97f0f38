import numpy as np
from inputs import Inputs
from manim import RIGHT, UL, UP, UR
from pictures import band, colors, data_space, ellipse, lines, measurements, rings, weight_space
from story import FAINT, RADIUS, Story

from lecturekit.stage import (
    Appear,
    Draw,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Math,
    Number,
    Slider,
    Vanish,
    on_top,
    palette,
)
from mathcore import bayesian_regression
from mathcore.bayesian_regression import Belief

SEEN = 4
WEAK, STRONG = 0.01, 200


class Decay(LectureScene[Inputs]):
    """The posterior's peak is weight decay, and its ellipse is what weight decay leaves out."""

    chapter = "Weight decay is a prior"

    def construct(self) -> None:
        self.story = story = Story(self.inputs)
        self.tau = Knob(story.precision, log=True)
        left, side = self.regions.full.columns(1, 1.1, gap=0.3)
        self.desk, right = side.rows(1, 5.4, gap=0.1)
        self.dial, right = right.rows(0.9, 5)[0].inset(left=2), right.inset(top=0.5)
        self.fit = story.fit(SEEN)
        middle = self.fit / 2
        reach = abs(middle).max() + 0.9 * RADIUS * story.after(SEEN).sd.max()
        self.space = weight_space(left, *((at - reach, at + reach) for at in middle))
        self.data = data_space(right, story)
        self.keep_the_peak()
        self.slide_the_precision()
        self.restore_the_doubt()

    def now(self) -> Belief:
        return self.story.after(SEEN, self.tau())

    def keep_the_peak(self) -> None:
        story, space = self.story, self.space
        self.posterior = ellipse(space, self.now, palette.POSTERIOR)
        dot = space.marker(lambda: self.now().mean, radius=0.15).set_z_index(3)
        name = space.label("MAP", lambda: self.now().mean, UP + RIGHT, color=palette.ESTIMATE)
        best = lines(self.data, lambda: self.now().mean, palette.ESTIMATE).set_z_index(2)
        self.rule = Formula(
            "@name[min_w] thick @like[norm(y - X w)^2] @prior[+ tau v norm(w)^2]",
            colors(),
            size=0.54,
        )
        self.desk.place(self.rule)
        self.likelihood = rings(space, story.after(SEEN, FAINT), palette.MODEL)
        self.prior = rings(
            space, lambda: bayesian_regression.prior(precision=self.tau()), palette.PRIOR
        )
        with self.say(
            "Often we keep only the posterior's peak, the MAP estimate. That's the bottom of our "
            "bowl. So it minimises the summed squared error, plus a penalty on big weights. "
            "Machine learning calls that weight decay."
        ) as line:
            points = measurements(self.data, story, SEEN)
            line.on("Often", Appear(space, self.data, points, self.posterior))
            line.on("peak", Draw(dot, best), Appear(on_top(name)))
            line.on("the bottom", Vanish(self.posterior), run_time=1)
            line.on("minimises", Appear(self.rule["name"]))
            line.on("squared error", Draw(self.rule["like"]), Appear(self.likelihood), run_time=0.7)
            line.on("a penalty", Draw(self.rule["prior"]), Appear(self.prior))
            self.box = Highlight(self.rule["prior"], palette.PRIOR, underline=True)
            line.on("weight decay", Draw(self.box))

    def slide_the_precision(self) -> None:
        story, space = self.story, self.space
        slider = Slider(
            self.tau,
            Math("tau"),
            (WEAK, STRONG),
            format=lambda tau: Number(tau, digits=2),
            color=palette.PRIOR,
        )
        taus = np.geomspace(WEAK, STRONG, 80)
        path = np.array([story.after(SEEN, tau).mean for tau in taus])
        self.trail = space.path(
            *path.T, upto=lambda: float(np.interp(self.tau(), taus, np.arange(len(taus)))), width=5
        )
        plain = lines(self.data, self.fit, palette.MODEL, 5)
        name = Label("least squares", color=palette.MODEL)
        on_top(self.data.inner.inset(0.2).place(name, UL if self.fit[1] > 0 else UR))
        with self.say(
            "The penalty is just our prior. Its strength is the precision, times the noise "
            "variance. Turn the precision down, and the prior spreads out, "
            "leaving plain least squares. Turn it up, and the prior tightens, "
            "dragging the weights towards zero, and flattening the line.",
            pause=0.6,
        ) as line:
            line.on("just our", Appear(self.dial.place(slider)), Vanish(self.box))
            line.on("Turn the", self.tau.to(WEAK), until="least squares")
            self.add(self.trail, plain)
            self.start(Appear(name))
            line.on("Turn it up", self.tau.to(STRONG), until=line.END)
        self.passing = [plain, name, self.trail, *self.likelihood, *self.prior]

    def restore_the_doubt(self) -> None:
        doubt = band(self.data, self.story, self.now, palette.POSTERIOR, opacity=0.4)
        with self.say(
            "So if you've used weight decay, you've used a Gaussian prior. It gives you m. "
            "What the full posterior adds is C: the ellipse, and with it, the error bars.",
            pause=0.8,
        ) as line:
            line.on("So if", self.tau.to(self.story.precision), until="It gives")
            line.on("It gives", Vanish(self.passing))
            line.on(
                "the ellipse", Appear(self.posterior[0]), Draw(self.posterior[1]), until="the error"
            )
            line.on("the error", Draw(doubt))
