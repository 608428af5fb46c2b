"""Which places a world has, so that no menu offers an empty one."""

from typing import NamedTuple

from pokedex.snapshots import current_dex
from trainers.worlds import OWNERSHIP_RULES


class Facilities(NamedTuple):
    box: bool
    centre: bool
    bag: bool
    shop: bool
    catches: bool


def facilities_of(world: str) -> Facilities:
    dex, ownership = current_dex(world), OWNERSHIP_RULES[world]
    return Facilities(
        ownership.has_box,
        ownership.has_centre,
        bool(dex.items),
        bool(dex.stock),
        ownership.deck_size != 1,
    )
