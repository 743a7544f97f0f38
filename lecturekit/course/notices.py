"""What the user should hear of, though it stops nothing. The build prints it."""

_waiting: dict[str, None] = {}  # a set that keeps its order


def notice(text: str) -> None:
    _waiting[text] = None


def drain() -> list[str]:
    """The distinct messages given in this process since the last call, oldest first."""
    messages = list(_waiting)
    _waiting.clear()
    return messages
