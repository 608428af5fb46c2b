"""Which places a world has, so that no menu offers an empty one."""

from typing import NamedTuple

from pokedex.snapshots import current_dex
from trainers.worlds import UPBRINGINGS


class Amenities(NamedTuple):
    box: bool
    centre: bool
    bag: bool
    shop: bool
    catches: bool


def amenities_of(world: str) -> Amenities:
    dex, upbringing = current_dex(world), UPBRINGINGS[world]
    return Amenities(
        upbringing.has_box,
        upbringing.has_centre,
        bool(dex.items),
        bool(dex.stock),
        upbringing.deck_size != 1,
    )
