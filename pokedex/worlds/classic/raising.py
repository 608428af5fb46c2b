"""How Classic's Pokémon are made, matched and grown."""

from collections.abc import Iterator
from operator import add
from random import Random

from msgspec.structs import replace

from pokedex.dex.growth import (
    MAX_LEVEL,
    STAT_NAMES,
    Stats,
    StatSpecies,
    experience_for,
    knockout_experience,
    level_at,
)
from pokedex.worlds.classic.records import ClassicDex
from pokedex.worlds.classic.sets import MAX_IV, MOST_EFFORT, ClassicSet

ROAMING_LEVELS_ABOVE = 3


def new_pokemon(
    species: StatSpecies, random: Random, *, level: int = 1, nickname: str = ""
) -> ClassicSet:
    return ClassicSet(
        species=species.slug,
        nickname=nickname,
        level=level,
        experience=experience_for(species.growth, level),
        ivs=Stats(*(random.randint(0, MAX_IV) for _ in STAT_NAMES)),
    )


def roaming_foe(dex: ClassicDex, own_level: int, random: Random) -> ClassicSet:
    """What Train offers."""
    species = dex.species[random.choice(sorted(dex.species))]
    level = random.randint(1, min(MAX_LEVEL, own_level + ROAMING_LEVELS_ABOVE))
    return new_pokemon(species, random, level=level)


def win_experience(dex: ClassicDex, loser: ClassicSet) -> int:
    return knockout_experience(dex.species[loser.species], loser.level)


def gain_effort(pokemon: ClassicSet, effort: Stats) -> ClassicSet:
    return replace(pokemon, evs=Stats(*map(add, pokemon.evs.values(), effort.values())))


def gain_experience(dex: ClassicDex, pokemon: ClassicSet, amount: int) -> ClassicSet:
    growth = dex.species[pokemon.species].growth
    experience = min(pokemon.experience + amount, experience_for(growth, MAX_LEVEL))
    # An admin who slows a growth curve takes no level away.
    level = max(pokemon.level, level_at(growth, experience))
    return replace(pokemon, level=level, experience=experience)


def set_faults(pokemon: ClassicSet) -> Iterator[str]:
    """Why no trainer could have raised it."""
    for kind, spread, most in (("IV", pokemon.ivs, MAX_IV), ("EV", pokemon.evs, MOST_EFFORT)):
        for stat, value in spread.by_id().items():
            if value > most:
                yield f"Its {STAT_NAMES[stat]} {kind} is {value:,}; the most is {most:,}."
