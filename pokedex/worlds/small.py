"""What Supémon, Classic and Elemental share: a Pokémon's moves follow from its species."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from pokedex.dex import AnyDex
from pokedex.dex.frozen import SpeciesT
from pokedex.dex.records import Level, Species


class SmallSet(Struct, frozen=True, kw_only=True):
    """One Pokémon, as it is owned and as it enters a battle."""

    species: str
    nickname: str = ""
    level: Level = 1
    experience: Annotated[int, Meta(ge=0)] = 0


def moves_at(species: Species, level: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.move for each in species.learnset if each.level <= level))


def other_species(among: Iterable[SpeciesT], own: SmallSet, random: Random) -> list[SpeciesT]:
    """All but its own, shuffled."""
    others = [species for species in among if species.slug != own.species]
    return random.sample(others, len(others))


def roster_faults(dex: AnyDex) -> Iterator[str]:
    for species in dex.species.values():
        if not moves_at(species, 1):
            yield f"{species.name}: it needs a move at level 1"
        if any(learned.method != "level" for learned in species.learnset):
            yield f"{species.name}: moves are only learned by level in this world"
    if not any(species.starter for species in dex.species.values()):
        yield "No species is a starter"


def evolution_faults(dex: AnyDex) -> Iterator[str]:
    """For a world in which nothing evolves."""
    for species in dex.species.values():
        if species.evolutions:
            yield f"{species.name}: nothing evolves in this world"


def item_faults(dex: AnyDex) -> Iterator[str]:
    """For a world without items."""
    yield from (f"{item.name}: this world has no items" for item in dex.items.values())


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
