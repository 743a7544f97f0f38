"""A course of two short lessons, spoken by the real voice."""

from pathlib import Path

from tests import media

FILES = {
    "course.toml": """\
title = "Shapes"

[lexicon]

[lessons.dots]
title = "Dots"
inputs = { count = 3 }

[lessons.rings]
title = "Rings"
""",
    "dots/inputs.py": """\
from pydantic import Field

from lecturekit.course.inputs import LessonInputs


class Inputs(LessonInputs):
    count: int = Field(ge=1, le=9)
""",
    "dots/layout.py": "GAP = 1.0\n",
    "dots/01_row.py": """\
from inputs import Inputs
from layout import GAP
from manim import Dot, FadeIn, VGroup

from lecturekit.stage import LectureScene, palette


class Row(LectureScene[Inputs]):
    def construct(self):
        dots = VGroup(Dot(radius=0.3, color=palette.DATA) for _ in range(self.inputs.count))
        with self.say(f"Here are {self.inputs.count} dots.") as line:
            line.on("dots", FadeIn(dots.arrange(buff=GAP)), run_time=0.5)
""",
    "dots/02_square.py": """\
from pathlib import Path

from manim import Create, Square

from lecturekit.stage import LectureScene


class OneSquare(LectureScene):
    def construct(self):
        side = float((Path(__file__).parents[2] / "side.txt").read_text())
        with self.say("Now a square."):
            self.play(Create(Square(side)), run_time=0.5)
""",
    "rings/01_ring.py": """\
from manim import Circle, Create

from lecturekit.stage import LectureScene


class Ring(LectureScene):
    def construct(self):
        with self.say("A ring."):
            self.play(Create(Circle()), run_time=0.5)
""",
    "../side.txt": "2",
}


def write(root):
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def as_played(folder):
    """Frames, sound and captions."""
    video = Path(folder, f"{Path(folder).name}.mp4")
    captions = video.with_suffix(".srt").read_text()
    return media.frame_keys(video), media.samples(video).tobytes(), captions
