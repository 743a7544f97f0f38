from lecturekit.stage import Plot, Region


def test_numbers_too_long_for_any_round_step_are_thinned():
    plot = Plot(Region(0, -3, 6, 3), (1e9 - 2, 1e9 + 2))

    assert plot.x_numbers.setting.content == "1,000,000,000"
