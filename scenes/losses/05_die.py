import numpy as np
from inputs import Inputs
from manim import DOWN, RIGHT, UP, linear
from pictures import colors
from spinner import spinner, written
from story import WORDS, Floats, Sentences, along

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Formula,
    Highlight,
    Knob,
    Label,
    LectureScene,
    Math,
    Number,
    Plot,
    Readout,
    Shape,
    Vanish,
    footnote,
    geometry,
    palette,
)
from mathcore import losses, samples

FOOT = 0.55  # room for the words under the bars
FACES = np.arange(len(WORDS))
PIPS = ((-1, -1), (-1, 1), (-1, 0))  # each with its opposite


def pips(count: int) -> Figure:
    """One face of a die."""
    half = np.reshape(PIPS[: count // 2], (-1, 2))
    spots = 0.21 * np.vstack([half, -half, np.zeros((count % 2, 2))])
    face = Shape(palette.TEXT, fill=1).outline(geometry.rectangles(-0.4, -0.4, 0.4, 0.4))
    return Figure(face, Shape(palette.BACKGROUND, fill=1).outline(geometry.discs(spots, 0.07)))


class Die(LectureScene[Inputs]):
    """The next word is a roll of a die, and perplexity counts its sides."""

    chapter = "A die for the next word, and perplexity"

    def construct(self) -> None:
        self.text = Sentences(self.inputs)
        self.one, self.all = Knob(0), Knob(1, log=True)
        self.top, self.body = self.regions.full.rows(1, 5.2, gap=0.15)
        self.ceiling = Knob(1.05)
        self.plot = Plot(
            self.body.inset(bottom=FOOT), (-0.6, len(WORDS) - 0.4), (0, self.ceiling), None,
            "chance", x_ticks=(),
        )  # fmt: skip
        self.one_word()
        self.many_words()
        self.perplexity()

    def scores(self) -> Floats:
        return along(self.text.on_one, self.one()) + along(self.text.on_all, self.all() - 1)

    def chances(self) -> Floats:
        return losses.softmax(self.scores())

    def one_word(self) -> None:
        plot, target = self.plot, losses.one_hot(0, classes=len(WORDS))
        prompt = Figure(
            Label("Your parcel is", 0.75, bold=True), Label("late", 0.75, palette.DATA, bold=True)
        )
        self.top.place(prompt.arrange(RIGHT, buff=0.3, aligned_edge=UP))
        bars = plot.bars(FACES, self.chances, width=0.66, color=palette.MODEL)
        words = [
            plot.pin(written(word), (face, 0), DOWN, gap=0.12) for face, word in enumerate(WORDS)
        ]

        def die_face(face: int) -> Figure:
            return plot.pin(pips(face + 1), (face, lambda: float(self.chances()[face])), UP)

        dice = [die_face(face) for face in range(len(WORDS))]
        blank = Highlight(prompt[1], palette.MUTED, underline=True)
        room = plot.inner.inset(left=3.2, top=-0.4, bottom=1.3).rows(2, 1)
        softmax = room[0].place(
            Formula('@model[q_"word"] = e^(z_"word") / (sum_j e^(z_j))', colors(), size=0.72)
        )
        with self.say(
            "With more outcomes, the coin becomes a die. A language model rolls one for every "
            "word it writes. Each word gets a score, and a rule called softmax turns the scores "
            "into chances that add up to one. Raise a score, and the other words give way. "
            "Our die starts with them all equal."
        ) as line:
            line.on("With more", Appear(plot, words, dice), Draw(bars))
            line.on("language model", Draw(prompt[0], blank))
            line.on("a rule", Draw(softmax))
            line.on("Raise a", self.one.to(Sentences.STEPS / 2), until="Our die starts")
            line.on("Our die starts", self.one.to(0), until=line.END)
        wanted = plot.bars(FACES, target, width=0.8, hollow=True)
        loss = Readout(
            lambda: float(losses.cross_entropy(self.scores(), 0)),
            ["loss ", Math('= -log q_"late" =')], size=0.56, color=palette.COST,
        )  # fmt: skip
        room[1].place(loss)

        slope = room[0].place(
            Formula('@cost["slope"] = @model["prediction"] - @y["target"]', colors(), size=0.56)
        )

        def push(face: int) -> Shape:
            tail = (face, lambda: float(self.chances()[face]))
            return plot.arrow(tail, (face, float(target[face])), color=palette.TEXT, width=8)

        pushes = [push(face) for face in range(len(WORDS))]
        with self.say(
            "Say the next word turns out to be late. So its target is one, and the others are "
            "zero. The loss is the surprise at that one word: cross-entropy again."
        ) as line:
            line.start("Say the", Vanish(dice))
            line.on("be late", Appear(prompt[1]))
            line.on("its target", Draw(wanted))
            line.on("The loss", Appear(loss))
        with self.say(
            "And every score's slope is, once again, prediction minus target. "
            "The right word is pushed up, and the rest are pushed down."
        ) as line:
            line.on("every score's", Vanish(softmax), run_time=0.3)
            line.on("once again", Draw(pushes, slope))
            line.on("The right", self.one.to(Sentences.STEPS), run_time=4)
        self.leaving = [wanted, loss, slope, prompt[1], *pushes]
        self.prompt = [prompt[0], blank]

    def many_words(self) -> None:
        shares = samples.shares(self.text.endings, up_to=len(WORDS) - 1)
        seen = self.plot.bars(FACES, shares, width=0.8, hollow=True)
        self.names = [
            self.plot.label(
                "share of endings", (0.4, shares[0]), RIGHT, color=palette.DATA, size=0.44
            )
        ]
        with self.say(
            "But sentences end in different ways. Start afresh, and train on "
            f"{Number(len(self.text.endings))} simulated ones. "
            "The pushes now balance when each chance equals that word's share."
        ) as line:
            line.on("But sentences", Vanish(self.leaving))
            line.on("Start afresh", self.one.to(0), self.ceiling.to(1.25 * shares.max()))
            line.on("simulated", Draw(seen), Appear(self.names, footnote("Simulated sentences")))
            line.on(
                "The pushes", self.all.to(len(self.text.on_all), rate_func=linear), until=line.END
            )

    def perplexity(self) -> None:
        def sides() -> float:
            return losses.perplexity(self.text.given(self.scores()))

        left, right = self.body.columns(2.1, 1, gap=0.1)
        wheel, caption = right.rows(4.4, 1)
        dial = spinner(wheel, sides)
        count = caption.place(
            Readout(sides, "perplexity", decimals=1, size=0.54, color=palette.COST, bold=True)
        )
        rule = self.top.place(Formula('@cost["perplexity"] = e^"average loss"', colors(), size=0.7))
        trained = Number(sides(), 1)
        with self.say(
            "How good is that? Raise e to the average loss, and you get the perplexity. "
            "It's the number of sides on a fair die, or a spinner, that's just as hard to predict."
        ) as line:
            line.on("How good", Vanish(self.prompt), self.plot.move_into(left.inset(bottom=FOOT)))
            line.on("Raise", Draw(rule), Appear(dial), run_time=1.2)
            line.on("number of", Appear(count))
        with self.say(
            f"The untrained model scores {len(WORDS)}, one for every word. Training brings it down "
            f"to {trained}, as if it were guessing among that many.",
            pause=0.8,
        ) as line:
            line.on("The untrained", self.all.to(1), until="one for")
            line.on(
                "Training", self.all.to(len(self.text.on_all), rate_func=linear), until="guessing"
            )
