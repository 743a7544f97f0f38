"""One spoken line, and the animations cued to its words."""

import inspect
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from lecturekit.errors import LectureError
from lecturekit.speech.text import find_phrase
from lecturekit.timeline import Cue, Line, Place

if TYPE_CHECKING:
    from lecturekit.stage.scene import LectureScene

BREATH = 0.35
SHORTEST_RUN = 0.2  # for an animation that starts too late to end on its word


class _Moment(Enum):
    END = "the end of the line"


def caller(root: Path) -> Place:
    """The line of the author's code that called into the stage."""
    frame = inspect.currentframe()
    assert frame is not None
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    file = Path(frame.f_code.co_filename).resolve()
    if file.is_relative_to(root.resolve()):
        file = file.relative_to(root.resolve())
    return Place(file.as_posix(), frame.f_lineno)


class SpokenLine:
    """What `with self.say(...) as line` gives."""

    END = _Moment.END

    def __init__(self, scene: "LectureScene[Any]", text: str, pause: float | None) -> None:
        self.scene, self.text, self.place = scene, text, caller(scene.lesson.root)
        self.pause = 0 if scene.speaker.from_take else BREATH if pause is None else pause
        self.speech = scene.speaker.speak(text)
        self.began: float | None = None

    def __enter__(self) -> Self:
        self.began = self.scene.time
        if self.speech.audio is not None:
            self.scene.add_sound(str(self.speech.audio))
        return self

    def __exit__(self, failure: type[BaseException] | None, *details: object) -> None:
        scene, began = self.scene, self.began
        if failure is None:
            assert began is not None
            scene.hold_until(max(began + self.speech.duration, scene.busy_until) + self.pause)
            if mark := getattr(scene.renderer, "mark_line_end", None):
                mark(scene)
            words = tuple(
                replace(word, start=began + word.start, end=began + word.end)
                for word in self.speech.words
            )
            scene.narration.lines.append(Line(self.text, words, began, scene.time, self.place))
        scene.open_line = None

    def time_of(self, phrase: object) -> float:
        """The scene's time at which `phrase` begins, or at which the speech ends."""
        if self.began is None or self.scene.open_line is not self:
            raise self._fault("a line can be cued only inside its own `with` block")
        if phrase is self.END:
            return self.began + self.speech.duration
        try:
            return self.began + self.speech.words[find_phrase(self.text, str(phrase))].start
        except ValueError as error:
            raise self._fault(str(error)) from None

    def on(
        self,
        phrase: object,
        *animations: Any,
        run_time: float | None = None,
        until: object = None,
        **play_kwargs: Any,
    ) -> None:
        """Wait for `phrase`, then play; with `until`, for just as long as it takes to get there."""
        timing = self._cue(phrase, run_time, until)
        if animations:
            self.scene.play(*animations, **timing, **play_kwargs)

    def start(
        self,
        phrase: object,
        *animations: Any,
        run_time: float | None = None,
        until: object = None,
        **play_kwargs: Any,
    ) -> None:
        """Like `on`, but the animations run on while later cues fire."""
        timing = self._cue(phrase, run_time, until)
        self.scene.start(*animations, **timing, **play_kwargs)

    def _cue(self, phrase: object, run_time: float | None, until: object) -> dict[str, float]:
        scene, due = self.scene, self.time_of(phrase)
        if until is not None:
            if run_time is not None:
                raise self._fault("give run_time or until, not both")
            if self.time_of(until) <= due:
                raise self._fault(f"{str(until)!r} is not spoken after {str(phrase)!r}")
        scene.hold_until(due)
        name = self.END.value if phrase is self.END else str(phrase)
        scene.narration.cues.append(Cue(name, due, scene.time, caller(scene.lesson.root)))
        if until is not None:
            run_time = max(self.time_of(until) - scene.time, SHORTEST_RUN)
        return {} if run_time is None else {"run_time": run_time}

    def _fault(self, message: str) -> LectureError:
        return LectureError(f"{caller(self.scene.lesson.root)}: {message}")
