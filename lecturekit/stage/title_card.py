"""The thumbnail of a lesson that has no thumbnail.py of its own."""

from manim import DL, UL

from lecturekit.course.inputs import LessonInputs
from lecturekit.stage.scene import LectureScene
from lecturekit.stage.text import Label
from lecturekit.stage.theme import Size, palette


class TitleCard(LectureScene[LessonInputs]):
    def construct(self) -> None:
        above, below = self.regions.full.inset(0.4).rows(1, 4)
        course = Label(self.lesson.course_title, Size.TITLE, palette.ESTIMATE, bold=True)
        title = Label(self.lesson.title, 1.35, bold=True, width=below.width, align="left")
        self.add(above.place(course, DL), below.place(title, UL))
