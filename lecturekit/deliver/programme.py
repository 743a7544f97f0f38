"""A lesson as it plays: its scenes end to end. Times are seconds from the lesson's start."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lecturekit.course.folder import Course, Lesson
from lecturekit.course.study import Study
from lecturekit.timeline import Line, Narration, Word

SHORTEST_CHAPTER = 10


@dataclass(frozen=True)
class PlayedScene:
    narration: Narration
    start: float
    duration: float


@dataclass(frozen=True)
class Chapter:
    title: str
    start: float
    end: float


@dataclass(frozen=True)
class Programme:
    course: Course
    lesson: Lesson
    scenes: Sequence[PlayedScene]
    study: Study | None = None

    @property
    def duration(self) -> float:
        return _tidy(max((scene.start + scene.duration for scene in self.scenes), default=0))

    @cached_property
    def chapters(self) -> list[Chapter]:
        """End to end from 0. One too short for YouTube joins the one before it."""
        openings = {0.0: self.lesson.settings.title}
        for scene in self.scenes:
            if title := " ".join((scene.narration.chapter or "").split()):
                openings[_tidy(scene.start)] = title
        ends = [*list(openings)[1:], self.duration]
        chapters: list[Chapter] = []
        for (start, title), end in zip(openings.items(), ends, strict=True):
            if chapters and chapters[-1].title == title:
                start = chapters.pop().start
            chapters.append(Chapter(title, start, end))
        return _without_short(chapters)

    @cached_property
    def lines(self) -> list[Line]:
        return [
            _later(line, scene.start)
            for scene in self.scenes
            for line in scene.narration.lines
            if line.text.strip()
        ]

    @property
    def credits(self) -> list[str]:
        of_scenes = (credit for scene in self.scenes for credit in scene.narration.credits)
        every = (*self.course.settings.credits, *self.lesson.settings.credits, *of_scenes)
        return list(dict.fromkeys(" ".join(credit.split()) for credit in every if credit.strip()))


def clock(seconds: float) -> str:
    """`4:05`, or `1:04:05` from an hour on."""
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def _tidy(seconds: float) -> float:
    # Sums of frame times land just under whole seconds, which `clock` would round down.
    return round(seconds, 6)


def _later(line: Line, by: float) -> Line:
    words = tuple(Word(word.text, word.start + by, word.end + by) for word in line.words)
    return replace(line, words=words, start=_tidy(line.start + by), end=_tidy(line.end + by))


def _without_short(chapters: list[Chapter]) -> list[Chapter]:
    def is_short(chapter: Chapter) -> bool:
        return _tidy(chapter.end - chapter.start) < SHORTEST_CHAPTER

    kept = chapters[:1]
    for chapter in chapters[1:]:
        if is_short(chapter) or chapter.title == kept[-1].title:
            kept[-1] = replace(kept[-1], end=chapter.end)
        elif is_short(kept[-1]):  # only the first can be, and it has no chapter before it
            kept[-1] = replace(chapter, start=kept[-1].start)
        else:
            kept.append(chapter)
    return kept
