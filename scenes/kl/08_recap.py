from inputs import Inputs
from manim import DOWN, UP, Mobject
from pictures import EDGE, Race, credit
from story import horse_kicks

from lecturekit.stage import (
    Appear,
    Draw,
    Figure,
    Label,
    LectureScene,
    Size,
    Vanish,
    next_time,
    next_up,
    palette,
)


class Recap(LectureScene[Inputs]):
    chapter = "The idea to keep"

    def construct(self) -> None:
        kicks = horse_kicks()
        race = Race(kicks, self.inputs.start_rate)
        race.reached.set_value(EDGE)
        with self.say(
            "So here's the idea to keep. Climbing the likelihood is rolling down the KL: "
            "exactly for counts like these, and in the long run for smooth measurements.",
            pause=0.7,
        ) as line:
            left = [race.plot, race.bars, *race.model, race.key]
            right: list[Mobject] = [race.valley, race.hill]
            for score in (race.down, race.up):
                right += [score.wash, score.curve, score.dot, score.text]
            line.on("So here's", Appear(left, right, credit()))
            line.on("Climbing", race.rate.to(kicks.best), until="long run")
            line.on("long run", Draw(race.summit(kicks.best)))
        if title := self.lesson.next_title:
            space = race.plot.inner.inset(left=1.7, top=0.6)
            with self.say(
                "Cross-entropy is also the loss that trains language models. " + next_time(title),
                pause=1.2,
            ) as line:
                card = next_up(title, space.rows(2, 1)[0])
                terms = Figure(
                    Label("cross-entropy", Size.LARGE, palette.MODEL, bold=True),
                    Label("= entropy", Size.LARGE, palette.DATA, bold=True),
                    Label("+ KL", Size.LARGE, palette.COST, bold=True),
                )
                space.place(terms.arrange(DOWN, buff=0.25), UP)
                line.on("Cross-entropy", Vanish(race.key), run_time=0.3)
                self.play(Appear(terms))
                line.on("Next time", Vanish(terms), run_time=0.3)
                self.play(Appear(card))
