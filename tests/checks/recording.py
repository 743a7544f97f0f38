"""Record a function of a scene, and return what the checks find."""

from pathlib import Path

import pytest
from manim import Scene, tempconfig

from lecturekit.checks.inspector import Inspector
from lecturekit.course.context import LessonContext
from lecturekit.course.settings import ColorSettings, VoiceSettings
from lecturekit.quality import DRAFT
from lecturekit.render.direct import DirectRenderer
from lecturekit.render.recorder import Recorder
from lecturekit.speech.estimate import EstimatedSpeaker
from lecturekit.stage import session
from lecturekit.timeline import Narration

ROOT = Path(__file__).parent.parent  # so that places read "checks/test_name.py:12"


class Keeper(Inspector):
    def __init__(self):
        super().__init__()
        self.snapshots = []

    def on_snapshot(self, snapshot):
        super().on_snapshot(snapshot)
        self.snapshots.append(snapshot)


def record(
    construct, quality=DRAFT, *, base=Scene, theme="dark", inspector=None, painted=False, take=False
):
    lesson = LessonContext(
        root=ROOT,
        course_title="Course",
        id="checks",
        title="Lesson",
        next_title=None,
        logo=None,
        colors=ColorSettings(theme=theme),
        voice=VoiceSettings(),
        lexicon={},
        inputs={},
        overrides={},
    )
    settings = {
        "pixel_width": quality.width,
        "pixel_height": quality.height,
        "frame_rate": quality.fps,
        "disable_caching": True,
        "progress_bar": "none",
        "verbosity": "ERROR",
    }
    inspector = inspector or Inspector()
    with pytest.MonkeyPatch.context() as patch, tempconfig(settings):
        patch.setattr(session, "_current", session.Session(lesson, EstimatedSpeaker()))
        scene = type("Planted", (base,), {"construct": construct})()
        renderer = (DirectRenderer if painted else Recorder)(scene, ROOT, inspector, None)
        scene.render()
        renderer.clips()
    narration = getattr(scene, "narration", Narration(from_take=take))
    return inspector.findings(narration, {}, renderer.seconds)


def shown(build, quality=DRAFT, **options):
    """The findings for a picture of the mobjects that `build` returns."""

    def construct(scene):
        scene.camera.background_color = "#0E1117"
        scene.add(*build())
        scene.wait(1)

    return record(construct, quality, **options)


def kinds(findings, but=()):
    return [finding.kind for finding in findings if finding.kind not in but]
