import numpy as np

from lecturekit.stage import Knob, Plot, tangent
from lecturekit.stage.regions import Regions


def test_a_tangent_follows_its_point_and_slope():
    plot, x = Plot(Regions.full, (-4, 4), (-9, 9)), Knob(0)
    line = tangent(plot, x, lambda: x() ** 2, lambda: 2 * x(), reach=0.5)
    x.set_value(2)
    line.update()
    assert np.allclose(line.points[[0, -1]], [plot.point(1.5, 2), plot.point(2.5, 6)])
