"""What the editor offers to choose from."""

from difflib import get_close_matches

from pokedex.dex import slug_of
from pokedex.worlds.gen3.learnsets import learnable_moves
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Item, Gen3Move, Gen3Species
from pokedex.worlds.gen3.teams.legality import only_in_battle
from pokedex.worlds.gen3.teams.names import find

MOST_TERMS = 6


def search_species(dex: Gen3Dex, query: str) -> list[Gen3Species]:
    """Those that fit every term between commas: part of a name, a type, an ability or a move.

    The strongest come first, after any whose name starts with the query.
    """
    found = [each for each in dex.species.values() if not only_in_battle(dex, each)]
    for term in [term for term in query.split(",") if slug_of(term)][:MOST_TERMS]:
        found = _fitting(dex, found, term)
    start = slug_of(query)
    return sorted(
        found,
        key=lambda each: (not slug_of(each.name).startswith(start), -sum(each.stats.values())),
    )


def legal_moves(dex: Gen3Dex, species: str) -> list[Gen3Move]:
    slugs = learnable_moves(dex, species) if species in dex.species else dex.moves
    return sorted((dex.moves[slug] for slug in slugs), key=lambda move: move.name)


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
