"""The sets that people usually run, which the builder offers and the hints expect."""

from functools import lru_cache
from typing import NamedTuple

from pokedex.worlds.gen3.records import TIER_NAMES, Gen3Dex, Gen3Species
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.entries import PasteError
from pokedex.worlds.gen3.teams.legality import format_faults
from pokedex.worlds.gen3.teams.paste import read_paste

_TIER_RANKS = {tier: rank for rank, tier in enumerate(TIER_NAMES)}


class UsualSet(NamedTuple):
    name: str
    weight: int
    draft: Draft


@lru_cache(maxsize=2048)
def usual_sets(dex: Gen3Dex, species: str, rules: TeamRules | None = None) -> tuple[UsualSet, ...]:
    """The most used first, but for any that an edit has made illegal or that the rules ban."""
    if rules:
        sets = usual_sets(dex, species)
        # A team of one is too small for doubles, which is no fault of the set.
        alone = TeamRules(clauses=rules.clauses, bans=rules.bans)
        return tuple(each for each in sets if not format_faults(dex, [each.draft], alone))
    found = []
    for named in dex.species[species].sets:
        try:
            found.append(UsualSet(named.name, named.weight, read_set(dex, species, named.paste)))
        except PasteError:
            continue
    return tuple(sorted(found, key=lambda each: -each.weight))


def read_set(dex: Gen3Dex, species: str, paste: str) -> Draft:
    """Raises `PasteError` unless it is one legal Pokémon of that species."""
    teams = read_paste(dex, paste)
    if faults := [str(fault) for team in teams for fault in team.faults(dex)]:
        raise PasteError(" ".join(faults))
    drafts = [draft for team in teams for draft in team.drafts]
    if [draft.species for draft in drafts] != [species]:
        raise PasteError(f"A named set is one {dex.species[species].name}.")
    return drafts[0]


def by_tier_and_use(species: Gen3Species) -> tuple[int, int, int]:
    """A key to sort by. A host's species that has no tier comes first, where it is found."""
    use = sum(each.weight for each in species.sets)
    return _TIER_RANKS.get(species.tier, -1), -use, -sum(species.stats.values())
