import random

import manim as m
import pytest

from lecturekit.render.capture import NeedsPixels
from tests.render import plain_scenes
from tests.render.stock import assert_same_frames, record


@pytest.mark.parametrize("scene", plain_scenes.RECORDED)
def test_plain_scenes_match_stock_frame_for_frame(scene):
    assert assert_same_frames(scene).frames > 0


@pytest.mark.parametrize("scene", plain_scenes.PAINTED_WHOLE)
def test_scenes_that_cannot_be_recorded_say_so(scene):
    with pytest.raises((NeedsPixels, AttributeError)):
        record(scene())


def test_the_comparison_notices_a_shift_of_one_pixel():
    shifts = iter((0, 0.03))

    class Drifts(m.Scene):
        def construct(self):
            self.play(m.FadeIn(m.Square().shift(next(shifts) * m.RIGHT)))

    with pytest.raises(AssertionError, match="pixels differ"):
        assert_same_frames(Drifts)


class RandomEdits(m.Scene):
    """Adds, removes, reorders, restyles and moves things, between plays and during them."""

    def __init__(self, seed):
        super().__init__()
        self.dice = random.Random(seed)
        self.things = []

    def construct(self):
        for _ in range(4):
            self.add_one()
        for _ in range(10):
            self.edit()
            self.dice.choice((self.animate, self.animate, self.edit_each_frame, self.rest))()

    def somewhere(self):
        return [self.dice.uniform(-7.5, 7.5), self.dice.uniform(-4, 4), 0]

    def styled(self, thing):
        colors = (m.RED, m.BLUE, m.YELLOW, m.WHITE, [m.GREEN, m.PINK])
        thing.set_fill(self.dice.choice(colors), self.dice.choice((0, 0.4, 1)))
        return thing.set_stroke(self.dice.choice(colors), self.dice.choice((0, 2, 8, 40)))

    def new(self):
        kind = self.dice.choice((m.Circle, m.Square, m.Star, m.Triangle, m.Arrow, m.DashedLine))
        return self.styled(kind().scale(self.dice.uniform(0.3, 2.5)).move_to(self.somewhere()))

    def add_one(self):
        self.things.append(self.new())
        self.add(self.things[-1])

    def edit(self):
        thing = self.dice.choice(self.things)
        self.dice.choice(
            (
                self.add_one,
                lambda: self.remove(thing),
                lambda: self.add(thing.copy()),
                lambda: self.bring_to_back(thing),
                lambda: self.bring_to_front(thing),
                lambda: thing.set_z_index(self.dice.randint(-1, 1)),
                lambda: thing.add(self.new()),
                lambda: thing.submobjects.reverse(),
                lambda: self.styled(thing),
                lambda: thing.move_to(self.somewhere()),
            )
        )()

    def animate(self):
        animations = [
            self.dice.choice(
                (
                    lambda thing: thing.animate.move_to(self.somewhere()),
                    lambda thing: m.Rotate(thing, 2),
                    lambda thing: m.Transform(thing, self.new()),
                    m.FadeOut,
                    m.Create,
                    m.Indicate,
                )
            )(thing)
            for thing in self.dice.sample(self.things, 2)
        ]
        group = self.dice.choice((m.AnimationGroup, m.Succession, m.LaggedStart))
        self.play(group(*animations), run_time=self.dice.uniform(0.2, 0.6))

    def edit_each_frame(self):
        self.play(
            m.UpdateFromFunc(self.dice.choice(self.things), lambda _: self.edit()), run_time=0.4
        )

    def rest(self):
        self.wait(self.dice.uniform(0.1, 0.8))


@pytest.mark.parametrize("seed", range(12))
def test_random_edits_match_stock(seed):
    assert assert_same_frames(lambda: RandomEdits(seed)).frames > 10
