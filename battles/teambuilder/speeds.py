"""The ladder of Speed tiers in the editor."""

from typing import NamedTuple

from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.metagame import common_sets
from pokedex.worlds.gen3.teams.speed_tiers import (
    SpeedTier,
    evs_to_outrun,
    own_boost,
    speed_of,
    speed_tiers,
)

NEAREST = 3


class Ladder(NamedTuple):
    stages: int
    speed: int
    share: int
    """The percentage of the common sets, by use and unboosted, that it outruns."""
    ahead: list[tuple[SpeedTier, int | None]]
    """The nearest that are as fast or faster, each with the EVs that would outrun it."""
    behind: list[SpeedTier]


def ladders(dex: Gen3Dex, draft: Draft, rules: TeamRules) -> list[Ladder]:
    """As it enters, and after its own boost or else one stage."""
    if draft.species not in dex.species or draft.nature not in dex.natures:
        return []
    if not speed_tiers(dex, rules):
        return []
    return [_ladder(dex, draft, rules, stages) for stages in (0, own_boost(dex, draft) or 1)]


def _ladder(dex: Gen3Dex, draft: Draft, rules: TeamRules, stages: int) -> Ladder:
    speed, tiers = speed_of(dex, draft, stages), speed_tiers(dex, rules)
    sets = common_sets(dex, rules)
    outrun = sum(usual.weight for usual in sets if speed_of(dex, usual.draft) < speed)
    ahead = [tier for tier in tiers if tier.speed >= speed][-NEAREST:]
    return Ladder(
        stages,
        speed,
        100 * outrun // sum(usual.weight for usual in sets),
        [(tier, evs_to_outrun(dex, draft, tier.speed, stages)) for tier in ahead],
        [tier for tier in tiers if tier.speed < speed][:NEAREST],
    )
