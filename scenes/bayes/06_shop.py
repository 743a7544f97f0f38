from inputs import Inputs
from manim import DOWN, RIGHT, UP, UR, Mobject, linear
from pictures import BELIEF, FLOOR, SALE_AXIS, Crowd, corner
from story import SEASONED, Story, one_in, peak

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Plot,
    Size,
    Vanish,
    hill,
    on_top,
    palette,
)
from mathcore.beta import FLAT, Beta


class Shop(LectureScene[Inputs]):
    """The opening question again. The peak stays at zero, but the vote does not."""

    chapter = "Back to the shop"

    def construct(self) -> None:
        self.story = Story(self.inputs)
        self.arrived, self.experience = Knob(0), Knob(FLAT.b, log=True)
        self.reach = Knob(1, log=True)
        self.plot = Plot(
            FLOOR, (0, self.reach), (0, lambda: max(3, 1.15 * peak(self.now()))), SALE_AXIS, BELIEF
        )
        self.let_them_in()
        self.vote()
        self.change_the_prior()

    def now(self) -> Beta:
        return Beta(FLAT.a, self.experience()).update(heads=0, flips=self.arrived())

    def let_them_in(self) -> None:
        plot, visits = self.plot, self.story.visits
        self.crowd = Crowd(visits, self.arrived, Knob(1))
        prior = hill(plot, FLAT.density, color=palette.PRIOR)
        name = plot.label("prior", (0.5, 1), color=palette.PRIOR, size=Size.LARGE)
        posterior = hill(plot, lambda p: self.now().density(p), color=palette.POSTERIOR)
        self.add(self.crowd.past)
        with self.say(
            "Back to your shop, with a flat prior. Each visitor who leaves is like a tail, "
            f"and tips your belief towards zero. Here are all {visits}."
        ) as line:
            line.on("Back to", Appear(plot), Draw(prior))
            line.on("flat prior", Appear(name))
            line.on("Each visitor", Appear(posterior), Vanish(prior, name))
            line.on("leaves", self.arrived.to(visits, rate_func=linear), until=line.END)

    def headline(self, belief: Beta, words: str) -> Mobject:
        lines = Figure(
            Label(one_in(belief), 1.2, palette.POSTERIOR, bold=True), Label(words, Size.LARGE)
        )
        return (
            corner(self.plot, RIGHT, 0.5).inset(top=0.2).place(lines.arrange(DOWN, buff=0.35), UP)
        )

    def vote(self) -> None:
        plot, shop = self.plot, self.story.shop
        top = (0, lambda: peak(self.now()))
        self.summit = [
            plot.marker(top, radius=0.15).set_z_index(1),
            plot.label(
                "peak (MAP): 0",
                top,
                RIGHT + 0.3 * UP,
                color=palette.ESTIMATE,
                size=Size.LARGE,
                gap=0.4,
            ),
        ]
        with self.say(
            "The posterior's peak is called the maximum a posteriori estimate, or MAP. "
            "And it's still zero! A flat prior alone fixes nothing."
        ) as line:
            line.on("The posterior's", self.reach.to(0.3), run_time=1.6)
            line.on("maximum", Draw(self.summit[0]))
            line.on("still zero", Draw(self.summit[1]))
        at = (lambda: self.now().mean, lambda: 0.66 * peak(self.now()))
        mark = plot.vline(*at, color=palette.POSTERIOR, width=8, dashed=False)
        name = on_top(
            plot.label("the vote", at, UR, color=palette.POSTERIOR, size=Size.LARGE, gap=0.12)
        )
        weight = plot.area(lambda p: self.now().density(p), color=palette.POSTERIOR, opacity=0.35)
        self.answer = self.headline(shop, "from a flat prior")
        with self.say(
            "But all of the weight lies above zero, and all of it votes. "
            f"The chance that the next visitor buys is {one_in(shop)}. "
            "It's as if you'd seen one extra sale, and one extra miss. That was last time's "
            "repair, and now you know where it comes from. How close was your guess?",
            pause=0.9,
        ) as line:
            line.on("the weight", Draw(weight), until="and all")
            line.on("it votes", Draw(mark), Appear(name))
            line.on("next visitor", Draw(self.crowd.next))
            line.on(one_in(shop), Appear(self.answer))
            self.sum = Label(f"(0 + 1) ÷ ({self.story.visits} + 2)", Size.LARGE, palette.MUTED)
            line.on("one extra sale", Draw(self.sum.next_to(self.answer, DOWN, 0.3)))
            self.box = Highlight(self.answer[0], palette.POSTERIOR)
            line.on("How close", Draw(self.box))

    def change_the_prior(self) -> None:
        wiser = SEASONED.update(heads=0, flips=self.story.visits)
        with self.say(
            f"Of course, flat is optimistic. If you'd expected about {one_in(SEASONED)} to buy, "
            f"you might now say {one_in(wiser)}. Smaller, but never zero. "
            "With a sensible prior and model, this is how Bayes keeps you from overfitting "
            "a handful of data.",
            pause=0.6,
        ) as line:
            line.start("If you'd", Vanish(self.answer, self.sum, self.box), run_time=0.25)
            line.on("expected", self.experience.to(SEASONED.b), until="you might")
            words = f"from a prior of {one_in(SEASONED)}"
            line.on("now say", Appear(self.headline(wiser, words)))
            line.on("never zero", self.reach.to(0.15), until="this is how")
