"""The sets that a foe is likely to have, by where its team came from."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.generation.random_teams import possible_sets, read_random_sets
from pokedex.worlds.gen3.generation.run_pokemon import AVERAGE_IVS, run_moves
from pokedex.worlds.gen3.generation.untrained import latest_moves
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft, battle_set
from pokedex.worlds.gen3.teams.metagame import common_species
from pokedex.worlds.gen3.teams.named_sets import UsualSet, usual_sets

_FROM_A_LOWER_TIER = 0.15
_STYLES = {"attacker": "Attacker", "bulky": "Bulky", "setup": "Set-up", "berry": "Pinch berry"}


class ExpectedSet(NamedTuple):
    name: str
    """Empty for one that is no more than a guess from its species and level."""
    weight: float
    pokemon: PokemonSet


@lru_cache(maxsize=512)
def built_sets(dex: Gen3Dex, slug: str, rules: TeamRules) -> tuple[ExpectedSet, ...]:
    def of(draft: Draft) -> PokemonSet:
        return battle_set(dex, draft, Random(0))

    if usual := usual_sets(dex, slug, rules):
        return tuple(ExpectedSet(each.name, each.weight, of(each.draft)) for each in usual)
    return tuple(
        ExpectedSet("", 1, of(replace(each.draft, ability=ability)))
        for each in plain_sets(dex, slug)
        for ability in dex.species[slug].abilities or [None]
    )


@lru_cache(maxsize=32)
def expected_team_mates(dex: Gen3Dex, rules: TeamRules) -> tuple[ExpectedSet, ...]:
    """The sets of the format's common species. Those from below its top tier are rarer in it."""
    common = common_species(dex, rules, 50)
    top = next((species.tier for species in common if species.tier), None)
    return tuple(
        each._replace(weight=each.weight * (1 if species.tier == top else _FROM_A_LOWER_TIER))
        for species in common
        for each in built_sets(dex, species.slug, rules)
    )


@lru_cache(maxsize=512)
def generated_sets(
    dex: Gen3Dex,
    slug: str,
    level: int,
    fixtures: Path,
    bans: tuple[str, ...],
    doubles: bool = False,
) -> tuple[ExpectedSet, ...]:
    """A species that the generator has no role for is dealt as it would be met."""
    dealt = tuple(
        ExpectedSet(_STYLES[role.style], chance, pokemon)
        for entry in read_random_sets(fixtures, doubles)
        if entry.species == slug
        for role, chance, pokemon in possible_sets(dex, entry, bans)
    )
    return dealt or raised_sets(dex, slug, level)


def raised_sets(dex: Gen3Dex, slug: str, level: int, effort: int = 0) -> tuple[ExpectedSet, ...]:
    """With the moves that it learned last, and `effort` EVs in each stat."""
    species = dex.species[slug]
    pokemon = PokemonSet(
        species=slug,
        level=level,
        happiness=species.friendship,
        moves=latest_moves(species, level),
        ivs=AVERAGE_IVS,
        evs=Stats(*[effort] * 6),
    )
    abilities = species.abilities or [None]
    return tuple(ExpectedSet("", 1, replace(pokemon, ability=each)) for each in abilities)


def run_sets(dex: Gen3Dex, slug: str, level: int) -> tuple[ExpectedSet, ...]:
    """As a run deals them: with a tutor's moves, or without."""
    return tuple(
        each._replace(pokemon=replace(each.pokemon, moves=run_moves(dex, slug, level, tutored)))
        for each in raised_sets(dex, slug, level)
        for tutored in (False, True)
    )


@lru_cache(maxsize=512)
def plain_sets(dex: Gen3Dex, slug: str) -> tuple[UsualSet, ...]:
    """A fast and a bulky way to build a species that has no named set."""
    species = dex.species[slug]
    physical = species.stats.atk >= species.stats.spa
    fast = Stats(4, 252, 0, 0, 0, 252) if physical else Stats(4, 0, 0, 252, 0, 252)
    ability = species.abilities[0] if species.abilities else None
    moves = tuple(_best_attacks(dex, species)) or latest_moves(species, 100)
    return tuple(
        UsualSet(name, 1, Draft(species=slug, ability=ability, moves=moves, evs=evs))
        for name, evs in (("Fast", fast), ("Bulky", Stats(252, 0, 128, 0, 128, 0)))
    )


def _best_attacks(dex: Gen3Dex, species: Gen3Species) -> Iterator[str]:
    """The strongest plain attack of each of its types."""
    learnable = [dex.moves[slug] for slug in sorted(learnable_moves(dex, species.slug))]
    plain = [move for move in learnable if move.power and not move.special]
    for kind in species.types:
        if attacks := [move for move in plain if move.type == kind]:
            yield max(attacks, key=lambda move: move.power * (move.accuracy or 100) ** 2).slug
