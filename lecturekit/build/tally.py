"""How far a build has come."""

from dataclasses import dataclass

SEGMENTS_A_SCENE = 25  # a guess, until a scene has been recorded


@dataclass
class Tally:
    scenes_reused: int = 0
    scenes_started: int = 0
    scenes_recorded: int = 0
    segments_of_recorded: int = 0
    segments_reused: int = 0
    segments_queued: int = 0
    segments_painted: int = 0

    @property
    def fraction(self) -> float:
        """Of the work done, taking each scene not yet recorded to be like those that are."""
        waiting = self.scenes_started - self.scenes_recorded
        if not self.segments_queued:
            return self.scenes_recorded / max(1, self.scenes_started)
        typical = (self.segments_of_recorded + SEGMENTS_A_SCENE) / (self.scenes_recorded + 1)
        seen = self.segments_reused + self.segments_queued
        expected = max(self.segments_of_recorded + waiting * typical, seen + waiting * typical / 4)
        return (self.segments_reused + self.segments_painted) / expected
