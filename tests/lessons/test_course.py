"""The whole course, with the real voice."""

import subprocess
import sys

import pytest

from lecturekit.build import review
from lecturekit.build.engine import Options, running
from lecturekit.build.plans import Request
from lecturekit.course.folder import Course, bundled_course, load_course
from lecturekit.course.settings import ColorSettings
from lecturekit.quality import DRAFT

COURSE = load_course(bundled_course())
SAME_FRAMES = """
import sys
from pathlib import Path

from manim import config

from lecturekit.build.loading import import_from, load_module, scene_class
from tests.render.stock import assert_same_frames, manim_settings

media, *files = map(Path, sys.argv[1:])
import_from(files[0].parent, files[0].parents[1])
for file in files:
    with manim_settings(media):
        config.input_file = file
        print(assert_same_frames(scene_class(load_module(file), None, file.name)).frames)
"""


@pytest.mark.slow
@pytest.mark.parametrize("lesson", COURSE.settings.lessons)
def test_the_checks_find_nothing_in_either_theme(lesson, tmp_path):
    with running(Options(tmp_path)) as engine:
        (outcome,) = review.check(Request.of(COURSE.root, [lesson], DRAFT, {}), engine)
    assert (outcome.error, outcome.faults) == (None, [])
    assert 4 * 60 <= outcome.seconds <= 7 * 60

    light = COURSE.settings.model_copy(update={"colors": ColorSettings(theme="light")})
    request = Request(Course(COURSE.root, light), [COURSE.lesson(lesson)], DRAFT, {})
    with running(Options(tmp_path)) as engine:  # the same folder, which has the speech
        (outcome,) = review.check(request, engine)
    assert (outcome.error, outcome.faults) == (None, [])


@pytest.mark.slow
def test_the_first_lesson_matches_stock_frame_for_frame(tmp_path):
    files = COURSE.lesson("likelihood").scene_files()
    # In a process of its own, because a lesson's helpers are imported by bare name.
    command = [sys.executable, "-c", SAME_FRAMES, tmp_path, *files]
    run = subprocess.run(command, capture_output=True, text=True, cwd=COURSE.root.parent)
    assert run.returncode == 0, run.stderr
    assert sum(map(int, run.stdout.split())) > 4 * 60 * 15
