"""Every world's content as rows. The game reads it through `pokedex.snapshots`, not from here."""

from pokedex.models.adventure import Area, Opponent
from pokedex.models.base import Section
from pokedex.models.basics import Ability, Nature, Type
from pokedex.models.discoveries import Discovery
from pokedex.models.items import Item, Stock
from pokedex.models.moves import Move
from pokedex.models.runs import Boss, Perk, RunEvent
from pokedex.models.snapshots import Revision, Snapshot
from pokedex.models.species import Picture, Species

TABLES: dict[str, type[Section]] = {
    "types": Type,
    "abilities": Ability,
    "natures": Nature,
    "moves": Move,
    "items": Item,
    "species": Species,
    "areas": Area,
    "opponents": Opponent,
    "stock": Stock,
    "discoveries": Discovery,
    "perks": Perk,
    "events": RunEvent,
    "bosses": Boss,
}
"""The table of each section of the Dex. A section refers only to itself and those above it."""

__all__ = [
    "TABLES",
    "Ability",
    "Area",
    "Discovery",
    "Item",
    "Move",
    "Nature",
    "Opponent",
    "Picture",
    "Revision",
    "Snapshot",
    "Species",
    "Stock",
    "Type",
]
