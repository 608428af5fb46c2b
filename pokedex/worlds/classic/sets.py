"""One Pokémon of Classic."""

from pokedex.dex.growth import Stats, stats_at
from pokedex.worlds.classic.records import ClassicDex
from pokedex.worlds.small import SmallSet


class ClassicSet(SmallSet, frozen=True, kw_only=True):
    ivs: Stats = Stats()
    evs: Stats = Stats()


def stats_of(dex: ClassicDex, pokemon: ClassicSet) -> Stats:
    return stats_at(pokemon.level, dex.species[pokemon.species].stats, pokemon.ivs, pokemon.evs)
