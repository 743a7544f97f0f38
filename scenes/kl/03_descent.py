from inputs import Inputs
from manim import UP, Indicate, ReplacementTransform
from pictures import EDGE, LOW_RATE, Race, credit
from story import horse_kicks

from lecturekit.stage import (
    Appear,
    Draw,
    Highlight,
    LectureScene,
    Number,
    Vanish,
    palette,
)


class Descent(LectureScene[Inputs]):
    """One dot rolls down the KL as the other climbs the log-likelihood."""

    chapter = "Minimising KL, maximising likelihood"

    def construct(self) -> None:
        self.kicks = horse_kicks()
        self.race = Race(self.kicks, self.inputs.start_rate)
        self.line_up()
        self.run()
        self.mirror()

    def line_up(self) -> None:
        race, start = self.race, self.inputs.start_rate
        race.plot.anchor.span(race.plot.box_in(self.regions.full))
        with self.say(
            "Back to the horses. The real shares play the truth, and the model is a Poisson "
            f"with rate {Number(start)}. Here's the KL for every rate. "
            "Our model is a poor match, high on the slope."
        ) as line:
            line.on("Back to", Appear(race.plot, race.bars, credit()))
            line.on("the model", Draw(race.model))
            line.on("with rate", race.plot.move_into(race.left), until="Here's the")
            line.on("Here's the", Appear(race.key, race.valley, race.hill, race.down.text[0]))
            line.on("every rate", Draw(race.down.wash, race.down.curve))
            line.on("poor match", Draw(race.down.dot), Appear(race.down.text[1]))
        with self.say(
            "Below it goes the other score. Multiply the chances the model gives to all "
            f"{self.kicks.size} records, and take the log. That's the log-likelihood, "
            "and higher is better."
        ) as line:
            line.on("Below it", Draw(race.up.dot))
            line.on("Multiply", Indicate(race.model[2], 1, palette.TEXT), run_time=1.5)
            line.on("That's the", Appear(race.up.text))

    def run(self) -> None:
        race, best = self.race, self.kicks.best
        self.add(race.up.wash, race.up.curve)
        with self.say(
            "Now turn the dial, and watch both dots. The Poisson slides onto the data. "
            "One dot rolls down. The other climbs. And they reach their ends together.",
            pause=0.9,
        ) as line:
            line.on("turn the", race.rate.to(best), race.reached.to(best), until="together")
            self.rules = race.summit(best)
            line.on("together", Draw(self.rules), run_time=0.6)
        with self.say("Go any further, and both get worse.") as line:
            line.on("Go any", race.rate.to(LOW_RATE), race.reached.to(LOW_RATE), until=line.END)
        self.start(race.reached.to(EDGE))
        with self.say(
            "The closest model has the highest likelihood. Both pick a rate of "
            f"{Number(best)}, the average of the records.",
            pause=0.6,
        ) as line:
            line.on("closest", race.rate.to(best), until="Both pick")
            dial = Highlight(race.key[2])
            line.on("Both pick", Draw(dial))
        self.start(Vanish(dial))

    def mirror(self) -> None:
        race = self.race
        valley = race.valley.curve(
            self.kicks.kl, (EDGE, self.inputs.start_rate), color=palette.COST, width=8, dashed=True
        )
        valley.clear_updaters().set_z_index(1)
        axis = (race.valley.inner.bottom + race.hill.inner.top) / 2
        flipped = valley.copy().stretch(-1, 1, about_point=axis * UP)
        scale = race.hill.inner.height / race.valley.inner.height
        flipped.stretch(scale, 1, about_point=race.hill.inner.top * UP)
        with self.say(
            "And look. Flip the valley over, and apart from the numbers on the axis, "
            "it is the hill. That can't be luck.",
            pause=0.8,
        ) as line:
            line.on("Flip the", ReplacementTransform(valley, flipped), until="on the axis")
