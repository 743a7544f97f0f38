import numpy as np
from coins import Coins, face_color, seats, toss
from inputs import Inputs
from manim import UP, linear
from pictures import BARE, SMALL, Layout, label_sides
from story import Story

from lecturekit.speech.numbers import Number, Percent, counted
from lecturekit.stage import (
    Appear,
    Draw,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Size,
    Vanish,
    palette,
)
from mathcore import coin


class Question(LectureScene[Inputs]):
    """A few flips cast doubt on what the coin's owner says. How much doubt?"""

    chapter = "Is the owner lying?"
    fades_out = False

    def construct(self) -> None:
        self.story = Story(self.inputs)
        self.layout = Layout(self.story, BARE)
        self.promise()
        self.flip()
        self.name_the_suspects()
        self.ask_for_a_guess()

    def promise(self) -> None:
        claim, clock = self.story.claim, Knob(0)
        said, quote = "it's fair", "“It’s fair.”"
        if claim != coin.FAIR:
            said, quote = (
                f"it lands heads {Percent(claim)} of the time",
                f"“{Percent(claim)} heads.”",
            )
        left, right = self.regions.full.inset(0.5).columns(1, 1.4)
        seat = seats(left, 1)
        self.add(Coins(np.ones(1, np.int64), lambda: seat, toss(clock, 1)))
        with self.say(
            f"You're about to bet on a coin, and its owner swears {said}.", pause=0.2
        ) as line:
            line.on("You're about", clock.to(1, rate_func=linear), until="swears")
            line.on("swears", Appear(right.place(Label(quote, 1.2, bold=True))))

    def flip(self) -> None:
        story, clock = self.story, Knob(0)
        self.coins = Coins(story.opening, self.layout.seating, toss(clock, story.flips))
        counts = counted(story.heads, "head"), counted(story.tails, "tail")
        left, right = self.regions.full.rows(2.2, 1)[1].inset(left=1.5, right=1.5).columns(2)
        self.tally = [
            left.place(Label(counts[0], Size.HUGE, face_color(1), bold=True)),
            right.place(Label(counts[1], Size.HUGE, face_color(0), bold=True)),
        ]
        with self.say(
            f"So you test it, with {story.flips} flips. You get {counts[0]}, and {counts[1]}. "
            "Is the owner lying?",
            pause=0.7,
        ) as line:
            self.start(Vanish(self.everything()), run_time=0.3)
            self.add(self.coins)
            line.on("So you", clock.to(1, rate_func=linear), until=f"get {counts[0]}")
            self.start(Appear(self.tally[0]))
            line.start(f"and {counts[1]}", Appear(self.tally[1]))

    def name_the_suspects(self) -> None:
        story, axis, p = self.story, self.layout.axis, Knob(0.5)
        slider = axis.marker((p, 0), color=palette.MODEL, radius=0.14)
        with self.say(
            "The coin has some chance of landing heads. Call it p. "
            "It could be anything from zero to one."
        ) as line:
            line.on("The coin", Vanish(self.tally))
            line.on("landing heads", Appear(axis, slider))
            line.on("anything", p.to(0), until="to one")
            line.on("to one", p.to(1), run_time=0.9)

        suspects = ("you", story.best), ("owner", Number(story.claim))
        colors = palette.ESTIMATE, palette.TEXT
        names = [
            axis.label(f"{who}: {at}", (float(at), 0), lean, color=color, size=Size.LARGE, gap=0.35)
            for (who, at), lean, color in zip(suspects, label_sides(story), colors, strict=True)
        ]
        claim = axis.marker((story.claim, 0), color=palette.TEXT, radius=0.14)
        gut = axis.marker((story.first.best, 0), radius=0.14)
        with self.say(
            f"The owner says p is {Number(story.claim)}. Your gut says {story.best_in_words}. "
            "Think of those as two rival coins. Either could have produced these flips."
        ) as line:
            line.on("The owner", p.to(story.claim), run_time=0.9)
            self.play(Appear(claim, names[1]))
            self.remove(slider)
            line.on("Your gut", Draw(gut), Appear(names[0]))
            rivals = [Highlight(*pair, gap=0.08) for pair in zip(names, colors, strict=True)]
            line.on("two rival", Draw(rivals))
            line.on("these flips", Vanish(rivals))

    def ask_for_a_guess(self) -> None:
        above, below = self.layout.floor.inset(top=0.2, bottom=2.0).rows(1, 1.6, gap=0.1)
        question = above.place(Label("How much better?", Size.TITLE), UP)
        options = [
            region.place(Label(f"{ratio}×", 1.2, palette.ESTIMATE, bold=True))
            for ratio, region in zip(
                (2, 10, 100), below.inset(left=1, right=1).columns(3), strict=True
            )
        ]
        with self.say(
            "So make a guess. How much better does your coin explain them? "
            "Twice as well? Ten times? A hundred?",
            pause=2,
        ) as line:
            line.on("So make", self.layout.seating.plan.to(SMALL), until="How much")
            line.start("How much", Appear(question))
            for phrase, option in zip(("Twice", "Ten times", "A hundred"), options, strict=True):
                line.start(phrase, Appear(option))
        self.fade_out(but=[self.coins, self.layout.axis])
