from typing import Self

from pydantic import Field, field_validator, model_validator

from lecturekit.course.inputs import LessonInputs

MOST_COINS = 30
LEAST_TRUE_P, MOST_TRUE_P = 0.05, 0.95


class Inputs(LessonInputs):
    flips: int = Field(ge=2, description="How many flips open the lesson")
    heads: int = Field(ge=0, description="How many of them are heads")
    true_p: float = Field(description="The chance of heads in the later, simulated flips")
    seed: int = Field(ge=0, description="Orders the first flips and simulates the rest")

    @field_validator("flips")
    @classmethod
    def coins_fit_the_frame(cls, flips: int) -> int:
        if flips > MOST_COINS:
            raise ValueError(
                f"{flips} coins are too many to draw, each with its factor; "
                f"the most is {MOST_COINS}"
            )
        return flips

    @field_validator("true_p")
    @classmethod
    def peak_clears_the_walls(cls, true_p: float) -> float:
        if not LEAST_TRUE_P <= true_p <= MOST_TRUE_P:
            raise ValueError(
                f"use a chance from {LEAST_TRUE_P} to {MOST_TRUE_P}, "
                "so that the sharpened peak stands clear of the plot's edge"
            )
        return true_p

    @model_validator(mode="after")
    def both_faces_show(self) -> Self:
        if self.heads > self.flips:
            raise ValueError(f"heads ({self.heads}) cannot be more than flips ({self.flips})")
        if self.heads in (0, self.flips):
            missing, wall = ("heads", 0) if self.heads == 0 else ("tails", 1)
            raise ValueError(
                f"with no {missing} the curve is highest at its edge, p = {wall}, and has no "
                f"rounded peak to show; set heads from 1 to {self.flips - 1}"
            )
        return self
