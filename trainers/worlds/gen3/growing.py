"""Levels and evolution, applied to a Gen 3 Pokémon's rows."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone
from msgspec.structs import replace

from pokedex.dex.growth import MAX_LEVEL, Stats, experience_for, level_at
from pokedex.dex.records import Evolution
from pokedex.models import Ability, Species
from pokedex.worlds.gen3.growth import evolving, raising
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet
from trainers.models import Pokemon
from trainers.worlds import movesets
from trainers.worlds.facts import Growth
from trainers.worlds.gen3.rows import health_of, set_of


def total_experience(dex: Gen3Dex, pokemon: Pokemon) -> int:
    """Kept within its level, whatever an admin has done to the level or the curve."""
    curve = dex.species[pokemon.species.slug].growth
    least = experience_for(curve, pokemon.level)
    if pokemon.level == MAX_LEVEL:
        return least
    return max(least, min(pokemon.experience, experience_for(curve, pokemon.level + 1) - 1))


def grow(dex: Gen3Dex, pokemon: Pokemon, experience: int, effort: Stats, *, wins: int) -> Growth:
    before, species = set_of(pokemon), dex.species[pokemon.species.slug]
    had = total_experience(dex, pokemon)
    with _reshaping(dex, pokemon):
        pokemon.experience = min(had + experience, experience_for(species.growth, MAX_LEVEL))
        pokemon.level = level_at(species.growth, pokemon.experience)
        pokemon.gen3.evs = raising.with_effort(before.evs, effort).by_id()
        pokemon.gen3.friendship = raising.friendship_after(
            before.happiness, wins=wins, levels=pokemon.level - before.level, held=before.item
        )
    growth = Growth(
        name=pokemon.name,
        experience=pokemon.experience - had,
        old_level=before.level,
        new_level=pokemon.level,
    )
    return _with_new_moves(dex, pokemon, growth, above=before.level)


def qualifies(dex: Gen3Dex, pokemon: PokemonSet, step: Evolution) -> bool:
    return evolving.qualifies(dex, pokemon, step, hour=timezone.localtime().hour)


def evolve(dex: Gen3Dex, pokemon: Pokemon, into: str) -> tuple[Growth, list[PokemonSet]]:
    before, details, world = set_of(pokemon), pokemon.gen3, pokemon.species.world
    paths = evolving.paths_of(dex, before)
    step = next(step for step in paths if step.into == into and qualifies(dex, before, step))
    after = evolving.evolved(dex, before, step)
    growth = Growth(
        name=pokemon.name,
        old_level=pokemon.level,
        new_level=pokemon.level,
        evolved_into=dex.species[into].name,
        new_name=pokemon.nickname or dex.species[into].name,
    )
    with _reshaping(dex, pokemon):
        pokemon.species = Species.objects.get(world=world, slug=into)
        details.ability = Ability.objects.filter(world=world, slug=after.ability).first()
        details.gender = after.gender or ""
        details.item = details.item if after.item else None
    growth = _with_new_moves(dex, pokemon, growth, above=max(1, pokemon.level - 1))
    return growth, evolving.left_behind(dex, before)


@contextmanager
def _reshaping(dex: Gen3Dex, pokemon: Pokemon) -> Iterator[None]:
    """Saves a change of stats. A conscious Pokémon gains the HP that its maximum does."""
    hp, old_most = health_of(dex, pokemon)
    yield
    if pokemon.hp:
        pokemon.hp = max(1, hp + health_of(dex, pokemon)[1] - old_most)
    pokemon.save()
    pokemon.gen3.save()


def _with_new_moves(dex: Gen3Dex, pokemon: Pokemon, growth: Growth, *, above: int) -> Growth:
    learned, offered = [], []
    for slug in raising.moves_between(dex.species[pokemon.species.slug], above, pokemon.level):
        if slug in movesets.known_slugs(pokemon):
            continue
        if movesets.has_room(pokemon):
            movesets.teach(pokemon, slug)
            learned.append(dex.moves[slug].name)
        else:
            movesets.offer(pokemon, slug)
            offered.append(dex.moves[slug].name)
    return replace(growth, learned=tuple(learned), offered=tuple(offered))
