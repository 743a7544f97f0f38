"""Lining up two spellings of nearly the same thing."""


def counterparts(found: str, expected: str) -> list[int | None]:
    """For each character of `found`, its index in `expected` under the fewest edits, if any."""
    costs = [list(range(len(expected) + 1))]
    for row, have in enumerate(found, 1):
        above, here = costs[-1], [row]
        for column, want in enumerate(expected):
            change = above[column] + _cost(have, want)
            here.append(min(change, above[column + 1] + 1, here[column] + 1))
        costs.append(here)

    places: list[int | None] = [None] * len(found)
    row, column = len(found), len(expected)
    while row and column:
        change = costs[row - 1][column - 1] + _cost(found[row - 1], expected[column - 1])
        if costs[row][column] == change:
            row, column = row - 1, column - 1
            places[row] = column
        elif costs[row][column] == costs[row - 1][column] + 1:
            row -= 1
        else:
            column -= 1
    return places


def _cost(have: str, want: str) -> int:
    if have == want:
        return 0
    return 3 if " " in (have, want) else 1  # a gap between words never stands for a sound
