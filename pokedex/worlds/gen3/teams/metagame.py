"""Which species a format lets in, and which of them a team must expect to meet."""

from functools import lru_cache

from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.teams.bans import ban_faults
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.legality import only_in_battle
from pokedex.worlds.gen3.teams.named_sets import UsualSet, by_tier_and_use, usual_sets
from pokedex.worlds.gen3.teams.parts import member_of

COMMON_SPECIES = 36


def is_banned(dex: Gen3Dex, species: str, rules: TeamRules) -> bool:
    return any(ban_faults(member_of(dex, 0, Draft(species=species)), rules.bans))


@lru_cache(maxsize=32)
def ranked_species(dex: Gen3Dex, rules: TeamRules) -> tuple[Gen3Species, ...]:
    """By tier and use, and last those that the format bans."""
    bringable = (each for each in dex.species.values() if not only_in_battle(dex, each))
    return tuple(
        sorted(
            bringable, key=lambda each: (is_banned(dex, each.slug, rules), by_tier_and_use(each))
        )
    )


def common_species(dex: Gen3Dex, rules: TeamRules, count: int) -> list[Gen3Species]:
    return [each for each in ranked_species(dex, rules) if each.sets][:count]


@lru_cache(maxsize=32)
def common_sets(
    dex: Gen3Dex, rules: TeamRules, species: int = COMMON_SPECIES
) -> tuple[UsualSet, ...]:
    """The named sets of the format's first species."""
    first = common_species(dex, rules, species)
    return tuple(usual for each in first for usual in usual_sets(dex, each.slug, rules))
