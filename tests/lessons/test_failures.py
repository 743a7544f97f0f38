from tests.lessons.reading import refusal, script


def test_the_shop_follows_the_number_of_visits():
    text = script("failures", visits=10)
    assert "35% of the time" in text
    assert "one sale in 12" in text


def test_too_few_points_for_two_clusters_are_refused():
    assert "points" in refusal("failures", points=3)
