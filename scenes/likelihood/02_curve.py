from coins import Coins, Factors, times_signs
from inputs import Inputs
from manim import RIGHT, UP, Group
from pictures import LARGE, SMALL, Layout, face_colors, label_sides
from story import STRONG_RATIO, TRIAL_P, Story, rounded, times

from lecturekit.speech.numbers import Number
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
    Morph,
    Readout,
    Size,
    Vanish,
    hill,
    on_top,
    palette,
)
from lecturekit.stage.numerals import fixed, scientific
from mathcore import coin


class Curve(LectureScene[Inputs]):
    """Each coin gives a factor, and as p slides their product traces the likelihood."""

    chapter = "Building the likelihood curve"

    def construct(self) -> None:
        self.story, self.p = Story(self.inputs), Knob(TRIAL_P)
        self.layout = Layout(self.story, SMALL)
        self.add(Coins(self.story.opening, self.layout.seating), self.layout.axis)
        self.give_factors()
        self.multiply()
        self.trace()
        self.compare()

    def give_factors(self) -> None:
        p, axis, seating = self.p, self.layout.axis, self.layout.seating
        self.slider = axis.marker((p, 0), color=palette.MODEL, radius=0.14).set_z_index(1)
        self.p_value = axis.pin(
            Readout(p, Math("p ="), size=Size.TITLE, color=palette.MODEL), (p, 0), UP, gap=0.3
        )
        tails, heads = (Factors(self.story.opening, face, seating, p) for face in (0, 1))
        with self.say(
            f"Let's give every possible coin a score. Try p equals {Number(TRIAL_P)}. "
            f"Then each head had a chance of {Number(TRIAL_P)}, "
            f"and each tail had the rest, {Number(float(coin.factors(TRIAL_P, 0)))}."
        ) as line:
            line.on("Let's give", seating.plan.to(LARGE), run_time=1.4)
            line.on("Try p", Appear(self.slider, self.p_value))
            line.on("each head", Appear(heads))
            line.on("each tail", Appear(tails))
        with self.say(
            "Make p bigger, and the heads get more probable, but the tails pay for it. "
            "Make it smaller, and they swap. They pull in opposite directions."
        ) as line:
            line.on("Make p bigger", p.to(0.9), until="the tails")
            line.on("Make it smaller", p.to(0.1), until="They pull")
            line.on("opposite", p.to(TRIAL_P), run_time=1)

    def multiply(self) -> None:
        story, plot = self.story, self.layout.plot
        terms = f"@heads[p^{story.heads}] thin @tails[(1 - p)^{story.tails}]"
        large = Formula(terms, face_colors(), size=1.3)
        self.layout.floor.inset(bottom=2.1).place(large)
        self.formula = Formula(f"@score[L(p)] = {terms}", face_colors(), size=0.56)
        self.score = Readout(
            lambda: float(story.first.likelihood(self.p())),
            "=",
            format=lambda value: scientific(value, 1) if value < 1e-4 else fixed(value, 5),
            widest=1e-10,
            size=Size.LARGE,
            color=palette.MODEL,
        )
        self.score.next_to(self.formula, RIGHT)
        self.layout.floor.inset(left=2.2).place(Group(self.formula, self.score), UP)
        with self.say(
            "The flips are independent, so to get the chance of this exact sequence, we multiply."
        ) as line:
            line.on("so to get", Draw(times_signs(self.layout.seating)), until=line.END)
        self.dot = plot.marker(
            (self.p, lambda: float(story.first.likelihood(self.p()))),
            color=palette.MODEL,
            radius=0.15,
        ).set_z_index(1)
        self.stem = plot.vline(
            self.p, lambda: story.first.likelihood(self.p()), color=palette.MODEL
        )
        with self.say(
            "That's a p for every head, and a one minus p for every tail. "
            "The product is our score, and it's called the likelihood. Let's plot it."
        ) as line:
            line.on("That's a", self.layout.seating.plan.to(SMALL), run_time=1)
            self.play(Draw(large["heads"]), run_time=0.5)
            line.on("one minus", Draw(large["tails"]))
            line.on("product is", Morph(large, self.formula), until="called")
            name = Highlight(self.formula["score"], palette.MODEL, gap=0.08)
            line.on("called", Draw(name), until="Let's plot")
            self.start(Vanish(name))
            line.on(
                "Let's plot", Appear(plot, self.stem, self.dot, self.score), Vanish(self.p_value)
            )
            self.remove(self.layout.axis)

    def trace(self) -> None:
        story, plot, p = self.story, self.layout.plot, self.p
        with self.say("At zero, a head is impossible, so the score is nothing.") as line:
            line.on("At zero", p.to(0), until="so the score")
        traced = Knob(0)
        self.hill = hill(plot, story.first.likelihood, (0, traced), samples=300)
        self.add(*self.hill)
        with self.say(
            "As p grows, the heads pull the score up, higher and higher, "
            "until the tails drag it all the way back down.",
        ) as line:
            best = story.first.best
            line.on("As p grows", p.to(best), traced.to(best), until="until the")
            line.on("until the", p.to(1), traced.to(1), until=line.END)
        self.best_marks = [
            plot.vline(best, story.first.peak, color=palette.ESTIMATE, width=7, dashed=False),
            plot.marker((best, story.first.peak), radius=0.16).set_z_index(1),
        ]
        self.best_label = on_top(
            plot.label(
                f"estimate {story.best}",
                (best, story.first.peak),
                label_sides(story)[0] * [1, 0.35, 0],
                color=palette.ESTIMATE,
                gap=0.45,
            )
        )
        with self.say(
            "That's the likelihood curve. For each p, it says how probable that coin makes "
            f"the data we saw. Its peak is the maximum likelihood estimate: {story.best_in_words}.",
            pause=0.6,
        ) as line:
            line.on("For each", p.to(best), until="Its peak")
            line.on("Its peak", Appear(self.best_marks, self.best_label))

    def compare(self) -> None:
        story, plot = self.story, self.layout.plot
        height, lead = (
            float(story.first.likelihood(story.claim)),
            story.first.lead_over(story.claim),
        )
        owner = [
            plot.vline(story.claim, height, color=palette.TEXT, width=7, dashed=False),
            plot.marker((story.claim, height), color=palette.TEXT, radius=0.16).set_z_index(1),
            on_top(plot.label("owner", (story.claim, height), label_sides(story)[1])),
        ]
        ratio = Figure(
            Label(f"{Number(story.first.peak, digits=3)}", 0.62, palette.ESTIMATE),
            Label(f"÷  {Number(height, digits=3)}", 0.62),
            Label(f"≈ {rounded(lead)}", 0.9, bold=True),
        )
        self.layout.shelf.inset(0.2).place(ratio.arrange(RIGHT, buff=0.55))
        verdict = "That's weak evidence. Don't call anyone a liar yet."
        if lead >= STRONG_RATIO:
            verdict = "That's real evidence against the owner, though it isn't proof."
        with self.say(
            "Now, remember your guess? The owner's coin is down here. Divide the two heights, "
            f"and your coin makes the data {times(lead)} as probable. {verdict}",
            pause=0.8,
        ) as line:
            line.on("remember", self.p.to(story.claim), until="down here")
            line.on("down here", Appear(owner))
            kept = (plot, *self.hill, *owner, *self.best_marks, self.best_label)
            line.on("Divide", Vanish(self.everything(but=kept)), run_time=0.4)
            self.play(Appear(ratio[0], ratio[1]))
            line.on("makes the data", Draw(ratio[2]))
            line.on("evidence", Draw(Highlight(ratio[2], gap=0.16)))
