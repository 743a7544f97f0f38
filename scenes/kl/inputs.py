from typing import Annotated

from pydantic import AfterValidator, Field

from lecturekit.course.inputs import LessonInputs


def within(low: float, high: float, why: str) -> AfterValidator:
    def check(value: float) -> float:
        if not low <= value <= high:
            raise ValueError(f"use a value from {low:,} to {high:,}, so that {why}")
        return value

    return AfterValidator(check)


class Inputs(LessonInputs):
    start_rate: Annotated[
        float, within(1.5, 3, "the first Poisson is plainly too high, yet stays on the plot")
    ] = Field(description="The Poisson rate from which the fit slides down")
    coin_p: Annotated[
        float, within(0.6, 0.8, "the coin clearly favours heads, and a model can still overshoot")
    ] = Field(description="The chance of heads of the coin on which KL is built up")
    records: Annotated[
        int, within(5_000, 100_000, "the simulation dwarfs the real records, yet stays quick")
    ] = Field(description="How large the simulated samples grow")
    mean_wait: Annotated[float, within(0.5, 20, "the axes read easily in minutes")] = Field(
        description="The mean of the exponential waits to which a bell is fitted"
    )
    seed: int = Field(ge=0, description="Seeds the simulated counts and waits")
