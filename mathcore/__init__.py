"""The statistics behind every number in the course."""

from mathcore._errors import NoMaximum

__all__ = ["NoMaximum"]
