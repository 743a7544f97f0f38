from pydantic import Field, field_validator

from lecturekit.course.inputs import LessonInputs

LEAST_NOISE, MOST_NOISE = 3, 6


class Inputs(LessonInputs):
    noise: float = Field(description="The standard deviation of a delivery's time, in minutes")
    trips: int = Field(ge=100, le=400, description="How many deliveries teach the band its width")
    sentences: int = Field(ge=100, le=2000, description="How many sentences train the die")
    seed: int = Field(ge=0, description="Seeds the simulated deliveries and sentences")

    @field_validator("noise")
    @classmethod
    def misses_fit_the_plot(cls, noise: float) -> float:
        if not LEAST_NOISE <= noise <= MOST_NOISE:
            raise ValueError(
                f"use {LEAST_NOISE} to {MOST_NOISE} minutes: with less the squares are too small "
                "to see, and with more the outlier does not stand out"
            )
        return noise
