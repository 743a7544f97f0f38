import numpy as np
from inputs import Inputs
from manim import DOWN, RIGHT, UP, linear
from pictures import BAR, LOW_RATE, credit, key, kicks_plot, poisson_marks
from story import CREDIT, Floats, horse_kicks

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Knob,
    Label,
    LectureScene,
    Number,
    Shape,
    Size,
    Vanish,
    geometry,
    keep_drawn,
    palette,
)
from mathcore import poisson

ACROSS_CROWD, ACROSS_PILE = 20, 8  # dots in a row


def horseshoe() -> Figure:
    turn = np.linspace(-1.32 * np.pi, 0.32 * np.pi, 57)
    arc = geometry.pairs(0.36 * np.cos(turn), 0.44 * np.sin(turn))
    iron = Shape(palette.MUTED, stroke=21).outline(geometry.lines(arc[:-1], arc[1:]))
    nails = geometry.discs(arc[[3, 10, 17, 39, 46, 53]], 0.033)
    return Figure(iron, Shape(palette.BACKGROUND, fill=1).outline(nails))


class Kicks(LectureScene[Inputs]):
    """The records pile into a distribution, and a Poisson is tried on it."""

    chapter = "Death by horse kick"

    def construct(self) -> None:
        self.kicks, self.plot = horse_kicks(), kicks_plot(self.regions.full)
        self.rate = Knob(self.inputs.start_rate)
        self.key = key(self.plot.inner, self.rate, 1.1 * self.inputs.start_rate)
        self.credit(CREDIT)
        self.pile_up()
        self.try_models()
        self.ask()

    def records(self, shown: Knob, piled: Knob) -> Shape:
        """A dot for each record, on its way from the crowd to its pile."""
        values, size, room = self.kicks.values, self.kicks.size, self.regions.body.inset(0.35)
        order = np.arange(size)
        row, column = np.divmod(order, ACROSS_CROWD)
        crowd = geometry.pairs(
            np.interp(column, (0, ACROSS_CROWD - 1), (room.left, room.right)),
            np.interp(row, (0, row[-1]), (room.top - 0.2, room.bottom)),
        )
        level, seat = np.divmod(order - np.searchsorted(values, values), ACROSS_PILE)
        piles = self.plot.view().screen(
            values + BAR * ((seat + 0.5) / ACROSS_PILE - 0.5), (level + 0.5) * ACROSS_PILE / size
        )

        def draw(shape: Shape, count: float, progress: float) -> None:
            flown: Floats = (1.6 * progress - 0.6 * order / size).clip(0, 1)
            flown = flown**2 * (3 - 2 * flown)
            radii = (0.18 - 0.1 * flown) * ((count * 1.1 * size - order) / (0.1 * size)).clip(0, 1)
            at = crowd + (piles - crowd) * flown[:, None]
            shape.outline(geometry.discs(at[radii > 0], radii[radii > 0]))

        return keep_drawn(Shape(palette.DATA, fill=1), lambda _: (shown(), piled()), draw)

    def pile_up(self) -> None:
        kicks, plot, shown, piled = self.kicks, self.plot, Knob(0), Knob(0)
        dots = self.records(shown, piled)
        title = Figure(horseshoe(), Label("Death by horse kick", 0.8, bold=True))
        self.regions.header.place(title.arrange(RIGHT, buff=0.5))
        one = Shape(palette.ESTIMATE, stroke=7)
        self.add(dots)
        with self.say(
            "In the Prussian cavalry, a kick from a horse could kill you, and the army kept count. "
            "Was it just bad luck? Each dot is one [corps|core], watched for one year. "
            f"That's {kicks.size} records."
        ) as line:
            line.start("In the", Draw(title), Appear(credit()))
            self.start(shown.to(1, rate_func=linear), run_time=4.5)
            corner = self.regions.body.inset(0.35)
            one.outline(geometry.discs(geometry.pairs(corner.left, corner.top - 0.2), 0.28))
            line.on("Each dot", Draw(one))
            line.on("That's", Vanish(one))
        tally = [Number(round(share * kicks.size)) for share in kicks.shares]
        counts = [
            plot.label(f"{count}", (deaths, share), UP, size=Size.LARGE, gap=0.3)
            for deaths, (count, share) in enumerate(zip(tally, kicks.shares, strict=True))
        ]
        with self.say(
            f"Sort them by the number of deaths. {tally[0]} had none, {tally[1]} had one, "
            "and the rest had more. As shares of the total, they form a distribution. Call it p."
        ) as line:
            line.start("Sort them", piled.to(1, rate_func=linear), run_time=2.2)
            self.play(Vanish(title))
            self.play(Appear(plot))
            line.on("had none", Appear(counts[0]))
            line.on("had one", Appear(counts[1]))
            line.on("had more", Appear(counts[2:]))
            bars = plot.bars(kicks.outcomes, kicks.shares, width=BAR)
            line.on("As shares", Appear(bars), Vanish(dots, counts), run_time=1.2)
            line.on("Call it", Appear(self.key[0]))

    def try_models(self) -> None:
        with self.say(
            "Now for a model, called q. If it's all luck, the counts should follow a Poisson "
            "distribution. It has one dial, the rate: the average number of deaths. "
            "So where should we set it?"
        ) as line:
            line.on("Now for", Draw(poisson_marks(self.plot, self.rate)), run_time=1.5)
            line.on("Poisson", Appear(self.key[1]))
            line.on("one dial", Appear(self.key[2]))
            line.on("the rate", self.rate.to(LOW_RATE), until="So where")
            line.on("So where", self.rate.to(self.inputs.start_rate), until=line.END)

    def ask(self) -> None:
        kicks, plot = self.kicks, self.plot
        ideas = Figure(
            Label("most probable?", 0.62, palette.MODEL, bold=True),
            Label("closest?", 0.62, palette.COST, bold=True),
        )
        plot.inner.columns(1, 2.2, 1.4)[1].place(ideas.arrange(DOWN, buff=0.35), UP)
        beside = kicks.outcomes + BAR / 4
        gaps = plot.segments(
            beside, kicks.shares, beside, lambda: poisson.mass(kicks.outcomes, self.rate()),
            color=palette.COST, width=14,
        )  # fmt: skip
        with self.say(
            "You could pick the rate that makes these records most probable. "
            "That's called maximum likelihood. Or pick the rate whose shape comes closest to "
            "the data. Will the two agree? Make a guess.",
            pause=1.4,
        ) as line:
            line.on("makes these", Draw(ideas[0]))
            line.on("Or pick", Draw(gaps))
            line.on("closest", Draw(ideas[1]))
            line.on("Will the", self.rate.to(2 * kicks.best), until=line.END)
        with self.say("First, what does closest even mean?") as line:
            line.on("First", Vanish(ideas[0]))
