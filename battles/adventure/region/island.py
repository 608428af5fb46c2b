"""The shape of an island with room for any number of stops.

One road winds from the harbour, round the coast and in to the middle. The same number of stops
always gives the same island.
"""

from cmath import rect
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import pi, sin, sqrt
from random import Random
from typing import NamedTuple

SPACING = 100
"""Between two stops, and between two turns of the road."""
SHORE = 74
"""From the outermost stops to the sea."""
SEA = 36
SMALLEST = (760, 520)
BEARINGS = 72
HARBOUR_BEARING = 0.72 * pi


class Point(NamedTuple):
    x: int
    y: int


class Island(NamedTuple):
    width: int
    height: int
    stops: list[Point]
    roads: list[str]
    """Path data from each stop to the next."""
    coast: str
    clearings: list[tuple[Point, int]]
    """Room for a tree or a rock, each with the number of the nearest stop."""
    waves: list[Point]


@lru_cache(maxsize=8)
def island_for(count: int) -> Island:
    random = Random(count)
    stops = _spiral(count, random)
    coast = _coast(stops)
    xs, ys = [each.real for each in coast], [each.imag for each in coast]
    width = max(SMALLEST[0], round(max(xs) - min(xs)) + 2 * SEA)
    height = max(SMALLEST[1], round(max(ys) - min(ys)) + 2 * SEA)
    shift = complex(width - max(xs) - min(xs), height - max(ys) - min(ys)) / 2
    stops, coast = [each + shift for each in stops], [each + shift for each in coast]
    clearings, waves = [], []
    bends = [(a + b) / 2 for a, b in pairwise(stops)]
    for x in range(15, width, 34):
        for y in range(15, height, 34):
            spot = complex(x + random.uniform(-8, 8), y + random.uniform(-8, 8))
            distance, nearest = min((abs(spot - stop), index) for index, stop in enumerate(stops))
            if 48 < distance < SHORE - 6 and all(abs(spot - bend) > 26 for bend in bends):
                clearings.append((_point(spot), nearest))
            elif distance > SHORE + 70 and random.random() < 0.14:
                waves.append(_point(spot))
    outline = _curves([coast[-1], *coast, *coast[:2]])
    return Island(
        width,
        height,
        stops=[_point(each) for each in stops],
        roads=[
            f"M{_text(start)}{curve}"
            for start, curve in zip(stops, _curves([stops[0], *stops, stops[-1]]), strict=False)
        ],
        coast=f"M{_text(coast[0])}{''.join(outline)}z",
        clearings=clearings,
        waves=waves,
    )


def _spiral(count: int, random: Random) -> list[complex]:
    """Equal steps along an Archimedean spiral, bent so that it does not look like one."""
    angles = [sqrt(4 * pi * (step + 2.4)) for step in range(count - 1, 0, -1)]
    turn = HARBOUR_BEARING - max(angles, default=0)
    stops = []
    for exact in [*(rect(SPACING * each / (2 * pi), each + turn) for each in angles), 0j]:
        x = 1.24 * exact.real + 30 * sin(exact.imag / 120 + 0.6) + random.uniform(-5, 5)
        y = 0.9 * exact.imag + 24 * sin(exact.real / 115) + random.uniform(-4, 4)
        stops.append(complex(x, y))
    return stops


def _coast(stops: Sequence[complex]) -> list[complex]:
    """On each bearing from the middle, a shore's width past the last stop, with capes added."""
    coast = []
    for step in range(BEARINGS):
        bearing = 2 * pi * step / BEARINGS
        seen = (stop * rect(1, -bearing) for stop in stops)
        reach = max(at.real + sqrt(SHORE**2 - at.imag**2) for at in seen if abs(at.imag) < SHORE)
        capes = 16 + 13 * sin(5 * bearing + 1) + 8 * sin(11 * bearing) + 5 * sin(17 * bearing)
        coast.append(rect(reach + max(capes, 0), bearing))
    return coast


def _curves(points: Sequence[complex]) -> list[str]:
    """A Catmull-Rom spline through all but the first and last points, as Bézier commands."""
    return [
        f"C{_text(b + (c - a) / 6)} {_text(c - (d - b) / 6)} {_text(c)}"
        for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False)
    ]


def _point(at: complex) -> Point:
    return Point(round(at.real), round(at.imag))


def _text(at: complex) -> str:
    return "{} {}".format(*_point(at))
