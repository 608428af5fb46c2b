"""Where a set's Speed stands among the format's common sets."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.attacks import effects_of, stages_gained
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft, draft_stats
from pokedex.worlds.gen3.teams.metagame import common_sets
from pokedex.worlds.gen3.teams.training import FULL_EVS

_DOUBLED_BY = ({"swift_swim", "rain_dance"}, {"chlorophyll", "sunny_day"})


class SpeedEntry(NamedTuple):
    species: str
    set_name: str
    stages: int


class SpeedTier(NamedTuple):
    speed: int
    runners: tuple[SpeedEntry, ...]


def speed_of(dex: Gen3Dex, draft: Draft, stages: int = 0) -> int:
    speed = draft_stats(dex, draft).spe * (2 + stages) // 2
    return speed // 2 if "macho_brace" in effects_of(dex, draft) else speed


def own_boost(dex: Gen3Dex, draft: Draft) -> int:
    """The stages of Speed that it gains in one step, by a move, its berry or its ability."""
    effects, item = effects_of(dex, draft), dex.items.get(draft.item or "")
    berry = item and item.held_effect == "pinch_stat" and item.raises == "spe"
    weather = 2 * any(pair <= effects for pair in _DOUBLED_BY)
    return max(stages_gained(dex, draft, "spe"), weather, int(berry or "speed_boost" in effects))


@lru_cache(maxsize=32)
def speed_tiers(dex: Gen3Dex, rules: TeamRules) -> tuple[SpeedTier, ...]:
    """The fastest first. A set that can raise its Speed is there twice."""
    tiers: defaultdict[int, dict[tuple[str, int], SpeedEntry]] = defaultdict(dict)
    for name, _, draft in common_sets(dex, rules):
        for stages in {0, own_boost(dex, draft)}:
            runner = SpeedEntry(dex.species[draft.species].name, name, stages)
            tiers[speed_of(dex, draft, stages)].setdefault((draft.species, stages), runner)
    return tuple(
        SpeedTier(speed, tuple(tiers[speed].values())) for speed in sorted(tiers, reverse=True)
    )


def evs_to_outrun(dex: Gen3Dex, draft: Draft, speed: int, stages: int = 0) -> int | None:
    """The fewest that do, with the nature that it has."""
    for evs in range(0, FULL_EVS + 1, 4):
        if speed_of(dex, replace(draft, evs=replace(draft.evs, spe=evs)), stages) > speed:
            return evs
    return None
