"""The measurements to fit, and the seed of the made-up twin."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator
from sample import Sample, prepare

from lecturekit.course.measurements import MeasuredInputs


class Inputs(MeasuredInputs):
    seed: Annotated[int, Field(ge=0)]

    @cached_property
    def sample(self) -> Sample:
        return prepare(self.measurements(), self.data.name)

    @model_validator(mode="after")
    def _a_gamma_fits(self) -> Self:
        _ = self.sample
        return self
