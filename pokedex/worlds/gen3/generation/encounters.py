"""Rolling the Pokémon that a Gen 3 trainer meets."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from pokedex.dex.records import Area, Encounter, OpponentPokemon
from pokedex.worlds.gen3.generation.untrained import newborn
from pokedex.worlds.gen3.growth.evolving import SHED
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet

LEGENDARY_STAT_TOTAL = 580
ROAMING_AREAS = 6
"""Roaming trainers caught their teams in this many of the latest areas."""


def wild_pokemon(dex: Gen3Dex, area: Area, random: Random) -> PokemonSet:
    return newborn(dex, *area.draw(random), random)


def trained_pokemon(dex: Gen3Dex, member: OpponentPokemon, random: Random) -> PokemonSet:
    pokemon = newborn(dex, member.species, member.level, random)
    return replace(pokemon, moves=member.moves or pokemon.moves, item=member.item, shiny=False)


def roaming_team(
    dex: Gen3Dex, levels: Sequence[int], badges: int, random: Random
) -> list[OpponentPokemon]:
    """A team a little below the best of a deck with these levels, and no larger than it."""
    areas = sorted(
        (area for area in dex.areas.values() if area.badges_needed <= badges),
        key=lambda area: (area.badges_needed, area.order),
    )
    encounters = [
        each
        for area in areas[-ROAMING_AREAS:]
        for each in area.encounters
        if sum(dex.species[each.species].stats.values()) < LEGENDARY_STAT_TOTAL
    ] or [Encounter(slug, 1, 1) for slug, species in dex.species.items() if species.starter]
    size = min(len(levels), 2 + badges // 3)
    best = max(levels)
    team = []
    for _ in range(size):
        level = max(1, random.randint(best * 3 // 4, best * 9 // 10))
        species = _grown(dex, _draw(encounters, random).species, level, random)
        team.append(OpponentPokemon(species, level))
    return team


def _draw(encounters: Sequence[Encounter], random: Random) -> Encounter:
    return random.choices(encounters, [each.weight for each in encounters])[0]


def _grown(dex: Gen3Dex, slug: str, level: int, random: Random) -> str:
    reached = [
        step.into
        for step in dex.species[slug].evolutions
        if step.level and step.level <= level and step.condition != SHED
    ]
    return _grown(dex, random.choice(reached), level, random) if reached else slug
