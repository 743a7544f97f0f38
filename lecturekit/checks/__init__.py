"""Faults found in a recording."""
