"""Classic's moves. Its species are `StatSpecies`, and it has no items."""

from typing import Annotated

from msgspec import Meta

from pokedex.dex import Dex
from pokedex.dex.growth import StatSpecies
from pokedex.dex.records import Item, Move


class ClassicMove(Move, frozen=True, kw_only=True):
    """Always an attack; its type says whether it is special."""

    power: Annotated[int, Meta(ge=1, le=1000)] = 40
    accuracy: Annotated[int, Meta(ge=1, le=100)] = 100
    priority: Annotated[int, Meta(ge=-7, le=7)] = 0


ClassicDex = Dex[StatSpecies, ClassicMove, Item]
