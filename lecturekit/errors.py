"""Faults that a user can mend, as opposed to bugs."""

from collections.abc import Iterable
from difflib import get_close_matches


class LectureError(Exception):
    """Shown as a message with no traceback, so it names the cause and where it lies."""


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is no known `kind`, and suggest the nearest that is."""
    names = {known_name.casefold(): known_name for known_name in known}
    if nearest := get_close_matches(name.casefold(), names, n=1, cutoff=0.5):
        return f"unknown {kind} {name!r}; did you mean {names[nearest[0]]!r}?"
    return f"unknown {kind} {name!r}; choose from: {', '.join(names.values()) or '(none)'}"
