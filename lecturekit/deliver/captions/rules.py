"""The limits that every caption keeps."""

WIDTH = 42  # characters in each of at most two rows
SHORTEST_MS = 834
LONGEST_MS = 7000
CHARACTERS_A_SECOND = 20


def reading_ms(characters: int) -> int:
    # One more than exact, so that a checker who subtracts in floating point agrees.
    return max(SHORTEST_MS, characters * 1000 // CHARACTERS_A_SECOND + 1)
