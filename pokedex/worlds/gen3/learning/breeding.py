"""Whether one father can pass on several moves, through as many generations as it takes."""

from collections.abc import Sequence
from functools import lru_cache

from pokedex.dex.records import LearnedMove
from pokedex.worlds.gen3.learning.origins import ALL_FEMALE, Origin, egg_groups_of, origins_of
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species


@lru_cache(maxsize=4096)
def can_inherit(dex: Gen3Dex, hatchling: str, moves: frozenset[str]) -> bool:
    wanted = [(hatchling, moves)]
    seen = set(wanted)
    while wanted:
        child, needed = wanted.pop()
        if _needs_no_search(dex, dex.species[child], needed):
            return True
        for father in _fathers(dex, child):
            origins = origins_of(dex, father.slug)
            unlearned = _not_easily_had(father, origins, needed)
            for origin in origins:
                if not origin.allows(unlearned):
                    continue
                if origin.kind != "egg":
                    return True
                if (egg := (origin.species.slug, unlearned)) not in seen:
                    seen.add(egg)
                    wanted.append(egg)
    return False


def _not_easily_had(
    father: Gen3Species, origins: Sequence[Origin], moves: frozenset[str]
) -> frozenset[str]:
    """As lenient as Showdown, so that no team from there is refused.

    A father has the moves of all his forms and, in Smeargle's egg group, his egg moves too.
    """
    eggs = [each for each in origins if each.kind == "egg" and "field" in father.egg_groups]
    return origins[0].untaught(moves).difference(*(egg.born_with for egg in eggs))


def _needs_no_search(dex: Gen3Dex, child: Gen3Species, moves: frozenset[str]) -> bool:
    """The data is trusted for one egg move, and for a host's species that has no egg group."""
    listed = all(LearnedMove(move, "egg") in child.learnset for move in moves)
    return (listed and len(moves) <= 1) or not egg_groups_of(dex, child)


@lru_cache(maxsize=1024)
def _fathers(dex: Gen3Dex, child: str) -> list[Gen3Species]:
    groups = set(egg_groups_of(dex, dex.species[child]))
    return [
        each
        for each in dex.species.values()
        if each.female_eighths not in (None, ALL_FEMALE) and not groups.isdisjoint(each.egg_groups)
    ]
