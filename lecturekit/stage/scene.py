"""The scene that lessons are written in."""

import inspect
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, cast, get_args

from manim import Camera, Mobject

from lecturekit import tags
from lecturekit.course.inputs import InputsT, LessonInputs, read_inputs
from lecturekit.errors import LectureError
from lecturekit.stage import session
from lecturekit.stage.animations import Vanish
from lecturekit.stage.clock import ClockedScene
from lecturekit.stage.line import SpokenLine, caller
from lecturekit.stage.logo import logo
from lecturekit.stage.regions import Regions
from lecturekit.stage.theme import palette
from lecturekit.timeline import Narration

FADE_OUT = 0.4


class LectureScene(ClockedScene, Generic[InputsT]):
    """A narrated scene. Write `LectureScene[Inputs]` to have the lesson's inputs."""

    chapter: ClassVar[str | None] = None  # starts a chapter; None continues the one before
    fades_out: ClassVar[bool] = True  # False hands the last picture to the next scene
    regions = Regions

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Manim does not keep a scene's module, but a function knows its file.
        current = session.current(Path(inspect.getfile(type(self).construct)))
        self.lesson, self.speaker = current.lesson, current.speaker
        self.narration = Narration(self.chapter, from_take=self.speaker.from_take)
        self.open_line: SpokenLine | None = None
        cast(Camera, self.camera).background_color = palette.BACKGROUND
        self._logo = [logo(self.lesson.root / self.lesson.logo)] if self.lesson.logo else []
        self.add(*self._logo)

    @cached_property
    def inputs(self) -> InputsT:
        for ancestor in type(self).__mro__:
            for base in vars(ancestor).get("__orig_bases__", ()):
                for model in get_args(base):
                    if isinstance(model, type) and issubclass(model, LessonInputs):
                        return cast(InputsT, read_inputs(model, self.lesson))
        raise LectureError(
            f"{caller(self.lesson.root)}: to have inputs, "
            f"write `class {type(self).__name__}(LectureScene[Inputs])`"
        )

    def say(self, text: str, *, pause: float | None = None) -> SpokenLine:
        """A block that lasts until speech and animation have ended, then a breath or `pause`."""
        self._require_no_open_line()
        self.open_line = SpokenLine(self, text, pause)
        return self.open_line

    def credit(self, text: str) -> None:
        """Add a line to the credits in the video's description."""
        if text not in self.narration.credits:
            self.narration.credits.append(text)

    def allow_overlap(self, *mobjects: Mobject) -> None:
        """Tell the checks that these are meant to lie over or under something."""
        for mobject in mobjects:
            for member in mobject.get_family():
                setattr(member, tags.OVERLAP_IS_MEANT, True)

    def everything(self, *, but: tuple[Mobject, ...] | list[Mobject] = ()) -> list[Mobject]:
        """All that is on stage, as in `Vanish(self.everything(but=[plot]))`."""
        spared = [member for kept in (*but, *self._logo) for member in kept.get_family()]
        return self.get_restructured_mobject_list(self.mobjects, spared)

    def fade_out(self, *, but: tuple[Mobject, ...] | list[Mobject] = ()) -> None:
        if leaving := self.everything(but=but):
            self.play(Vanish(leaving, run_time=FADE_OUT))

    def tear_down(self) -> None:
        self._require_no_open_line()
        self.hold_until(self.busy_until)
        self.update_mobjects(0)
        # `manim -s` asks for the last picture, not for the empty frame after it.
        if self.fades_out and self.time > 0 and not self.session_spec.output.is_still:
            self.fade_out()

    def _require_no_open_line(self) -> None:
        if (line := self.open_line) is None:
            return
        if line.began is None:
            raise LectureError(f"{line.place}: a line is spoken only by `with self.say(...):`")
        raise LectureError(f"{caller(self.lesson.root)}: one `say` block cannot hold another")
