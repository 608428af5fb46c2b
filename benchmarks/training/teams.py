"""The battles that the value model learns from: of every kind that a computer player meets."""

from functools import cache
from random import Random

import msgspec

from battles.engine.contract import Entrant, Setup
from battles.simulation.formats import bundled_formats
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES
from pokedex.worlds.gen3.generation.random_teams import random_team, read_random_sets
from pokedex.worlds.gen3.generation.untrained import newborn
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import TEAM_SIZE, battle_set
from pokedex.worlds.gen3.teams.expected_sets import expected_team_mates
from pokedex.worlds.gen3.teams.rentals import read_rentals

CLAUSES = frozenset({"sleep_clause", "freeze_clause"})
KINDS = {"random": 40, "gen3ou": 32, "practice": 14, "gen3ubers": 4, "gen3uu": 4, "adventure": 6}


def training_setup(seed: str) -> Setup:
    random = Random(f"training {seed}")
    [kind] = random.choices(list(KINDS), list(KINDS.values()))
    level = random.randint(5, 60)
    first, second = (Entrant(msgspec.to_builtins(_team(kind, level, random))) for _ in range(2))
    return Setup((first, second), rules=frozenset() if kind == "adventure" else CLAUSES)


def _team(kind: str, level: int, random: Random) -> list[PokemonSet]:
    dex = load_dex("gen3")
    if kind == "random":
        return random_team(dex, read_random_sets(FIXTURES), random)
    if kind == "practice":
        drafts = random.choice(read_rentals(dex, FIXTURES, "ou_practice.txt")).drafts
        return [battle_set(dex, draft, random) for draft in drafts]
    if kind == "adventure":
        whole = [slug for slug, species in dex.species.items() if not species.form_of]
        picked = random.sample(whole, random.randint(2, TEAM_SIZE))
        return [newborn(dex, slug, level + random.randint(-3, 3), random) for slug in picked]
    sets, weights = _usual(kind)
    team: dict[str, PokemonSet] = {}
    while len(team) < TEAM_SIZE:
        [pokemon] = random.choices(sets, weights)
        team.setdefault(pokemon.species, pokemon)
    return list(team.values())


@cache
def _usual(slug: str) -> tuple[list[PokemonSet], list[float]]:
    origin = bundled_formats(FIXTURES, "gen3")[slug]
    rules = TeamRules(clauses=origin.clauses, bans=origin.bans)
    sets = expected_team_mates(load_dex("gen3"), rules)
    # The root gives rarer sets more games than they get in the format.
    return [each.pokemon for each in sets], [each.weight**0.5 for each in sets]
