from typing import Self

from pydantic import Field, model_validator

from lecturekit.course.inputs import LessonInputs

RAREST_FACE = 10  # one flip in this many


class Inputs(LessonInputs):
    flips: int = Field(ge=2, le=1000, description="How many flips the coin is fitted to")
    heads: int = Field(ge=0, description="How many of them are heads")
    seed: int = Field(ge=0, description="Simulates the five samples of the opening")

    @model_validator(mode="after")
    def best_eta_is_in_view(self) -> Self:
        if self.heads > self.flips:
            raise ValueError(f"heads ({self.heads}) cannot be more than flips ({self.flips})")
        if RAREST_FACE * min(self.heads, self.flips - self.heads) < self.flips:
            raise ValueError(
                f"each face must come up at least once in {RAREST_FACE} flips, "
                "or the best log-odds lies at the plot's edge or beyond it"
            )
        return self
