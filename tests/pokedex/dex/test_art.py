from typing import get_args
from xml.etree import ElementTree

import pytest

from pokebattle.hosting.folders import STATIC
from pokedex.dex import art


@pytest.mark.parametrize(
    ("folder", "names"),
    [
        ("backdrops", art.Backdrop),
        ("badges", art.Badge),
        ("finds", art.Find),
        ("people", art.Portrait),
    ],
)
def test_each_name_has_its_drawing_and_each_drawing_its_name(folder, names):
    drawings = {path.stem: ElementTree.parse(path) for path in (STATIC / "art" / folder).iterdir()}
    assert drawings.keys() == set(get_args(names))
    assert all(drawing.getroot().get("viewBox") for drawing in drawings.values())
