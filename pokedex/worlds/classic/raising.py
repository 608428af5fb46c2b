"""How Classic's Pokémon are made, matched and grown."""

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
from pokedex.dex.records import Opponent
from pokedex.worlds.classic.records import ClassicDex
from pokedex.worlds.classic.sets import ClassicSet

ROAMING_LEVELS_ABOVE = 3


def new_pokemon(
    species: StatSpecies, random: Random, *, level: int = 1, nickname: str = ""
) -> ClassicSet:
    return ClassicSet(
        species=species.slug,
        nickname=nickname,
        level=level,
        experience=experience_for(species.growth, level),
        ivs=Stats(*(random.randint(0, 31) for _ in STAT_NAMES)),
    )


def roaming_foe(dex: ClassicDex, own: ClassicSet, random: Random) -> tuple[Opponent, ClassicSet]:
    """What Train offers: a random trainer with a random species."""
    trainers = sorted(slug for slug, each in dex.opponents.items() if each.rank == "roaming")
    species = dex.species[random.choice(sorted(dex.species))]
    level = random.randint(1, min(MAX_LEVEL, own.level + ROAMING_LEVELS_ABOVE))
    return dex.opponents[random.choice(trainers)], new_pokemon(species, random, level=level)


def leader_pokemon(dex: ClassicDex, leader: Opponent, random: Random) -> ClassicSet:
    (member,) = leader.team
    return new_pokemon(dex.species[member.species], random, level=member.level)


def win_experience(dex: ClassicDex, loser: ClassicSet) -> int:
    return knockout_experience(dex.species[loser.species], loser.level)


def gain_effort(dex: ClassicDex, pokemon: ClassicSet, loser: ClassicSet) -> ClassicSet:
    effort = dex.species[loser.species].effort
    return replace(pokemon, evs=Stats(*map(add, pokemon.evs.values(), effort.values())))


def gain_experience(dex: ClassicDex, pokemon: ClassicSet, amount: int) -> ClassicSet:
    growth = dex.species[pokemon.species].growth
    experience = min(pokemon.experience + amount, experience_for(growth, MAX_LEVEL))
    # An admin who slows a growth curve takes no level away.
    level = max(pokemon.level, level_at(growth, experience))
    return replace(pokemon, level=level, experience=experience)
