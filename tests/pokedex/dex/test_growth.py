import pytest

from pokedex.dex.growth import experience_for, level_at


@pytest.mark.parametrize(
    ("growth", "at_10", "at_100"),
    [
        ("erratic", 1800, 600_000),
        ("fast", 800, 800_000),
        ("medium_fast", 1000, 1_000_000),
        ("medium_slow", 560, 1_059_860),
        ("slow", 1250, 1_250_000),
        ("fluctuating", 540, 1_640_000),
    ],
)
def test_each_curve_and_its_inverse(growth, at_10, at_100):
    assert [experience_for(growth, level) for level in (1, 10, 100)] == [0, at_10, at_100]
    for level in range(2, 101):
        least = experience_for(growth, level)
        assert (level_at(growth, least - 1), level_at(growth, least)) == (level - 1, level)
