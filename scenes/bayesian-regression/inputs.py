from typing import Self

from pydantic import Field, model_validator

from lecturekit.course.inputs import LessonInputs

LIMITS = (
    ("points", 6, 40, "enough for the lines to gather, and few enough to leave an ellipse to see"),
    ("intercept", -1, 1, "so that the true line is one that the prior finds plausible"),
    ("noise", 0.25, 0.6, "so that the noise can be seen, and so can the line"),
    ("precision", 0.5, 2, "so that the prior is broad, and its lines still cross the plot"),
)
GENTLEST, STEEPEST = 0.4, 1


class Inputs(LessonInputs):
    points: int = Field(description="How many simulated measurements arrive in all")
    intercept: float = Field(description="Of the true line")
    slope: float = Field(description="Of the true line")
    noise: float = Field(description="The standard deviation of each measurement's error")
    precision: float = Field(description="One over the prior's variance, for each weight")
    seed: int = Field(ge=0, description="Simulates the noise and draws the lines")

    @model_validator(mode="after")
    def the_story_holds(self) -> Self:
        for name, least, most, why in LIMITS:
            if not least <= getattr(self, name) <= most:
                raise ValueError(f"set {name} from {least} to {most}: {why}")
        if not GENTLEST <= abs(self.slope) <= STEEPEST:
            raise ValueError(
                f"set slope from {GENTLEST} to {STEEPEST}, or its negative: "
                "a flatter line leaves weight decay nothing to shrink, and a steeper one "
                "leaves the plot"
            )
        return self
