from pydantic import Field

from lecturekit.course.inputs import LessonInputs


class Inputs(LessonInputs):
    # With fewer than four, an average is hardly tighter than one reading.
    readings: int = Field(ge=4, le=12, description="position readings in each sample")
    noise: int = Field(ge=2, le=10, description="a reading's standard deviation each way, metres")
    points: int = Field(ge=5, le=15, description="points in a sample whose variance is estimated")
    gaps: int = Field(ge=4, le=10, description="gaps between calls that are timed")
    seed: int = Field(ge=0)
