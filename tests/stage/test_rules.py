import pytest

from lecturekit.stage import Plot, Region


@pytest.mark.parametrize("span", [(1, 100), (100, 1)])
@pytest.mark.parametrize("log", [False, True])
def test_rules_cross_the_whole_plot_whichever_way_its_axes_run(span, log):
    plot = Plot(Region(-4, -3, 4, 3), span, span, x_log=log, y_log=log)
    assert plot.hline(10, dashed=False).width == pytest.approx(plot.inner.width)
    assert plot.vline(10, dashed=False).height == pytest.approx(plot.inner.height)
