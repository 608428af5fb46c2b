"""One Pokémon of Elemental."""

from pokedex.dex.records import Count, Positive
from pokedex.worlds.small import SmallSet

DECK_SIZE = 3
STATS = ("life", "energy", "regeneration", "resistance")
HIGHEST_STAT = 1_000_000


class ElementalSet(SmallSet, frozen=True, kw_only=True):
    life: Positive
    energy: Count
    regeneration: Count
    resistance: Positive
