from typing import Self

from pydantic import Field, model_validator
from story import FLOOR_SD, Clusters

from lecturekit.course.inputs import LessonInputs


class Inputs(LessonInputs):
    visits: int = Field(ge=8, le=40, description="How many visitors come and buy nothing")
    points: int = Field(ge=12, le=30, description="How many points the mixture is fitted to")
    seed: int = Field(ge=0, description="Simulates the classes, the weighings and the clusters")

    @model_validator(mode="after")
    def the_floor_stops_the_spike(self) -> Self:
        clusters = Clusters(self.points, self.seed)
        if max(clusters.spike_score([FLOOR_SD, clusters.widest])) >= clusters.sensible_score:
            raise ValueError(
                "these simulated points form no two clear clusters, so there is no sensible fit "
                "for the spike to overtake; use more points or another seed"
            )
        return self
