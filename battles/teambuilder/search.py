"""The species and items that the builder offers."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from battles.teambuilder.cards import SetOffer, offer_of
from pokedex.dex import slug_of
from pokedex.worlds.gen3.learning.learnsets import learnable_moves
from pokedex.worlds.gen3.records import TIER_NAMES, Gen3Dex, Gen3Item, Gen3Species
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.metagame import is_banned, ranked_species
from pokedex.worlds.gen3.teams.named_sets import usual_sets
from pokedex.worlds.gen3.teams.names import find
from pokedex.worlds.gen3.teams.needs import Need

MOST_TERMS = 6


class Listing(NamedTuple):
    species: Gen3Species
    heading: str
    """Its tier, or that it is banned."""
    sets: list[SetOffer]
    taken: bool
    """Whether a second of it would break Species Clause."""


def search_species(dex: Gen3Dex, rules: TeamRules, query: str) -> list[Gen3Species]:
    """Those that fit every term between commas: part of a name, a type, an ability or a move.

    They go by tier and use, after any whose name starts with the query.
    """
    found = list(ranked_species(dex, rules))
    for term in [term for term in query.split(",") if slug_of(term)][:MOST_TERMS]:
        found = _fitting(dex, found, term)
    start = slug_of(query)
    return sorted(found, key=lambda each: not slug_of(each.name).startswith(start))


def listings(
    dex: Gen3Dex, rules: TeamRules, query: str, need: Need | None, team: Sequence[Draft]
) -> Iterator[Listing]:
    """With a need, only the sets that meet it. Sets are read as far as the caller goes."""
    numbers = {dex.species[each.species].number for each in team if each.species in dex.species}
    for species in search_species(dex, rules, query):
        sets = [
            offer_of(dex, usual)
            for usual in usual_sets(dex, species.slug, rules)
            if need is None or need.met_by(dex, usual.draft)
        ]
        if sets or need is None:
            banned = is_banned(dex, species.slug, rules) and f"Banned in {rules.name}"
            taken = species.number in numbers and "species_clause" in rules.clauses
            yield Listing(species, banned or TIER_NAMES.get(species.tier, "No tier"), sets, taken)


def battle_items(dex: Gen3Dex) -> list[Gen3Item]:
    return sorted(
        (item for item in dex.items.values() if item.held_effect), key=lambda item: item.name
    )


def _fitting(dex: Gen3Dex, among: list[Gen3Species], term: str) -> list[Gen3Species]:
    part = slug_of(term)
    kind, ability = find(dex.types, term), find(dex.abilities, term)
    move = None if kind else find(dex.moves, term)  # Psychic is both.
    fitting = [
        each
        for each in among
        if part in slug_of(each.name)
        or kind in each.types
        or ability in each.abilities
        or (move and move in learnable_moves(dex, each.slug))
    ]
    close = [] if fitting else get_close_matches(part, [each.slug for each in among], cutoff=0.7)
    return fitting or [dex.species[slug] for slug in close]
