"""Generated teams in every world, for games between computer players."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import msgspec

from battles.ai.win_probability import DOUBLES
from battles.engine.contract import Entrant, Setup
from battles.engine.rulesets import RULESETS
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES
from pokedex.dex import AnyDex
from pokedex.worlds.classic import raising as classic
from pokedex.worlds.elemental import raising as elemental
from pokedex.worlds.gen3.generation.random_teams import random_team, read_random_sets
from pokedex.worlds.supemon import raising as supemon


def _species(dex: AnyDex, random: Random, count: int) -> list[Any]:
    return [dex.species[slug] for slug in random.sample(sorted(dex.species), count)]


def _elemental(dex: AnyDex, random: Random, level: int) -> Sequence[Any]:
    near = elemental.species_near(dex, [level])
    return [elemental.new_pokemon(each, random, level=level) for each in random.choices(near, k=3)]


_TEAMS: dict[str, Callable[[AnyDex, Random, int], Sequence[Any]]] = {
    "gen3": lambda dex, random, level: random_team(dex, read_random_sets(FIXTURES), random),
    DOUBLES: lambda dex, random, level: random_team(dex, read_random_sets(FIXTURES, True), random),
    "classic": lambda dex, random, level: [
        classic.new_pokemon(species, random, level=level) for species in _species(dex, random, 1)
    ],
    "elemental": _elemental,
    "supemon": lambda dex, random, level: [
        supemon.new_pokemon(species, random, level=level) for species in _species(dex, random, 3)
    ],
}


def world_of(kind: str) -> str:
    """A kind of game is a world, or `DOUBLES`."""
    return "gen3" if kind == DOUBLES else kind


def random_setup(kind: str, seed: str) -> Setup:
    """Gen 3 gets random-battle teams and their clauses; the others, two teams of like level."""
    world, random = world_of(kind), Random(f"{kind} {seed}")
    level = random.randint(3, 20)
    first, second = (
        Entrant(msgspec.to_builtins(_TEAMS[kind](load_dex(world), random, level))) for _ in range(2)
    )
    clauses = {rule for rule in RULESETS[world].optional_rules if rule.endswith("_clause")}
    return Setup((first, second), rules=frozenset(clauses), doubles=kind == DOUBLES)
