from typing import Self

from pydantic import Field, model_validator

from lecturekit.course.inputs import LessonInputs

FLIPS, VISITS, TRUE_P = (5, 14), (10, 30), (0.25, 0.75)


class Inputs(LessonInputs):
    visits: int = Field(description="How many visitors leave the shop without buying")
    flips: int = Field(description="How many flips update the belief one by one")
    heads: int = Field(description="How many of them are heads")
    true_p: float = Field(description="The chance of heads in the simulated flips")
    seed: int = Field(ge=0, description="Orders the first flips and runs the simulations")

    @model_validator(mode="after")
    def the_story_holds(self) -> Self:
        for name, (least, most), why in (
            ("visits", VISITS, "enough to look like bad news, and few enough to draw"),
            ("flips", FLIPS, "enough to raise a hill, and few enough to take one by one"),
            ("true_p", TRUE_P, "so that the priors have room to disagree on both sides"),
            ("heads", (1, self.flips - 1), "since the shop already shows a peak at the wall"),
        ):
            if not least <= getattr(self, name) <= most:
                raise ValueError(f"set {name} from {least} to {most}: {why}")
        return self
