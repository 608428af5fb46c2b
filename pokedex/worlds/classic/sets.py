"""One Pokémon of Classic."""

from pokedex.dex.growth import Stats, stats_at
from pokedex.worlds.classic.records import ClassicDex
from pokedex.worlds.small import SmallSet

MAX_IV = 31
MOST_EFFORT = 10**12
"""EVs have no cap in play. This only bounds what a save or an admin may claim."""


class ClassicSet(SmallSet, frozen=True, kw_only=True):
    ivs: Stats = Stats()
    evs: Stats = Stats()


def stats_of(dex: ClassicDex, pokemon: ClassicSet) -> Stats:
    return stats_at(pokemon.level, dex.species[pokemon.species].stats, pokemon.ivs, pokemon.evs)
