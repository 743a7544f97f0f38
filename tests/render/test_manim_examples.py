"""A seeded sample by default; set MANIM_EXAMPLES=all to compare every one."""

import os
import random

import pytest

from lecturekit.render.capture import NeedsPixels
from tests.render.manim_examples import examples, scene_of
from tests.render.stock import assert_same_frames, run_stock

EXAMPLES = examples()
SAMPLE = sorted(EXAMPLES)
if os.environ.get("MANIM_EXAMPLES") != "all":
    SAMPLE = random.Random(0).sample(SAMPLE, 24)


def test_the_examples_are_found():
    assert len(EXAMPLES) > 200


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", SAMPLE)
def test_example_matches_stock(name):
    def make():
        return scene_of(name, EXAMPLES[name])

    try:
        assert assert_same_frames(make).frames > 0
    except NeedsPixels:
        pytest.skip("painted whole by Manim's own camera")
    except Exception:
        try:
            run_stock(make(), lambda pixels, repeat: None)
        except Exception as error:
            pytest.skip(f"stock Manim cannot run it here: {type(error).__name__}")
        raise
