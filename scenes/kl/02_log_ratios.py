from inputs import Inputs
from ledger import Ledger
from manim import DL, ORIGIN
from pictures import middles
from story import FAIR, SURE

from lecturekit.stage import (
    Appear,
    Draw,
    Highlight,
    Label,
    LectureScene,
    Number,
    Percent,
    Vanish,
    palette,
)
from mathcore import kl

OVERSHOOT, UNDERSHOOT = 0.15, 0.35  # a model's excess of heads, and a chance that is too low


class LogRatios(LectureScene[Inputs]):
    """Heights are log-ratios, widths are chances, and KL is the signed area."""

    chapter = "Building KL divergence"

    def construct(self) -> None:
        self.ledger = Ledger(self.inputs.coin_p, FAIR, weighted=False)
        self.compare()
        self.weigh()
        self.sweep()
        self.swap()

    def compare(self) -> None:
        ledger = self.ledger
        self.heights = [ledger.working(face) for face in (0, 1)]
        with self.say(
            f"Start with something smaller: a coin. It really lands heads {Percent(ledger.p())} "
            "of the time. But our model says it's fair."
        ) as line:
            stage = self.regions.full.inset(left=1, right=1)
            ledger.chances.anchor.span(ledger.chances.box_in(stage))
            line.on("Start with", Appear(ledger.chances, ledger.sides[0]))
            line.on("But our", Appear(ledger.sides[1]))
        with self.say(
            "For each outcome, divide the true chance by the model's, and take the log. "
            "Heads come up more often than the model expects, so their log-ratio is positive. "
            "Tails come up less often, so theirs is negative."
        ) as line:
            line.on("For each", ledger.chances.move_into(ledger.left), run_time=0.8)
            line.on("divide", Draw(ledger.formula["ratio"]), Appear(ledger.plot, ledger.zero))
            line.on("Heads come", Draw(ledger.areas[0]), Appear(ledger.names[0]), run_time=1.5)
            line.on("model expects", Appear(self.heights[0]))
            line.on("Tails come", Draw(ledger.areas[1]), Appear(ledger.names[1]), run_time=1.2)
            line.on("theirs", Appear(self.heights[1]))

    def weigh(self) -> None:
        ledger, formula = self.ledger, self.ledger.formula
        words = [
            ledger.plot.label(word, (at, ratio / 2), ORIGIN, size=0.32, color=palette.BACKGROUND)
            for word, at, ratio in zip(
                ("charge", "refund"), middles(ledger.truth()), ledger.ratios(), strict=True
            )
        ]
        with self.say(
            "Common outcomes should count for more. So make each bar as wide as its true chance. "
            "Now add up the areas: a charge above the line, and a refund below."
        ) as line:
            line.start("So make", ledger.weighted.to(1), until="Now add")
            self.play(Vanish(self.heights), run_time=0.3)
            line.on("as wide", Draw(formula["weight"]))
            line.on("Now add", Draw(formula["sum"]))
            line.on("a charge", Appear(ledger.parts[0], words[0]))
            line.on("a refund", Appear(ledger.parts[1], words[1]))
        with self.say(
            f"What's left, about {Number(ledger.kl(), digits=2)}, is the Kullback-Leibler "
            "divergence, or KL. It's the average log-ratio, when the truth picks the outcomes.",
            pause=0.6,
        ) as line:
            line.on("What's left", Appear(ledger.total))
            line.on("is the", Draw(formula["kl"]))
            weight = Highlight(formula["weight"], gap=0.07)
            line.on("when the truth", Draw(weight))
        self.start(Vanish(weight, words))

    def sweep(self) -> None:
        ledger, p, q = self.ledger, self.inputs.coin_p, self.ledger.q
        with self.say(
            "Could the refund ever beat the charge? Try too few heads. Try too many. "
            "The charge always wins."
        ) as line:
            wide = ledger.reach_for(p, UNDERSHOOT, p + OVERSHOOT)
            line.on("Could the", ledger.reach.to(wide), until="Try too few")
            line.on("Try too few", q.to(UNDERSHOOT), until="Try too many")
            line.on("Try too many", q.to(p + OVERSHOOT), run_time=2)
        with self.say(
            "For any two distributions, KL is never negative, and it's zero only when the model "
            "matches the truth.",
            pause=0.8,
        ) as line:
            line.on("For any", q.to(p), until="matches")

    def swap(self) -> None:
        ledger, p, q = self.ledger, self.ledger.p, self.ledger.q
        forward, backward = (
            Number(float(kl.between_coins(*pair)), 2) for pair in ((FAIR, SURE), (SURE, FAIR))
        )
        with self.say(
            "It sounds like a distance, but there's a catch. Make the coin fair, and the model "
            "almost sure of heads. Every tail is a shock, and tails come half the time. "
            f"The KL is {forward}."
        ) as line:
            line.on("It sounds", ledger.reach.to(ledger.reach_for(FAIR, SURE)), until="Make the")
            line.on("Make the", p.to(FAIR), until="almost sure")
            line.on("almost sure", q.to(SURE), until="Every tail")
            shock = Highlight(ledger.parts[1])
            line.on("a shock", Draw(shock))
            line.on("The KL", Vanish(shock))
        before = Label(f"before: {forward}", 0.56, palette.COST)
        ledger.plot.inner.inset(0.3).place(before, DL)
        with self.say("Now swap the two. Do you get the same number?", pause=1) as line:
            line.on("Now swap", Appear(before))
        with self.say(
            f"No: just {backward}. The big log-ratio now belongs to something that hardly ever "
            "happens. So order matters, and the truth goes first."
        ) as line:
            self.play(p.to(SURE), q.to(FAIR), run_time=2.2)
            first = Highlight(ledger.formula["weight"], gap=0.07)
            line.on("So order", Draw(first))
        with self.say(
            "And if a model rules out something that really happens, its KL is infinite.",
            pause=0.9,
        ) as line:
            line.start("And if", Vanish(ledger.parts, before, first))
            self.play(p.to(FAIR), run_time=0.7)
            line.on("something", q.to(1), until="infinite")
