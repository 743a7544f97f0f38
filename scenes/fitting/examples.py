"""Rutherford's counts."""

from pathlib import Path

from lecturekit.course.table import read_columns
from lecturekit.stage.geometry import Array
from mathcore import samples

COUNTS_CREDIT = "Rutherford and Geiger (1910), Philosophical Magazine 20"


def particle_counts(course: Path) -> Array:
    particles, intervals = read_columns(
        course / "data/rutherford_geiger.csv", "particles", "intervals"
    )
    return samples.from_frequencies(particles.values, intervals.values)
