from typing import Self

from pydantic import Field, model_validator

from lecturekit.course.inputs import LessonInputs
from mathcore import consistency


class Inputs(LessonInputs):
    truth: int = Field(ge=-50, le=50, description="the true value behind the running estimates")
    tolerance: float = Field(ge=0.3, le=0.8, description="the miss allowed, in standard deviations")
    offset: int = Field(ge=3, le=10, description="the biased estimator adds offset / n")
    flips: int = Field(ge=5, le=30)
    true_p: float = Field(gt=0, lt=1, description="the coin's chance of heads")
    seed: int = Field(ge=0)

    @model_validator(mode="after")
    def _the_guess_wins(self) -> Self:
        low, high = consistency.constant_wins_between(flips=self.flips)
        low, high = round(low + 0.015, 2), round(high - 0.015, 2)
        if not low <= self.true_p <= high:
            raise ValueError(
                f"the lesson shows a guess of one half clearly beating {self.flips} flips, "
                f"which needs true_p from {low} to {high}"
            )
        return self
