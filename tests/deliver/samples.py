"""Courses, narrations and built lessons for the delivery tests."""

import av
from PIL import Image

from lecturekit.course.folder import Course
from lecturekit.course.settings import CourseSettings
from lecturekit.course.study import Check, Formula, Math, Predict, Recall, Study
from lecturekit.deliver.companions import write_companions
from lecturekit.deliver.manifest import Manifest
from lecturekit.deliver.programme import PlayedScene, Programme
from lecturekit.timeline import Line, Narration, Place, Word

AWKWARD = 'cost $ #1 <b>"x"</b> & {\\an8} --> </script>'
SCRIPT = {
    "A bent coin": [
        "Here is a coin that may or may not be fair, and we get to flip it ten times.",
        "It lands heads 7 times.",
        "So which coin, out of all the coins it could have been, explains those flips best?",
    ],
    "The likelihood curve": [
        "Try one. If the chance of heads were 0.5, this exact sequence would turn up about once "
        "in a thousand tries.",
        "Now slide the chance upward and watch what happens to the height of the curve.",
    ],
    "Why take the log": [
        "Multiply a thousand small numbers and your computer gives up: it simply returns zero.",
        "The logarithm turns that product into a sum, and it leaves the peak exactly where it was.",
    ],
}
STUDY = Study(
    formulas=[
        Formula(
            name="Likelihood",
            math=Math("L(p) = p^k (1 - p)^(n - k)"),
            meaning=["The chance of the flips we saw, if heads has chance ", Math("p"), "."],
        ),
        Formula(
            name="The estimate",
            math=Math("hat(p) = k / n", reads="p hat equals k over n"),
            meaning="The share of heads is where the curve peaks.",
        ),
    ],
    questions=[
        Predict(
            question="You see 7 heads in 10 flips. Which coin explains them best?",
            answer=["The one with ", Math("p = 7/10"), ": the curve peaks there."],
        ),
        Check(
            question="Along a likelihood curve, what is held fixed?",
            right="The data",
            wrong=[["The parameter ", Math("p")], "The area under the curve"],
            answer="The flips have happened. Only the candidate coin changes.",
        ),
        Recall(question="Why take the log?", answer="Products become sums, and the peak stays."),
    ],
)


def course_of(root, lessons=None, **settings):
    lessons = lessons or {"coins": {"title": "What is likelihood?", "summary": "Ten flips."}}
    return Course(root, CourseSettings(**{"title": "Lectures", "lessons": lessons} | settings))


def spoken(texts, *, rate=15.0, pause=0.5, start=0.2):
    """Lines said at `rate` characters a second."""
    lines, now = [], start
    for text in texts:
        words = []
        for word in text.split():
            words.append(Word(word, now, now + (len(word) + 1) / rate))
            now = words[-1].end
        lines.append(Line(text, tuple(words), words[0].start, now, Place("coins/01_a.py", 1)))
        now += pause
    return lines


def programme_of(course, script=SCRIPT, *, lesson=None, study=STUDY, **speech):
    scenes, now = [], 0.0
    for chapter, texts in script.items():
        lines = spoken(texts, **speech)
        scenes.append(PlayedScene(Narration(chapter, lines), now, lines[-1].end + 1))
        now += scenes[-1].duration
    return Programme(
        course, course.lesson(lesson) if lesson else course.lessons()[0], scenes, study
    )


def manifest_of(programme, **changes):
    usual = {"quality": "hd", "stamp": "s", "overrides": {}, "faults": [], "video_key": "v1"}
    return Manifest.of(programme, **usual | changes)


def build(programme, quality_folder, *, video=b"video", **manifest):
    """Leave what `lecture build` leaves, with any bytes for the video."""
    folder = quality_folder / programme.lesson.id
    write_companions(programme, folder)
    (folder / f"{folder.name}.mp4").write_bytes(video)
    Image.new("RGB", (1280, 720), "#24405e").save(folder / "thumbnail.png", compress_level=1)
    manifest_of(programme, **manifest).save(folder)
    return folder


def write_playable_video(file, seconds):
    with av.open(file, "w", options={"movflags": "faststart"}) as container:
        stream = container.add_stream("libx264", rate=2, width=320, height=180)
        frame = av.VideoFrame.from_image(Image.new("RGB", (320, 180), "#24405e"))
        for frame.pts in range(int(seconds * 2) + 1):
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
