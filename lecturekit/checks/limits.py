"""Where a fault begins. Lengths are fractions of the frame's height, times are seconds."""

from dataclasses import dataclass

CAPTION_BAND = 0.12
SMALLEST_TEXT = 0.03
SMALLEST_INDEX = 0.02
LATEST_CUE = 0.1
MOST_FLASHES = 3  # in any second


@dataclass(frozen=True)
class Patience:
    """How long nothing may happen.

    The limit is shared between a scene's close and the next one's opening,
    so that scenes which pass alone also pass in any order.
    """

    longest: float
    opening: float

    def excess(self, start: float, end: float, duration: float) -> str | None:
        """In words, how a stretch of a scene breaks the limit, if it does."""
        limit, where = self.longest, ""
        if start <= 0:
            limit, where = self.opening, " as the scene opens"
        elif end >= duration:
            limit, where = self.longest - self.opening, " as the scene closes"
        if round(end - start, 3) <= limit:
            return None
        return f"for {end - start:.1f} s{where} (at most {limit:g} s)"


STILLNESS = Patience(longest=8.0, opening=3.0)
SILENCE = Patience(longest=5.5, opening=2.0)
