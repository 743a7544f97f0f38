from inputs import Inputs
from manim import RIGHT, UP, UR, linear
from pictures import FLOOR, SALE_AXIS, Crowd, corner
from story import MODEST_RATE

from lecturekit.stage import (
    Appear,
    Draw,
    Knob,
    Label,
    LectureScene,
    Percent,
    Plot,
    Readout,
    Size,
    Vanish,
    hill,
    on_top,
    palette,
)
from mathcore import coin


class Question(LectureScene[Inputs]):
    """Nobody buys. The peak says that nobody ever will, and the rest of the curve disagrees."""

    chapter = "Will anyone ever buy?"

    def construct(self) -> None:
        self.open_the_shop()
        self.show_the_peak()
        self.show_the_rest()

    def open_the_shop(self) -> None:
        visits, arrived, self.lifted = self.inputs.visits, Knob(0), Knob(0)
        crowd = Crowd(visits, arrived, self.lifted)
        below = self.regions.full.inset(top=4.8)
        left, right = below.columns(2)
        count = Readout(
            arrived.whole, unit=" visitors", widest=visits, size=0.9, color=palette.DATA, bold=True
        )
        sales = right.place(Label("0 sales", 0.9, bold=True))
        self.add(crowd.past)
        with self.say(
            f"Remember your online shop? {visits} visitors come in, and not one of them buys."
        ) as line:
            self.start(Appear(left.place(count)))
            line.on("Remember", arrived.to(visits, rate_func=linear), until="and not")
            line.on("not one", Appear(sales))
        self.options = [
            region.place(Label(words, Size.TITLE, palette.ESTIMATE, bold=True))
            for words, region in zip(
                ("0?", "1 in 1000?", "1 in 100?", "more?"),
                below.columns(1, 2.2, 2, 1.5),
                strict=True,
            )
        ]
        with self.say(
            "Here comes another. What's the chance that this one buys? "
            "Zero? One in a thousand? One in a hundred? More? Make a guess.",
            pause=1.6,
        ) as line:
            line.on("Here comes", Draw(crowd.next))
            line.on("this one", Vanish(count, sales))
            for phrase, option in zip(
                ("Zero", "a thousand", "a hundred", "More"), self.options, strict=True
            ):
                line.start(phrase, Appear(option))

    def likelihood(self, p: float) -> float:
        return float(coin.likelihood(p, heads=0, flips=self.inputs.visits))

    def show_the_peak(self) -> None:
        self.plot = plot = Plot(FLOOR, (0, 0.3), (0, 1.1), SALE_AXIS, "likelihood")
        self.hill = hill(
            plot,
            lambda p: coin.likelihood(p, heads=0, flips=self.inputs.visits),
            color=palette.MODEL,
        )
        top = plot.marker((0, 1), radius=0.17).set_z_index(1)
        name = plot.label("best guess: 0", (0, 1), RIGHT, color=palette.ESTIMATE, size=0.5, gap=0.5)
        with self.say(
            "This curve, the likelihood, says how probable each sales rate makes what you saw. "
            "So far we've always picked its peak. And as we found last time, that can fail. "
            "Here it says zero. Nobody will buy, ever."
        ) as line:
            self.start(Vanish(self.options), run_time=0.3)
            line.on("This curve", self.lifted.to(1), run_time=0.8)
            self.play(Appear(plot), run_time=0.3)
            self.play(Draw(self.hill), run_time=2.2)
            line.on("its peak", Draw(top))
            line.on("Here it says", Draw(name))

    def show_the_rest(self) -> None:
        plot, p = self.plot, Knob(0)
        at = (p, lambda: self.likelihood(p()))
        height = Readout(lambda: Percent(self.likelihood(p())), size=Size.TITLE, bold=True)
        probe = [
            plot.vline(*at, color=palette.TEXT),
            plot.marker(at, color=palette.TEXT, radius=0.15),
        ]
        with self.say(
            f"But a shop that sells to {Percent(MODEST_RATE)} of its visitors would start this "
            f"badly {Percent(self.likelihood(MODEST_RATE))} of the time. "
            "The curve knew that. We threw it away, and kept one point."
        ) as line:
            self.add(*probe)
            line.on("But a shop", p.to(MODEST_RATE), until="would start")
            line.on("would start", Appear(on_top(plot.pin(height, at, UR))))
            line.on("threw it", Vanish(self.hill, probe, height), run_time=1.2)
        question = Label("Keep the whole curve?", Size.TITLE, bold=True)
        with self.say("What if we kept the whole thing?", pause=0.9) as line:
            line.start("What if", Draw(self.hill), run_time=1.4)
            line.on("whole", Appear(corner(plot, RIGHT, 0.62).inset(top=1).place(question, UP)))
