"""The statistics behind every number in the course."""
