import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from manim import UP, Circle, Create, FadeIn, Indicate, ReplacementTransform

from lecturekit import stage
from lecturekit.errors import LectureError
from lecturekit.stage import Appear, Dim, Draw, Knob, LectureScene, Plot, Undim, Vanish, palette
from lecturekit.stage.regions import Regions
from lecturekit.stage.shapes import bounds, family_points
from lecturekit.stage.ticks import names, round_values

WILD = np.array([0.2, np.nan, 0.5, np.inf, 0.4, -np.inf, 1e308, 0.7, 0.1])
X = np.linspace(-0.2, 1.2, len(WILD))


def unit_plot():
    return Plot(Regions.main, (0, 1), (0, 1))


def wild(x):
    return np.log(x - 0.2) / np.floor(4 * x - 2) / 4


MARKS = {
    "curve": lambda plot, k: plot.curve(wild, (0, k)),
    "dashes": lambda plot, k: plot.curve(wild, (0, k), dashed=True),
    "area": lambda plot, k: plot.area(wild, (0, k)),
    "path": lambda plot, k: plot.path(X, [WILD, WILD / 2], upto=lambda: 8 * k()),
    "stems": lambda plot, k: plot.segments(X, 0, X, lambda: WILD * k()),
    "rule": lambda plot, k: plot.vline(k),
    "dots": lambda plot, k: plot.dots(X, WILD, count=lambda: 9 * k(), radius=0.005),
    "bars": lambda plot, k: plot.bars(X, lambda: WILD * k(), width=0.1),
    "ring": lambda plot, k: plot.ring((0.2, 0.5), k),
    "arrow": lambda plot, k: plot.arrow((-1, 0.5), (k, 0.5)),
    "histogram": lambda plot, k: stage.histogram(plot, X, [0, 0.5, 2], count=lambda: 6 * k()),
    "contours": lambda plot, k: stage.contours(
        plot, lambda x, y: np.log(x - k() / 2) - y, [-2, -1], samples=12
    ),
}
FIGURES = MARKS | {
    "plot": lambda _, k: Plot(Regions.main, (0, k), (1e-6, k), "x", "y", y_log=True, grid=True),
    "readout": lambda _, k: stage.Readout(k, "p"),
    "slider": lambda _, k: stage.Slider(k, "p"),
    "gauge": lambda _, k: stage.Gauge(k, 0.5, (0, 1), "mean"),
    "stack": lambda _, k: stage.StackedBar([("a", k, palette.COST), ("b", 1, palette.DATA)], 2),
    "grid": lambda _, k: stage.Grid(lambda: [[k(), 1]], Regions.aside, ["r"], shade=1),
    "brace": lambda plot, k: stage.Brace(plot.vline(k), "here", UP),
}


@pytest.mark.parametrize("name", MARKS)
def test_marks_stay_finite_and_inside_their_plot(name):
    plot = unit_plot()
    points = family_points(MARKS[name](plot, Knob(0.9)))[:, :2]
    box = np.array(plot.anchor.box)
    assert len(points)
    assert ((points >= box[:2] - 0.01) & (points <= box[2:] + 0.01)).all()


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("entrance", [Appear, Draw, FadeIn, Create, Indicate])
def test_figures_stay_live_through_any_entrance(name, entrance):
    scene, knob, plot = LectureScene(), Knob(0.4), unit_plot()
    figure = FIGURES[name](plot, knob)
    before = family_points(figure)
    scene.play(entrance(figure), knob.to(0.9), run_time=0.2)
    other = Knob(0.4)
    expected = FIGURES[name](plot, other)
    other.set_value(0.9)
    after = family_points(figure)
    assert not np.array_equal(after, before)
    assert after == pytest.approx(family_points(expected.update()), abs=1e-9)


@pytest.mark.parametrize("name", ["curve", "readout", "slider", "plot"])
def test_a_figure_can_be_either_end_of_a_transform(name):
    scene, knob, plot = LectureScene(), Knob(0.9), unit_plot()
    first, last = (FIGURES[name](plot, knob).shift(UP) for _ in range(2))
    circle = Circle()
    scene.play(ReplacementTransform(first, circle), run_time=0.2)
    scene.play(ReplacementTransform(circle, last), run_time=0.2)
    assert scene.mobjects == [last]
    assert np.isfinite(family_points(last)).all()


def test_unchanged_inputs_are_not_redrawn():
    curve = unit_plot().curve(np.sqrt)
    points = curve.points
    assert curve.update().points is points


def test_marks_follow_a_plot_that_moves_and_type_keeps_its_size():
    scene, plot = LectureScene(), unit_plot()
    marker, size = plot.marker((0.3, 0.8)), plot.x_numbers.text_tag.size
    scene.add(plot, marker)
    scene.play(plot.move_into(Regions.aside), run_time=0.2)
    assert marker.get_center() == pytest.approx(plot.point(0.3, 0.8))
    assert bounds(plot)[0] >= Regions.aside.left
    assert plot.x_numbers.text_tag.size == size


def test_fades_give_back_the_opacity_they_found():
    scene, area = LectureScene(), unit_plot().area(np.sqrt, opacity=0.3)
    for fade in (Appear, Dim, Dim, Undim, Vanish):
        scene.play(fade(area), run_time=0.2)
        assert area.get_fill_opacity() == pytest.approx(0.075 if fade is Dim else 0.3)
    assert scene.mobjects == []


def test_coins_land_as_given_and_fit():
    flips = np.arange(40) % 3 == 0
    scene, coins = LectureScene(), stage.Coins(flips, Regions.left)
    scene.play(coins.toss(stop=4), run_time=0.2)
    assert coins.heads.letters.text_tag.content == "HH"
    scene.play(coins.toss(4), run_time=0.2)
    heads = coins.heads.faces.points.reshape(-1, 16, 3).mean(axis=1)
    assert heads == pytest.approx(coins.centers[flips])
    assert coins.width <= Regions.left.width + 1e-9


@given(st.floats(-6, 9), st.floats(-20, 20), st.integers(2, 10))
def test_ticks_state_their_values_at_any_scale(power, offset, most):
    span = 10**power
    values = round_values(offset * span, (offset + 1) * span, most)
    plain = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",")
    read = [float(name.replace("×10", "e").translate(plain)) for name in names(values)]
    assert 2 <= len(values) <= 11
    assert read == pytest.approx(values, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    "options", [{"x": (1, 1)}, {"x": (0, np.nan)}, {"x": (0, 1), "x_log": True}]
)
def test_an_impossible_range_is_refused(options):
    with pytest.raises(LectureError, match="x range"):
        Plot(Regions.main, **options)


def test_regions_leave_the_caption_band_free():
    named = [region for region in vars(Regions).values() if isinstance(region, stage.Region)]
    assert min(region.bottom for region in named) >= -4 + 0.12 * 8
