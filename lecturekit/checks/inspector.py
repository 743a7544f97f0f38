"""Watches one scene being recorded, and says what a viewer would find wrong with it."""

from bisect import bisect_right
from collections.abc import Hashable, Mapping

from lecturekit.checks.finding import Finding
from lecturekit.checks.narration import late_cues, misread_symbols, silences
from lecturekit.render.observe import Snapshot
from lecturekit.render.ops import Format, Frame
from lecturekit.timeline import Narration, Place


class Inspector:
    """An observer for one scene. Ask for `findings` once, when the scene has ended."""

    def __init__(self) -> None:
        self._plays: list[tuple[float, Place]] = []
        self._found: dict[Hashable, Finding] = {}

    def on_play(self, time: float, place: Place) -> None:
        self._plays.append((time, place))

    def on_frame(self, frame: Frame, time: float, count: int, format: Format) -> None:
        pass

    def on_snapshot(self, snapshot: Snapshot) -> None:
        pass

    def on_not_finite(self, name: str, time: float, place: Place) -> None:
        message = f"{name} has a point that is NaN or infinite, so it is not drawn"
        self._found.setdefault((name, place), Finding("not finite", place, time, message))

    def findings(
        self, narration: Narration, lexicon: Mapping[str, str], duration: float
    ) -> list[Finding]:
        found = [*self._found.values(), *late_cues(narration)]
        # A lecturer reads symbols rightly, and sets their own pace.
        if not narration.from_take:
            found += misread_symbols(narration, lexicon)
            found += silences(narration, duration, self._place_at)
        return sorted(found, key=lambda finding: finding.time)

    def _place_at(self, time: float) -> Place:
        playing = bisect_right(self._plays, time, key=lambda play: play[0]) - 1
        return self._plays[max(playing, 0)][1] if self._plays else Place("", 0)
