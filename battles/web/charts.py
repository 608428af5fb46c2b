"""The geometry of a line chart, which a template draws as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 600, 200


class Chart(NamedTuple):
    values: Sequence[float]
    low: float
    high: float
    points: list[tuple[float, float]]
    """In a box of `WIDTH` by `HEIGHT`, from its top left."""

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


def line_chart(values: Sequence[float], bounds: tuple[float, float] | None = None) -> Chart:
    low, high = bounds or (min(values) - 10, max(values) + 10)
    step = WIDTH / max(1, len(values) - 1)
    points = [
        (round(index * step, 1), round(HEIGHT * (high - value) / (high - low), 1))
        for index, value in enumerate(values)
    ]
    return Chart(values, low, high, points)
