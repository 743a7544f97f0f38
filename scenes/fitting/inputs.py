"""The measurements to fit a bell to."""

from functools import cached_property
from typing import Self

from pydantic import model_validator
from sample import Sample, prepare

from lecturekit.course.measurements import MeasuredInputs


class Inputs(MeasuredInputs):
    @cached_property
    def sample(self) -> Sample:
        return prepare(self.measurements())

    @model_validator(mode="after")
    def _a_bell_fits(self) -> Self:
        _ = self.sample
        return self
