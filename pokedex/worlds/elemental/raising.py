"""How Elemental's Pokémon are made, met, rewarded and grown."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import floor
from random import Random

from msgspec.structs import replace

from pokedex.dex.families import later_forms
from pokedex.dex.growth import MAX_LEVEL
from pokedex.worlds.elemental.records import ElementalDex, ElementalSpecies
from pokedex.worlds.elemental.sets import HIGHEST_STAT, STATS, ElementalSet

WILD_LEVEL_MARGIN = 2
GROWING_STATS = ("life", "energy", "resistance")
MOST_A_LEVEL = 5


def experience_at(level: int) -> int:
    return 100 * level


def new_pokemon(
    species: ElementalSpecies, random: Random, *, level: int | None = None, nickname: str = ""
) -> ElementalSet:
    level = level or random.randint(species.min_level, species.max_level)
    return ElementalSet(
        species=species.slug,
        nickname=nickname,
        level=level,
        experience=experience_at(level),
        life=random.randint(species.min_life, species.max_life),
        energy=random.randint(species.min_energy, species.max_energy),
        regeneration=random.randint(species.min_regeneration, species.max_regeneration),
        resistance=random.randint(species.min_resistance, species.max_resistance),
    )


def species_near(dex: ElementalDex, levels: Sequence[int]) -> list[ElementalSpecies]:
    """Those whose level range comes close to the average of these levels, or else the nearest."""
    average = Fraction(sum(levels), len(levels))
    distances = {
        slug: max(species.min_level - average, average - species.max_level)
        for slug, species in dex.species.items()
    }
    allowed = max(Fraction(WILD_LEVEL_MARGIN), min(distances.values()))
    return [dex.species[slug] for slug in sorted(distances) if distances[slug] <= allowed]


def wild_foe(dex: ElementalDex, deck: Sequence[ElementalSet], random: Random) -> ElementalSet:
    return new_pokemon(random.choice(species_near(dex, [each.level for each in deck])), random)


def wild_experience(own_level: int, wild_level: int) -> int:
    """For each of the three, after a knockout. A capture gives none."""
    return max(0, (10 + wild_level - own_level) // 3)


def pvp_experience(own_level: int, beaten_levels: Sequence[int]) -> int:
    """For each of the winner's three."""
    if not beaten_levels:
        return 0
    return max(0, floor(10 + Fraction(sum(beaten_levels), len(beaten_levels)) - own_level))


def gain_experience(
    dex: ElementalDex, pokemon: ElementalSet, amount: int, random: Random
) -> ElementalSet:
    """With every level and evolution that it brings."""
    experience = min(pokemon.experience + amount, experience_at(MAX_LEVEL))
    while experience >= experience_at(pokemon.level + 1):
        stats = {
            stat: min(getattr(pokemon, stat) + random.randint(1, MOST_A_LEVEL), HIGHEST_STAT)
            for stat in GROWING_STATS
        }
        pokemon = replace(pokemon, level=pokemon.level + 1, **stats)
        form = next_form(dex, dex.species[pokemon.species])
        if form and pokemon.level >= form.min_level:
            pokemon = _evolve(pokemon, form)
    return replace(pokemon, experience=experience)


def next_form(dex: ElementalDex, species: ElementalSpecies) -> ElementalSpecies | None:
    return dex.species[species.evolutions[0].into] if species.evolutions else None


def set_faults(dex: ElementalDex, pokemon: ElementalSet) -> Iterator[str]:
    """Why no trainer could have raised it."""
    forms = _lineage(dex, pokemon.species)
    gained = MOST_A_LEVEL * max(0, pokemon.level - min(form.min_level for form in forms))
    for stat in STATS:
        most = max(getattr(form, f"max_{stat}") for form in forms)
        most += gained if stat in GROWING_STATS else 0
        if (value := getattr(pokemon, stat)) > most:
            yield f"Its {stat} is {value:,}; the most at its level is {most:,}."


@lru_cache(maxsize=1024)
def _lineage(dex: ElementalDex, slug: str) -> list[ElementalSpecies]:
    """The species and all that lead to it, of which several may share a next form."""
    return [each for own, each in dex.species.items() if slug in {own, *later_forms(dex, own)}]


def _evolve(pokemon: ElementalSet, form: ElementalSpecies) -> ElementalSet:
    return replace(
        pokemon,
        species=form.slug,
        life=max(pokemon.life, form.min_life),
        energy=max(pokemon.energy, form.min_energy),
        regeneration=max(pokemon.regeneration, form.min_regeneration),
        resistance=max(pokemon.resistance, form.min_resistance),
    )
