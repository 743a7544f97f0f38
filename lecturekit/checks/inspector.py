"""Watches one scene being recorded, and says what a viewer would find wrong with it."""

from bisect import bisect_right
from collections.abc import Hashable, Iterator, Mapping

from PIL import Image

from lecturekit.checks.finding import Finding
from lecturekit.checks.flashing import Flashing
from lecturekit.checks.geometry import frame_width
from lecturekit.checks.limits import MOST_FLASHES, STILLNESS
from lecturekit.checks.narration import late_cues, misread_symbols, silences
from lecturekit.checks.picture import OUTSIDE, Fault, PictureJudge
from lecturekit.checks.stillness import Stillness
from lecturekit.checks.texts import text_depth
from lecturekit.render.observe import Item, Snapshot
from lecturekit.render.ops import Backdrop, Format, Frame
from lecturekit.timeline import Narration, Place

SMALL_HEIGHT = 360
MOST_BOXES = 24


class Inspector:
    """An observer for one scene. Ask for `findings` once, when the scene has ended."""

    def __init__(self) -> None:
        self._plays: list[tuple[float, Place]] = []
        self._judge = PictureJudge()
        self._stillness = Stillness()
        self._flashing = Flashing()
        self._found: dict[Hashable, Finding] = {}
        self._reported: set[Hashable] = set()
        self._out_of_view: dict[int, Hashable] = {}  # an object, and the finding about it
        self._judged: list[Item] = []

    def on_play(self, time: float, place: Place) -> None:
        self._plays.append((time, place))

    def on_frame(self, frame: Frame, time: float, count: int, format: Format) -> None:
        end = time + count * format.fps.denominator / format.fps.numerator
        if len(frame) == 1 and format.height > SMALL_HEIGHT:
            frame, format = _shrunk(frame, format)
        self._flashing.add(frame, time, end, format)
        if self._stillness.wants(end):
            self._stillness.add(frame, time, end, format)

    def on_snapshot(self, snapshot: Snapshot) -> None:
        if snapshot.items == self._judged:
            return
        self._judged = snapshot.items
        alike: dict[Hashable, list[Fault]] = {}
        for fault in self._judge.faults(snapshot):
            item, other = fault.item, fault.other
            # The same objects stay the same fault; many from one line of source are one finding.
            cause = fault.kind, item.place, other and other.place
            if (this := (cause, _identity(item))) not in self._reported:
                self._reported.add(this)
                alike.setdefault((cause, item.groups[0]), []).append(fault)
        for faults in alike.values():
            key = object()
            self._found[key] = _finding(faults, snapshot)
            if faults[0].kind == OUTSIDE:
                self._out_of_view.update((fault.item.groups[-1], key) for fault in faults)
        # It was waiting for the camera to come.
        for item in self._judge.in_view:
            self._found.pop(self._out_of_view.pop(item.groups[-1], None), None)

    def on_not_finite(self, name: str, time: float, place: Place) -> None:
        message = f"{name} has a point that is NaN or infinite, so it is not drawn"
        self._found.setdefault((name, place), Finding("not finite", place, time, message))

    def findings(
        self, narration: Narration, lexicon: Mapping[str, str], duration: float
    ) -> list[Finding]:
        found = [*self._found.values(), *self._flashes(), *late_cues(narration)]
        # A lecturer reads symbols rightly, and sets their own pace.
        if not narration.from_take:
            found += misread_symbols(narration, lexicon)
            found += silences(narration, duration, self._place_at)
            found += self._stills(duration)
        return sorted(found, key=lambda finding: finding.time)

    def _stills(self, duration: float) -> Iterator[Finding]:
        for start, end in self._stillness.stretches(duration):
            message = f"nothing noticeable moves {STILLNESS.excess(start, end, duration)}"
            yield Finding("still", self._place_at((start + end) / 2), start, message)

    def _flashes(self) -> Iterator[Finding]:
        for start, end, area in self._flashing.bursts:
            message = f"a large area flashes over {MOST_FLASHES} times a second, until {end:.1f} s"
            yield Finding("flashing", self._place_at(start), start, message, (area,))

    def _place_at(self, time: float) -> Place:
        playing = bisect_right(self._plays, time, key=lambda play: play[0]) - 1
        return self._plays[max(playing, 0)][1] if self._plays else Place("", 0)


def _identity(item: Item) -> int:
    depth = text_depth(item)
    return item.groups[-1 if depth is None else depth]


def _finding(faults: list[Fault], snapshot: Snapshot) -> Finding:
    first, width = faults[0], frame_width(snapshot.format)
    more = f"; likewise {len(faults) - 1} more" if len(faults) > 1 else ""
    boxes = [box for fault in faults for box in fault.boxes][:MOST_BOXES]
    areas = tuple((left / width, top, right / width, bottom) for left, top, right, bottom in boxes)
    return Finding(first.kind, first.item.place, snapshot.time, first.message + more, areas)


def _shrunk(frame: Frame, format: Format) -> tuple[Frame, Format]:
    """A frame that Manim painted whole, small enough to keep some seconds of."""
    (op,) = frame
    if not isinstance(op, Backdrop) or len(op.rgba) == 4:
        return frame, format
    whole = Image.frombuffer("RGBX", (format.width, format.height), op.rgba)
    small = whole.reduce(format.height // SMALL_HEIGHT)
    return [Backdrop(small.tobytes())], Format(*small.size, format.fps)
