"""A course folder: course.toml, lesson inputs and data tables."""
